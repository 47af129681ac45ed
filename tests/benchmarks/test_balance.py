"""Verdicts, exit statuses, and what a retuned box may change."""

from itertools import pairwise

import pytest

from benchmarks import dinogenics_balance, dinoworld_balance, outback_balance
from benchmarks.targets import HOLDS, MISSED, UNSETTLED, Target, main
from paddock.boxes.loading import find_box, shipped_boxes
from paddock.lab.stats.estimates import Estimate
from paddock.titles.registry import titles

RETUNED = [(title, *names) for title in titles() for names in pairwise(shipped_boxes(title))]
# What an earlier box took wrongly from its source. The rulebook has N1 fill DiNO's hotels, and not any bed.
MISREAD = {("dinogenics", "house-3"): {("news", "N1", "dino", "policy")}}


@pytest.mark.parametrize(("title", "old", "new"), RETUNED, ids=lambda one: getattr(one, "name", one))
def test_a_retuned_box_changes_no_value_that_has_a_source(title, old, new):
    before, after = find_box(title, old).values, find_box(title, new).values
    changed = {path for path in before if before[path] != after.get(path)}
    assert before != after
    assert {path for path in changed if before[path].origin != "house"} == MISREAD.get(
        (title.name, new), set()
    )


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [(0.2, 0.5, HOLDS), (0.1, 0.3, UNSETTLED), (0.5, 0.6, UNSETTLED), (0.1, 0.19, MISSED), (0.51, 1, MISSED)],
)
def test_a_verdict_goes_by_the_whole_interval(low, high, verdict):
    assert Target("ties", 0.2, 0.5).verdict(Estimate((low + high) / 2, low, high, 0.1, 9)) == verdict


def test_a_line_has_the_figure_its_interval_its_games_and_the_target():
    figure = Estimate(0.25, 0.2, 0.3, 0.02, 300)
    assert " ".join(Target("ties", high=0.5, style=".0%").line(figure).split()) == (
        "ties 25% (20% to 30%) 300 games at most 50% holds"
    )
    assert Target("ties").line(figure).endswith("300 games")
    assert Target("ties", 0.1).line(None).split() == ["ties", "none", "at", "least", "10.0%", MISSED]


@pytest.mark.parametrize(("most", "status"), [(1000, 0), (1, 1)])
@pytest.mark.lengthy
def test_a_missed_target_is_the_exit_status(most, status):
    def length(bench):
        yield Target("turns", high=most), bench.play([bench.bot] * 2).estimate("length")

    assert main("outback", [length], 10, ["--workers", "1"]) == status


@pytest.mark.parametrize(("option", "cause"), [("--box", "no box or file"), ("--bot", "no bot")])
def test_a_wrong_name_is_not_a_missed_target(option, cause, capsys):
    assert main("outback", outback_balance.SECTIONS, 2, [option, "nothing"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "benchmark"),
    [("outback", outback_balance), ("dinoworld", dinoworld_balance), ("dinogenics", dinogenics_balance)],
)
@pytest.mark.slow
def test_every_target_gets_a_figure(game, benchmark, capsys):
    assert main(game, benchmark.SECTIONS, 2, ["--workers", "1"]) in (0, 1)
    out = capsys.readouterr().out
    assert " none " not in out
    assert all(section.__doc__ in out for section in benchmark.SECTIONS)
