from collections import Counter
from itertools import pairwise

import pytest

from paddock.engine.chance import Recording, Scripted, ScriptMismatch, Stream, System, restore_chance, seeded
from paddock.support.errors import BadInput

RED, BLUE = Stream("red", "123456"), Stream("blue", "123456")
SIX = range(6)
ROLLS = 7200


def roll(chance, times, stream=RED):
    return [chance.pick(stream, SIX) for _ in range(times)]


def assert_uniform(outcomes, kinds):
    """Chi-squared, within about four standard deviations: too even is as suspect as too uneven."""
    counts = Counter(outcomes)
    expected, freedom = counts.total() / kinds, kinds - 1
    assert len(counts) == kinds
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


def test_a_seed_gives_the_same_luck_in_every_version():
    assert roll(seeded(1), 12) == [1, 3, 0, 3, 5, 1, 1, 4, 3, 1, 1, 5]


def test_other_seeds_and_other_purposes_give_other_luck():
    sources = [seeded(1), seeded(2), seeded(-1), seeded(1 + 2**32), seeded(1 + 2**64), seeded(1, "sample")]
    assert len({tuple(roll(source, 20)) for source in sources}) == len(sources)


def test_using_one_stream_leaves_another_alone():
    busy = seeded(5)
    roll(busy, 9, BLUE)
    assert roll(busy, 20) == roll(seeded(5), 20)


def test_keyed_luck_depends_on_its_key_and_not_on_what_came_before():
    busy = seeded(5)
    roll(busy, 9)
    backwards = [busy.pick(RED, SIX, key) for key in reversed(range(20))]
    assert backwards[::-1] == [seeded(5).pick(RED, SIX, key) for key in range(20)]


def test_keyed_luck_does_not_use_up_its_stream():
    chance = seeded(5)
    chance.pick(RED, SIX, key=3)
    assert roll(chance, 20) == roll(seeded(5), 20)


SEQUENCES = {
    "one stream": lambda: roll(seeded(3), ROLLS),
    "consecutive seeds": lambda: [seeded(seed).pick(RED, SIX) for seed in range(ROLLS)],
    "consecutive keys": lambda: [seeded(3).pick(RED, SIX, key) for key in range(ROLLS)],
    "keys 256 apart": lambda: [seeded(3).pick(RED, SIX, key << 8) for key in range(ROLLS)],
    "keys 65536 apart": lambda: [seeded(3).pick(RED, SIX, key << 16) for key in range(ROLLS)],
    "numbered streams": lambda: [seeded(3).pick(Stream(f"die {n}", "123456"), SIX) for n in range(ROLLS)],
}


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_rolls_are_uniform_and_tell_nothing_of_the_next(sequence):
    rolls = SEQUENCES[sequence]()
    assert_uniform(rolls, 6)
    assert_uniform(list(pairwise(rolls))[::2], 36)


def test_two_streams_are_independent():
    chance = seeded(3)
    assert_uniform(zip(roll(chance, ROLLS), roll(chance, ROLLS, BLUE), strict=True), 36)


def test_a_pick_among_many_is_uniform():
    chance = seeded(3)
    assert_uniform([chance.pick(RED, range(500)) for _ in range(20_000)], 500)


@pytest.mark.parametrize(
    "copy", [lambda chance: chance.clone(), lambda chance: restore_chance(chance.save())]
)
@pytest.mark.parametrize("make", [lambda: seeded(8), lambda: Scripted("162534" * 3)])
def test_a_copy_goes_on_alike_and_apart(make, copy):
    chance = make()
    roll(chance, 5)
    assert roll(copy(chance), 10) == roll(chance, 10) == roll(make(), 15)[5:]


def test_the_systems_chance_saves_nothing_that_predicts_it():
    assert System().save() == {"source": "system"}
    assert set(roll(restore_chance(System().save()), 400)) == set(SIX)


def test_a_script_gives_the_index_of_each_named_outcome():
    script = Scripted("52")
    assert [script.pick(RED, [1, 1, 4]), script.pick(RED, [0, 1])] == [2, 1]


def test_a_dry_script_reports_the_odds():
    with pytest.raises(ScriptMismatch, match="red: the script has run dry") as dry:
        Scripted(()).pick(RED, [0, 0, 0, 5])
    assert (dry.value.stream, dry.value.odds, dry.value.outcome) == ("red", {"1": 0.75, "6": 0.25}, None)


def test_a_script_refuses_an_impossible_outcome_and_keeps_it():
    script = Scripted("3")
    with pytest.raises(ScriptMismatch, match="'3' is not possible; the possible outcomes are 1, 6"):
        script.pick(RED, [0, 5])
    assert script.outcomes == ["3"]


def test_a_recording_changes_nothing_and_plays_back_as_a_script():
    recording = Recording(seeded(4))
    assert roll(recording, 20) == roll(seeded(4), 20) == roll(Scripted(recording.outcomes), 20)


def test_an_unknown_source_is_refused():
    with pytest.raises(BadInput, match="unknown source of chance 'tea leaves'"):
        restore_chance({"source": "tea leaves"})
