"""The lab's estimates, against SciPy's and against data whose truth is known."""

from random import Random

import pytest
from scipy import stats

import paddock
from paddock.lab.run.batches import Work
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import Pool
from paddock.lab.run.runs import Run
from paddock.lab.stats.estimates import difference, games_to_settle, holm, p_value, ratio, wilson
from paddock.lab.stats.studies import comparison_of
from paddock.lab.stats.tally import Sums
from paddock.titles.game_spec import spec_of
from tests.helpers.boxes import edited_box


def moments(rows):
    sums = Sums()
    for row in rows:
        sums.note("it", row)
    return sums.moments["it"]


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_a_share_has_wilsons_interval(wins, games, interval):
    assert wilson(wins / games, games) == pytest.approx(interval, abs=5e-5)
    estimate = ratio(moments((int(game < wins), 1) for game in range(games)), True)
    assert (estimate.low, estimate.high) == pytest.approx(interval, abs=5e-4)


def test_means_and_paired_differences_are_students():
    luck = Random(1)
    old = [luck.randrange(100) for _ in range(25)]
    new = [score + luck.randrange(-5, 9) for score in old]
    mean = ratio(moments((score, 1) for score in old), False)
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp(old, 0).confidence_interval())
    change, theirs = (
        difference(moments((a, 1, b, 1) for a, b in zip(new, old, strict=True))),
        stats.ttest_rel(new, old),
    )
    assert (change.low, change.high) == pytest.approx(theirs.confidence_interval())
    assert p_value(change) == pytest.approx(theirs.pvalue)


def test_an_interval_holds_the_truth_95_times_in_100_though_a_games_turns_go_together():
    luck, held = Random(2), 0
    for _ in range(400):
        games = [(luck.choice((1, 5)), luck.choice((10, 30))) for _ in range(50)]
        estimate = ratio(moments((tenths * turns // 10, turns) for tenths, turns in games), True)
        held += estimate.low <= 0.3 <= estimate.high
    assert 368 <= held <= 392


def test_holm_steps_down_and_stops_at_the_first_failure():
    assert holm([0.04, 0.001, 0.016, 0.03]) == [False, True, True, False]


def test_the_games_said_to_settle_a_change_do_so_four_times_in_five():
    luck = Random(3)
    seen = difference(moments((1 + (8 if game % 2 else -8), 1, 0, 1) for game in range(100)))
    games = games_to_settle(seen, 100, 10)
    trials = ([1 + luck.choice((8, -8)) for _ in range(games)] for _ in range(200))
    assert 145 <= sum(stats.ttest_1samp(trial, 0).pvalue < 0.05 / 10 for trial in trials) <= 175


def compared(old, new, seeds, games=120):
    sides = zip((old, new), seeds, strict=True)
    matches = tuple(
        Match(spec_of(paddock.load("outback", box)), ("random",) * 2, seed) for box, seed in sides
    )
    run = Run(Work(matches), games)
    run.play(Pool(1))
    return {one.key: one for one in comparison_of(run).differences}


@pytest.mark.slow
def test_a_box_against_itself_on_other_seeds_shows_nothing_but_for_the_stated_one_time_in_twenty():
    runs = [compared("house-1", "house-1", (seed, seed + 100)) for seed in range(20)]
    assert sum(any(one.is_real for one in run.values()) for run in runs) <= 2
    # Uncorrected, luck would pass for a finding.
    assert sum(any(one.change.low > 0 or one.change.high < 0 for one in run.values()) for run in runs) > 4
    assert all(one.settled_by > 120 for one in runs[0].values() if one.change.value and not one.is_real)


def test_a_planted_change_is_found_and_what_it_cannot_touch_is_not(tmp_path):
    box = edited_box(tmp_path, "outback", "sides.small.all_different = 15")
    found = compared("house-1", box, (1, 1), 60)
    assert found["score"].is_real
    assert 0 < found["score"].change.low < found["score"].change.high < 2 * 4
    assert (found["length"].is_real, found["length"].change.value) == (False, 0)
