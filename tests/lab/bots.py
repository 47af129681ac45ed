"""Bots that misbehave on cue. This file is also copied out of the tests, so it imports none of them."""

import os
import signal
import threading
from pathlib import Path

import paddock


class First(paddock.Bot):
    def choose(self, state, seat):
        return state.legal(seat)[0]


class Fragile(paddock.Bot):
    """Crashes in about one game in three."""

    def __init__(self, seed):
        self.plays, self.left = paddock.bot("random", seed), 5 if seed % 3 == 0 else -1

    def choose(self, state, seat):
        self.left -= 1
        if not self.left:
            raise ZeroDivisionError("=no way")
        return self.plays.choose(state, seat)


class Interrupted(First):
    """Presses Ctrl-C as its `games`-th game begins."""

    games = -1

    def __init__(self, seed):
        Interrupted.games -= 1
        if not Interrupted.games:
            signal.raise_signal(signal.SIGINT)


class Fatal(paddock.Bot):
    def choose(self, state, seat):
        os._exit(1)


class Plain:
    """No subclass, and no seed. It spoils the state that it is given."""

    def choose(self, state, seat):
        action = state.parse(seat, "claim row 4 right")
        state.apply(seat, action)
        return action


class Stuck:
    def choose(self, state, seat):
        threading.Event().wait()


class Deep(First):
    def __init__(self, depth=2):
        self.given = {"depth": depth}


class Lucky(First):
    def __init__(self, depth=2, *, seed=None):
        self.given = {"depth": depth, "seed": seed}


class Picky:
    """Takes the action at a place in the list. It notes each process that makes it, in the file `diary`."""

    def __init__(self, place: int, diary: Path | None = None, game="outback", mood=None, seed=None):
        self.place, self.for_games, self.for_players = place, [game], [2]
        self.given = {"place": place, "diary": diary, "game": game, "mood": mood, "seed": seed}
        if diary:
            with diary.open("a", encoding="utf-8") as file:
                print(os.getpid(), file=file)

    def choose(self, state, seat):
        return state.legal(seat)[self.place]
