"""Every number that the judge doesn't read from the box."""

from collections.abc import Mapping
from typing import Final

# How much of each named thing a move brings about.
Features = dict[str, float]
Weights = Mapping[str, float]

# Points for one unit of each feature.
FEATURES: Final[Weights] = {
    # Taking numbers
    "fame": 1.0,
    "room used": -0.9,
    "out of room": -4.0,
    "shift-acquisition": 2.0,
    "shift-security": 1.0,
    "extra-path": 2.5,
    "later copies": 0.5,
    "box spent": -0.3,
    "number spent": -1.0,
    "towards next level": 18.0,
    "later pens protected": 1.0,
    "acquisition shifts": -2.0,
    "security shifts": -0.5,
    # Escapes to be expected
    "fame at risk": -1.0,
    "breakout penalty": -1.0,
    "rounds lost": -3.0,
    # The lie of the park
    "connected": 1.0,
    "within reach": 0.85,
    "open ends": 8.0,
    "room to branch": 3.0,
    "reachable room": 0.6,
    "nearby room": 0.3,
    "ragged edge": -0.25,
    "dead squares": -0.5,
    "fragile neighbours": -0.6,
    "extra paths": -2.0,
}

# What the judge takes for granted in working out the features.
ASSUMPTIONS: Final[Weights] = {
    "rounds a box": 1.4,
    "items an extra die": 0.4,
    "items of waste": 1.0,
    "rounds of winding down": 4.0,
    "hits stopped a shift": 1.0,
    "reach a step": 0.75,
    "nearness a step": 0.7,
    "patience a line": 0.85,
    "worth of a use": 3.0,
    "connection a shortage": 0.3,
}

WEIGHTS: Final[Weights] = {**FEATURES, **ASSUMPTIONS}

# The worth of a move that was not worth a closer look.
UNCONSIDERED: Final = -1e9


def weigh(features: Features, weights: Weights) -> float:
    return sum([weights[name] * amount for name, amount in features.items()])
