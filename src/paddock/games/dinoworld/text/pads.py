"""What the pads say aloud, and how they ask for a sheet's printed values."""

from typing import Final

from paddock.kit.extras import listed

FAME: Final = "{item}: Fame Points"
TRACK: Final = "The Breakout Track"
TRACK_HINT: Final = "The points lost at each box, without a minus sign."
BOX: Final = "Box {number}"


def rolled(dice: tuple[int, ...], security: tuple[int, ...]) -> str:
    return f"The security total is {sum(security)}." if security else f"Rolled {listed(map(str, dice))}."
