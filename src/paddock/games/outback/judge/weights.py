"""The weights that the judge plays by, with a first guess at each. Trained ones are in `weights.toml`."""

from typing import Final

from paddock.kit.extras import Weights

# A beginner counts the points that it scores at once. What its trails promise only breaks a tie.
EASY: Final = {"points": 1.0, "promise": 0.01}
# A beginner plays or places a tile rather than hold it, if it scores at all.
EASY_HOLD: Final = 0.5
URGENT: Final = 1e6

# By these `normal` plays, and every seat in a playout. An empty row's promise is the unit, to suit any box.
NORMAL: Final[Weights] = {
    # A point off the mean of the rivals' trails, beside one on the seat's own.
    "rivals' trails": 1.0,
    # What a draw would gain if it were sure to be an action tile.
    "action tiles": 1.2,
    # A Hold tile is a move in reserve, worth this share of an average draw.
    "hold tile": 0.45,
    # The promise for which the last token waits, and any other.
    "patience": 1.4,
    "early patience": 0.6,
}

# The table `leads` is a linear fit, by which `strong` values a position. Until then only luck is allowed for.
LEADS: Final[Weights] = {
    "luck of animal": 0.9,
    "luck of early animal": -1.0,
    "luck of draw by gain": 0.6,
    "luck of move by gain": 0.6,
    "luck of remove by gain": 0.6,
    "luck of swap by gain": 0.6,
    "luck of token": 0.5,
    "luck of token by gain": -1.2,
}
