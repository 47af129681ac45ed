"""Games as rows of a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from paddock.lab.run.crashes import Crash
from paddock.lab.run.matches import Match, Outcome, measures_of
from paddock.lab.stats.quantities import win_shares

Row = Sequence[str | int | float]

_OF_A_SEAT = ("player", "score", "win", "took")


def header(match: Match) -> Row:
    measures = measures_of(match.game)
    seats = [f"seat {seat + 1} {what}" for seat in range(match.game.players) for what in _OF_A_SEAT]
    return ["game", "box", "crash", f"{measures.unit}s", "ending", *seats, *measures.figures]


def row_of(match: Match, outcome: Outcome) -> Row:
    measures, measured = measures_of(match.game), outcome.measured
    assert measured is not None
    wins, whole = win_shares(outcome)
    row: list[str | int | float] = [outcome.number + 1, match.game.box.name, "", measured.length]
    row.append("; ".join(label for key, label in measures.endings.items() if key in measured.endings))
    for seat, name in sorted(zip(outcome.seats, match.contestants(), strict=True)):
        taken = measured.taken[seat] if seat < len(measured.taken) else ()
        took = "; ".join(part.title for key, part in measures.components.items() if key in taken)
        row += [name, outcome.scores[seat], _ratio(wins[seat], whole), took]
    return row + [_ratio(*measured.figures.get(key, (0, 0))) for key in measures.figures]


def row_of_crash(match: Match, crash: Crash) -> Row:
    return [crash.number + 1, crash.box, crash.cause, *[""] * (len(header(match)) - 3)]


def _ratio(some: int, of: int) -> str | int | float:
    return "" if not of else round(some / of, 6) if some % of else some // of


def as_csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_harmless(cell) for cell in row] for row in rows
    )
    return text.getvalue()


def _harmless(cell: str | int | float) -> str | int | float:
    """Text that a spreadsheet won't run as a formula, even where a semicolon starts a cell."""
    if not isinstance(cell, str):
        return cell
    parts = " ".join(cell.split()).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in parts)
