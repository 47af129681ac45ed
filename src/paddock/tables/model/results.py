"""How a finished table came out. Resignations count here, which the game's own state knows nothing of."""

from collections.abc import Sequence
from typing import NamedTuple

from paddock.engine.state import State
from paddock.tables.model.table import Table


class Place(NamedTuple):
    """One player's result. `place` starts at 1, and players who are level share it."""

    seat: int
    place: int
    score: int
    has_won: bool
    has_resigned: bool


def places(table: Table) -> list[Place]:
    """A finished table's results by seat, automata included.

    Those who resigned come last whatever they scored, and the first to resign last of all. If the table
    `is_conceded`, the scores are as things stood. A player alone may be first and yet not have won.
    """
    return places_in(table.drafted.state, [seat.resigned for seat in table.seats])


def places_in(state: State, resignations: Sequence[int]) -> list[Place]:
    """The same from a last position and each seat's `resigned`."""
    resigned = [*resignations, *(0 for _ in state.game.automata)]
    merits = [
        (not order, order, score) for order, score in zip(resigned, state.tie_broken_scores(), strict=True)
    ]
    results = []
    for seat, score in enumerate(state.scores()):
        place = 1 + sum(other > merits[seat] for other in merits)
        has_won = place == 1 and not resigned[seat] if any(resigned) else seat in state.winners()
        results.append(Place(seat, place, score, has_won, bool(resigned[seat])))
    return results
