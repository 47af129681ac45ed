"""Which tables are rated, and why the others are not."""

from collections.abc import Collection
from typing import Final

from paddock.boxes.loading import find_box, shipped_boxes
from paddock.engine.game import Game
from paddock.tables.model.table import Table

# Each reason by the name under which it is stored. Its words follow "Not rated:".
WHY_UNRATED: Final = {
    "private": "it is a private table",
    "played-on": "it was played on from a replay",
    "alone": "it has only one player",
    "bots": "not all of its players are people",
    "shared": "one player has more than one seat",
    "box": "its box is not one that comes with Paddock",
    "hints": "it allows hints",
    "guests": "not all of its players are members",
    "unplayed": "somebody resigned before their first move",
    "stand-in": "a bot made most of somebody's moves",
}


def why_unrated(table: Table, members: Collection[str]) -> str:
    """The name of the first reason that holds so far, or "" if the table is rated.

    Hints must be off from the start. If only their use counted, a loser could ask for one.
    """
    people = [seat.holder for seat in table.seats if seat.holder]
    holds = {
        "private": table.club is None,
        "played-on": table.is_played_on,
        "alone": table.game.players == 1,
        "bots": bool(table.game.automata) or any(seat.bot and not seat.holder for seat in table.seats),
        "shared": len(set(people)) < len(people),
        "box": not _has_shipped_box(table.game),
        "hints": table.has_hints,
        "guests": any(player not in members for player in people),
        "unplayed": any(seat.resigned and not has_moved(table, n) for n, seat in enumerate(table.seats)),
        "stand-in": table.is_over and any(_is_mostly_stood_in(table, n) for n in range(len(table.seats))),
    }
    return next((reason for reason in WHY_UNRATED if holds[reason]), "")


def with_deserters_resigned(table: Table, members: Collection[str]) -> Table:
    """A finished table as the ladder counts it. Leaving a game to a bot must not escape a loss."""
    seats = range(len(table.seats))
    deserters = [seat for seat in seats if table.seats[seat].bot and _is_mostly_stood_in(table, seat)]
    counted = table.with_seats(deserters, resigned=1 + max(seat.resigned for seat in table.seats))
    has_nobody_left = all(seat.resigned for seat in counted.seats)
    return table if has_nobody_left or why_unrated(counted, members) else counted


def has_moved(table: Table, seat: int) -> bool:
    """Whether the player has made a final move. Anyone can be seated at a rematch, but this agrees to it."""
    return sum(move["seat"] == seat for move in table.moves) > table.seats[seat].stood_in


def _has_shipped_box(game: Game) -> bool:
    title, box = game.title, game.box
    return box.name in shipped_boxes(title) and find_box(title, box.name).digest == box.digest


def _is_mostly_stood_in(table: Table, number: int) -> bool:
    """A seat that has resigned comes last whoever plays it, so it leaves the game rated."""
    seat = table.seats[number]
    return not seat.resigned and 2 * seat.stood_in > table.actions_taken(number)
