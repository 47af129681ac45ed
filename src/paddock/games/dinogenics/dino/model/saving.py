"""DiNO's mind as plain data, for views and saved games."""

from collections import Counter
from typing import Any

from paddock.games.dinogenics.dino.model.mind import Mind, Stack
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import BrokenState


def save_mind(state: Position, seat: int) -> dict[str, Any] | None:
    if seat not in state.minds:
        return None
    rules, mind, stacks = state.rules, state.minds[seat], Stacks(state, seat)
    return {
        "level": rules.dino.level,
        "stacks": [
            {
                "species": kind.id,
                "cards": held,
                "need": stacks.need(kind),
                "complete": kind in stacks.complete,
            }
            for kind, held in stacks.held.items()
        ],
        "spares": [rules.parts.species[card].id for card in mind.spares],
        "wilds": [rules.parts.species[card].id for card in stacks.wild_cards],
        "gaps": [rules.island.edge_names[edge] for edge in mind.gaps],
        "discards": [rules.dino.card_names[card] for card in mind.discards],
    }


def restore_mind(state: Position, data: dict[str, Any]) -> Mind:
    rules, named = state.rules, state.rules.parts.species_named
    return Mind(
        stacks=tuple(Stack(named[stack["species"]].number, int(stack["cards"])) for stack in data["stacks"]),
        spares=tuple(named[name].number for name in data["spares"]),
        gaps=tuple(rules.island.edge_names.index(name) for name in data["gaps"]),
        discards=tuple(rules.dino.card_names.index(name) for name in data["discards"]),
    )


def audit_mind(state: Position, seat: int) -> None:
    mind, book = state.minds[seat], state.rules.dino
    cards = Counter(dict(mind.stacks)) + Counter([*mind.spares, *Stacks(state, seat).wild_cards])
    if cards != Counter(state.hand(seat)) or len(mind.stacks) > book.values.stacks:
        raise BrokenState("DiNO's stacks and spares are not the cards that it holds")
    if sorted([*state.zones.contents(book.decks[seat]), *mind.discards]) != list(range(len(book.cards))):
        raise BrokenState("DiNO's action cards are not all accounted for")
