"""Giving up cards from a hand. Frames hold only counts, so that they tell nothing of it."""

from typing import Final

from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.goods import DNA, MANIP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step


def cards_in(state: Position, seat: int, deck: int) -> list[int]:
    """DNA stands for eDNA too."""
    return state.hand(seat) if deck == DNA else state.zones.kinds(state.rules.hands[seat][MANIP])


def ask_discards(state: Position, seat: int, deck: int, n: int, is_limit: bool = False) -> None:
    hand = cards_in(state, seat, deck)
    if n >= len(hand):
        for card in sorted(hand):
            cards.discard_from_hand(state, seat, card)
            cards.tell_card(state, "discard", seat, card)
    elif n > 0:
        state.push(DISCARD, seat, deck, n, int(is_limit))


class Discard(Decision[Position]):
    """Its arguments are the deck, how many cards are still due, and whether the hand limit asks."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        why = f"You may hold only {things(state.rules.values.limits.hand, 'dna')}. " if args[2] else ""
        return f"{why}Discard {things(args[1], 'dna' if args[0] == DNA else 'manip')}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.discard + card for card in sorted(set(cards_in(state, seat, args[0])))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        card = action - state.rules.acts.discard
        cards.discard_from_hand(state, seat, card)
        cards.tell_card(state, "discard", seat, card)
        if args[1] > 1:
            state.push(DISCARD, seat, args[0], args[1] - 1, args[2])


class HandLimit(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        over = state.hand_size(seat) - state.rules.hand_limit(seat)
        if over > 0:
            ask_discards(state, seat, DNA, over, is_limit=True)


def pass_card(state: Position, giver: int, card: int, taker: int, kind: str, seat: int) -> None:
    source, into = cards.hand_for(state, giver, card), cards.hand_for(state, taker, card)
    state.zones.give(source, card, into)
    if state.events is not None:
        cover = {"rival": giver + taker - seat}
        facts = cover | {"card": state.rules.parts.cards[card].id}
        state.tell(kind, seat, facts, source.audience | into.audience, cover)
    state.note_passing()


class PassCard(Decision[Position]):
    """Its argument is the rival who gets the card."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose a DNA card to give."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.give + card for card in sorted(set(state.hand(seat)))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        pass_card(state, seat, action - state.rules.acts.give, args[0], "give-card", seat)


DISCARD: Final = Discard("discard")
HAND_LIMIT: Final = HandLimit("hand-limit")
PASS_CARD: Final = PassCard("pass-card")
STEPS: Final = (DISCARD, HAND_LIMIT, PASS_CARD)
