"""The round, the dice and everyone's sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit import Chance, State, Zones
from paddock.kit.extras import audience_of

if TYPE_CHECKING:
    from paddock.games.dinoworld.rules.game import DinoWorld


class Position(State):
    __slots__ = ("dice", "guarding", "level", "round", "rules", "security_dice", "sheets", "shown")

    def __init__(self, game: DinoWorld, chance: Chance, zones: Zones) -> None:
        super().__init__(game, chance, zones)
        self.rules = game
        self.round = 0
        self.level = 1
        self.dice: tuple[int, ...] = ()
        # The latest security roll, which is this round's only while `guarding`.
        self.security_dice: tuple[int, ...] = ()
        self.guarding = False
        self.sheets: list[Sheet] = []
        # The sheets as they stood at the latest roll. These never change, so clones share them.
        self.shown: tuple[Sheet, ...] = ()

    def whisper(self, kind: str, seat: int, facts: dict[str, Any]) -> None:
        """Tell a seat of its own step. The others learn of it at the next roll."""
        self.tell(kind, seat, facts, audience_of(seat))

    def item_facts(self, seat: int, number: int) -> dict[str, Any]:
        kind, squares = self.sheets[seat].items[number]
        return {"item": kind.id, "squares": self.rules.ground.names_of(squares)}
