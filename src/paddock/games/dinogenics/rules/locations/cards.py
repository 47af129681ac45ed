"""Drawing and discarding, and the market."""

from paddock.games.dinogenics.rules.effects.amounts import modifier, price
from paddock.games.dinogenics.rules.model.goods import DECK, DNA, EDNA, NOTHING
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.kit.extras import NOBODY, Zone, count_below


def without(row: Row, at: int) -> Row:
    return row[:at] + row[at + 1 :]


def replaced(row: Row, at: int, value: int) -> Row:
    return (*row[:at], value, *row[at + 1 :])


def deck_named(state: Position, what: str) -> int:
    """In a game without eDNA, eDNA means DNA."""
    return DNA if DECK[what] == EDNA and not state.rules.parts.deck_cards[EDNA] else DECK[what]


def can_draw(state: Position, deck: int) -> bool:
    """Whether the deck has a card, once its discards have been shuffled in if need be. Rule G43."""
    zones, cards = state.zones, state.rules.decks[deck]
    if not zones.can_draw(cards) and state.discards[deck]:
        zones.fill(cards, state.discards[deck])
        state.discards[deck] = ()
        state.tell("reshuffle", NOBODY, {"deck": cards.stream.name})
        limits = state.rules.values.limits
        if deck == DNA and zones.size(cards) > limits.reshuffle_above:
            bury(state, limits.reshuffle_deal)
    return zones.can_draw(cards)


def draw(state: Position, seat: int, deck: int, n: int, into: Zone | None = None) -> None:
    """Draw up to n cards, into the seat's hand unless another zone is given."""
    rules, drawn = state.rules, list[int]()
    while len(drawn) < n and can_draw(state, deck):
        drawn.append(state.zones.draw(state.chance, rules.decks[deck], into or rules.hands[seat][deck]))
    if drawn and state.events is not None:
        cover = {"deck": rules.decks[deck].stream.name, "n": len(drawn), "choosing": into is not None}
        cards = {"cards": [rules.parts.cards[card].id for card in drawn]}
        state.tell("draw", seat, cover | cards, rules.hands[seat][deck].audience, cover)


def bury(state: Position, n: int) -> None:
    """Deal DNA cards to the Boneyard."""
    deck = state.rules.decks[DNA]
    for _ in range(min(n, state.zones.size(deck))):
        discard(state, state.zones.deal(state.chance, deck))


def discard(state: Position, card: int) -> None:
    """Put a card on its deck's discard pile. Rule G37."""
    deck = state.rules.parts.deck_of[card]
    pile = list(state.discards[deck])
    pile.insert(count_below(pile, card), card)
    state.discards[deck] = tuple(pile)


def hand_for(state: Position, seat: int, card: int) -> Zone:
    return state.rules.hands[seat][state.rules.parts.deck_of[card]]


def discard_from_hand(state: Position, seat: int, card: int) -> None:
    state.zones.take(hand_for(state, seat, card), card)
    discard(state, card)


def discard_openly(state: Position, seat: int, card: int) -> None:
    """Discard a card from hand, with a line of its own in the log."""
    discard_from_hand(state, seat, card)
    tell_card(state, "discard", seat, card)


def tell_card(state: Position, kind: str, seat: int, card: int, **more: object) -> None:
    if state.events is not None:
        state.tell(kind, seat, {"card": state.rules.parts.cards[card].id, **more})


def enter_market(state: Position, card: int) -> None:
    """Put a card in the first slot, pushing others on as far as a gap, or off the end. Rule G39."""
    market = state.market
    if NOTHING in market:
        state.market = (card, *without(market, market.index(NOTHING)))
    else:
        discard(state, market[-1])
        state.market = (card, *market[:-1])


def deal_to_market(state: Position, n: int) -> None:
    for _ in range(n):
        if can_draw(state, DNA):
            card = state.zones.deal(state.chance, state.rules.decks[DNA])
            enter_market(state, card)
            tell_card(state, "market", NOBODY, card)


def take_from_market(state: Position, seat: int, slot: int) -> int:
    card = state.market[slot]
    state.market = replaced(state.market, slot, NOTHING)
    state.zones.add(hand_for(state, seat, card), card)
    return card


def list_price(state: Position, seat: int, slot: int) -> int:
    """A market card's price before the seat's own modifiers. Rule G40."""
    rules = state.rules
    usual = rules.parts.species[state.market[slot]].sell + rules.market_markup
    return (modifier(state, seat, "flat-price") or usual) - rules.market_discounts[slot]


def market_price(state: Position, seat: int, slot: int) -> int:
    return price(state, seat, list_price(state, seat, slot), "dna")
