"""What a trail is worth to the token at one of its ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY


class Herd(NamedTuple):
    """The tiles of one species on a trail. `tiles` counts its `wilds`; `points` is before doubling."""

    species: int
    tiles: int
    wilds: int
    points: int
    doubled: bool


class TrailScore(NamedTuple):
    total: int
    herds: list[Herd]
    all_different: int


def score_trail(
    tiles: Tiles, trail: Sequence[int], shown: int, readings: Sequence[int] | None = None
) -> TrailScore:
    """The best score over all readings of the Wilds. Rules O22, O23.

    A Wild may be any species in play, or else any in `readings`.
    """
    animals = [tile for tile in trail if tile not in (EMPTY, tiles.wild)]
    full = EMPTY not in trail
    choices = combinations_with_replacement(readings or tiles.in_play, trail.count(tiles.wild))
    options = [[*animals, *wilds] for wilds in choices]
    totals = [_total(tiles, option, shown, full) for option in options]
    total = max(totals)
    best = options[totals.index(total)]
    herds = []
    for tile in sorted(set(best)):
        count = best.count(tile)
        points, doubled = tiles.species[tile].points[count - 1], _is_doubled(tiles, tile, count, shown)
        herds.append(Herd(tile, count, count - animals.count(tile), points, doubled))
    return TrailScore(total, herds, _all_different(tiles, best, full))


@lru_cache(maxsize=16384)
def score_sorted(tiles: Tiles, trail: tuple[int, ...], shown: int) -> TrailScore:
    """`score_trail`, cached. Once their tiles are sorted, there are few enough trails to remember."""
    return score_trail(tiles, trail, shown)


@lru_cache(maxsize=256)
def recent_total(tiles: Tiles, trail: tuple[int, ...], shown: int) -> int:
    """A trail's total, cached as it lies: a move changes few trails, so the rest need no sorting."""
    return score_sorted(tiles, tuple(sorted(trail)), shown).total


def _total(tiles: Tiles, animals: list[int], shown: int, full: bool) -> int:
    """The points of each species on a trail, added up. Rule O19."""
    total = _all_different(tiles, animals, full)
    for tile in set(animals):
        count = animals.count(tile)
        points = tiles.species[tile].points[count - 1]
        total += points * tiles.multiplier if _is_doubled(tiles, tile, count, shown) else points
    return total


def _is_doubled(tiles: Tiles, tile: int, count: int, shown: int) -> bool:
    """Whether a species is the one under the token, with enough tiles. Rule O20."""
    return tile == shown and count >= tiles.species[tile].doubles_from


def _all_different(tiles: Tiles, animals: list[int], full: bool) -> int:
    """The bonus for a full trail on which no species is repeated. Rule O21."""
    return tiles.all_different if full and len(set(animals)) == len(animals) else 0
