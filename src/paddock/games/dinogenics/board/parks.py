"""A park as its templates draw it: the island, the goods, the staff and the hand."""

from collections import Counter
from functools import lru_cache
from typing import Any, Final

from paddock.games.dinogenics.board.prices import Prices
from paddock.games.dinogenics.board.scene import Scene, edge, plot
from paddock.games.dinogenics.box.vocabulary import GOODS
from paddock.games.dinogenics.rules.island.creating import need_of, recipes
from paddock.games.dinogenics.rules.island.geometry import SIDES, Island, has
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats, Tile
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.forecasts import fault, short_of_food
from paddock.kit.extras import counted, listed

Data = dict[str, Any]

_COMPASS: Final = {"n": "north", "e": "east", "s": "south", "w": "west"}


def island(scene: Scene, seat: int) -> list[list[Data]]:
    return island_of(scene.state, seat)


def island_of(state: Position, seat: int) -> list[list[Data]]:
    """Rows from the top, in which posts, edges and spaces take turns."""
    habitats = state.parks[seat].habitats
    starving = tuple(short_of_food(state, seat))
    return _island(habitats.island, habitats.fences, habitats.tiles, habitats.dinos, starving, seat)


@lru_cache(maxsize=512)
def _island(
    ground: Island,
    fences: int,
    tiles: tuple[Tile, ...],
    dinos: tuple[Dino, ...],
    starving: tuple[Dino, ...],
    seat: int,
) -> list[list[Data]]:
    habitats = Habitats(ground, fences, tiles, dinos)
    cells: dict[tuple[int, int], Data] = {(2 * x + 1, 2 * y + 1): {"centre": True} for x, y in ground.centres}
    for space, (x, y) in enumerate(ground.at):
        cells[2 * x + 1, 2 * y + 1] = _space(habitats, starving, seat, space)
    for number, (space, _, side) in enumerate(ground.edges):
        (x, y), (dx, dy), name = ground.at[space], SIDES[side], ground.edge_names[number]
        is_built = has(habitats.fences, number)
        x, y = 2 * x + 1 + dx, 2 * y + 1 + dy
        cells[x, y] = {"id": edge(seat, name), "name": edge_name(name), "built": is_built}
        if is_built:
            cells[x + dy, y + dx] = cells[x - dy, y - dx] = {"built": True}
    for x, y in ground.at:
        _note_fences(cells, 2 * x + 1, 2 * y + 1)
    columns, rows = range(2 * ground.columns + 1), range(2 * ground.rows, -1, -1)
    return [[cells.get((x, y), {}) for x in columns] for y in rows]


def _note_fences(cells: dict[tuple[int, int], Data], x: int, y: int) -> None:
    """Add a space's fences to its note, since an edge is spoken of only while it can be chosen."""
    around = {_COMPASS[side]: cells.get((x + dx, y + dy), {}) for side, (dx, dy) in SIDES.items()}
    if sides := [side for side, cell in around.items() if cell.get("built")]:
        where = "all round" if len(sides) == len(SIDES) else f"to the {listed(sides)}"
        cells[x, y]["note"] = f"{cells[x, y]['note']} Fenced {where}.".lstrip()


def land_of(rows: list[list[Data]]) -> dict[tuple[int, int], bool]:
    """Whether each space is commercial, by its column and its row from the top."""
    return {
        (x, y): cell.get("kind", "commercial") == "commercial"
        for y, row in enumerate(rows[1::2])
        for x, cell in enumerate(row[1::2])
        if cell
    }


def in_words(rows: list[list[Data]]) -> str:
    """What a picture of an island shows, for a screen reader."""
    spaces = [cell for row in rows for cell in row if "space" in cell]
    dinos = [f"{d['name']} (not settled)" if d["fault"] else d["name"] for s in spaces for d in s["dinos"]]
    tiles = [f"{s['name']} (damaged)" if s["tile"]["damaged"] else s["name"] for s in spaces if s["tile"]]
    pens = sorted(s["space"] for s in spaces if s["kind"] == "pen")
    parts = {"Dinosaurs": dinos, "Facilities": tiles, "Fenced in": pens}
    return " ".join(f"{title}: {listed(found) or 'none'}." for title, found in parts.items())


