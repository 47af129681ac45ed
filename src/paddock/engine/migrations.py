"""How a game that was saved under earlier rules is brought up to today's.

Its data takes today's form. The rulings under which it began stay in force for it, so that its steps
replay and nobody's plan is upset in mid-game.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from paddock.support.errors import BadInput
from paddock.support.words import quote

if TYPE_CHECKING:
    from paddock.engine.state import State
    from paddock.engine.undo import Move
    from paddock.titles.title import Title


@dataclass(frozen=True, kw_only=True)
class Migration:
    """The way from one version of a game's rules to the next."""

    # Gives a saved state, as `State.to_json` wrote it, the next version's form.
    snapshot: Callable[[dict[str, Any]], dict[str, Any]] = lambda saved: saved
    # The same for a record's step. A game that was played on holds steps of both forms, so it must
    # leave one that has the new form as it is.
    step: Callable[[Move], Move] = lambda move: move
    # The rulings that the next version drops. Rules code asks `state.keeps(ruling)`.
    rulings: tuple[str, ...] = ()
    # Whether the next version tells other events of the same step, so that a replay can't compare them.
    changes_log: bool = False


def migrations_since(title: Title, rules: int) -> list[Migration]:
    return [title.migrations[version] for version in sorted(title.migrations) if version >= rules]


def migrate_snapshot(title: Title, saved: dict[str, Any]) -> dict[str, Any]:
    """The saved state in today's form, with the version under which it `began`."""
    rules = _version(title, saved.get("rules") or 1)
    began = _version(title, saved.get("began") or rules)
    for migration in migrations_since(title, rules):
        saved = migration.snapshot(saved)
    return saved | {"rules": title.rules, "began": began}


def migrate_steps(state: State, moves: Iterable[Move]) -> tuple[Move, ...]:
    """The steps that led to the state, in today's form."""
    for migration in migrations_since(state.game.title, state.began):
        moves = map(migration.step, moves)
    return tuple(moves)


def _version(title: Title, given: object) -> int:
    if type(given) is not int or given < 1:
        raise BadInput(f"its rules have the version {quote(given)}")
    if given > title.rules:
        raise BadInput(f"its rules have the version {given}, which a newer Paddock may read")
    return given
