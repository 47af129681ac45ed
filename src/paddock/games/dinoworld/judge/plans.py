"""Which moves `strong` searches, and with how many playouts."""

from typing import Final

from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.lookahead import Lookahead
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP, LINE
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.kit.extras import Plan

# The playouts for a roll's grouping, for all of its new numbers together, and for a lesser decision.
GROUPING: Final = 110
NEW_NUMBERS: Final = 130
LESSER: Final = 24
# So that a turn's work has a bound, the search stops once this many dice have been shifted.
SHIFTS_SEARCHED: Final = 2
# How many choices are searched, and how far below the best one's worth by habit they may be.
MOST_CHOICES: Final = 4
MARGIN: Final = 14.0
# Alone, `rate` counts for this many playouts. It takes no account of a race.
TRUST: Final = 2.0


def plan(lookahead: Lookahead, sample: Position, seat: int, actions: list[int], ratings: list[float]) -> Plan:
    step = sample.frames(seat)[-1][0]
    ability = "shift-security" if step is GUARD else "shift-acquisition"
    shifts = uses_left(sample.shown[seat], ability) - uses_left(sample.sheets[seat], ability)
    if step is ASSIGN:
        playouts = NEW_NUMBERS // sample.level
    elif step is LINE:
        playouts = LESSER
    elif (step is GROUP or step is GUARD) and shifts <= SHIFTS_SEARCHED:
        playouts = LESSER if shifts else GROUPING
    else:
        return Plan([], 0)
    worths = lookahead.rate(sample, seat, actions)
    order = sorted(range(len(actions)), key=lambda at: -worths[at])
    chosen = [at for at in order[:MOST_CHOICES] if worths[at] >= worths[order[0]] - MARGIN]
    favourite = ratings.index(max(ratings))
    if favourite not in chosen:
        chosen = [*chosen[: MOST_CHOICES - 1], favourite]
    return Plan([actions[at] for at in chosen], playouts, TRUST if sample.rules.players == 1 else 0.0)