@lru_cache(maxsize=1024)
def edge_name(name: str) -> str:
    space, _, beyond = name.partition("-")
    side = _COMPASS.get(beyond)
    return f"the {side} edge of {space}" if side else f"the edge between {space} and {beyond}"


def _space(habitats: Habitats, starving: tuple[Dino, ...], seat: int, space: int) -> Data:
    ground, tile = habitats.island, next((tile for tile in habitats.tiles if tile.space == space), None)
    name = ground.names[space]
    if has(ground.park, space):
        kind = "pen" if habitats.areas.of[space].is_pen else "open"
        note = f"{'A pen' if kind == 'pen' else 'An open area'} with room for {habitats.room(space)}."
    else:
        kind, note = "commercial", "A space of the commercial sector."
    if tile:
        note = "Damaged: it does nothing until it is repaired." if tile.damaged else ""
    return {
        "id": plot(seat, name),
        "space": name,
        "kind": kind,
        "name": f"{tile.kind.title} on {name}" if tile else f"Space {name}",
        "note": note,
        "tile": tile and {"key": tile.kind.key, "damaged": tile.damaged, "holds": tile.kind.holds},
        "dinos": [
            {
                "id": f"dino-{seat}-{dino.number}",
                "key": dino.species.key,
                "name": f"{dino.species.title} on {name}",
                "fault": fault(habitats, dino),
                "hungry": dino in starving,
                "vp": dino.growth and dino.species.vp + dino.growth,
            }
            for dino in habitats.dinos
            if dino.space == space
        ],
    }


def standing(scene: Scene, seat: int) -> Data:
    """All that is counted or employed in a park."""
    park, seen = scene.state.parks[seat], scene.view["seats"][seat]
    hand = seen["hand"]
    return {
        "seat": seat,
        "name": scene.names[seat],
        "goods": dict(zip(GOODS, park.goods, strict=True))
        | {
            "reputation": seen["reputation"],
            "dna": len(hand["dna"] + hand["edna"]),
            "manip": len(hand["manip"]),
        },
        "beds": seen["beds"],
        "dino": seen["dino"] and {key: seen["dino"][key] for key in ("level", "stacks", "spares", "wilds")},
        "score": seen["score"],
        "workers": park.workers,
        "specialists": [card.key for card in park.specialists],
        "tokens": [
            {"key": token.key, "flipped": has(park.flipped, slot)} for slot, token in enumerate(park.training)
        ],
        "known": [f"species.{card}" for card in hand["dna"] + hand["edna"] if card],
    }


def hand(scene: Scene, prices: Prices) -> Data:
    """The hand, in the box's order, so that no card moves under the pointer when another is drawn."""
    state, seat, parts = scene.state, scene.shown, scene.game.parts
    cards = state.hand(seat)
    ready = {recipe.species for recipe in recipes(state, seat, 0, cards)}
    groups, asked = [], scene.question.actions if scene.question else []
    for card, held in sorted(Counter(cards).items()):
        species = parts.species[card]
        need = 0 if species.is_wild else need_of(state, seat, species)
        name = f"{species.title}, {held} of {need}" if need else f"{species.title}, {counted(held, 'card')}"
        group = {"key": species.key, "name": name, "held": held, "need": need, "ready": card in ready}
        sells_for = prices.credits_for(species.sell) if f"sell {species.id}" in asked else None
        groups.append(group | {"sells_for": sells_for})
    manipulations = Counter(scene.view["seats"][seat]["hand"]["manip"])
    return {
        "groups": groups,
        "manipulations": [
            {"key": f"manipulations.{card}", "held": n} for card, n in sorted(manipulations.items())
        ],
        "size": len(cards),
        "sale_takes_token": prices.takes_token("sell"),
        "hybrids": [kind.key for kind in parts.hybrids if kind.number in ready],
    }
