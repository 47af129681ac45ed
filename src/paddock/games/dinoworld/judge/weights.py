"""Every number that the judge doesn't read from the box."""

from typing import Final

from paddock.kit.extras import Weights

# Points for one unit of each feature. These and the assumptions are fitted together to solo games, and make
# up for each other's errors: none is a fact about the game.
FEATURES: Final[Weights] = {
    # Taking numbers
    "fame": 1.0,
    "room used": -2.2,
    "out of room": -2.9,
    "shift-acquisition": 4.8,
    "shift-security": 2.2,
    "extra-path": 2.5,
    "later copies": 0.25,
    "box spent": -0.46,
    "number spent": -0.81,
    "towards next level": 18.9,
    "whim": 4.0,
    "later pens protected": 1.7,
    "acquisition shifts": -3.9,
    "security shifts": -0.44,
    # Escapes to be expected
    "fame at risk": -0.48,
    "breakout penalty": -1.0,
    "rounds lost": -1.5,
    # The lie of the park
    "connected": 1.0,
    "within reach": 0.83,
    "open ends": 2.2,
    "room to branch": 2.3,
    "reachable room": 1.3,
    "nearby room": 0.63,
    "ragged edge": -0.34,
    "dead squares": -0.19,
    "fragile neighbours": -0.25,
    "extra paths": -1.9,
}

# What the judge takes for granted in working out the features.
ASSUMPTIONS: Final[Weights] = {
    "rounds a box": 0.91,
    "items an extra die": 1.1,
    "items of waste": 0.95,
    "rounds of winding down": 1.8,
    "hits stopped a shift": 2.6,
    "reach a step": 0.74,
    "nearness a step": 0.95,
    "patience a line": 0.98,
    "worth of a use": 4.7,
    "connection a shortage": 0.26,
}

WEIGHTS: Final[Weights] = {**FEATURES, **ASSUMPTIONS}

# Points for what a sketch leaves out. The lie of a park is measured from a usual one with as much room.
BEYOND_A_SKETCH: Final[Weights] = {
    "open ends": FEATURES["open ends"],
    "room to branch": FEATURES["room to branch"],
    "room cut off": -1.8,
    "nearby room": FEATURES["nearby room"],
    "ragged edge": FEATURES["ragged edge"],
    "dead squares": FEATURES["dead squares"],
    "fragile neighbours": FEATURES["fragile neighbours"],
    "extra-path": 1.5,
}
USUAL: Final[Weights] = {
    "open ends": 3.0,
    "room to branch": 4.0,
    "nearness": 0.85,
    # In sides of a square with as much room.
    "edge": 8.0,
    # The chance of connecting an item beside an open end, and the share of it that is left a step further.
    "connection": 0.92,
    "connection a step": 0.8,
}

# A beginner connects what is drawn and keeps the paths going, but gives no thought to how often a number will
# come again, to the shape of the ground that is left, or to what an escape would do next door.
OVERLOOKED: Final = (
    "later copies",
    "box spent",
    "number spent",
    "room to branch",
    "nearby room",
    "ragged edge",
    "dead squares",
    "fragile neighbours",
)
SHORT_SIGHTED: Final[Weights] = {**WEIGHTS, **dict.fromkeys(OVERLOOKED, 0.0)}

# The doubt about a lead lies mostly in the last rounds: half of its variance in this many.
DOUBTFUL_ROUNDS: Final = 2.0

# The worth of a move that was not worth a closer look.
UNCONSIDERED: Final = -1e9
