"""What a trail is worth to the token at one of its ends."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.tiles import Tiles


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
    animals = Counter(tile for tile in trail if tile not in (EMPTY, tiles.wild))
    full = EMPTY not in trail
    choices = combinations_with_replacement(readings or tiles.in_play, trail.count(tiles.wild))
    return max((_score(tiles, animals, wilds, shown, full) for wilds in choices), key=lambda s: s.total)


@lru_cache(maxsize=16384)
def score_sorted(tiles: Tiles, trail: tuple[int, ...], shown: int) -> TrailScore:
    """The order of a trail's tiles doesn't matter, so there are few enough trails to remember."""
    return score_trail(tiles, trail, shown)


def _score(tiles: Tiles, animals: Counter[int], wilds: tuple[int, ...], shown: int, full: bool) -> TrailScore:
    herds = []
    total = 0
    for tile in sorted({*animals, *wilds}):
        species, read = tiles.species[tile], wilds.count(tile)
        count = animals[tile] + read
        doubled = tile == shown and count >= species.doubles_from
        herds.append(Herd(tile, count, read, species.points[count - 1], doubled))
        total += species.points[count - 1] * (tiles.multiplier if doubled else 1)
    bonus = tiles.all_different if full and all(herd.tiles == 1 for herd in herds) else 0
    return TrailScore(total + bonus, herds, bonus)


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
