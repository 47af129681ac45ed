"""Checks an uploaded record, for a worker process."""

from collections import deque
from typing import NamedTuple

from paddock.engine.undo import DraftedGame, Move
from paddock.support.errors import BadInput
from paddock.support.files import as_text
from paddock.support.progress import report
from paddock.tables.history.replay import History, table_from
from paddock.tables.model.seats import Seat, new_id
from paddock.tables.model.table import Table
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.records.record import replay
from paddock.web.live.page_diff import PageDiff


class CheckedRecord(NamedTuple):
    """A record's table as plain data, which can pass between processes."""

    id: str
    host: str
    seats: tuple[Seat, ...]
    setup: GameSpec
    snapshot: str
    moves: tuple[Move, ...]
    stand_in_moves: frozenset[int]

    def table(self) -> Table:
        drafted = DraftedGame(open_spec(self.setup).from_json(self.snapshot))
        return Table(
            self.id,
            new_id(),
            self.host,
            self.seats,
            drafted,
            self.moves,
            is_record=True,
            stand_in_moves=self.stand_in_moves,
        )


def check_record(data: bytes, host: str) -> CheckedRecord:
    report(0, "Reading the record…")
    table = table_from(as_text(data, "This file"), "This file can't be opened", host)
    report(0.7, "Drawing its last position…")
    check_can_be_drawn(table)
    report(0.9, "Saving it…")
    snapshot = table.drafted.state.to_json()
    return CheckedRecord(
        table.id, host, table.seats, spec_of(table.game), snapshot, table.moves, table.stand_in_moves
    )


def check_can_be_drawn(record: Table) -> None:
    """Refuses a record whose last position, though it has all its pieces, is one that no game reaches."""
    last = History(record, {len(record.moves) - 1: record.drafted.state}, "")
    try:
        for seat in (None, *range(len(record.seats))):
            PageDiff(record, "reader").update(last.at(len(record.moves) - 1, seat, "reader"))
        makes_sense = not _ends_too_soon(record)
    except Exception:
        makes_sense = False
    if not makes_sense:
        raise BadInput("This record is damaged: its last position makes no sense in this game.")


def _ends_too_soon(record: Table) -> bool:
    """Whether it names winners, though its own steps, under the same rules, leave the game going on."""
    state = record.drafted.state
    if not state.is_over or state.began != record.game.rules:
        return False
    try:
        (replayed,) = deque(replay(record.game, record.moves), maxlen=1)
    except BadInput:
        # A record that diverges is shown, with a warning.
        return False
    return not replayed.is_over
