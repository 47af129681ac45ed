"""Where a park's dinosaurs live, and whether that suits them."""

from typing import Final, NamedTuple

from paddock.games.dinogenics.rules.island.geometry import Island, members
from paddock.games.dinogenics.rules.model.components import Facility, Species

# Why a dinosaur is not settled.
WRONG_KIND: Final = "kind"
TOO_SMALL: Final = "size"
BAD_COMPANY: Final = "company"


class Tile(NamedTuple):
    kind: Facility
    space: int
    damaged: bool = False


class Dino(NamedTuple):
    """`number` counts a park's dinosaurs as they arrive, and `growth` is VP that it has gained for good."""

    number: int
    species: Species
    space: int
    growth: int = 0


class Habitats:
    """It never changes, so clones share it. A habitat is named by its spaces; an enclosure's are negated."""

    __slots__ = ("_faults", "areas", "dinos", "enclosures", "fences", "free", "homes", "island", "tiles")

    def __init__(self, island: Island, fences: int, tiles: tuple[Tile, ...], dinos: tuple[Dino, ...]) -> None:
        self.island = island
        self.fences = fences
        self.tiles = tiles
        self.dinos = dinos
        self.areas = island.areas(fences)
        self.free = island.park
        self.enclosures: dict[int, Tile] = {}
        for tile in tiles:
            self.free &= ~(1 << tile.space)
            if tile.kind.holds:
                self.enclosures[tile.space] = tile
        self.homes: dict[int, list[Dino]] = {}
        for dino in dinos:
            self.homes.setdefault(self.home_of(dino.space), []).append(dino)
        self._faults: dict[int, str] | None = None

    @property
    def faults(self) -> dict[int, str]:
        """The dinosaurs that are not settled, by number."""
        if self._faults is None:
            self._faults = {
                dino.number: fault
                for herd in self.homes.values()
                for dino in herd
                if (fault := self._fault(dino.species, dino.space, herd))
            }
        return self._faults

    def home_of(self, space: int) -> int:
        return -(1 << space) if space in self.enclosures else self.areas.of[space].spaces

    def room(self, space: int) -> int:
        tile = self.enclosures.get(space)
        return tile.kind.room if tile else (self.areas.of[space].spaces & self.free).bit_count()

    def kind(self, space: int) -> str:
        """`pen`, `open`, `dome` or `water`; or `ruin` in a damaged enclosure."""
        tile = self.enclosures.get(space)
        if tile:
            return "ruin" if tile.damaged else tile.kind.holds
        return "pen" if self.areas.of[space].is_pen else "open"

    def is_loose(self, dino: Dino) -> bool:
        return self.kind(dino.space) in ("open", "ruin")

    def _fault(self, species: Species, space: int, herd: list[Dino]) -> str:
        kind = self.kind(space)
        if kind != species.home and (species.home != "pen" or kind != "dome"):
            return WRONG_KIND
        size, is_welcome = 0, True
        for other in herd:
            if kind != "open" or other.species.home == "open":
                size += other.species.size
            is_welcome = is_welcome and (other.species is species or other.species.mixes)
        if size > self.room(space):
            return TOO_SMALL
        return "" if is_welcome or species.mixes or kind == "water" else BAD_COMPANY

    def settling(self, dino: Dino, spaces: int) -> int:
        """Those of these legal places on which the dinosaur would be settled if it moved there."""
        found = 0
        while spaces:
            space = members(spaces)[0]
            home = self.home_of(space)
            # An area's spaces include those of any enclosure that stands in it.
            alike = 1 << space | (0 if space in self.enclosures else spaces & home & self.free)
            herd = [other for other in self.homes.get(home, ()) if other is not dino]
            if not self._fault(dino.species, space, [*herd, dino]):
                found |= alike
            spaces &= ~alike
        return found

    def places(self, species: Species) -> int:
        """The spaces on which one more of this species may stand, settled or not."""
        swims = species.home == "water"
        spaces = 0 if swims else self.free
        for space, tile in self.enclosures.items():
            if not tile.damaged and (tile.kind.holds == "water") == swims:
                used = sum(dino.species.size for dino in self.homes.get(-(1 << space), ()))
                if used + species.size <= tile.kind.room:
                    spaces |= 1 << space
        return spaces

    def sites(self, kind: Facility) -> int:
        """The spaces on which this tile may be built."""
        island = self.island
        spaces = island.sectors[kind.sector] & (island.shore if kind.is_large else -1)
        for tile in self.tiles:
            spaces &= ~(1 << tile.space)
        for dino in self.dinos:
            if spaces >> dino.space & 1 and self.room(dino.space) == 1:
                spaces &= ~(1 << dino.space)
        return spaces

    def with_dinos(self, dinos: tuple[Dino, ...]) -> "Habitats":
        return Habitats(self.island, self.fences, self.tiles, dinos)

    def with_fences(self, fences: int) -> "Habitats":
        return Habitats(self.island, fences, self.tiles, self.dinos)

    def with_move(self, dino: Dino, space: int) -> "Habitats":
        moved = Dino(dino.number, dino.species, space, dino.growth)
        return self.with_dinos(tuple([moved if d is dino else d for d in self.dinos]))

    def with_tile(self, tile: Tile) -> "Habitats":
        """Dinosaurs on its space step aside."""
        dinos = self.dinos
        if any(dino.space == tile.space for dino in dinos):
            aside = members(self.areas.of[tile.space].spaces & self.free & ~(1 << tile.space))[0]
            dinos = tuple([d._replace(space=aside) if d.space == tile.space else d for d in dinos])
        return Habitats(self.island, self.fences, (*self.tiles, tile), dinos)
