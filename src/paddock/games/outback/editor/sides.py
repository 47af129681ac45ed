"""The forms of the board's sides and of setting up, and what follows from a change to a side."""

import copy
from collections import Counter
from string import ascii_lowercase

from paddock.kit.extras import Control, Group, Menu, Number, Series, Several, Values, starting_points_form

PLAYERS = range(2, 9)
EDGES = ("top", "bottom", "left", "right", "corners")
CORNERS = ("Top left", "Top right", "Bottom left", "Bottom right")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def form(box: Values, side: Values) -> list[Control]:
    animals = {name: species["title"] or name for name, species in box.get("species", {}).items()}

    def ends(key: str, label: str, places: list[str], hint: str = "") -> Control:
        return Series(key, label, lambda at, _: Menu(at, places[int(at)], animals), inline=True, hint=hint)

    columns = [f"Column {letter}" for letter in ascii_lowercase[: side["size"]]]
    rows = [f"Row {n + 1}" for n in range(side["size"])]
    counts = {n: str(n) for n in PLAYERS}
    bonus = "The bonus for a full trail on which no animal repeats."
    return [
        Several("players", "Players", counts, hint="Each number plays on one side only."),
        Menu("size", "Grid", {n: f"{n} by {n}" for n in range(3, 8)}),
        Number("all_different", "All different", hint=bonus),
        Several("without", "Animals left out", animals, hint="Their tiles stay in the box on this side."),
        ends("top", "Animals along the top", columns, "From left to right."),
        ends("bottom", "Animals along the bottom", columns, "From left to right."),
        ends("left", "Animals down the left", rows, "From top to bottom."),
        ends("right", "Animals down the right", rows, "From top to bottom."),
        ends("corners", "Animals at the corners", list(CORNERS)),
    ]


def setup_form(box: Values, setup: Values) -> list[Control]:
    seated = _seated(box)
    tokens = [
        Number(str(n), f"{n} players", optional=n not in seated)
        for n in PLAYERS
        if n in seated or str(n) in setup.get("tokens", {})
    ]
    sharing = {n: f"With {n} or more players" for n in PLAYERS} | {2: "Always", 9: "Never"}
    return [
        Number("starting_tiles", "Starting tiles", hint="Animals on the grid before the first turn."),
        Group("tokens", "Tokens for each player", tokens, inline=True),
        Menu("share_trails_from", "Two players may own one trail", sharing),
        Number("multiplier", "Multiplier", hint="For the points of the animal under your token."),
        starting_points_form(seated),
    ]


def new(box: Values) -> Values:
    """A side like the last, for a number of players that has none, or else that can be spared."""
    sides: list[Values] = list(box.get("sides", {}).values())
    spare = [max(side["players"]) for side in sides if len(side["players"]) > 1]
    players = [n for n in PLAYERS if n not in _seated(box)] + spare
    bare = {"size": 5, "without": [], "all_different": 0} | {edge: [] for edge in EDGES}
    return copy.deepcopy(sides[-1] if sides else bare) | {"players": players[:1]}


def new_id(box: Values) -> str:
    sides = box.get("sides", {})
    return next((name for name in ORDINALS[len(sides) :] + ORDINALS if name not in sides), ORDINALS[-1])


def longest(box: Values) -> int:
    return max((int(side["size"]) for side in box.get("sides", {}).values()), default=3)


def fit_edges(box: Values, side: Values) -> None:
    """Gives a new spot, or one whose animal has left the box, the animal that this side shows least."""
    species = box.get("species", {})
    side["without"] = [name for name in side["without"] if name in species]
    in_play = [name for name in species if name not in side["without"]] or list(species)
    for edge in EDGES:
        length = len(CORNERS) if edge == "corners" else side["size"]
        side[edge] = (side[edge] + [""] * length)[:length]
    for edge in EDGES:
        for at, animal in enumerate(side[edge]):
            if animal not in species:
                shown = Counter(name for key in EDGES for name in side[key])
                side[edge][at] = min(in_play, key=lambda name: (name in side[edge], shown[name]), default="")


def seat_players(box: Values, side: Values) -> None:
    """Takes this side's numbers of players from the others. A new number gets the nearest's tokens."""
    side["players"].sort()
    for other in box["sides"].values():
        if other is not side:
            other["players"] = [n for n in other["players"] if n not in side["players"]]
    tokens = box["setup"].setdefault("tokens", {})
    for players in side["players"]:
        nearest = min(((abs(int(n) - players), n) for n in tokens), default=None)
        tokens[str(players)] = tokens[nearest[1]] if nearest else 1


def _seated(box: Values) -> set[int]:
    return {n for side in box.get("sides", {}).values() for n in side["players"]}
