"""Whether to shift a die, looking a few shifts ahead."""

from collections.abc import Callable
from functools import cache
from typing import Final

from paddock.games.dinoworld.rules.groupings import Values

MOST_SHIFTS: Final = 2


def shift_rater(
    dice: Values, faces: int, uses: int, worth: Callable[[Values, int], float]
) -> Callable[[int, int], float]:
    """Rates turning a die to a face, given the `worth` of stopping at some dice after some shifts."""

    @cache
    def best(now: Values, shifts: int) -> float:
        worths = [worth(now, shifts)]
        if shifts < min(uses, MOST_SHIFTS):
            turns = [(die, face) for die in set(now) for face in (die - 1, die + 1) if 1 <= face <= faces]
            worths += [best(_turned(now, *turn), shifts + 1) for turn in turns]
        return max(worths)

    return lambda die, face: best(_turned(dice, die, face), 1)


def _turned(dice: Values, die: int, face: int) -> Values:
    at = dice.index(die)
    return tuple(sorted((*dice[:at], face, *dice[at + 1 :])))
