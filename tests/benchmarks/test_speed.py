"""The benchmark's contestants and arithmetic."""

import sys
from contextlib import nullcontext
from pathlib import Path
from random import Random
from types import SimpleNamespace

from benchmarks import comparing, contestants, report
from benchmarks.comparing import Job, Trial
from benchmarks.frame import Checkout, Run
from benchmarks.sections import commands, engine
from paddock.boxes.loading import find_box
from paddock.titles.registry import title_named, titles


def test_every_game_is_played_to_its_end_and_cloned_before_it():
    tables = dict(engine.tables())
    assert set(tables) == {title.name for title in titles()}
    assert all(tables[name] == [2, 4] for name, _ in engine.PLAY_TARGETS)
    for name, counts in tables.items():
        play = contestants.loop_of(name, counts[0])
        decisions, end = play(1, Random(1).choice, sys.maxsize)
        assert end.is_over
        assert play(1, Random(1).choice, decisions)[1].is_over
        assert not play(1, Random(1).choice, decisions - 1)[1].is_over
        assert not contestants.halfway(play, 1).is_over


def test_the_positions_that_are_timed_can_be_scored():
    for name, text in commands.POSITIONS.items():
        title = title_named(name)
        assert all(title.score(find_box(title), text).scores.values())


def test_a_ratio_is_the_median_of_each_rounds_and_compares_like_builds(monkeypatch):
    rates = {
        ("new/src", "peer"): [10, 20, 30],
        ("new/src", "game"): [40, 900, 120],
        ("new-build", "game"): [50, 100, 30],
        ("old-build", "game"): [25, 50, 90],
        ("old/src", "game"): [80, 90, 240],
    }
    workers = SimpleNamespace(round_of=lambda build, _, name: rates[build.as_posix(), name])
    monkeypatch.setattr(comparing, "Workers", lambda: nullcontext(workers))
    monkeypatch.setattr(comparing, "interleave", lambda rounds, _: rounds)
    run = Run(Checkout(Path("new"), Path("new-build")), Checkout(Path("old"), Path("old-build")), 1)
    game, peer = Job(print, ("game",)), Job(print, ("peer",))
    trials = [Trial("game", "moves/s", build, game, "peer", peer, 5) for build in ("pure", "compiled")]
    assert report.as_text("play", list(comparing.compare(run, trials)), "abc").splitlines() == [
        "PLAY            figure           vs peer        vs abc  target",
        "game, pure         120  moves/s    4.00x  peer   0.50x  5x the peer: NOT MET",
        "game, compiled      50  moves/s    5.00x  peer   2.00x  5x the peer: met",
    ]
