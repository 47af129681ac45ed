"""The chance of an escape, and the uses of the buildings that could prevent one."""

from math import exp

from paddock.games.dinoworld.rules.sheet import Sheet


def uses_left(sheet: Sheet, ability: str) -> int:
    return sum(sheet.items[number].kind.limit - sheet.crosses[number] for number in sheet.usable(ability))


def escape_chances(hits: float, limit: int) -> list[float]:
    """For each number of crosses that a pen can still take, the chance that it gets them (Poisson)."""
    chances, at_least, exactly = [1.0], 1.0, exp(-hits)
    for count in range(1, limit + 1):
        at_least -= exactly
        chances.append(at_least)
        exactly *= hits / count
    return chances
