"""Every number that the judge doesn't read from the box."""

from typing import Final

from paddock.kit.extras import Weights

# Points for one unit of each feature. These and the assumptions are estimates, some fitted to the bot's own
# games, and make up for each other's errors: none is a fact about the game.
FEATURES: Final[Weights] = {
    # What is sure to score
    "points": 1.0,
    "scandals": 1.0,
    # What the park will bring in
    "dinosaurs": 1.0,
    "future visitors": 1.12,
    "turn order": 0.1,
    "effects": 0.58,
    "training": 0.8,
    "spare enclosures": 0.3,
    # What is in store
    "spending money": 1.0,
    "fences": 1.0,
    "spare goats": 0.5,
    "market tokens": 0.35,
    "cards": 1.0,
    "sets": 0.9,
    "manipulations": 1.0,
    "cards to be drawn": 1.1,
    "luck": 1.0,
    # What only a search weighs
    "going first": 0.0,
    "goats left over": 0.0,
    # What may go wrong
    "goats owed": -1.0,
    "hunger": -1.0,
    "unsettled": -1.0,
    "rampage checks": -1.0,
    "rivals' checks": 0.2,
    "objective": -1.0,
}

# What the judge takes for granted in working out the features.
ASSUMPTIONS: Final[Weights] = {
    # Prices, in points
    "a turn": 1.75,
    "a turn, a season": 0.55,
    "a credit": 0.3,
    "a credit, a season": 0.185,
    "credits enough": 10.0,
    "later credits": 0.7,
    "turns of winding down": 3.0,
    "a goat": 0.9,
    "goats enough": 3.0,
    "goats worth keeping": 4.0,
    "a fence": 0.9,
    "fences enough": 7.0,
    "scandals forgotten": 0.25,
    "a rampage die": 6.0,
    "a lethal die": 4.0,
    # Visitors
    "reputation a season": 1.2,
    "beds a season": 0.7,
    "extra visitors": 0.6,
    "doubt": 1.5,
    "doubt a season": 0.8,
    "rivals' doubt": 1.5,
    "reputation a worker": 0.35,
    # Sets of DNA
    "cards sold": 0.3,
    "a wild": 0.52,
    "cards seen a turn": 1.0,
    "cards seen at most": 6.0,
    "turns a card": 1.5,
    "each further set": 0.72,
    "patience a turn": 0.87,
    "a season's delay": 1.3,
    "a trip to create": 0.8,
    "a trip for fences": 0.5,
    "a trip for goats": 0.3,
    "a trip for an enclosure": 0.6,
    "an enclosure on offer": 0.7,
    "an enclosure to come": 0.3,
    # Trouble
    "risk of waiting": 0.12,
    "risk a rival": 0.1,
    "never rehoused": 0.3,
    # Effects
    "a card": 0.5,
    "a manipulation": 0.3,
    "manipulations played": 0.4,
    "each further manipulation": 0.7,
    "offers taken": 0.6,
    "conditions met": 0.3,
    "visits a season": 0.6,
    "dinosaurs a season": 0.7,
    "a mishap a season": 0.15,
    "growth a season": 0.7,
    "a discount": 0.7,
    "a safeguard": 0.15,
    "a knack": 0.25,
    "token kept": 0.5,
    # A scenario's objective
    "a goal": 3.0,
    "a goal, late": 6.0,
    "a goal, pressing": 10.0,
    "a goal unmet": 20.0,
    "credits for goals": 0.5,
}

WEIGHTS: Final[Weights] = {**FEATURES, **ASSUMPTIONS}

# A beginner feeds and fences what it has, but thinks little of later seasons.
SHORT_SIGHTED: Final[Weights] = {
    **WEIGHTS,
    "dinosaurs": 0.5,
    "future visitors": 0.22,
    "turn order": 0.0,
    "effects": 0.1,
    "training": 0.3,
    "spending money": 0.5,
    "cards": 0.7,
    "sets": 0.22,
    "goats owed": -0.3,
}

# The worth of a move that was not worth a closer look.
UNCONSIDERED: Final = -1e9
