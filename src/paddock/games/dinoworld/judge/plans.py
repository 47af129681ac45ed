"""Which moves `strong` searches, and with how many playouts."""

from typing import Final

from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP, LINE
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.kit.extras import Plan, closest

# The playouts for a roll's grouping, for all of its new numbers together, and for a lesser decision.
GROUPING: Final = 120
NEW_NUMBERS: Final = 120
LESSER: Final = 16
# So that a turn's work has a bound, the search stops once this many dice have been shifted.
SHIFTS_SEARCHED: Final = 2
# How many choices are searched, and how far below the best one's rating they may be.
MOST_CHOICES: Final = 6
MARGIN: Final = 25.0


def plan(sample: Position, seat: int, actions: list[int], ratings: list[float], trust: float) -> Plan:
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
    worths = dict(zip(actions, ratings, strict=True))
    worths.pop(sample.rules.line_none, None)
    return Plan(closest(worths, MOST_CHOICES, MARGIN), playouts, trust)
