"""Every registered game, in every setting, passes the conformance suite; and the suite can fail."""

from dataclasses import replace
from functools import partial

import pytest

import paddock
from paddock.bots import LEVELS
from paddock.engine.boxes import find_box
from paddock.engine.conformance import CHECKS, QUICK, THOROUGH, Nonconformity, conform
from paddock.engine.registry import titles
from tests.toys import faulty
from tests.toys.bazaar import bazaar
from tests.toys.bazaar import title as toy_title

BOTS = [partial(paddock.bot, level) for level in LEVELS]
SETTINGS = [
    pytest.param(title, options, id="-".join(map(str, [title.name, *options.values()])))
    for title in (*titles(), toy_title())
    for options in title.every_setting(find_box(title))
]
# A quick run makes about this many games of a title, however many settings it has.
QUICK_GAMES = 10
SHORT = replace(THOROUGH, playouts=1, longest_game=500)


@pytest.mark.parametrize(("title", "options"), SETTINGS)
def test_game_conforms(title, options):
    box = find_box(title)
    settings = list(title.every_setting(box))
    seeds = range(settings.index(options), max(QUICK_GAMES, len(settings)), len(settings))
    conform(title.open(box, options), seeds, QUICK, BOTS)


@pytest.mark.slow
@pytest.mark.parametrize(("title", "options"), SETTINGS)
def test_game_conforms_at_every_decision(title, options):
    conform(title.open(find_box(title), options), range(1000, 1004), THOROUGH, BOTS)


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
