"""The load benchmark runs, and its check after a kill can fail. No timing is asserted."""

import json
import subprocess
import sys

import pytest

import paddock
from benchmarks.load.kills import Ledger
from benchmarks.load.stock import Ticket
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_long_trials_run_and_kills_under_load_lose_no_answered_move():
    options = ["--tables=9", "--rate=50", "--seconds=2", "--kills=5", "--json"]
    figures = json.loads(subprocess.check_output([sys.executable, "-m", "benchmarks.load", *options]))
    assert (figures["steady"]["sockets"], figures["steady"]["moves"]) == (18, 100)
    assert figures["kills"]["answered"] > 0
    assert figures["kills"]["faults"] == []


@pytest.mark.parametrize(
    ("stored", "answered", "faults"),
    [
        (None, 0, []),
        ("claim row 1 left", 0, []),
        ("claim row 1 left", 1, []),
        (None, 1, ["outback: Seat 0 lost an answered move."]),
        ("claim row 2 left", 1, ["outback: Seat 0 has other actions stored than it sent."]),
    ],
)
def test_the_ledger_notices_a_lost_or_a_changed_move(stored, answered, faults):
    drafted, set_up = DraftedGame.begin(paddock.load("outback"), seeded(1))
    table = Table("id", "", None, (Seat(holder="a"), Seat(holder="b")), drafted, (set_up,))
    ledger = Ledger(Ticket("outback", "id", ["a", "b"]), table)
    ledger.sent[0], ledger.answered[0] = [["claim row 1 left"]], answered
    assert ledger.faults(table.after_move(0, table.decision_id(0), [stored]) if stored else table) == faults
