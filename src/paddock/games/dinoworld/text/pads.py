"""What the pads say, and how they ask for a sheet's printed values."""

from typing import Final

from paddock.kit.extras import listed

FAME: Final = "{item}: Fame Points"
TRACK: Final = "The Breakout Track"
TRACK_HINT: Final = "The points lost at each box, without a minus sign."
BOX: Final = "Box {number}"

ONCE_A_BUILDING: Final = "An Attraction scores once, however many squares it has."
CLOSED_PARK: Final = "A park that was closed by its breakouts can still win."
PAST_THE_TRACK: Final = "Breakouts beyond the end of the track cost no more."
TIE_COUNTS: Final = "In a tie every dinosaur still in the park counts, but only the Attractions that scored."


def rolled(dice: tuple[int, ...], security: tuple[int, ...]) -> str:
    return f"The security total is {sum(security)}." if security else f"Rolled {listed(map(str, dice))}."
