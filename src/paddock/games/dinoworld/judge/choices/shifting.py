"""Whether to shift a die, looking a few shifts ahead."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinoworld.rules.groupings import Values
from paddock.kit.extras import Features

MOST_SHIFTS: Final = 2
# Taken off for each shift, so that no die is shifted for nothing.
NUISANCE: Final = 1e-6


def total(terms: Features) -> float:
    return sum(terms.values(), 0.0)


class Shifting:
    """Rates shifts, given the terms of `stopping` at some dice, and the name and cost of one shift."""

    def __init__(
        self, faces: int, uses: int, stopping: Callable[[Values], Features], name: str, cost: float
    ) -> None:
        self._faces = faces
        self._most = min(uses, MOST_SHIFTS)
        self._stopping = stopping
        self._name = name
        self._cost = cost + NUISANCE
        self._known: dict[Values, Features] = {}

    def terms(self, dice: Values, die: int, face: int) -> Features:
        """Those of the best that this shift leads to."""
        return self._best(turned(dice, die, face), 1)

    def _best(self, dice: Values, shifts: int) -> Features:
        if dice not in self._known:
            self._known[dice] = self._stopping(dice)
        ways = [self._known[dice] | {self._name: -shifts * self._cost}]
        if shifts < self._most:
            turns = [(d, face) for d in set(dice) for face in (d - 1, d + 1) if 1 <= face <= self._faces]
            ways += [self._best(turned(dice, die, face), shifts + 1) for die, face in turns]
        return max(ways, key=total)


def turned(dice: Values, die: int, face: int) -> Values:
    at = dice.index(die)
    return tuple(sorted((*dice[:at], face, *dice[at + 1 :])))
