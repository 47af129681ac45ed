"""A board's trails as mixes of tiles, which prices tile moves without making them."""

from typing import Final

from paddock.games.outback.judge.outlook import Changes, Outlook
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import NOBODY

NOWHERE: Final = -1
# A gain, and the cells that give it.
Choice = tuple[float, int, int]
NO_CHOICE: Final[Choice] = (-1e9, NOWHERE, NOWHERE)


class Sketch:
    """A board as it stands. A gain is a rise in the mover's lead, by what the claimed trails promise."""

    def __init__(self, outlook: Outlook, state: Position) -> None:
        tiles, grid = outlook.tiles, outlook.tiles.grid
        self.trails, self.through, self.shown = grid.trails, grid.trails_through, tiles.shown
        self.rivals, self.is_shared = state.rules.players - 1, state.rules.trails_are_shared
        self.cells, self.empty = state.cells.copy(), state.empty.copy()
        self.owners = {spot: owner for spot, owner in enumerate(state.owners) if owner != NOBODY}
        self.mixes = outlook.mixes(state)
        self.unit = outlook.empty_row
        # By kind, the chance that an animal which is not on the board is one of these.
        left = [tiles.copies[tile] - self.cells.count(tile) for tile in tiles.animals]
        self.animals_left = sum(left)
        self.odds = [count / max(self.animals_left, 1) for count in left]
        self._nothing = [0.0] * (len(tiles.animals) + 1)

    def average(self, by_tile: list[float]) -> float:
        """The mean over the animals that are not on the board."""
        total = 0.0
        for tile, odds in enumerate(self.odds):
            total += odds * by_tile[tile]
        return total

    def promise(self, spot: int) -> float:
        return self.mixes[spot // 2].promise[self.shown[spot]]

    def lead(self, seat: int) -> float:
        lead = 0.0
        for spot, owner in self.owners.items():
            lead += self.promise(spot) if owner == seat else -self.promise(spot) / self.rivals
        return lead

    def best_spot(self, state: Position, seat: int) -> int:
        """The most promising spot that the seat may claim, or `NOWHERE`."""
        spots = [action - state.rules.claim for action in state.claims(seat)]
        return max(spots, key=self.promise, default=NOWHERE)

    def free_promises(self) -> list[float]:
        """The promises of the spots that can still be claimed together, best first."""
        owners = self.owners
        promises: list[float] = []
        for spot in range(0, len(self.shown), 2):
            ends = [self.promise(end) for end in (spot, spot + 1) if end not in owners]
            if self.is_shared:
                promises += ends
            elif len(ends) == 2:
                promises.append(max(ends))
        return sorted(promises, reverse=True)

    def placings(self, seat: int) -> dict[int, list[float]]:
        """The gain from placing a tile: by empty cell, then by tile."""
        nothing, mixes, shown, cells = self._nothing, self.mixes, self.shown, self.cells
        gains = dict.fromkeys(self.empty, nothing)
        for spot, owner in self.owners.items():
            mix = mixes[spot // 2]
            if mix.gaps:
                more = (mix.rises if owner == seat else mix.falls)[shown[spot]]
                for cell in self.trails[spot // 2]:
                    if cells[cell] == EMPTY:
                        so_far = gains[cell]
                        gains[cell] = more if so_far is nothing else _added(so_far, more)
        return gains

    def removals(self, seat: int) -> dict[int, float]:
        """The gain from emptying each occupied cell."""
        cells = self.cells
        gains = {cell: 0.0 for cell, tile in enumerate(cells) if tile != EMPTY}
        for spot, owner in self.owners.items():
            mix, shown = self.mixes[spot // 2], self.shown[spot]
            for cell in self.trails[spot // 2]:
                tile = cells[cell]
                if tile != EMPTY:
                    before = mix.less[tile]
                    gains[cell] -= (before.rises if owner == seat else before.falls)[shown][tile]
        return gains

    def best_move(self, seat: int, removals: dict[int, float], placings: dict[int, list[float]]) -> Choice:
        best = NO_CHOICE
        for start, lifted in removals.items():
            tile = self.cells[start]
            for end, gains in placings.items():
                if lifted + gains[tile] > best[0]:
                    best = self._better(best, seat, start, end)
        return best

    def best_swap(self, seat: int, lifted: dict[int, float]) -> Choice:
        cells = self.cells
        refills = dict.fromkeys(lifted, self._nothing)
        for spot, owner in self.owners.items():
            mix, shown = self.mixes[spot // 2], self.shown[spot]
            for cell in self.trails[spot // 2]:
                if cells[cell] != EMPTY:
                    before, so_far = mix.less[cells[cell]], refills[cell]
                    more = (before.rises if owner == seat else before.falls)[shown]
                    refills[cell] = more if so_far is self._nothing else _added(so_far, more)
        best = NO_CHOICE
        passed: list[tuple[int, int, float, list[float]]] = []
        for one, refill in refills.items():
            tile, own = cells[one], lifted[one]
            for other, kind, theirs, their_refill in passed:
                if own + theirs + refill[kind] + their_refill[tile] > best[0] and kind != tile:
                    best = self._better(best, seat, one, other)
            passed.append((one, tile, own, refill))
        return best

    def _better(self, best: Choice, seat: int, one: int, other: int) -> Choice:
        gain = self._exchanged(seat, one, other)
        return (gain, one, other) if gain > best[0] else best

    def gain(self, seat: int, changes: Changes, spite: float = 1.0) -> float:
        """The gain from a change to one cell, or an exchange between two. Rivals' trails count by `spite`."""
        cells = list(changes)
        if len(cells) > 1:
            return self._exchanged(seat, cells[0], cells[1], spite)
        return self._replaced(seat, cells[0], changes[cells[0]], [], spite)

    def _exchanged(self, seat: int, one: int, other: int, spite: float = 1.0) -> float:
        """The gain from exchanging two cells. A trail through both stays as it is."""
        gain = self._replaced(seat, one, self.cells[other], self.through[other], spite)
        return gain + self._replaced(seat, other, self.cells[one], self.through[one], spite)

    def _replaced(self, seat: int, cell: int, tile: int, but_for: list[int], spite: float) -> float:
        gain, owners = 0.0, self.owners
        for trail in self.through[cell]:
            for spot in range(2 * trail, 2 * trail + 2):
                if spot in owners and trail not in but_for:
                    mix, shown = self.mixes[trail], self.shown[spot]
                    rise = mix.less[self.cells[cell]].more[tile].promise[shown] - mix.promise[shown]
                    gain += rise if owners[spot] == seat else -spite * rise / self.rivals
        return gain


def _added(one: list[float], other: list[float]) -> list[float]:
    return [one[at] + other[at] for at in range(len(one))]


def best_gains(placings: dict[int, list[float]]) -> list[float]:
    """Each tile's gain on its best cell."""
    rows = list(placings.values())
    best = rows[0].copy()
    for gains in rows:
        for tile, gain in enumerate(gains):
            if gain > best[tile]:
                best[tile] = gain
    return best
