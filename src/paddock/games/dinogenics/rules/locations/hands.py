"""Giving up cards from a hand. Frames hold only counts, so that they tell nothing of it."""

from typing import Final

from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.goods import DNA, MANIP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision, Step


def cards_in(state: Position, seat: int, deck: int) -> list[int]:
    """The seat's cards of a deck. DNA stands for eDNA too."""
    return state.hand(seat) if deck == DNA else state.zones.kinds(state.rules.hands[seat][MANIP])


def ask_discards(state: Position, seat: int, deck: int, n: int, is_limit: bool = False) -> None:
    """Have the seat discard n cards. Where that is all it holds, it is not asked. Rule G85."""
    hand = cards_in(state, seat, deck)
    if n >= len(hand):
        for card in sorted(hand):
            cards.discard_openly(state, seat, card)
    elif n > 0:
        state.push(DISCARD, seat, deck, n, int(is_limit))


class HandLimit(Step[Position]):
    """Has the seat discard down to the hand limit. Rule G38."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        over = state.hand_size(seat) - state.rules.hand_limit(seat)
        if over > 0:
            ask_discards(state, seat, DNA, over, is_limit=True)


class Discard(Decision[Position]):
    """Discards one of the cards that are due. `is_limit` says that the hand limit asks. Rule G38."""

    fields = ("deck", "due", "is_limit")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        deck, due, is_limit = args
        why = f"You may hold only {things(state.rules.values.limits.hand, 'dna')}. " if is_limit else ""
        return f"{why}Discard {things(due, 'dna' if deck == DNA else 'manip')}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        deck, _, _ = args
        return [state.rules.acts.discard + card for card in sorted(set(cards_in(state, seat, deck)))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        deck, due, is_limit = args
        cards.discard_openly(state, seat, action - state.rules.acts.discard)
        if due > 1:
            state.push(DISCARD, seat, deck, due - 1, is_limit)


def pass_card(state: Position, giver: int, card: int, taker: int, kind: str, seat: int) -> None:
    source, into = cards.hand_for(state, giver, card), cards.hand_for(state, taker, card)
    state.zones.give(source, card, into)
    if state.events is not None:
        cover = {"rival": giver + taker - seat}
        facts = cover | {"card": state.rules.parts.cards[card].id}
        state.tell(kind, seat, facts, source.audience | into.audience, cover)
    state.note_passing()


class PassCard(Decision[Position]):
    """Chooses a DNA card for a rival, which only the two of them see. Rule G86."""

    fields = ("rival",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose a DNA card to give."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.give + card for card in sorted(set(state.hand(seat)))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (rival,) = args
        pass_card(state, seat, action - state.rules.acts.give, rival, "give-card", seat)


DISCARD: Final = Discard("discard")
HAND_LIMIT: Final = HandLimit("hand-limit")
PASS_CARD: Final = PassCard("pass-card")
STEPS: Final = (DISCARD, HAND_LIMIT, PASS_CARD)
