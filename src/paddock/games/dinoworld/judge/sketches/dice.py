"""What rolls of the acquisition dice offer."""

from collections import Counter
from functools import lru_cache
from itertools import product

from paddock.games.dinoworld.judge.choices.shifting import turned
from paddock.games.dinoworld.rules.groupings import Values, groupings


class Offer:
    """The sets of values that a roll can give, highest value first: as it lies, and only by one shift."""

    def __init__(self, dice: Values, faces: int) -> None:
        plain = groupings(dice)
        turns = [(die, face) for die in dice for face in (die - 1, die + 1) if 1 <= face <= faces]
        shifted = {values for die, face in turns for values in groupings(turned(dice, die, face))}
        self.plain = [values[::-1] for values in plain]
        self.shifted = [values[::-1] for values in sorted(shifted) if values not in plain]


def _rolls(faces: int, dice: int) -> list[Values]:
    return [tuple(sorted(roll)) for roll in product(range(1, faces + 1), repeat=dice)]


@lru_cache(maxsize=256)
def offer_of(dice: Values, faces: int) -> Offer:
    return Offer(dice, faces)


@lru_cache(maxsize=32)
def offers(faces: int, dice: int) -> list[Offer]:
    """One for each way in which the dice can fall."""
    return [offer_of(roll, faces) for roll in _rolls(faces, dice)]


@lru_cache(maxsize=32)
def frequencies(faces: int, dice: int) -> dict[int, float]:
    """For each value, the share of rolls in which some grouping has it."""
    rolls = _rolls(faces, dice)
    counts = Counter(value for roll in rolls for value in set().union(*groupings(roll)))
    return {value: count / len(rolls) for value, count in counts.items()}


@lru_cache(maxsize=32)
def repeats(faces: int, dice: int) -> dict[int, float]:
    """For each value, how many more times than once a roll can give it, on average."""
    rolls, found = _rolls(faces, dice), dict.fromkeys(frequencies(faces, dice), 0.0)
    for roll in rolls:
        for value in set().union(*groupings(roll)):
            found[value] += (max([values.count(value) for values in groupings(roll)]) - 1) / len(rolls)
    return found
