"""The experiment's intervals and stopping rule, on made-up pairs whose truth is known."""

from random import Random

import pytest

from paddock.lab.experiment.effects import Ledger, Pair
from paddock.lab.stats.sequences import FEWEST_PAIRS, Moments, running_mean

# The true mean, and a way to draw a difference. Scores spread by about 20.
KINDS = {
    "nil": (0, lambda luck: round(luck.gauss(0, 20))),
    "clear": (12, lambda luck: round(luck.gauss(12, 20))),
    "skewed": (10, lambda luck: round(luck.expovariate(1 / 20)) - 10),
    "rare": (1.2, lambda luck: 40 * (luck.random() < 0.03)),
}


def stopped(draws, luck, most=1500):
    ledger = Ledger(tuple(draws), 1, None)
    while (keys := ledger.open_keys) and ledger.baseline.count < most:
        gains = {key: draws[key](luck) for key in keys}
        wins = luck.choices((-1, 0, 1), (2, 5, 3))[0]
        ledger.note(round(luck.gauss(100, 20)), {key: Pair(gain, wins, 1) for key, gain in gains.items()})
    return ledger.effects()


@pytest.mark.lengthy
@pytest.mark.parametrize("kind", KINDS)
def test_the_intervals_at_the_stop_hold_the_truth(kind):
    (truth, draw), luck = KINDS[kind], Random(kind)
    effects = [stopped({"gift": draw}, luck)[0] for _ in range(60)]
    assert all(one.is_clear for one in effects)
    assert sum(one.score.low <= truth <= one.score.high for one in effects) >= 57
    assert sum(one.wins.low <= 0.1 <= one.wins.high for one in effects) >= 57


@pytest.mark.lengthy
def test_looking_after_every_game_fools_the_usual_interval_but_not_the_sequence():
    luck, usual_misses, misses = Random(1), 0, 0
    for _ in range(150):
        moments, was_fooled, has_missed = Moments(), False, False
        for count in range(1, 500):
            moments.note(round(luck.gauss(0, 20)))
            if count >= FEWEST_PAIRS:
                found = running_mean(moments, 20)
                has_missed |= not found.low <= 0 <= found.high
                was_fooled |= abs(found.value) > 1.97 * moments.deviation / count**0.5
        usual_misses, misses = usual_misses + was_fooled, misses + has_missed
    assert misses <= 0.05 * 150 < 0.2 * 150 < usual_misses


def test_in_a_family_only_the_planted_gifts_stand_out_and_they_stop_first():
    means = {"strong": 30, "weak": -15, **{f"plain {n}": 5 for n in range(5)}}
    draws = {key: lambda luck, mean=mean: round(luck.gauss(mean, 20)) for key, mean in means.items()}
    first, *plain, last = stopped(draws, Random(1), most=300)
    assert [(one.key, one.standing, one.is_clear) for one in (first, last)] == [
        ("strong", "strong", True),
        ("weak", "weak", True),
    ]
    assert {(one.standing, one.is_clear, one.score.games) for one in plain} == {("", False, 300)}


def test_a_gift_is_not_marked_against_a_median_that_is_itself_unsure():
    draws = {
        "steady": lambda luck: luck.choice([0, 1]),
        "middle": lambda luck: round(luck.gauss(0, 200)),
        "top": lambda luck: round(luck.gauss(0, 200)),
    }
    runs = [stopped(draws, Random(seed), most=40) for seed in range(40)]
    assert sum(any(one.standing for one in effects) for effects in runs) <= 2
