"""A position as plain data. None of it is secret, so views and saved games share it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Final, TypeVar

from paddock.games.dinogenics.dino.model.saving import restore_mind, save_mind
from paddock.games.dinogenics.rules.island.geometry import members
from paddock.games.dinogenics.rules.island.habitats import Dino, Habitats, Tile
from paddock.games.dinogenics.rules.model.components import Source
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.park import TALLIES, Park
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.kit.extras import NOBODY

S = TypeVar("S", bound=Source)
# The names of a park's goods, in their order.
HOLDINGS: Final = (
    *("credits", "vp", "goats", "reserve", "visitors", "scandals", "refined", "market_tokens", "promotions"),
)
PILES: Final = ("boneyard", "edna_discards", "manip_discards")


def ids(row: Iterable[int], among: Sequence[Source]) -> list[str | None]:
    return [None if number == NOTHING else among[number].id for number in row]


@lru_cache(maxsize=256)
def _places(among: tuple[Source, ...]) -> dict[str, int]:
    return {thing.id: place for place, thing in enumerate(among)}


def _find(names: Iterable[str], among: Sequence[S]) -> list[S]:
    places = _places(tuple(among))
    return [among[places[name]] for name in names]


def numbers(names: Iterable[str | None], among: Sequence[Source]) -> Row:
    places = _places(tuple(among))
    return tuple([NOTHING if name is None else among[places[name]].number for name in names])


def _rows(state: Position) -> dict[str, tuple[str, Sequence[Source]]]:
    """Each row of cards or tiles: its key in the data, its attribute, and what its numbers stand for."""
    parts = state.rules.parts
    return {
        "market": ("market", parts.cards),
        "playing": ("playing", parts.cards),
        "large": ("large", parts.facilities),
        "large_pile": ("large_pile", parts.facilities),
        "specialists": ("specialists", parts.specialists),
        "contractors": ("contractors", parts.specialists),
        "training_slots": ("display", parts.tokens),
    }


def save(state: Position) -> dict[str, Any]:
    parts = state.rules.parts
    active, upcoming = ids((state.active, state.upcoming), parts.news)
    return {
        "season": state.season,
        "upkeep": state.upkeep,
        "order": list(state.order),
        "workers": [[parts.places[place].id, seat] for place, seat in state.workers],
        "promotions": state.promotions,
        "stacks": [ids(stack, parts.facilities) for stack in state.stacks],
        "news": {"active": active, "upcoming": upcoming},
        "dice": list(state.dice),
        "sighted": ids([state.sighted], parts.cards)[0],
        "gone": list(state.gone),
        "turn": {
            "seat": None if state.turn == NOBODY else state.turn,
            "token": ids([state.token], parts.tokens)[0],
            "has_worked": state.has_worked,
            "has_fences": state.has_fences,
            "windfall": state.windfall,
        },
        **{key: ids(pile, parts.cards) for key, pile in zip(PILES, state.discards, strict=True)},
        **{key: ids(getattr(state, name), among) for key, (name, among) in _rows(state).items()},
        "seats": [
            _save_park(state, park) | {"dino": save_mind(state, seat)}
            for seat, park in enumerate(state.parks)
        ],
    }


def _save_park(state: Position, park: Park) -> dict[str, Any]:
    island = state.rules.island
    return {
        **dict(zip(HOLDINGS, park.goods, strict=True)),
        "workers": park.workers,
        "born": park.born,
        "fences": [island.edge_names[edge] for edge in members(park.habitats.fences)],
        "facilities": [
            {"id": t.kind.id, "space": island.names[t.space], "damaged": t.damaged} for t in park.tiles
        ],
        "dinosaurs": [
            {"number": d.number, "species": d.species.id, "space": island.names[d.space], "growth": d.growth}
            for d in park.dinos
        ],
        "specialists": [card.id for card in park.specialists],
        "training": [token.id for token in park.training],
        "tallies": {name: getattr(park, name) for name in TALLIES},
    }


def restore(state: Position, data: dict[str, Any]) -> None:
    parts, turn = state.rules.parts, data["turn"]
    state.season, state.upkeep = int(data["season"]), int(data["upkeep"])
    state.order, state.dice = tuple(map(int, data["order"])), tuple(map(int, data["dice"]))
    state.workers = tuple((numbers([place], parts.places)[0], int(seat)) for place, seat in data["workers"])
    state.promotions = int(data["promotions"])
    state.stacks = tuple(numbers(stack, parts.facilities) for stack in data["stacks"])
    state.active, state.upcoming = numbers((data["news"]["active"], data["news"]["upcoming"]), parts.news)
    (state.sighted,) = numbers([data["sighted"]], parts.cards)
    state.gone = tuple(parts.by_key[key].key for key in data["gone"])
    state.turn = NOBODY if turn["seat"] is None else int(turn["seat"])
    (state.token,) = numbers([turn["token"]], parts.tokens)
    state.has_worked, state.has_fences = bool(turn["has_worked"]), bool(turn["has_fences"])
    state.windfall = bool(turn["windfall"])
    state.discards = [numbers(data[key], parts.cards) for key in PILES]
    for key, (name, among) in _rows(state).items():
        setattr(state, name, numbers(data[key], among))
    state.parks = [_restore_park(state, park) for park in data["seats"]]
    dinos = range(state.rules.sitters, state.rules.players)
    state.minds = {seat: restore_mind(state, data["seats"][seat]["dino"]) for seat in dinos}


def _restore_park(state: Position, data: dict[str, Any]) -> Park:
    parts, island = state.rules.parts, state.rules.island
    fences = sum({1 << island.edge_names.index(name) for name in data["fences"]})
    kinds = _find((tile["id"] for tile in data["facilities"]), parts.facilities)
    tiles = tuple(
        Tile(kind, island.numbers[tile["space"]], bool(tile["damaged"]))
        for kind, tile in zip(kinds, data["facilities"], strict=True)
    )
    dinos = tuple(
        Dino(
            int(d["number"]), parts.species_named[d["species"]], island.numbers[d["space"]], int(d["growth"])
        )
        for d in data["dinosaurs"]
    )
    park = Park(Habitats(island, fences, tiles, dinos))
    park.goods = [int(data[name]) for name in HOLDINGS]
    park.workers, park.born = int(data["workers"]), int(data["born"])
    park.specialists = tuple(_find(data["specialists"], parts.specialists))
    park.training = tuple(_find(data["training"], parts.tokens))
    for name in TALLIES:
        setattr(park, name, int(data["tallies"][name]))
    return park
