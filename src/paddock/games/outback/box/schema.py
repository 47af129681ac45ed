"""What an Outback Crossing box may hold."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from paddock.kit import Id, Label, Part
from paddock.kit.extras import BoxFault, KeyPath, Points, StartingPoints, clash, quote, suggest, written

Copies = Annotated[int, Field(ge=0, le=60)]
Effect = Literal["move", "swap", "remove", "draw", "token"]
WILD = "wild"
# Cells on the longest trail of the printed game. A box with only smaller sides may keep points for it.
PRINTED_TRAIL = 6


class Setup(Part):
    starting_tiles: Annotated[int, Field(ge=0, le=8)]
    tokens: dict[
        Annotated[str, written("[2-8]", "named by a number of players from 2 to 8")],
        Annotated[int, Field(ge=1, le=8)],
    ]
    share_trails_from: Annotated[int, Field(ge=2, le=9)]
    multiplier: Annotated[int, Field(ge=1, le=10)]
    starting_points: StartingPoints = Field(default_factory=dict)


class Species(Part):
    title: Label
    letter: Annotated[str, written("[A-Za-z]", "one letter from A to Z")]
    copies: Copies
    points: Annotated[list[Points], Field(max_length=8)]
    doubles_from: Annotated[int, Field(ge=1, le=8)]


class Wild(Part):
    title: Label
    copies: Copies


class ActionTile(Part):
    title: Label
    copies: Copies
    effect: Effect
    times: Annotated[int, Field(ge=1, le=5)]


class Side(Part):
    players: Annotated[list[Annotated[int, Field(ge=2, le=8)]], Field(min_length=1)]
    size: Annotated[int, Field(ge=3, le=7)]
    without: list[str]
    left: list[str]
    right: list[str]
    top: list[str]
    bottom: list[str]
    corners: list[str]
    all_different: Points


class OutbackBox(Part):
    setup: Setup
    species: Annotated[dict[Id, Species], Field(min_length=2, max_length=9)]
    wild: Wild
    actions: Annotated[dict[Id, ActionTile], Field(max_length=20)] = Field(default_factory=dict)
    sides: Annotated[dict[Id, Side], Field(min_length=1)]

    def side_for(self, players: int) -> str:
        return next(name for name, side in self.sides.items() if players in side.players)

    def player_counts(self) -> list[int]:
        return sorted(players for side in self.sides.values() for players in side.players)

    def doubts(self) -> Iterator[BoxFault]:
        longest = max(PRINTED_TRAIL, *(side.size for side in self.sides.values()))
        for name, species in self.species.items():
            # The editor repeats the last entry for a larger grid, and keeps it when the grid shrinks again.
            if len(set(species.points[longest - 1 :])) > 1:
                cause = f"has {len(species.points)} entries, but no trail holds more than {longest} tiles."
                yield BoxFault(("species", name, "points"), cause)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        letters: dict[str, KeyPath] = {}
        for name, species in self.species.items():
            if name == WILD or name in self.actions:
                raise BoxFault(("species", name), "another kind of tile has this id.")
            at = ("species", name, "letter")
            if (other := letters.setdefault(species.letter.upper(), at)) != at:
                raise clash(at, other)
        if WILD in self.actions:
            raise BoxFault(("actions", WILD), "another kind of tile has this id.")
        for name, side in self.sides.items():
            self._check_side(name, side)
        return self

    def _check_side(self, name: str, side: Side) -> None:
        for players in side.players:
            if self.player_counts().count(players) > 1:
                raise BoxFault(("sides", name, "players"), f"{players} players are listed more than once.")
            if str(players) not in self.setup.tokens:
                raise BoxFault(("setup", "tokens"), f"gives no number of tokens for {players} players.")
        for key in ("without", "left", "right", "top", "bottom", "corners"):
            animals: list[str] = getattr(side, key)
            wanted = {"without": len(animals), "corners": 4}.get(key, side.size)
            if len(animals) != wanted:
                raise BoxFault(("sides", name, key), f"needs {wanted} animals, not {len(animals)}.")
            for animal in animals:
                if animal not in self.species:
                    cause = f"there is no species {quote(animal)}. {suggest(animal, self.species)}"
                    raise BoxFault(("sides", name, key), cause, animal)
                if key != "without" and animal in side.without:
                    raise BoxFault(("sides", name, key), f"this side is played without {animal}.", animal)
        for animal, species in self.species.items():
            if len(species.points) < side.size:
                cause = f"needs points for 1 to {side.size} tiles, since side {name} is that long."
                raise BoxFault(("species", animal, "points"), cause)
        tiles = self.wild.copies + sum(s.copies for a, s in self.species.items() if a not in side.without)
        needed = max(side.size**2, self.setup.starting_tiles + max(side.players))
        if tiles < needed:
            cause = f"has {tiles} animal tiles in play, and needs {needed} for its game to end."
            raise BoxFault(("sides", name), cause)
        # As with queens on a chessboard, n fit on a side of n, but only two on a side of three.
        room = 2 if side.size == 3 else side.size
        if self.setup.starting_tiles > room:
            cause = f"only {room} tiles fit on side {name} without sharing a row, column or diagonal."
            raise BoxFault(("setup", "starting_tiles"), cause)
