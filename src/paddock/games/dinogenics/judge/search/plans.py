"""Which moves `strong` searches. Its work is counted in the turns that its playouts take."""

from typing import Final

from paddock.games.dinogenics.judge.search.lookahead import turns_ahead
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.kit.extras import Plan, closest

# For sending a worker, and for each of the several decisions that may follow: how many moves are searched,
# how many points below the best they may be rated, and the work.
SENDING: Final = (4, 4.0, 80)
FOLLOWING: Final = (3, 2.5, 16)
MOST_PLAYOUTS: Final = 16
# The fewest playouts that narrow two, three and four moves down to one.
NEEDED: Final = (2, 5, 6)
# Those playouts, which settle how many moves are searched, are made so many times over.
REPEATS: Final = 3


def plan(state: Position, worths: dict[int, float], trust: float) -> Plan:
    most, margin, work = SENDING if state.frames()[-1][0] is TURN else FOLLOWING
    # The HQ doubles the choices that a turn must try.
    playouts = min(work // (turns_ahead(state) * (2 if state.large else 1)), MOST_PLAYOUTS)
    affordable = min(1 + sum([playouts >= needed for needed in NEEDED]), most)
    close = closest(worths, affordable, margin)
    # With no rival's hand to guess, a second playout would repeat the first.
    return Plan(close, REPEATS * playouts if state.rules.players > 1 else 0, trust)
