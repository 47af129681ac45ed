"""The ways to keep dice apart or add them."""

from functools import cache

from paddock.games.dinoworld.rules.sheet import Sheet

Values = tuple[int, ...]


@cache
def groupings(dice: Values) -> dict[Values, tuple[Values, ...]]:
    """Each different set of values, sorted, with groups of dice that give it."""
    ways: list[tuple[Values, ...]] = [()]
    for die in dice:
        ways = [
            way
            for groups in ways
            for way in (
                (*groups, (die,)),
                *((*groups[:at], (*group, die), *groups[at + 1 :]) for at, group in enumerate(groups)),
            )
        ]
    return {tuple(sorted(map(sum, way))): tuple(sorted(way, key=sum)) for way in ways}


def legal_groupings(sheet: Sheet, level: int, dice: Values) -> list[Values]:
    """Those whose new values can all be written down; if there is none, all of them."""
    every = list(groupings(dice))
    boxes = len(sheet.open_boxes(level))
    return [values for values in every if len(set(values).difference(sheet.boxes)) <= boxes] or every
