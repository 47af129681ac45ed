"""The lines of a table's log, with a mark on what a bot did in a person's seat."""

from dataclasses import replace
from typing import Any, Final

from paddock.tables.model.table import Table
from paddock.titles.board import Board, Line

BOT_MARK: Final = "(bot)"
# For a move in a bot's own seat, which is stood in for only when it fails.
RANDOM_MARK: Final = "(at random)"


def line_of(
    table: Table, board: Board, event: dict[str, Any], names: list[str], number: int | None
) -> Line | None:
    """The line for an event of the final move with that number, or with None of a draft."""
    actor = event["seat"]
    if number is None or not _is_stood_in_for(table, actor, number):
        return board.line(event, names)
    player = table.seats[actor]
    mark = RANDOM_MARK if player.bot and not player.holder else BOT_MARK
    marked = [f"{name} {mark}" if seat == actor else name for seat, name in enumerate(names)]
    line = board.line(event, marked)
    if line is None or line.style != "step" or marked[actor] in line.text:
        return line
    # It says "you", or names nobody.
    return replace(line, text=f"{line.text} {mark}")


def _is_stood_in_for(table: Table, seat: int, number: int) -> bool:
    """Whether a stand-in made the seat's latest move, up to the move with that number.

    What a seat did in secret, while all acted at once, is told with a later move of another's.
    """
    if not table.stand_in_moves or seat not in range(len(table.seats)):
        return False
    own = (earlier for earlier in range(number, -1, -1) if table.moves[earlier]["seat"] == seat)
    return next(own, None) in table.stand_in_moves
