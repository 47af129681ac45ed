"""What trails are likely to score in the end, and how a change to the board alters that."""

from functools import lru_cache
from typing import Final

from paddock.games.outback.judge.trails import Mix, Trail, every_mix
from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.scoring import TrailScore, score_sorted
from paddock.kit.extras import Features

# What some cells are to hold instead.
Changes = dict[int, int]

TRAITS: Final = (
    *("promise", "promise when full", "promise squared", "gaps", "full", "wilds", "spread"),
    *("best tile", "worst tile", "best exchange", "worst exchange", "best removal", "worst removal"),
    *("promise if fed", "promise if spoilt", "promise if fought over"),
)
# How much likelier a tile is to fill a gap, for each empty row that it would add, or take away.
PULLS: Final = ((4.0, 0.0), (0.0, 4.0), (4.0, 4.0))


class Outlook:
    def __init__(self, tiles: Tiles, players: int) -> None:
        self.tiles = tiles
        self._mixes = every_mix(tiles, players - 1)
        self._blank = self._mixes[(EMPTY,) * tiles.grid.size]
        self._pulls: dict[tuple[Mix, int, int], float] = {}
        # The judge's unit. A box may give an empty row no promise at all.
        self.empty_row = max(self._blank.promise[tiles.shown[0]], 1.0)

    def trail(self, state: Position, spot: int, changes: Changes | None = None) -> Trail:
        cells, trail = state.cells, self.tiles.grid.trails[spot // 2]
        tiles = [changes.get(c, cells[c]) for c in trail] if changes else [cells[c] for c in trail]
        tiles.sort()
        return tuple(tiles)

    def mix(self, state: Position, spot: int, changes: Changes | None = None) -> Mix:
        return self._mixes[self.trail(state, spot, changes)]

    def mixes(self, state: Position) -> list[Mix]:
        """Each trail's."""
        cells, mixes = state.cells, []
        for trail in self.tiles.grid.trails:
            mix = self._blank
            for cell in trail:
                mix = mix.more[cells[cell]]
            mixes.append(mix)
        return mixes

    def traits(self, mix: Mix, shown: int) -> list[float]:
        """The `TRAITS` of a trail, in points."""
        traits = mix.traits.get(shown)
        if traits is None:
            promise, full, unit = mix.promise[shown], float(not mix.gaps), self.empty_row
            spread = sum([odds * abs(mix.rises[shown][tile]) for tile, odds in mix.odds.items()], 0.0)
            traits = [promise, promise * full, promise**2 / unit, mix.gaps * unit, full * unit]
            traits += [unit * (self.tiles.wild in mix.less), spread]
            emptier = [less for tile, less in mix.less.items() if tile != EMPTY]
            exchanged = [other for less in emptier for other in less.more.values()]
            for others in (list(mix.more.values()), exchanged, emptier):
                rises = [other.promise[shown] - promise for other in others] or [0.0]
                traits += [max(rises), min(rises)]
            traits += [self._pulled(mix, shown, pull) - promise for pull in range(len(PULLS))]
            mix.traits[shown] = traits
        return traits

    def _pulled(self, mix: Mix, shown: int, pull: int) -> float:
        """The promise if the tiles that matter are the likelier to come, by one of the `PULLS`."""
        if not mix.gaps:
            return mix.promise[shown]
        key = (mix, shown, pull)
        if key not in self._pulls:
            (up, down), total, weights = PULLS[pull], 0.0, 0.0
            for tile, odds in mix.odds.items():
                rise = mix.rises[shown][tile] / self.empty_row
                weight = odds * (1 + (up * rise if rise > 0 else -down * rise))
                total += weight * self._pulled(mix.more[tile], shown, pull)
                weights += weight
            self._pulls[key] = total / weights
        return self._pulls[key]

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


@lru_cache(maxsize=16)
def outlook_of(tiles: Tiles, players: int) -> Outlook:
    """It is slow to work out, and training makes a judge for every game."""
    return Outlook(tiles, players)
