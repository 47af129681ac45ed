"""DiNO's action deck. Every location, number, hint and bonus comes from a fresh card."""

from collections.abc import Collection
from typing import Any, NamedTuple

from paddock.games.dinogenics.box.automa import ActionCard
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.position import Position


class Drawn(NamedTuple):
    name: int
    face: ActionCard

    def tell(self, state: Position, kind: str, seat: int, **facts: Any) -> None:
        state.tell(kind, seat, {"action_card": self.name, **facts})


def draw_card(state: Position, seat: int) -> Drawn:
    """Turn over a fresh action card, reshuffling an empty deck. Rule S19."""
    book, zones, mind = state.rules.dino, state.zones, state.minds[seat]
    deck, turned, discards = book.decks[seat], book.turned[seat], mind.discards
    if not zones.can_draw(deck):
        zones.fill(deck, discards)
        discards = ()
        state.tell("dino-shuffle", seat, {})
    zones.draw(state.chance, deck, turned)
    zones.reveal(turned)
    card = zones.take_only(turned)
    state.minds = {**state.minds, seat: mind._replace(discards=(*discards, card))}
    return Drawn(book.card_names[card], book.cards[card])


def draw_number(state: Position, seat: int, purpose: str) -> Drawn:
    card = draw_card(state, seat)
    card.tell(state, "dino-number", seat, number=card.face.number, purpose=purpose)
    return card


def draw_hint(state: Position, seat: int, tied: Collection[Species]) -> Species | None:
    """The first of these species that a fresh card names. Rule S37."""
    card, named = draw_card(state, seat), {kind.id: kind for kind in tied}
    hint = next((hint for hint in card.face.hints if hint in named), None)
    card.tell(state, "dino-hint", seat, hints=list(card.face.hints), chosen=hint)
    return named[hint] if hint else None
