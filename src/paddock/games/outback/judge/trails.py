"""Every mix of tiles that a trail can hold, with what it promises and the mixes one tile away."""

from itertools import combinations_with_replacement

from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.scoring import score_trail

# Sorted, with `EMPTY` for each gap.
Trail = tuple[int, ...]


class Mix:
    """The tiles on a trail, in any order. A list by tile has one more entry, the last, for `EMPTY`."""

    __slots__ = ("falls", "gaps", "less", "more", "odds", "promise", "rises", "traits")

    def __init__(self, gaps: int, promise: list[float]) -> None:
        self.gaps = gaps
        # By the species shown: the final points, if the gaps are filled from the tiles not on the trail.
        self.promise = promise
        # By tile: the mix with one more of it, and with one less.
        self.more: dict[int, Mix] = {EMPTY: self}
        self.less: dict[int, Mix] = {EMPTY: self}
        # By species shown, then by tile: what it adds in a gap to the owner's lead, and to a rival's.
        self.rises: list[list[float]] = []
        self.falls: list[list[float]] = []
        # By tile: the chance that it is the next, if only this trail's tiles are known to be gone.
        self.odds: dict[int, float] = {}
        # By species shown, once they have been asked for: the `Outlook.traits`.
        self.traits: dict[int, list[float]] = {}


def every_mix(tiles: Tiles, rivals: int) -> dict[Trail, Mix]:
    size, kinds = tiles.grid.size, (*tiles.in_play, tiles.wild)
    mixes: dict[Trail, Mix] = {}
    for trail in sorted(combinations_with_replacement(kinds, size), key=lambda t: t.count(tiles.wild)):
        mixes[trail] = Mix(0, _points(tiles, trail, mixes))
    for gaps in range(1, size + 1):
        for animals in combinations_with_replacement(kinds, size - gaps):
            trail = (EMPTY,) * gaps + animals
            fuller = {tile: mixes[tuple(sorted((tile, *trail[1:])))] for tile in kinds}
            mixes[trail] = _before(tiles, trail, fuller, rivals)
    return mixes


def _points(tiles: Tiles, trail: Trail, known: dict[Trail, Mix]) -> list[float]:
    """A full trail's points, by the species shown. Trails with fewer Wilds are `known`."""
    if trail[-1] == tiles.wild:
        readings = [known[tuple(sorted((tile, *trail[:-1])))].promise for tile in tiles.in_play]
        return [max(points) for points in zip(*readings, strict=True)]
    plain = score_trail(tiles, trail, EMPTY).total
    return [float(score_trail(tiles, trail, s).total if s in trail else plain) for s in range(tiles.wild)]


def _before(tiles: Tiles, trail: Trail, fuller: dict[int, Mix], rivals: int) -> Mix:
    """The mix from which one more tile makes each of the fuller ones."""
    left = {tile: max(tiles.copies[tile] - trail.count(tile), 0) for tile in fuller}
    mix, total = Mix(trail.count(EMPTY), []), sum(left.values())
    for shown in range(tiles.wild):
        promise = sum([left[tile] * after.promise[shown] for tile, after in fuller.items()], 0.0) / total
        rises = [0.0] * (len(tiles.animals) + 1)
        for tile, after in fuller.items():
            rises[tile] = after.promise[shown] - promise
        mix.promise.append(promise)
        mix.rises.append(rises)
        mix.falls.append([-rise / rivals for rise in rises])
    for tile, after in fuller.items():
        mix.more[tile], after.less[tile] = after, mix
        mix.odds[tile] = left[tile] / total
    return mix
