"""One player's sheet, and what can be read off it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.ground import EAST, NORTH, SOUTH, WEST
from paddock.kit.extras import includes


class Item(NamedTuple):
    kind: Kind
    squares: int


class Score(NamedTuple):
    """A park's score. `dinosaurs` and `attractions` are the items that score; `penalty` is positive."""

    total: int
    dinosaurs: list[Item]
    attractions: list[Item]
    penalty: int


def score_of(parts: Components, dinosaurs: list[Item], attractions: list[Item], breakouts: int) -> Score:
    """The fame of the items that score, less the last box checked on the breakout track. Rule W37."""
    track = parts.breakout_track
    penalty = track[min(breakouts, len(track)) - 1] if breakouts else 0
    fame = sum(item.kind.fame for item in dinosaurs + attractions)
    return Score(fame - penalty, dinosaurs, attractions, penalty)


def rank(points: int, breakouts: int, dinosaurs: int, attractions: int) -> tuple[int, ...]:
    """A park's score, then its tie-breaks. Rule W38."""
    return points, -breakouts, dinosaurs, attractions


class Sheet:
    """One player's park, boxes, security panel and breakouts."""

    __slots__ = (
        "boxes", "breakouts", "crosses", "east", "empty", "items", "lines", "linked", "north", "out_of_room",
        "parts", "reached", "south", "west",
    )  # fmt: skip

    def __init__(self, parts: Components, like: Sheet | None = None) -> None:
        """A blank sheet, on which all but the lake is empty, or a copy of another. Rule W4."""
        self.parts = parts
        self.empty: int = like.empty if like else parts.ground.everywhere & ~parts.ground.lake
        self.items: tuple[Item, ...] = like.items if like else ()
        # The crosses on each item.
        self.crosses: list[int] = like.crosses.copy() if like else []
        # The number written beside each kind of item, or 0.
        self.boxes: list[int] = like.boxes.copy() if like else [0] * len(parts.kinds)
        # The filled lines of the security panel, by total.
        self.lines: tuple[int, ...] = like.lines if like else ()
        self.breakouts: int = like.breakouts if like else 0
        self.out_of_room: bool = like.out_of_room if like else False
        # The path squares with an exit on each edge.
        self.north: int = like.north if like else 0
        self.east: int = like.east if like else 0
        self.south: int = like.south if like else 0
        self.west: int = like.west if like else 0
        # The paths linked to the entrance, and the squares at which their exits point.
        self.linked: int = like.linked if like else 0
        self.reached: int = like.reached if like else 0

    def copy(self) -> Sheet:
        return Sheet(self.parts, self)

    # Drawing

    def draw_item(self, kind: Kind, squares: int) -> None:
        self.empty &= ~squares
        self.items += (Item(kind, squares),)
        self.crosses.append(0)

    def draw_path(self, square: int, exits: int) -> None:
        bit, ground = 1 << square, self.parts.ground
        self.empty &= ~bit
        if exits & NORTH:
            self.north |= bit
        if exits & EAST:
            self.east |= bit
        if exits & SOUTH:
            self.south |= bit
        if exits & WEST:
            self.west |= bit
        if bit == ground.entrance and exits & ground.entrance_exit:
            self._link(self.linked | bit)
        elif bit & self.reached:
            self._link(self.linked)

    def _link(self, linked: int) -> None:
        """Spreads the link to the entrance over every path that it can reach. Rule W19."""
        ground = self.parts.ground
        while True:
            up = (linked & self.north) >> ground.columns
            down = (linked & self.south) << ground.columns & ground.everywhere
            right = (linked & self.east & ground.has_east) << 1
            left = (linked & self.west & ground.has_west) >> 1
            grown = linked | up & self.south | down & self.north | right & self.west | left & self.east
            if grown == linked:
                self.linked, self.reached = linked, up | down | right | left
                return
            linked = grown

    # Reading

    @property
    def paths(self) -> int:
        return self.north | self.east | self.south | self.west

    @property
    def open_ends(self) -> int:
        """The empty squares on which a path could still be linked to the entrance."""
        return (self.reached | self.parts.ground.entrance) & self.empty

    @property
    def is_closed(self) -> bool:
        return self.breakouts >= len(self.parts.breakout_track)

    @property
    def dinosaurs(self) -> int:
        """How many dinosaurs are still in the park, connected or not."""
        return sum([item.kind.is_pen for item in self.items]) - self.breakouts

    def exits_at(self, square: int) -> int:
        north = NORTH if self.north >> square & 1 else 0
        east = EAST if self.east >> square & 1 else 0
        south = SOUTH if self.south >> square & 1 else 0
        west = WEST if self.west >> square & 1 else 0
        return north | east | south | west

    def edges_faced(self, square: int, paths: int) -> int:
        """The edges of a square at which the exits of these paths point."""
        ground, bit = self.parts.ground, 1 << square
        north = NORTH if bit >> ground.columns & paths & self.south else 0
        east = EAST if (bit & ground.has_east) << 1 & paths & self.west else 0
        south = SOUTH if bit << ground.columns & paths & self.north else 0
        west = WEST if (bit & ground.has_west) >> 1 & paths & self.east else 0
        return north | east | south | west

    def item_on(self, square: int) -> int:
        """The place in `items` of what covers this square."""
        return next(number for number, item in enumerate(self.items) if item.squares >> square & 1)

    def is_connected(self, item: Item) -> bool:
        """Whether a linked path points at the item. Rules W20, W21."""
        return bool(item.squares & self.reached)

    def next_squares(self, kind: Kind, pen: int) -> int:
        """The squares that may join an unfinished pen, or begin one that can be finished. Rule W12."""
        if pen:
            return self.parts.ground.beside(pen) & self.empty & ~pen
        return self.parts.ground.roomy(self.empty, kind.size)

    def fits(self, kind: Kind) -> bool:
        if kind.is_pen:
            return self.parts.ground.has_room(self.empty, kind.size)
        return any(rotation.anchors(self.empty) for rotation in kind.rotations)

    def kind_for(self, value: int) -> Kind | None:
        return self.parts.kinds[self.boxes.index(value)] if includes(self.boxes, value) else None

    def open_boxes(self, level: int) -> list[Kind]:
        return [kind for kind in self.parts.kinds if kind.level <= level and not self.boxes[kind.index]]

    def new_values(self, values: Sequence[int]) -> list[int]:
        """The values that are in no box yet, each once. Rule W7."""
        return [value for value in dict.fromkeys(values) if value not in self.boxes]

    def is_short_of_boxes(self, level: int, values: Sequence[int]) -> bool:
        """Whether some of the new values get a box and some don't, so that their order decides which."""
        return 0 < len(self.open_boxes(level)) < len(self.new_values(values))

    def usable(self, ability: str) -> list[int]:
        """The buildings, by their place in `items`, that can be used for this now. Rules W27, W28."""
        return [
            number
            for number, item in enumerate(self.items)
            if item.kind.ability == ability
            and self.crosses[number] < item.kind.limit
            and (not item.kind.is_public or self.is_connected(item))
        ]

    def next_line(self, carnivore: bool) -> int | None:
        left = self.parts.lines_left(self.lines, carnivore)
        return left[0] if left else None

    def threatened(self, total: int) -> list[int]:
        """The pens, by their place in `items`, that this security total would cross. Rule W23."""
        species = None if total in self.lines else self.parts.panel.get(total)
        if species is None:
            return []
        pens = [number for number, item in enumerate(self.items) if item.kind is species]
        return [number for number in pens if self.crosses[number] < self.items[number].kind.limit]

    def risk(self, kind: Kind) -> float:
        """The chance that the next security roll crosses this species' pens."""
        panel, odds = self.parts.panel, self.parts.odds
        return sum(odds[total] for total in panel if panel[total] is kind and total not in self.lines)

    def score(self) -> Score:
        """The fame of connected dinosaurs and whole Attractions, less breakouts. Rules W35, W36, W37."""
        dinosaurs, attractions = [], []
        for item, crosses in zip(self.items, self.crosses, strict=True):
            if item.squares & self.reached:
                if item.kind.is_pen and crosses < item.kind.limit:
                    dinosaurs.append(item)
                elif item.kind.ability == "attraction" and not crosses:
                    attractions.append(item)
        return score_of(self.parts, dinosaurs, attractions, self.breakouts)
