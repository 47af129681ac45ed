"""A light copy of the board, which prices tile moves fast enough for thousands of playouts."""

from bisect import insort
from operator import add
from typing import Final

from paddock.games.outback.judge.outlook import Changes, Outlook
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import NOBODY

REMEMBERED: Final = 1000
NOWHERE: Final = -1
# A gain, and the cells that give it.
Choice = tuple[float, int, int]
NO_CHOICE: Final[Choice] = (-1e9, NOWHERE, NOWHERE)


class Sketch:
    """A light board. A gain is a rise in the mover's lead, by what the claimed trails promise."""

    def __init__(self, outlook: Outlook, state: Position) -> None:
        tiles, grid = outlook.tiles, outlook.tiles.grid
        self.trails, self.through, self.shown = grid.trails, grid.trails_through, tiles.shown
        self.far_ends = grid.far_ends
        self.rivals, self.is_shared = state.rules.players - 1, state.rules.trails_are_shared
        self.cells, self.empty = state.cells.copy(), state.empty.copy()
        self.owners = {spot: owner for spot, owner in enumerate(state.owners) if owner != NOBODY}
        self.mixes = [outlook.mix(state, 2 * trail) for trail in range(len(grid.trails))]
        self._nothing = [0.0] * (len(tiles.animals) + 1)

    def put(self, cell: int, tile: int) -> None:
        """Puts a tile, or `EMPTY`, in place of whatever is on the cell."""
        old, mixes = self.cells[cell], self.mixes
        self.cells[cell] = tile
        for trail in self.through[cell]:
            mixes[trail] = mixes[trail].less[old].more[tile]
        if old == EMPTY:
            self.empty.remove(cell)
        if tile == EMPTY:
            insort(self.empty, cell)

    def exchange(self, one: int, other: int) -> None:
        tile = self.cells[one]
        self.put(one, self.cells[other])
        self.put(other, tile)

    def promise(self, spot: int) -> float:
        return self.mixes[spot // 2].promise[self.shown[spot]]

    def lead(self, seat: int) -> float:
        lead = 0.0
        for spot, owner in self.owners.items():
            lead += self.promise(spot) if owner == seat else -self.promise(spot) / self.rivals
        return lead

    def best_spot(self, seat: int) -> int:
        """The most promising spot that the seat may claim, or `NOWHERE`."""
        owners, shown, best, most = self.owners, self.shown, NOWHERE, -1.0
        for trail, mix in enumerate(self.mixes):
            for spot in (2 * trail, 2 * trail + 1):
                promise = mix.promise[shown[spot]]
                if promise > most and spot not in owners:
                    opposite = owners.get(self.far_ends[spot], NOBODY)
                    if opposite == NOBODY or (self.is_shared and opposite != seat):
                        best, most = spot, promise
        return best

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
                        gains[cell] = more if so_far is nothing else list(map(add, so_far, more))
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
                    best = max(best, (self._exchanged(seat, start, end), start, end))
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
                    refills[cell] = more if so_far is self._nothing else list(map(add, so_far, more))
        best = NO_CHOICE
        passed: list[tuple[int, int, float, list[float]]] = []
        for one, refill in refills.items():
            tile, own = cells[one], lifted[one]
            for other, kind, theirs, their_refill in passed:
                if own + theirs + refill[kind] + their_refill[tile] > best[0] and kind != tile:
                    best = max(best, (self._exchanged(seat, one, other), one, other))
            passed.append((one, tile, own, refill))
        return best

    def gain(self, seat: int, changes: Changes) -> float:
        """The gain from a change to one cell, or from an exchange between two."""
        cells = list(changes)
        if len(cells) > 1:
            return self._exchanged(seat, cells[0], cells[1])
        return self._replaced(seat, cells[0], changes[cells[0]], [])

    def _exchanged(self, seat: int, one: int, other: int) -> float:
        """The gain from exchanging two cells. A trail through both stays as it is."""
        gain = self._replaced(seat, one, self.cells[other], self.through[other])
        return gain + self._replaced(seat, other, self.cells[one], self.through[one])

    def _replaced(self, seat: int, cell: int, tile: int, but_for: list[int]) -> float:
        gain, owners = 0.0, self.owners
        for trail in self.through[cell]:
            for spot in (2 * trail, 2 * trail + 1):
                if spot in owners and trail not in but_for:
                    mix, shown = self.mixes[trail], self.shown[spot]
                    rise = mix.less[self.cells[cell]].more[tile].promise[shown] - mix.promise[shown]
                    gain += rise if owners[spot] == seat else -rise / self.rivals
        return gain


class Openings:
    """The best that a seat could do on this board with each kind of tile."""

    def __init__(self, board: Sketch, seat: int) -> None:
        placings, removals = board.placings(seat), board.removals(seat)
        self._placings = placings
        self.best = best_gains(placings)
        self.effects: dict[str, Choice] = {
            "move": board.best_move(seat, removals, placings),
            "swap": board.best_swap(seat, removals),
            "remove": max([(gain, cell, NOWHERE) for cell, gain in removals.items()], default=NO_CHOICE),
        }

    def mean(self, supply: list[int]) -> float:
        """The gain from a random one of so many animals of each kind."""
        return sum([n * self.best[tile] for tile, n in enumerate(supply)], 0.0) / max(sum(supply), 1)

    def gain(self, effect: str) -> float:
        gain, cell, _ = self.effects[effect]
        return 0.0 if cell == NOWHERE else gain

    def cell_for(self, tile: int) -> int:
        return next(cell for cell, gains in self._placings.items() if gains[tile] == self.best[tile])


class Memory:
    """The openings of recent boards, since the playouts of one action pass through the same few."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Openings] = {}

    def openings(self, board: Sketch, seat: int) -> Openings:
        key = (seat, *board.cells, *board.owners, *board.owners.values())
        found = self._known.get(key)
        if found is None:
            if len(self._known) >= REMEMBERED:
                self._known.clear()
            found = self._known[key] = Openings(board, seat)
        return found


def best_gains(placings: dict[int, list[float]]) -> list[float]:
    """Each tile's gain on its best cell."""
    rows = list(placings.values())
    return list(map(max, *rows)) if len(rows) > 1 else rows[0]
