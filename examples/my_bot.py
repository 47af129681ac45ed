"""A bot for any game. It tries each action, plays on at random, and takes the one that ended best.

paddock simulate outback --bots my_bot:MyBot,random --games 20
"""

import random

import paddock

TRIES = 3


class MyBot(paddock.Bot):
    def __init__(self, seed: int | None = None) -> None:
        self.luck = random.Random(seed)

    def choose(self, state: paddock.State, seat: int) -> int:
        # Every action meets the same guesses at what this seat can't see.
        guesses = [state.sample(seat, self.luck.getrandbits(32)) for _ in range(TRIES)]
        actions = state.legal(seat)
        return max(actions, key=lambda action: sum(self.lead(guess, seat, action) for guess in guesses))

    def lead(self, guess: paddock.State, seat: int, action: int) -> int:
        state = guess.clone()
        state.apply(seat, action)
        while not state.is_over:
            acting = state.to_act()[0]
            state.apply(acting, self.luck.choice(state.legal(acting)))
        scores = state.scores()
        return scores.pop(seat) - max(scores, default=0)
