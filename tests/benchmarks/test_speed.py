"""The benchmark's contestants and arithmetic."""

import sys
from random import Random

import pytest

from benchmarks import contestants, report, timing
from paddock.titles.registry import titles


@pytest.mark.parametrize(
    ("allowed", "measured"), [(range(2, 7), [2, 4, 6]), ([1, 2, 3, 4], [1, 4]), ([2], [2])]
)
def test_a_game_is_measured_at_its_fewest_players_at_four_and_at_its_most(allowed, measured):
    assert contestants.player_counts(allowed) == measured


def test_every_game_is_played_to_its_end_and_cloned_before_it():
    entered = list(contestants.games())
    assert {game.name for game in entered} == {title.name for title in titles()}
    assert {game.name for game in entered} >= {target.game for target in report.TARGETS}
    for game in entered:
        decisions, end = game.play(1, Random(1).choice, sys.maxsize)
        assert end.is_over
        assert game.play(1, Random(1).choice, decisions)[1].is_over
        assert not game.play(1, Random(1).choice, decisions - 1)[1].is_over
        assert not timing.halfway(game, 1).is_over


def test_a_target_is_judged_on_the_median_of_each_rounds_ratio(monkeypatch):
    def result(build, rates):
        return timing.Result("game" if build else "peer", 2, build, rates, rates)

    targets = [
        report.Target("game", build, figure, "peer", wanted)
        for figure, wanted in [("play", 5), ("clone", 0.2)]
        for build in ("compiled", "pure")
    ]
    monkeypatch.setattr(report, "TARGETS", targets)
    summary = report.summarise(
        [result("compiled", [50, 100, 30]), result("pure", [40, 900, 120]), result("", [10, 20, 30])]
    )
    verdicts = [(target["ratio"], target["met"]) for target in summary["targets"]]
    assert verdicts == [(5, True), (4, False), (0.2, True), (0.25, False)]
    assert report.as_text(summary).count("NOT met") == 2


def test_another_commit_is_compared_with_the_same_game_and_build():
    def result(build, decisions, clones, commit=""):
        return timing.Result("game", 2, build, [decisions] * 3, [clones] * 3, commit)

    summary = report.summarise(
        [result("pure", 10, 10), result("compiled", 90, 90), result("compiled", 60, 120, "abc")]
    )
    assert len(summary["results"]) == 2
    last_line = report.as_text(summary).splitlines()[-1]
    assert last_line == "game, compiled, 2 players: play is 1.50x and a clone 0.75x as fast as at abc."
