"""Whether to shift a die, looking a few shifts ahead."""

from collections.abc import Callable
from typing import Final

from paddock.games.dinoworld.rules.groupings import Values

MOST_SHIFTS: Final = 2


class Shifting:
    """Rates shifts, given the `worth` of stopping at some dice after some number of them."""

    def __init__(self, dice: Values, faces: int, uses: int, worth: Callable[[Values, int], float]) -> None:
        self._dice = dice
        self._faces = faces
        self._most = min(uses, MOST_SHIFTS)
        self._worth = worth
        self._known: dict[tuple[Values, int], float] = {}

    def rate(self, die: int, face: int) -> float:
        return self._best(turned(self._dice, die, face), 1)

    def _best(self, dice: Values, shifts: int) -> float:
        if (dice, shifts) not in self._known:
            worths = [self._worth(dice, shifts)]
            if shifts < self._most:
                turns = [(d, face) for d in set(dice) for face in (d - 1, d + 1) if 1 <= face <= self._faces]
                worths += [self._best(turned(dice, die, face), shifts + 1) for die, face in turns]
            self._known[dice, shifts] = max(worths)
        return self._known[dice, shifts]


def turned(dice: Values, die: int, face: int) -> Values:
    at = dice.index(die)
    return tuple(sorted((*dice[:at], face, *dice[at + 1 :])))
