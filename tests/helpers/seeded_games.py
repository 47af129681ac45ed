"""Prints seeded games of every title, so that two builds can be compared line by line."""

import json
from hashlib import sha256

import paddock
from paddock.bots import LEVELS, frugal
from paddock.boxes.loading import find_box
from paddock.engine.build import build_name
from paddock.titles.registry import titles

# The dearer levels make one decision in so many, and `random` makes the others.
ONE_IN = {"random": 1, "easy": 1, "normal": 1}
OTHERWISE_ONE_IN = 25


def lines(game, level, seed):
    state, bot, filler = game.new(seed), frugal(level, seed), paddock.bot("random", seed)
    state.events = []
    made = 0
    while not state.is_over:
        seat = state.to_act()[0]
        action = (filler if made % ONE_IN.get(level, OTHERWISE_ONE_IN) else bot).choose(state, seat)
        step, _, args = state.frame(seat)
        shown = [state.legal(seat), step.prompt(state, seat, args), step.refusals(state, seat, args)]
        if made % 10 == 0:
            shown += [state.view(seat), state.sample(seat, made).to_json()]
        name = state.name(seat, action)
        state.apply(seat, action)
        yield f"{seat} {name} {sha256(json.dumps([shown, state.events]).encode()).hexdigest()[:8]}"
        state.events.clear()
        made += 1
    yield f"{state.scores()} {state.winners()} {state.to_json()}"


def every_game(levels):
    """Every setting at random, and the first, the middle and the last with each other level."""
    for title in titles():
        box = find_box(title)
        settings = list(title.every_setting(box))
        for seed, options in enumerate(settings):
            game = title.open(box, options)
            for level in levels:
                if level == "random" or seed in (0, len(settings) // 2, len(settings) - 1):
                    heading = f"{title.name} {json.dumps(options)} {level}"
                    yield from (f"{heading}: {line}" for line in lines(game, level, seed))


if __name__ == "__main__":
    print(build_name(), *every_game(LEVELS), sep="\n")
