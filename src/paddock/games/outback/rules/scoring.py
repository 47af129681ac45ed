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
    """The best score over all readings of the Wilds, as the species in play or as those in `readings`."""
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
    """The order of a trail's tiles doesn't matter, so there are few enough trails to remember."""
    return score_trail(tiles, trail, shown)


@lru_cache(maxsize=256)
def recent_total(tiles: Tiles, trail: tuple[int, ...], shown: int) -> int:
    """A move changes few trails, so the next view needn't even sort the rest."""
    return score_sorted(tiles, tuple(sorted(trail)), shown).total


def _total(tiles: Tiles, animals: list[int], shown: int, full: bool) -> int:
    total = _all_different(tiles, animals, full)
    for tile in set(animals):
        count = animals.count(tile)
        points = tiles.species[tile].points[count - 1]
        total += points * tiles.multiplier if _is_doubled(tiles, tile, count, shown) else points
    return total


def _is_doubled(tiles: Tiles, tile: int, count: int, shown: int) -> bool:
    return tile == shown and count >= tiles.species[tile].doubles_from


def _all_different(tiles: Tiles, animals: list[int], full: bool) -> int:
    return tiles.all_different if full and len(set(animals)) == len(animals) else 0


def explain(tiles: Tiles, score: TrailScore) -> str:
    """Such as `3 Kangaroo (1 Wild): 8 x 2, 2 Wombat: 3`."""
    parts = [
        f"{herd.tiles} {tiles.titles[herd.species]}"
        + (f" ({herd.wilds} {tiles.titles[tiles.wild]})" if herd.wilds else "")
        + f": {herd.points}"
        + (f" x {tiles.multiplier}" if herd.doubled else "")
        for herd in score.herds
        if herd.points
    ]
    if score.all_different:
        parts.append(f"all different: {score.all_different}")
    return ", ".join(parts) or "nothing scores"
