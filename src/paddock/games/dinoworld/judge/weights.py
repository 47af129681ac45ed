"""The weights that the judge plays by, with a first guess at each. Trained ones are in `weights.toml`."""

from typing import Final

from paddock.kit.extras import Tables, Weights

# Which numbers to take, where to write them, and how to guard the pens. They make up for each other's
# errors, so none is a fact about the game.
NUMBERS: Final[Weights] = {
    # Room, as a share of the most fame that any item has a square
    "room": 0.53,
    "squares of waste": 2.8,
    "items a round": 1.9,
    "last round": 5.0,
    "ending in the lead": 5.0,
    # Escapes to be expected
    "lines a round": 0.5,
    "lines a round unnumbered": 0.07,
    "hits stopped a shift": 1.2,
    "fame at risk": 0.22,
    "escape": 2.4,
    "escape a round": 0.75,
    "closing escape a round": 0.5,
    "closing a round": 10.0,
    "pens protected": 0.16,
    "later pens protected": 0.33,
    # A use of each ability, and the price of spending one
    "shift-acquisition": 4.2,
    "shift-security": 9.5,
    "extra-path": 0.5,
    "cost of a die shift": 4.8,
    "cost of a security shift": 7.7,
    # What later copies of an item will gain
    "later room": 0.74,
    "later attraction": 0.68,
    "later shift-acquisition": 2.0,
    "later shift-security": 1.8,
    "later extra-path": 0.5,
    "later fill-line": 8.6,
    # Writing a number
    "later copies": 0.29,
    "doubles": 1.3,
    "one die": 0.6,
    "lines from one die": 1.6,
    "box spent": 0.33,
    "number spent": 0.5,
    "common number": 0.47,
    "number to come": 0.9,
    "towards level 2": 130.0,
    "towards a later level": 18.0,
    "whim": 4.0,
}
# Practice is alone, so it can't vary what matters only with rivals. Without a whim, all bots at a table would
# draw the same park.
NUMBER_STEPS: Final[Weights] = {
    "whim": 0.0,
    "ending in the lead": 0.0,
    "room": 0.05,
    "later room": 0.04,
    "last round": 3.0,
}
NUMBER_DIVISORS: Final = ("squares of waste", "items a round", "hits stopped a shift")

# Anyone's full park ends the game, which makes it a race. Each weight of the table `race` multiplies these.
# None touches the writing of numbers. It would pay to wait for a rival to open the next level, and then a
# table of bots would stay at the first for most of the game.
RACED: Final = {
    "room": ("room",),
    "ending in the lead": ("ending in the lead",),
    "escapes": ("fame at risk", "escape", "escape a round", "closing escape a round"),
    "lines": ("pens protected", "later pens protected", "later fill-line", "lines from one die"),
    "shifts": ("shift-acquisition", "shift-security", "cost of a die shift", "cost of a security shift"),
}
RACE: Final[Weights] = dict.fromkeys(RACED, 1.0)
RACE_STEPS: Final[Weights] = {"room": 0.2}

# Where to draw: points for one unit of each feature, and then what is assumed in working those out.
LAYOUT: Final[Weights] = {
    "connected": 1.0,
    "within reach": 0.85,
    "within reach at the end": -0.1,
    "open ends": 1.5,
    "open ends when cramped": 1.0,
    "room for the best item": 0.2,
    "one way out": -1.0,
    "no way out": -4.0,
    "room to branch": 1.5,
    "reachable room": 1.0,
    "nearby room": 0.5,
    "distant room": 0.0,
    "ragged edge": -0.2,
    "dead squares": -0.2,
    "extra paths": -2.0,
    "rounds a box": 1.0,
    "items an extra die": 1.0,
    "items of waste": 1.0,
    "rounds of winding down": 2.0,
    "reach a step": 0.8,
    "strain on the pieces": 0.3,
    "nearness a step": 0.95,
    "worth of a use": 4.0,
}
LAYOUT_STEPS: Final[Weights] = {
    "connected": 0.0,
    "within reach": 0.07,
    "within reach at the end": 0.1,
    "distant room": 0.02,
    "reach a step": 0.07,
    "nearness a step": 0.02,
}
LAYOUT_DIVISORS: Final = (
    "rounds a box",
    "items an extra die",
    "rounds of winding down",
    "strain on the pieces",
)

# What it costs to draw an item where an escape would damage it, or it another.
NEIGHBOURS: Final[Weights] = {"fragile neighbours": -0.25}

SEARCH: Final[Weights] = {
    # What the flaws of a park's layout count for, where a playout goes on in sketches.
    "flaws": 0.5,
    # The ratings count for this many playouts.
    "trust in ratings": 4.0,
}

# A beginner connects what is drawn and keeps the paths going, but gives no thought to how often a number will
# come again, to the shape of the ground that is left, or to what an escape would do next door. It plays by
# the first guesses, so that training makes it no harder.
OVERLOOKED: Final = (
    "later copies",
    "lines from one die",
    "box spent",
    "number spent",
    "later pens protected",
    "room to branch",
    "room for the best item",
    "open ends when cramped",
    "nearby room",
    "distant room",
    "ragged edge",
    "dead squares",
    "fragile neighbours",
)
BEGINNER: Final[Weights] = {**NUMBERS, **LAYOUT, **NEIGHBOURS, **dict.fromkeys(OVERLOOKED, 0.0)}

# The worth of a move that was not worth a closer look.
UNCONSIDERED: Final = -1e9


def merged(tables: Tables) -> Weights:
    """All the weights by which one seat plays."""
    weights = {**tables["numbers"], **tables["layout"], **tables["neighbours"], **tables["search"]}
    for factor, names in RACED.items():
        for name in names:
            weights[name] *= tables["race"][factor]
    return weights
