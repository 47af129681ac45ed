"""All that one seat has in the open."""

from __future__ import annotations

from typing import Final

from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats, Tile
from paddock.games.dinogenics.rules.model.components import Amount, Component, Trigger
from paddock.games.dinogenics.rules.model.goods import NOTHING

# What a park counts for a season at most. A set of dinosaurs has a bit for each number.
TALLIES: Final = ("guarded", "soothed", "dismantled", "fed", "unfed", "marked", "flipped")


class Holdings:
    """A park's effects as they resolve, each with its tile's space or its dinosaur. Rule G83."""

    __slots__ = ("dinos", "modifiers", "specialists", "tiles", "triggers")

    def __init__(self, tiles: tuple[Tile, ...], specialists: tuple[Component, ...], dinos: tuple[Dino, ...]):
        self.tiles, self.specialists, self.dinos = tiles, specialists, dinos
        self.triggers: dict[str, list[tuple[Trigger, int]]] = {}
        self.modifiers: dict[str, list[tuple[Amount, int]]] = {}
        for tile in tiles:
            if not tile.damaged:
                self._add(tile.kind, tile.space)
        for specialist in specialists:
            self._add(specialist, NOTHING)
        for dino in dinos:
            self._add(dino.species, dino.number)

    def suits(self, dinos: tuple[Dino, ...]) -> bool:
        """Whether these are the same dinosaurs, wherever they stand now."""
        if dinos is self.dinos:
            return True
        if len(dinos) != len(self.dinos):
            return False
        for place, dino in enumerate(self.dinos):
            if dino.number != dinos[place].number or dino.species is not dinos[place].species:
                return False
        self.dinos = dinos
        return True

    def _add(self, component: Component, me: int) -> None:
        for key, triggers in component.triggers.items():
            held = self.triggers.setdefault(key, [])
            for trigger in triggers:
                held.append((trigger, me))
        for key, amount in component.modifiers:
            self.modifiers.setdefault(key, []).append((amount, me))


class Park:
    """A seat's island, goods, staff and tokens, and its tallies for the season."""

    __slots__ = (*TALLIES, "_holdings", "born", "goods", "habitats", "specialists", "training", "workers")

    def __init__(self, habitats: Habitats, like: Park | None = None) -> None:
        """A new park, or a copy of another."""
        self.habitats = habitats
        self.goods: list[int] = like.goods.copy() if like else [0] * len(GOODS)
        self.workers: int = like.workers if like else 0
        self.born: int = like.born if like else 0
        self.specialists: tuple[Component, ...] = like.specialists if like else ()
        self.training: tuple[Component, ...] = like.training if like else ()
        # The slots of the Training Tokens that lie face down.
        self.flipped: int = like.flipped if like else 0
        self.guarded: int = like.guarded if like else 0
        self.soothed: int = like.soothed if like else 0
        self.dismantled: int = like.dismantled if like else 0
        self.fed: int = like.fed if like else 0
        self.unfed: int = like.unfed if like else 0
        self.marked: int = like.marked if like else 0
        self._holdings: Holdings = like._holdings if like else Holdings((), (), ())

    @property
    def dinos(self) -> tuple[Dino, ...]:
        """Oldest first."""
        return self.habitats.dinos

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """In the order built."""
        return self.habitats.tiles

    @property
    def holdings(self) -> Holdings:
        old, now = self._holdings, self.habitats
        if old.tiles is not now.tiles or old.specialists is not self.specialists or not old.suits(now.dinos):
            self._holdings = Holdings(now.tiles, self.specialists, now.dinos)
        return self._holdings

    def dino(self, number: int) -> Dino | None:
        for dino in self.habitats.dinos:
            if dino.number == number:
                return dino
        return None

    def tile(self, space: int) -> Tile | None:
        for tile in self.habitats.tiles:
            if tile.space == space:
                return tile
        return None

    def settled(self) -> list[Dino]:
        faults = self.habitats.faults
        return [dino for dino in self.habitats.dinos if dino.number not in faults]

    def is_fed(self, dino: Dino) -> bool:
        return self.fed >> dino.number & 1 == 1

    def is_unfed(self, dino: Dino) -> bool:
        """Whether it went hungry at this season's feeding."""
        return self.unfed >> dino.number & 1 == 1

    def is_marked(self, dino: Dino) -> bool:
        return self.marked >> dino.number & 1 == 1

    def replace_tile(self, old: Tile, new: Tile | None) -> None:
        now = self.habitats
        tiles = tuple([kept for tile in now.tiles if (kept := new if tile is old else tile)])
        self.habitats = Habitats(now.island, now.fences, tiles, now.dinos)

    def replace_dino(self, old: Dino, new: Dino | None) -> None:
        dinos = tuple([kept for dino in self.dinos if (kept := new if dino is old else dino)])
        self.habitats = self.habitats.with_dinos(dinos)
