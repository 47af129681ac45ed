"""What trails are likely to score in the end, and how a change to the board alters that."""

from paddock.games.outback.judge.trails import Mix, Trail, every_mix
from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.scoring import TrailScore, score_sorted
from paddock.kit.extras import Features

# What some cells are to hold instead.
Changes = dict[int, int]


class Outlook:
    def __init__(self, tiles: Tiles, players: int) -> None:
        self.tiles = tiles
        self._mixes = every_mix(tiles, players - 1)
        self.empty_row = self._mixes[(EMPTY,) * tiles.grid.size].promise[tiles.shown[0]]

    def trail(self, state: Position, spot: int, changes: Changes | None = None) -> Trail:
        cells, trail = state.cells, self.tiles.grid.trails[spot // 2]
        tiles = [changes.get(c, cells[c]) for c in trail] if changes else [cells[c] for c in trail]
        tiles.sort()
        return tuple(tiles)

    def mix(self, state: Position, spot: int, changes: Changes | None = None) -> Mix:
        return self._mixes[self.trail(state, spot, changes)]

    def promise(self, state: Position, spot: int, changes: Changes | None = None) -> float:
        return self.mix(state, spot, changes).promise[self.tiles.shown[spot]]

    def score(self, state: Position, spot: int, changes: Changes | None = None) -> TrailScore:
        return score_sorted(self.tiles, self.trail(state, spot, changes), self.tiles.shown[spot])

    def rise(self, state: Position, spot: int, changes: Changes) -> float:
        return self.promise(state, spot, changes) - self.promise(state, spot)

    def spots(self, changes: Changes) -> list[int]:
        """Both ends of each trail that the changes touch."""
        trails = {trail for cell in changes for trail in self.tiles.grid.trails_through[cell]}
        return [spot for trail in sorted(trails) for spot in (2 * trail, 2 * trail + 1)]

    def features(self, state: Position, seat: int, changes: Changes) -> Features:
        """What the changes add to the seat's own trails."""
        points = promise = 0.0
        for spot in self.spots(changes):
            if state.owners[spot] == seat:
                points += self.score(state, spot, changes).total - self.score(state, spot).total
                promise += self.rise(state, spot, changes)
        return {"points": points, "promise": promise}
