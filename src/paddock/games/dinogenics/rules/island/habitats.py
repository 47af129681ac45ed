"""Where a park's dinosaurs live, and whether that suits them."""

from typing import Final, NamedTuple

from paddock.games.dinogenics.rules.island.geometry import Area, Areas, Island, members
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
    """A dinosaur. `number` counts a park's as they arrive, and `growth` is VP gained for good."""

    number: int
    species: Species
    space: int
    growth: int = 0


def _uncovered(spaces: int, tiles: tuple[Tile, ...]) -> int:
    for tile in tiles:
        spaces &= ~(1 << tile.space)
    return spaces


class Habitats:
    """A park's fences, tiles and dinosaurs. It never changes, so clones share it. Rules G63, G64."""

    __slots__ = ("_faults", "_homes", "areas", "dinos", "enclosures", "fences", "free", "island", "tiles")

    def __init__(
        self,
        island: Island,
        fences: int,
        tiles: tuple[Tile, ...],
        dinos: tuple[Dino, ...],
        like: "Habitats | None" = None,
    ) -> None:
        """`like` is another with the same tiles, from which it takes what follows from them."""
        self.island = island
        self.fences = fences
        self.tiles = tiles
        self.dinos = dinos
        self.areas: Areas = like.areas if like and like.fences == fences else island.areas(fences)
        self.free: int = like.free if like else _uncovered(island.park, tiles)
        self.enclosures: dict[int, Tile] = (
            like.enclosures if like else {tile.space: tile for tile in tiles if tile.kind.holds}
        )
        self._homes: dict[Area, list[Dino]] | None = None
        self._faults: dict[int, str] | None = None

    @property
    def homes(self) -> dict[Area, list[Dino]]:
        """The dinosaurs of each habitat that has any."""
        if self._homes is None:
            homes: dict[Area, list[Dino]] = {}
            for dino in self.dinos:
                homes.setdefault(self.home_of(dino.space), []).append(dino)
            self._homes = homes
        return self._homes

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

    def home_of(self, space: int) -> Area:
        """The habitat of a space: its enclosure, or else its area."""
        return self.island.plots[space] if space in self.enclosures else self.areas.of[space]

    def herd(self, space: int) -> list[Dino]:
        """The dinosaurs in a space's habitat."""
        return self.homes.get(self.home_of(space), [])

    def open_spaces(self) -> int:
        """The free spaces of the open areas."""
        return self.areas.open & self.free

    def penned_spaces(self) -> int:
        return self.island.park & ~self.areas.open

    def unoccupied(self, spaces: int) -> int:
        """Those of these spaces on which no dinosaur stands."""
        for dino in self.dinos:
            spaces &= ~(1 << dino.space)
        return spaces

    def gaps(self, area: Area) -> tuple[int, ...]:
        """The edges of an area's border that have no fence."""
        return members(area.border & ~self.fences)

    def weakest_fences(self, space: int) -> tuple[int, ...]:
        """The fences of a space's pen that damage from inside may break. Rule G77."""
        border = self.areas.of[space].border
        if outer_fences := border & self.island.outer:
            return members(outer_fences)
        if facing_the_open := border & self.areas.open_edges:
            return members(facing_the_open)
        return members(border)

    def exposed_tiles(self) -> list[Tile]:
        """The facilities that a loose dinosaur reaches: commercial, or in an open area. Rule G79."""
        exposed = self.island.commercial | self.areas.open
        return [tile for tile in self.tiles if exposed >> tile.space & 1]

    def exposed_fences(self) -> tuple[int, ...]:
        """The fences that a loose dinosaur reaches: outer ones, and those by an open area. Rule G79."""
        return members(self.fences & (self.island.outer | self.areas.open_edges))

    def room(self, space: int) -> int:
        tile = self.enclosures.get(space)
        return tile.kind.room if tile else self.room_in(self.areas.of[space])

    def room_in(self, area: Area) -> int:
        return (area.spaces & self.free).bit_count()

    def kind(self, space: int) -> str:
        """`pen`, `open`, `dome` or `water`; or `ruin` in a damaged enclosure."""
        tile = self.enclosures.get(space)
        if tile:
            return "ruin" if tile.damaged else tile.kind.holds
        return "pen" if self.areas.of[space].is_pen else "open"

    def is_loose(self, dino: Dino) -> bool:
        """Whether it is in an open area or a damaged enclosure. Rule G76."""
        return self.kind(dino.space) in ("open", "ruin")

    def _fault(self, species: Species, space: int, herd: list[Dino]) -> str:
        """Why one of a herd is not settled, if it is not. Rule G66."""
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
            alike = 1 << space | (0 if space in self.enclosures else spaces & home.spaces & self.free)
            herd = [other for other in self.homes.get(home, ()) if other is not dino]
            if not self._fault(dino.species, space, [*herd, dino]):
                found |= alike
            spaces &= ~alike
        return found

    def places(self, species: Species, mover: Dino | None = None) -> int:
        """The spaces on which one more of this species may stand, but for a `mover`'s own. Rule G65."""
        swims = species.home == "water"
        spaces = 0 if swims else self.free
        for tile in self.tiles:
            if tile.kind.holds and not tile.damaged and (tile.kind.holds == "water") == swims:
                used = sum(dino.species.size for dino in self.dinos if dino.space == tile.space)
                if used + species.size <= tile.kind.room:
                    spaces |= 1 << tile.space
        return spaces if mover is None else spaces & ~(1 << mover.space)

    def enclosure_places(self, species: Species) -> tuple[int, ...]:
        """Those of `places` that are enclosures."""
        return members(self.places(species) & ~self.free)

    def has_free_space_for(self, species: Species) -> bool:
        return species.home != "water" and self.free != 0

    def sites(self, kind: Facility) -> int:
        """The spaces on which this tile may be built. Rules G46, G61, G65."""
        island = self.island
        spaces = island.sectors[kind.sector] & (island.shore if kind.is_large else island.sectors["either"])
        spaces = _uncovered(spaces, self.tiles)
        for dino in self.dinos:
            if spaces >> dino.space & 1 and self.room(dino.space) == 1:
                spaces &= ~(1 << dino.space)
        return spaces

    def with_dinos(self, dinos: tuple[Dino, ...]) -> "Habitats":
        return Habitats(self.island, self.fences, self.tiles, dinos, self)

    def without(self, dino: Dino) -> "Habitats":
        return self.with_dinos(tuple([other for other in self.dinos if other is not dino]))

    def with_fences(self, fences: int) -> "Habitats":
        return Habitats(self.island, fences, self.tiles, self.dinos, self)

    def with_move(self, dino: Dino, space: int) -> "Habitats":
        moved = Dino(dino.number, dino.species, space, dino.growth)
        return self.with_dinos(tuple([moved if d is dino else d for d in self.dinos]))

    def with_tile(self, tile: Tile) -> "Habitats":
        """With one more tile. Dinosaurs on its space step aside. Rule G65."""
        dinos = self.dinos
        if any(dino.space == tile.space for dino in dinos):
            aside = members(self.areas.of[tile.space].spaces & self.free & ~(1 << tile.space))[0]
            dinos = tuple([d._replace(space=aside) if d.space == tile.space else d for d in dinos])
        return Habitats(self.island, self.fences, (*self.tiles, tile), dinos)
