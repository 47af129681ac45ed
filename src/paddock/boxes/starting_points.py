"""Points with which some seats start, to make up for the turn order. A box has none unless it gives them.

They are written as `starting_points.players-3.seat-2 = 4`. Seats count from 1, as the lab counts them.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Final

from pydantic import AfterValidator, Field

from paddock.boxes.forms import Group, Number
from paddock.boxes.schema import written
from paddock.support.key_lines import KeyPath
from paddock.support.words import listed

MOST_POINTS: Final = 500

_Players = Annotated[str, written("players-([2-9]|1[0-5])", "named as in players-3, for two or more")]
_Seat = Annotated[str, written("seat-([1-9]|1[0-5])", "named as in seat-2, counting from 1")]
_Table = dict[_Players, dict[_Seat, Annotated[int, Field(ge=0, le=MOST_POINTS)]]]


def _number(key: str) -> int:
    return int(key.partition("-")[2])


def _has_those_seats(table: _Table) -> _Table:
    for players, seats in table.items():
        for seat in seats:
            if _number(seat) > _number(players):
                raise ValueError(f"a game of {_number(players)} players has no {seat}.")
    return table


StartingPoints = Annotated[_Table, AfterValidator(_has_those_seats)]


def seat_keys(players: int) -> list[KeyPath]:
    """Each seat's path within the table."""
    return [(f"players-{players}", f"seat-{seat + 1}") for seat in range(players)]


def points_by_seat(table: StartingPoints, players: int) -> list[int]:
    return [table.get(count, {}).get(seat, 0) for count, seat in seat_keys(players)]


def starting_points_in_words(table: StartingPoints) -> Iterator[str]:
    """A sentence for each number of players at which some seat has any."""
    for players in sorted(map(_number, table)):
        if any(points := points_by_seat(table, players)):
            yield f"With {players} players, the seats start on {listed(map(str, points))} points."


def starting_points_form(player_counts: Iterable[int]) -> Group:
    rows = []
    for players in sorted(count for count in player_counts if count > 1):
        keys = seat_keys(players)
        seats = [Number(seat, f"Seat {_number(seat)}", usual=0, optional=True) for _, seat in keys]
        blank = {seat.key: 0 for seat in seats}
        rows.append(Group(keys[0][0], f"{players} players", seats, inline=True, optional=True, blank=blank))
    hint = "A house rule, to make up for the turn order. The rulebook has none."
    return Group("starting_points", "Starting points by seat", rows, folded=True, hint=hint)
