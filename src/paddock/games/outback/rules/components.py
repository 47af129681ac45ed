"""One side of a box, as the tables that the rules read."""

from paddock.games.outback.box.schema import WILD, OutbackBox
from paddock.games.outback.rules.grid import Grid


class Tiles:
    """The kinds of tile, as small ints: the species in the box's order, the Wild, then the action tiles."""

    def __init__(self, box: OutbackBox, side_name: str) -> None:
        side = box.sides[side_name]
        self.side = side_name
        self.grid = Grid(side.size)
        self.species = list(box.species.values())
        self.wild = len(self.species)
        self.actions = dict(enumerate(box.actions.values(), self.wild + 1))
        # By tile. Play reads these often, and the box's own objects are slow to read.
        self.effects: list[str] = [""] * (self.wild + 1) + [action.effect for action in box.actions.values()]
        self.times: list[int] = [0] * (self.wild + 1) + [action.times for action in box.actions.values()]
        self.ids = [*box.species, WILD, *box.actions]
        self.titles = [
            *(species.title for species in self.species),
            box.wild.title,
            *(action.title for action in self.actions.values()),
        ]
        self.in_play = tuple(tile for tile in range(self.wild) if self.ids[tile] not in side.without)
        self.animals = range(self.wild + 1)
        self.copies = [
            *(species.copies if tile in self.in_play else 0 for tile, species in enumerate(self.species)),
            box.wild.copies,
            *(action.copies for action in self.actions.values()),
        ]
        self.all_different = side.all_different
        self.multiplier = box.setup.multiplier
        top_left, top_right, bottom_left, bottom_right = side.corners
        ends = [
            *zip(side.left, side.right, strict=True),
            *zip(side.top, side.bottom, strict=True),
            (top_left, bottom_right),
            (top_right, bottom_left),
        ]
        # The species shown on each spot.
        self.shown = [self.ids.index(animal) for pair in ends for animal in pair]
