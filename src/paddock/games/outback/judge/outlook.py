"""What trails are likely to score in the end, and how a change to the board alters that."""

from paddock.engine.judge import Features, Weights, weigh
from paddock.engine.steps import NOBODY
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.scoring import TrailScore, score_sorted
from paddock.games.outback.rules.tiles import Tiles

# What some cells are to hold instead.
Changes = dict[int, int]


class Outlook:
    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self._expected: dict[tuple[tuple[int, ...], int], float] = {}

    def expected(self, trail: tuple[int, ...], shown: int) -> float:
        """A sorted trail's final points, if its empty cells are filled from the tiles that are not on it."""
        known = self._expected.get((trail, shown))
        if known is None:
            tiles = self.tiles
            if trail[0] == EMPTY:
                left = {tile: tiles.copies[tile] - trail.count(tile) for tile in tiles.animals}
                known = sum(
                    copies * self.expected(tuple(sorted((tile, *trail[1:]))), shown)
                    for tile, copies in left.items()
                    if copies > 0
                ) / sum(left.values())
            else:
                known = float(score_sorted(tiles, trail, shown).total)
            self._expected[trail, shown] = known
        return known

    def trail(self, state: Position, spot: int, changes: Changes | None = None) -> tuple[int, ...]:
        cells, trail = state.cells, self.tiles.grid.trails[spot // 2]
        tiles = [changes.get(c, cells[c]) for c in trail] if changes else [cells[c] for c in trail]
        return tuple(sorted(tiles))

    def promise(self, state: Position, spot: int, changes: Changes | None = None) -> float:
        return self.expected(self.trail(state, spot, changes), self.tiles.shown[spot])

    def score(self, state: Position, spot: int, changes: Changes | None = None) -> TrailScore:
        return score_sorted(self.tiles, self.trail(state, spot, changes), self.tiles.shown[spot])

    def rise(self, state: Position, spot: int, changes: Changes) -> float:
        return self.promise(state, spot, changes) - self.promise(state, spot)

    def spots(self, changes: Changes) -> list[int]:
        """Both ends of each trail that the changes touch."""
        trails = {trail for cell in changes for trail in self.tiles.grid.trails_through[cell]}
        return [spot for trail in sorted(trails) for spot in (2 * trail, 2 * trail + 1)]

    def features(self, state: Position, seat: int, changes: Changes) -> Features:
        points = own = rivals = 0.0
        for spot in self.spots(changes):
            owner = state.owners[spot]
            if owner == seat:
                points += self.score(state, spot, changes).total - self.score(state, spot).total
                own += self.rise(state, spot, changes)
            elif owner != NOBODY:
                rivals += self.rise(state, spot, changes) / (state.rules.players - 1)
        return {"own points": points, "own promise": own, "rivals' promise": rivals}

    def gain(self, state: Position, seat: int, changes: Changes, weights: Weights) -> float:
        return weigh(self.features(state, seat, changes), weights)
