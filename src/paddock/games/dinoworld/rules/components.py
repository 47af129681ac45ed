"""A box and one of its maps, as the tables that the rules read."""

from collections import Counter
from itertools import product

from paddock.games.dinoworld.box.schema import Building, Dinosaur, DinoWorldBox
from paddock.games.dinoworld.rules.ground import Ground, Rotation, exits_named, rotations_of, turnings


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
            self.rotations = rotations_of(ground, item.cells())
        self.can_score = self.is_pen or self.ability == "attraction"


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
        self.piece_of = {face: self.pieces.index(piece) for face, piece in self.guide.items()}

        self.security_dice = box.security.dice
        panel = {int(total): self.by_id[species] for total, species in box.security.panel.items()}
        self.panel = dict(sorted(panel.items()))
        # The lines that each end of the panel fills, in order.
        self.top_lines = [total for total, species in self.panel.items() if species.is_carnivore]
        self.bottom_lines = [total for total in reversed(self.panel) if total not in self.top_lines]
        rolls = list(product(self.guide, repeat=self.security_dice))
        self.odds = {total: ways / len(rolls) for total, ways in Counter(map(sum, rolls)).items()}

        self.breakout_track = box.scoring.breakouts
        self._bands = box.scoring.bands
        self._band_scores = box.maps[map_name].bands

    def lines_left(self, filled: tuple[int, ...], carnivore: bool) -> list[int]:
        """The unfilled carnivore lines from the top, or herbivore lines from the bottom. Rule W29."""
        lines = self.top_lines if carnivore else self.bottom_lines
        return [total for total in lines if total not in filled]

    def band(self, score: int) -> str:
        """The title that a solo score earns. Rule W1."""
        return self._bands[sum(score >= lowest for lowest in self._band_scores)]
