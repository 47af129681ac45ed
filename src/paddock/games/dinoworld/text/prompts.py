"""What the steps ask, and why they refuse an action. Each is a whole sentence, with slots for `format`."""

from paddock.kit.extras import counted

GROUP = "Keep the dice apart, or add them."
GROUP_OR_SHIFT = "Keep the dice apart, or add them. You may shift a die first."
TAKE_OR_SHIFT = "Take the number, or shift the die first."
PICK = "Choose which number to resolve next."
ASSIGN = "{value} is a new number. Choose what it gives you from now on."
BUILD = "Place the {building}."
LINE = "You may fill a line of the security panel: it will do no more damage."
USE = "Choose the building that takes the cross for this use."
GUARD = "The security dice total {total}. Accept that, or shift a die."

TOO_FEW_BOXES = (
    "This game began under earlier rules, which allow no more new numbers than you have open boxes."
)
BOX_FILLED = "This box already has the number {value}."
BOX_CLOSED = "This box opens at park level {level}."
SQUARE_TAKEN = "This square is not empty."
PEN_NOT_JOINED = "A pen's squares must be joined by their edges."
PEN_TOO_LARGE = "The pen doesn't fit here."
PATHS_OWED = "You must draw a path for each die."


def pen(species: str, size: int, drawn: int) -> str:
    if drawn:
        return f"Draw the {species} pen: {counted(size - drawn, 'more square')}."
    return f"Draw the {species} pen: {counted(size, 'joined square')}."


def paths(pieces: int) -> str:
    return f"Draw {counted(pieces, 'path piece')}." if pieces else "Draw an extra path, or finish."
