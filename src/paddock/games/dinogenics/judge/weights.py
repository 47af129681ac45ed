"""The judge's weights: a first guess at each, and the sets in which `weights.toml` has the trained ones."""

from typing import Final

from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.kit.extras import Weights, WeightTable

# Points for one unit of each feature. These and the assumptions are trained together, and make up for each
# other's errors: none is a fact about the game.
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
    "going first": 3.5,
    "beds": 0.0,
    "tiles": 0.0,
    "staff": 0.0,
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
    "goats left over": 1.1,
    "cards over the limit": -0.2,
    "token kept": 0.5,
    # What rivals have
    "rivals' goods": -0.5,
    "rivals' hunger": 0.3,
    # The order in which workers go
    "a last space": 0.5,
    "a space that will keep": -0.5,
    "copying too soon": -0.3,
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
    "a manipulation drawn": 1.0,
    # A scenario's objective
    "a goal": 3.0,
    "a goal, late": 6.0,
    "a goal, pressing": 10.0,
    "a goal unmet": 20.0,
    "credits for goals": 0.5,
}

# The features whose worth changes as the game goes on. Each has a weight "NAME, early", which is the
# logarithm of its worth at the start over its worth at the end.
TIMED: Final[Weights] = {
    "dinosaurs": 0.0,
    "future visitors": 0.0,
    "effects": 0.0,
    "going first": 1.0,
    "spending money": 0.0,
    "fences": 0.0,
    "goats left over": 0.7,
    "cards": 0.0,
    "sets": 0.0,
    "manipulations": 0.0,
    "cards to be drawn": 0.0,
}
EARLY: Final = {name: f"{name}, early" for name in TIMED}

GUESSES: Final[Weights] = {**FEATURES, **ASSUMPTIONS, **{EARLY[name]: TIMED[name] for name in TIMED}}

# The weights that may change sign, and how far training varies them. Points are the measure of all the rest.
STEPS: Final[Weights] = {
    "points": 0.0,
    "luck": 0.0,
    "beds": 0.12,
    "tiles": 0.15,
    "staff": 0.3,
    "cards over the limit": 0.3,
    "a last space": 0.6,
    "a space that will keep": 0.6,
    "copying too soon": 0.6,
    **dict.fromkeys(EARLY.values(), 0.4),
}

SEARCH: Final[Weights] = {
    # What a point of the rivals' counts for, against one's own, where a playout ends.
    "rivals' worth": 1.0,
    # What a move's rating counts for, against its playouts.
    "trust in ratings": 0.3,
}

TABLES: Final = {
    "normal": WeightTable(
        GUESSES,
        steps=STEPS,
        positive=(
            "credits enough",
            "goats enough",
            "fences enough",
            "turns of winding down",
            "rivals' doubt",
        ),
    ),
    "search": WeightTable(SEARCH, level="strong"),
}

# What a beginner doesn't notice.
OVERLOOKED: Final = (
    "going first",
    "goats left over",
    "cards over the limit",
    "rivals' goods",
    "rivals' hunger",
    "a last space",
    "a space that will keep",
    "copying too soon",
)
# A beginner feeds and fences what it has, but thinks little of later seasons. It is not trained, so that it
# stays a gentle opponent.
SHORT_SIGHTED: Final[Weights] = {
    **GUESSES,
    **dict.fromkeys(OVERLOOKED, 0.0),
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


def sets_for(game: DinoGenics) -> list[str]:
    """The sets that suit a setting, the closest first."""
    scenario = game.scenario
    mode = scenario.mode if scenario else game.options["mode"]
    sizes = ["many", "two"] if game.players > 2 else ["two"]
    sets = [f"{kind}-{size}" for kind in (mode, "core") for size in sizes]
    if scenario:
        sets.insert(0, f"scenario-{game.options['scenario']}")
    if game.automata:
        sets.insert(0, f"{mode}-dino")
    return list(dict.fromkeys(sets))
