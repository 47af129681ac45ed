"""A box and one of its maps, as the tables that the rules read."""

from collections import Counter
from itertools import product

from paddock.games.dinoworld.box.schema import Building, Dinosaur, DinoWorldBox
from paddock.games.dinoworld.rules.ground import Ground, exits_named, turnings


class Rotation:
    """One way round for a building. Its anchor is its first square in reading order."""

    def __init__(self, ground: Ground, degrees: int, cells: list[tuple[int, int]]) -> None:
        self.degrees = degrees
        # Columns and rows from the anchor.
        self.cells = cells
        self._anchors = sum(
            1 << y * ground.columns + x
            for x, y in product(range(ground.columns), range(ground.rows))
            if all(0 <= x + dx < ground.columns and y + dy < ground.rows for dx, dy in cells)
        )
        self._offsets = [dy * ground.columns + dx for dx, dy in cells] if self._anchors else []
        self._squares = sum(1 << offset for offset in self._offsets)

    def anchors(self, empty: int) -> int:
        anchors = self._anchors
        for offset in self._offsets:
            anchors &= empty >> offset
        return anchors

    def at(self, anchor: int) -> int:
        return self._squares << anchor


class Kind:
    """A dinosaur or a building. `limit` is the crosses at which it escapes, or is used up."""

    def __init__(self, ground: Ground, index: int, name: str, item: Dinosaur | Building) -> None:
        self.index = index
        self.id = name
        self.title = item.title
        self.letter = item.letter.upper()
        self.level = item.level
        self.fame = item.fame
        self.is_pen = isinstance(item, Dinosaur)
        self.rotations: list[Rotation] = []
        if isinstance(item, Dinosaur):
            self.size, self.limit = item.size, item.limit
            self.is_carnivore, self.is_public, self.ability = item.diet == "carnivore", False, ""
        else:
            self.size = self.limit = len(item.cells())
            self.is_carnivore, self.is_public, self.ability = False, item.public, item.ability
            self.rotations = _rotations(ground, item.cells())


def _rotations(ground: Ground, cells: list[tuple[int, int]]) -> list[Rotation]:
    rotations: list[Rotation] = []
    for degrees in (0, 90, 180, 270):
        cells = sorted(cells, key=lambda cell: cell[::-1])
        cells = [(x - cells[0][0], y - cells[0][1]) for x, y in cells]
        if all(cells != rotation.cells for rotation in rotations):
            rotations.append(Rotation(ground, degrees, cells))
        cells = [(-y, x) for x, y in cells]
    return rotations


class Components:
    def __init__(self, box: DinoWorldBox, map_name: str) -> None:
        ground = self.ground = Ground(map_name, box.maps[map_name])
        items: dict[str, Dinosaur | Building] = {**box.dinosaurs, **box.buildings}
        by_level = sorted(items, key=lambda name: items[name].level)
        self.kinds = [Kind(ground, index, name, items[name]) for index, name in enumerate(by_level)]
        self.by_id = {kind.id: kind for kind in self.kinds}
        self.top_level = self.kinds[-1].level

        self.faces = len(box.path_guide)
        # Each face's path piece, as its rotations; and the different pieces.
        self.guide = {int(face): turnings(exits_named(exits)) for face, exits in box.path_guide.items()}
        self.pieces = list(dict.fromkeys(self.guide[face] for face in sorted(self.guide)))

        self.security_dice = box.security.dice
        panel = {int(total): self.by_id[species] for total, species in box.security.panel.items()}
        self.panel = dict(sorted(panel.items()))
        rolls = list(product(self.guide, repeat=self.security_dice))
        self.odds = {total: ways / len(rolls) for total, ways in Counter(map(sum, rolls)).items()}

        self.breakout_track = box.scoring.breakouts
        self._bands = box.scoring.bands
        self._band_scores = box.maps[map_name].bands

    def band(self, score: int) -> str:
        return self._bands[sum(score >= lowest for lowest in self._band_scores)]
