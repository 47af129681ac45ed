"""What a worker does: it plays some games, and sums them."""

from time import perf_counter
from typing import NamedTuple

from paddock.lab.run.crashes import crash_of
from paddock.lab.run.matches import Match, Outcome, play
from paddock.lab.run.rows import Row, as_csv, row_of, row_of_crash
from paddock.lab.stats.tally import Tally


class Work(NamedTuple):
    """One match, or two to compare. Without `measuring` it sums only wins and scores, which is quicker."""

    matches: tuple[Match, ...]
    measuring: bool = True
    with_rows: bool = False
    with_records: bool = False

    @property
    def players(self) -> tuple[str, tuple[str, ...]]:
        return self.matches[0].setup.game, self.matches[0].bots

    def play(self, numbers: range) -> "Batch":
        return play_batch(self, numbers)


class Batch(NamedTuple):
    """The sums and spreadsheet rows of some consecutive games, and the time that they took."""

    tally: Tally
    csv: str
    seconds: float
    # Each with its game's number.
    records: tuple[tuple[int, str], ...] = ()

    @property
    def played(self) -> int:
        return self.tally.played


def play_batch(work: Work, numbers: range) -> Batch:
    began, tally, rows = perf_counter(), Tally.empty(len(work.matches)), list[Row]()
    games: list[list[Outcome]] = []
    for number in numbers:
        outcomes = []
        for match in work.matches:
            try:
                outcomes.append(play(match, number, work.measuring, work.with_records))
            except Exception as error:
                tally.crashes.append(crash_of(match, number, error))
                if work.with_rows:
                    rows.append(row_of_crash(match, tally.crashes[-1]))
            else:
                if work.with_rows:
                    rows.append(row_of(match, outcomes[-1]))
        tally.played += 1
        if len(outcomes) == len(work.matches):
            games.append(outcomes)
    tally.note(work.matches, *games)
    records = [(outcome.number, outcome.record) for game in games for outcome in game if outcome.record]
    return Batch(tally, as_csv(rows), perf_counter() - began, tuple(records))
