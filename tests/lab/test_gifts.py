"""Every gift of every game leaves a position that is sound, and that can be played to its end."""

from random import Random

import pytest

import paddock
from paddock.lab.experiment.design import gifts_of, with_gift
from tests.helpers.games import BUILT_IN


def fullest(name):
    """The three-player setting that has the most gifts."""
    first = paddock.load(name)
    settings = [one for one in first.title.every_setting(first.box) if one.get("players") == 3]
    games = (first.title.open(first.box, one) for one in settings if not one.get("dino"))
    return max(games, key=lambda game: len(gifts_of(game).offered))


def step(state, luck):
    seat = state.to_act()[0]
    state.apply(seat, luck.choice(state.for_bots(seat)))


@pytest.mark.lengthy
@pytest.mark.parametrize("name", BUILT_IN)
def test_each_gift_comes_from_the_supply_and_the_game_goes_on(name):
    game, luck = fullest(name), Random(1)
    gifts = gifts_of(game)
    waiting = {(key, pays) for key, gift in gifts.offered.items() for pays in {False, bool(gift.price)}}
    assert len(waiting) > 20
    for seed in range(20):
        state = game.new(seed)
        while waiting and not state.is_over:
            seat = state.to_act()[0]
            before = state.to_json() if gifts.is_ready(state, seat) else None
            for key, pays in sorted(waiting) if before else ():
                if given := with_gift(state, seat, key, pays):
                    waiting.remove((key, pays))
                    given.audit()
                    if given.to_json() == before:
                        # The seat already held such a tile.
                        waiting.add((key, pays))
                    while not given.is_over:
                        step(given, luck)
                    given.audit()
            assert before in (None, state.to_json())
            step(state, luck)
    assert not waiting
