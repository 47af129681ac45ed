"""A trail's score in words."""

from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.scoring import Herd, TrailScore


def score_parts(tiles: Tiles, score: TrailScore, times: str) -> list[str]:
    """Each thing that scores, such as `3 Kangaroo (1 Wild): 8 x 2`. `times` is the sign for multiplying."""
    parts = [_herd(tiles, herd, times) for herd in score.herds if herd.points]
    if score.all_different:
        parts.append(f"all different: {score.all_different}")
    return parts or ["nothing scores"]


def _herd(tiles: Tiles, herd: Herd, times: str) -> str:
    wilds = f" ({herd.wilds} {tiles.titles[tiles.wild]})" if herd.wilds else ""
    points = f"{herd.points} {times} {tiles.multiplier}" if herd.doubled else herd.points
    return f"{herd.tiles} {tiles.titles[herd.species]}{wilds}: {points}"
