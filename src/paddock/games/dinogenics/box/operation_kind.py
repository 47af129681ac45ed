"""One row of the table of operations, which is in the game's `operations.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from paddock.games.dinogenics.box.schema import DinoGenicsBox
    from paddock.games.dinogenics.box.vocabulary import Operation
    from paddock.games.dinogenics.judge.features.effects import Effects
    from paddock.games.dinogenics.rules.effects.interpreter import Op
    from paddock.games.dinogenics.rules.model.components import Node
    from paddock.games.dinogenics.rules.model.position import Position
    from paddock.games.dinogenics.text.phrases import Phrases
    from paddock.kit import Args, Step
    from paddock.kit.extras import KeyPath


@dataclass(frozen=True, kw_only=True)
class OperationKind:
    """All that the game knows of one operation."""

    # The step that carries it out. Its name is the operation's word in a box.
    step: Op
    # Any other steps that it brings into the game.
    follow_ups: tuple[Step[Any], ...] = ()

    # The keys that a box must give it, and those that it may, with spaces between them.
    needs: str = ""
    takes: str = ""
    # The choices of `what`, where those are not components.
    subjects: tuple[str, ...] = ()
    # The values of `n`, where that must be a plain number and not a count.
    plain_n: range | None = None
    # Whether it has a meaning only in the effect of a species.
    is_for_species: bool = False
    # The moments that it can bring about, by which a box that could loop for ever is refused: see `loops`.
    leads_to: Callable[[DinoGenicsBox, Operation], Iterable[KeyPath]] = lambda box, op: ()

    # Its phrase on a card, with the slots of `Phrases.fill`, or a function that makes the phrase.
    wording: str | Callable[[Phrases, Operation], str]
    # Its phrase for a player with no rivals, if that differs.
    wording_alone: str = ""
    # Whether its phrase follows "you may".
    is_optional: bool = False
    # Whether "and" can follow its phrase without leaving a doubt about what belongs to what.
    is_short: bool = False
    # The part of the rules page that explains its decisions.
    explained_under: str = "effects"

    # Its group and name in the editor's menu, the label of `n`, and any values that it starts with there.
    label: str
    n_label: str = "How many"
    start: Mapping[str, Any] = field(default_factory=dict)

    # Its worth to a bot in VP, given the node, `me`, and how many seasons ahead it will run.
    worth: Callable[[Effects, Node, int, float], float]
    # What DiNO does at its frame.
    dino: Callable[[Position, int, Args], None]
    # Whether it would put DiNO's own dinosaurs at risk now, so that DiNO doesn't play the card.
    endangers_dino: Callable[[Position, int, Node], bool] = lambda state, seat, node: False


@cache
def operation_kinds() -> dict[str, OperationKind]:
    """The table's rows by word. It is imported late, since it imports every module that reads it."""
    from paddock.games.dinogenics.operations import OPERATIONS

    return {kind.step.name: kind for kind in OPERATIONS}
