"""In random games, what the page says of a move is what the move then does."""

import re
from random import Random

import pytest

import paddock
from paddock.engine.events import seen_by
from paddock.engine.undo import DraftedGame
from paddock.render.pictures import board_of

NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"]
TITLE = paddock.load("outback").title


def previews(game, seed):
    """Each pick of a random game: the position, the seat, the pick, and the position that it leads to."""
    state, luck = game.new(seed), Random(seed)
    while not state.is_over:
        (seat,) = state.to_act()
        offers = board_of(game).offers(state.view(seat), seat, DraftedGame(state).question(seat), NAMES)
        for pick in luck.sample(list(offers.picks.values()), min(4, len(offers.picks))):
            after = state.clone()
            after.apply(seat, after.parse(seat, *pick.actions))
            yield state, seat, pick, after
        # A verb first, or a draw would drown among the cells.
        verbs = {}
        for action in state.legal(seat):
            verbs.setdefault(state.name(seat, action).split()[0], []).append(action)
        state.apply(seat, luck.choice(luck.choice(list(verbs.values()))))


def spot_scores(state):
    return {name: state.score_at(spot).total for spot, name in enumerate(state.rules.grid.spots)}


def gains_stated(note, seat, players):
    names = ["You" if n == seat else NAMES[n] for n in range(players)]
    stated = dict(re.findall(r"(\w+) ([+-]\d+)", note))
    return [int(stated.get(name, 0)) for name in names]


@pytest.mark.parametrize("players", TITLE.players(paddock.load("outback").box))
def test_a_preview_states_the_real_change_of_each_score_and_trail(players):
    game, met = paddock.load("outback", players=players), set()
    for seed in range(4):
        for state, seat, pick, after in previews(game, seed):
            verb, _, target = pick.actions[0].partition(" ")
            gains = [now - was for was, now in zip(state.scores(), after.scores(), strict=True)]
            before, now = spot_scores(state), spot_scores(after)
            if verb == "claim":
                here, there = map(int, re.findall(r"(\d+) from th", pick.note))
                far = game.grid.spots[game.grid.spots.index(target) ^ 1]
                assert (here, there) == (gains[seat], now[far])
            elif verb != "lift":
                assert gains_stated(pick.note, seat, players) == gains, pick
                changes = {spot: f"{now[spot] - before[spot]:+}" for spot in now if now[spot] != before[spot]}
                assert pick.badges == changes
            if any(gains):
                met.add(verb)
    assert met >= {"claim", "place", "play", "swap", "remove"}


def test_the_log_ends_with_each_players_score():
    game, luck = paddock.load("outback", players=3), Random(1)
    state = game.new(1)
    while not state.is_over:
        (seat,), state.events = state.to_act(), []
        state.apply(seat, luck.choice(state.legal(seat)))
    lines = [board_of(game).line(seen_by(event, None), NAMES).text for event in state.events[-3:]]
    for name, score, line in zip(NAMES, state.scores(), lines, strict=False):
        assert line.startswith(f"{name} scored {score} point")
        assert sum(map(int, re.findall(r"(\d+) on ", line))) == score
