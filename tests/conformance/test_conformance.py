"""Every registered game, in every setting, passes the conformance suite; and the suite can fail."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from paddock.bots import LEVELS, frugal
from paddock.boxes.loading import find_box
from paddock.conformance import CHECKS, QUICK, THOROUGH, Nonconformity, conform
from paddock.titles.registry import titles
from tests.toys import faulty
from tests.toys.bazaar import bazaar
from tests.toys.bazaar import title as toy_title

BOTS = [partial(frugal, level) for level in LEVELS]
SETTINGS = [(title, list(title.every_setting(find_box(title)))) for title in (*titles(), toy_title())]
# A quick run makes at most this many games of a title. If they can reach every option's values, they do.
QUICK_GAMES = 10
# Of a title with more settings than that, the costliest checks get only the first: those for fewest players.
FIRST = 4
SHORT = replace(THOROUGH, playouts=1, longest_game=500)
# Every decision of one game for twelve would take several minutes.
BROAD = replace(THOROUGH, probes=30, playouts=4)


def case(title, options, seeds, budget, marks=()):
    name = "-".join(map(str, [title.name, *options.values()]))
    return pytest.param(title, options, seeds, budget, id=name, marks=marks)


def cover(settings):
    """A few settings that between them have every value of every option."""
    chosen, missing = [], {pair for options in settings for pair in options.items()}
    while missing:
        chosen.append(max(settings, key=lambda options: len(missing & options.items())))
        missing -= chosen[-1].items()
    return chosen


def quick_cases():
    """The quick tier has each title's first setting for two, and every one of the toy's."""
    for title, settings in SETTINGS:
        few = cover(settings)
        if len(few) > QUICK_GAMES:
            few = [*settings[:FIRST], settings[-1]]
        few = settings if len(settings) <= QUICK_GAMES else few
        usual = min(few, key=lambda options: abs(options["players"] - 2))
        for number, options in enumerate(settings):
            marks = () if options is usual or title not in titles() else pytest.mark.lengthy
            seeds = range(number, QUICK_GAMES, len(settings)) if few is settings else [number]
            if options in few:
                yield case(title, options, seeds, QUICK, marks)


def slow_cases():
    for title, settings in SETTINGS:
        for number, options in enumerate(settings):
            if len(settings) <= QUICK_GAMES:
                yield case(title, options, range(1000, 1004), THOROUGH)
            else:
                yield case(title, options, [1000 + number], THOROUGH if number < FIRST else BROAD)


def dino_cases():
    """One to four DiNOs in every mode, at changing levels. The title's own settings have only a few."""
    (title,) = [title for title in titles() if title.name == "dinogenics"]
    modes = [{"mode": "core"}, {"mode": "wild"}, {"mode": "full"}, {"mode": "full", "elites": True}]
    for number, (mode, dinos) in enumerate(product(modes, range(1, 5))):
        options = {"players": dinos + 1, **mode, "dino": dinos, "dino_level": number % 5 + 1}
        yield case(title, options, [2000 + number], BROAD)


@pytest.mark.parametrize(("title", "options", "seeds", "budget"), list(quick_cases()))
def test_game_conforms(title, options, seeds, budget):
    conform(title.open(find_box(title), options), seeds, budget, BOTS)


@pytest.mark.slow
@pytest.mark.parametrize(("title", "options", "seeds", "budget"), list(slow_cases()))
def test_game_conforms_thoroughly_in_every_setting(title, options, seeds, budget):
    conform(title.open(find_box(title), options), seeds, budget, BOTS)


@pytest.mark.slow
@pytest.mark.parametrize(("title", "options", "seeds", "budget"), list(dino_cases()))
def test_dinogenics_conforms_with_any_number_of_dinos_in_every_mode(title, options, seeds, budget):
    conform(title.open(find_box(title), options), seeds, budget, BOTS)


@pytest.mark.parametrize(
    ("state_class", "check", "words"), faulty.FAULTS, ids=[fault[0].__name__ for fault in faulty.FAULTS]
)
def test_a_faulty_game_fails_the_check_for_its_fault(state_class, check, words):
    with pytest.raises(Nonconformity) as failure:
        conform(bazaar(state_class), range(5), SHORT)
    assert failure.value.check == check
    assert words in failure.value.problem


@pytest.mark.parametrize(
    ("bot", "words"), [(faulty.ReadsHands, "what it can't know"), (faulty.PlaysAnything, "illegal action")]
)
def test_a_faulty_bot_fails_the_bots_check(bot, words):
    with pytest.raises(Nonconformity, match=f"^bots: .*{words}"):
        conform(bazaar(), range(5), QUICK, [bot])


def test_an_observer_that_reads_a_rivals_cards_fails_the_sample_check():
    title = replace(toy_title(), observer=faulty.ObservesHands)
    with pytest.raises(Nonconformity, match=r"^sample: .*observation tells a secret"):
        conform(title.open(find_box(title), {"players": 2}), range(5), QUICK)


def test_every_check_is_shown_to_fail():
    assert {check for _, check, _ in faulty.FAULTS} | {"bots"} == set(CHECKS)


def test_a_failure_gives_the_seed_and_the_actions_that_lead_to_it():
    game = bazaar(faulty.HasADeadEnd)
    with pytest.raises(Nonconformity, match="with seed 7, after the actions") as failure:
        conform(game, [7])
    state = game.new(failure.value.seed)
    for seat, name in failure.value.actions:
        state.apply(seat, state.parse(seat, name))
    assert state.to_act() == [0]
    assert state.legal(0) == []
