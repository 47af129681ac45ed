"""What `paddock score` and the score pad both ask of a position from a real table."""

from collections.abc import Sequence
from typing import NamedTuple

from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.kit.extras import KeyPath, quote


class Claim(NamedTuple):
    """A token on a spot. `named` is the animal under it, if the player gave one."""

    player: str
    spot: int
    named: int | None = None


def breach(parts: OutbackBox, tiles: Tiles, players: int, claim: Claim, earlier: list[Claim]) -> str:
    """Why the claim can't stand beside the earlier ones; empty if it can."""
    owners = {other.spot: other.player for other in earlier}
    far = tiles.grid.far_ends[claim.spot]
    spot, far_end, opposite = tiles.grid.spots[claim.spot], tiles.grid.spots[far], owners.get(far)
    if claim.spot in owners:
        return f"the spot {spot} is used twice: {quote(owners[claim.spot])} already has a token there."
    if opposite == claim.player:
        return f"{quote(opposite)} has {far_end} and {spot}, but nobody may own both ends of a trail."
    if opposite is not None and players < parts.setup.share_trails_from:
        rule = f"with {players} players a trail has only one owner"
        return f"{spot} can't be claimed: {quote(opposite)} has {far_end}, and {rule}."
    return ""


def points_behind(tiles: Tiles, trail: Sequence[int], readings: Sequence[int]) -> list[KeyPath]:
    """The box's points that go into a trail's score, if only by deciding which reading of a Wild is best."""
    animals = [tile for tile in trail if tile not in (EMPTY, tiles.wild)]
    species = [*animals, *readings] if tiles.wild in trail else animals
    used: list[KeyPath] = [("species", tiles.ids[tile], "points") for tile in species]
    if EMPTY not in trail and len(set(animals)) == len(animals):
        used.append(("sides", tiles.side, "all_different"))
    return used


def edge_of(tiles: Tiles, spot: int) -> KeyPath:
    """The box's list that has the animal on this spot."""
    kind, *_, end = tiles.grid.spots[spot].split()
    return "sides", tiles.side, "corners" if kind == "diagonal" else end
