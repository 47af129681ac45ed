"""The judge of a game that has none: flat Monte Carlo, which needs nothing but the rules."""

from random import Random
from typing import Final

from paddock.engine.chance import Stream
from paddock.engine.state import State
from paddock.titles.judge import Features, Judge, Plan, closest

# The moves that it plays to rate one decision. Work is counted and not timed, so that seeded games repeat.
WORK: Final = 4000
# A beginner's glance gets this much.
GLANCE_WORK: Final = 300
# Games are cut short so that each action gets this many, but never to fewer moves than the second.
FEWEST_GAMES: Final = 8
SHORTEST_GAME: Final = 8
# Dealing a sample afresh costs about so many moves.
DEALING: Final = 4
# `strong` gives so many actions so many playouts, each of which has this share of the work.
FINALISTS: Final = 3
PLAYOUTS: Final = 24
PLAYOUT_WORK: Final = WORK // FEWEST_GAMES

SEEDS: Final = Stream("random games", ())


class MonteCarloJudge(Judge):
    """Rates a move by the seat's mean lead in random games that follow it."""

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return _mean_leads(sample, seat, actions, WORK)

    def glance(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return _mean_leads(sample, seat, actions, GLANCE_WORK)

    def terms(self, sample: State, seat: int, actions: list[int]) -> list[Features]:
        return [{"lead in random games": lead} for lead in self.rate(sample, seat, actions)]

    def plan(self, sample: State, seat: int, actions: list[int], ratings: list[float]) -> Plan:
        finalists = closest(dict(zip(actions, ratings, strict=True)), FINALISTS, float("inf"))
        return Plan(finalists, PLAYOUTS, trust=WORK / len(actions) / PLAYOUT_WORK)

    def playout(self, sample: State, seat: int, action: int) -> float:
        return _mean_leads(sample, seat, [action], PLAYOUT_WORK, PLAYOUT_WORK)[0]


def _mean_leads(sample: State, seat: int, actions: list[int], work: int, longest: int = 0) -> list[float]:
    """All the actions meet the same deals and dice, so their differences owe less to chance."""
    luck = Random(sample.chance.clone().pick(SEEDS, range(2**28)))
    longest = longest or max(work // (FEWEST_GAMES * len(actions)), SHORTEST_GAME)
    totals, games = [0.0] * len(actions), 0
    while work > 0:
        seed = luck.getrandbits(64)
        deal = sample.sample(seat, seed)
        for at, action in enumerate(actions):
            state = deal.clone()
            state.apply(seat, action)
            work -= 1 + _play_at_random(state, longest, Random(seed))
            totals[at] += _lead(state, seat)
        work, games = work - DEALING, games + 1
    return [total / games for total in totals]


def _play_at_random(state: State, most: int, luck: Random) -> int:
    """Plays to the end, or for so many moves, and returns their number."""
    for moves in range(most):
        if state.is_over:
            return moves
        seat = state.to_act()[0]
        state.apply(seat, luck.choice(state.for_bots(seat)))
    return most


def _lead(state: State, seat: int) -> float:
    """The seat's score less the mean of its rivals', and a point for a win, which may be by a tie-break."""
    scores = state.scores()
    has_won = state.is_over and seat in state.winners()
    return scores[seat] - (sum(scores) - scores[seat]) / max(len(scores) - 1, 1) + has_won
