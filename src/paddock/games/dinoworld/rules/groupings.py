"""The ways to keep dice apart or add them."""

from functools import cache

from paddock.games.dinoworld.migrations import GROUPINGS_NEED_BOXES
from paddock.games.dinoworld.rules.position import Position

Values = tuple[int, ...]


@cache
def groupings(dice: Values) -> dict[Values, tuple[Values, ...]]:
    """Each different set of values, sorted, with groups of dice that give it. Rule W6."""
    ways: list[tuple[Values, ...]] = [()]
    for die in dice:
        earlier, ways = ways, []
        for groups in earlier:
            # The die stands alone, or joins one of the groups.
            ways.append((*groups, (die,)))
            ways += [(*groups[:at], (*group, die), *groups[at + 1 :]) for at, group in enumerate(groups)]
    return {tuple(sorted(map(sum, way))): tuple(sorted(way, key=sum)) for way in ways}


def legal_groupings(state: Position, seat: int, dice: Values) -> list[Values]:
    """Every grouping, except in a game that began when new values had to have boxes. Rule W8."""
    every = list(groupings(dice))
    if not state.keeps(GROUPINGS_NEED_BOXES):
        return every
    sheet = state.sheets[seat]
    boxes = len(sheet.open_boxes(state.level))
    return [values for values in every if len(sheet.new_values(values)) <= boxes] or every
