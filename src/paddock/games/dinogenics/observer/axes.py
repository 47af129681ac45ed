"""What the parts of an observation share."""

from collections.abc import Iterable
from typing import Final

from paddock.games.dinogenics.rules.model.components import Source

# The bounds of a count of pieces or cards, and of an amount such as credits.
MANY: Final = 100
MOST: Final = 1000


def ids(things: Iterable[Source]) -> list[str]:
    return [thing.id for thing in things]
