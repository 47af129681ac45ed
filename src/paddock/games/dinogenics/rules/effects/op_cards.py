"""Operations on DNA, Manipulation and news cards."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, modifier, price
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, fire_own, node_of
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.hands import PASS_CARD, ask_discards, pass_card
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import CREDIT, DNA, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import sentence, things
from paddock.kit import Args, Decision, Step
from paddock.kit.extras import audience_of, counted, distinct


def _asked(verb: str, left: int, done: int, must: bool) -> str:
    some = counted(left, "more card" if done else "card")
    if must:
        return f"{verb} {some}"
    return f"you may {verb} {some}" if left == 1 else f"{verb} up to {some}"


class Draft(Op):
    """Draws cards, of which the seat keeps some. Rules G43, G86."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        deck = cards.deck_named(state, node.what)
        n = amount(state, seat, node.n, me) + modifier(state, seat, f"draw {node.source.id}")
        if node.must and not node.price and n <= node.keep:
            cards.draw(state, seat, deck, n)
        else:
            cards.draw(state, seat, deck, n, state.rules.drawn[seat][deck])
            _go_on_keeping(state, seat, node, 0)

    def is_need(self, node: Node) -> bool:
        return False


def keeping_price(state: Position, seat: int, node: Node, kept: int) -> int:
    return price(state, seat, kept * node.price) if kept and node.price else 0


def _go_on_keeping(state: Position, seat: int, node: Node, kept: int) -> None:
    left = state.zones.count(state.rules.drawn[seat][cards.deck_named(state, node.what)])
    can_pay = purse.can_pay(state, seat, CREDIT, keeping_price(state, seat, node, kept + 1))
    may_keep_more = left > 0 and can_pay and kept < node.keep
    state.push(KEEP if may_keep_more else END_DRAFT, seat, node.number, kept)


def keep(state: Position, seat: int, deck: int, card: int) -> None:
    rules, hand = state.rules, state.rules.hands[seat][deck]
    state.zones.give(rules.drawn[seat][deck], card, hand)
    if state.events is not None:
        cover = {"deck": rules.decks[deck].stream.name}
        state.tell("keep", seat, cover | {"card": rules.parts.cards[card].id}, hand.audience, cover)


class Keep(Decision[Position]):
    """Keeps one of a draft's cards, or stops. Rules G41, G86."""

    fields = ("node", "kept")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        number, kept = args
        node = state.rules.nodes[number]
        asked = f"{node.source.title}: {_asked('keep', node.keep - kept, kept, node.must)}."
        if not node.price:
            return asked
        total = things(keeping_price(state, seat, node, kept + 1), "credit")
        return f"{asked} For {counted(kept + 1, 'card')} you pay {total} in all."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node, acts = node_of(state, args), state.rules.acts
        drawn = state.zones.kinds(state.rules.drawn[seat][cards.deck_named(state, node.what)])
        legal = [acts.keep + card for card in distinct(tuple(drawn))]
        return legal if node.must else [*legal, acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        number, kept = args
        node, rules = state.rules.nodes[number], state.rules
        if action == rules.acts.done:
            state.push(END_DRAFT, seat, number, kept)
            return
        keep(state, seat, cards.deck_named(state, node.what), action - rules.acts.keep)
        _go_on_keeping(state, seat, node, kept + 1)


class EndDraft(Step[Position]):
    """Pays for the cards kept, and puts the others in the market or the discards. Rules G37, G39."""

    fields = ("node", "kept")

    def run(self, state: Position, seat: int, args: Args) -> None:
        number, kept = args
        node = state.rules.nodes[number]
        drawn = state.rules.drawn[seat][cards.deck_named(state, node.what)]
        purse.pay(state, seat, CREDIT, keeping_price(state, seat, node, kept), node.source.key)
        for card in state.zones.kinds(drawn):
            state.zones.take(drawn, card)
            if node.written.rest == "market":
                cards.enter_market(state, card)
            else:
                cards.discard(state, card)
            cards.tell_card(state, node.written.rest, seat, card)


class Take(Asks):
    """Takes face-up cards from the Boneyard or the market, one at a time. Rules G37, G39."""

    fields = ("node", "me", "taken")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        number, me, taken = args
        node = state.rules.nodes[number]
        pile = "Boneyard" if node.what == "boneyard" else "market for free"
        left = amount(state, seat, node.n, me) - taken
        return sentence(f"{_asked('take', left, taken, node.must)} from the {pile}")

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        number, me, taken = args
        node, acts = state.rules.nodes[number], state.rules.acts
        if taken >= amount(state, seat, node.n, me):
            return []
        if node.what == "boneyard":
            legal = [acts.take + card for card in distinct(state.discards[DNA])]
        else:
            legal = [acts.slot + slot for slot, card in enumerate(state.market) if card != NOTHING]
        return legal if node.must else [*legal, acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        number, me, taken = args
        acts = state.rules.acts
        if action == acts.done:
            return
        if state.rules.nodes[number].what == "boneyard":
            exhume(state, seat, action - acts.take)
        else:
            card = cards.take_from_market(state, seat, action - acts.slot)
            cards.tell_card(state, "buy", seat, card, slot=action - acts.slot, price=0)
        state.push(self, seat, number, me, taken + 1)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        if node.what == "boneyard":
            return "" if state.discards[DNA] else "The Boneyard is empty."
        return "" if max(state.market) != NOTHING else "The market is empty."


def exhume(state: Position, seat: int, card: int) -> None:
    state.discards[DNA] = cards.without(state.discards[DNA], state.discards[DNA].index(card))
    state.zones.add(cards.hand_for(state, seat, card), card)
    cards.tell_card(state, "exhume", seat, card)


class Refresh(Op):
    """Discards the market and deals a new one. Rule G39."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        for card in state.market:
            if card != NOTHING:
                cards.discard(state, card)
        state.market = (NOTHING,) * len(state.market)
        cards.deal_to_market(state, len(state.market))


class Play(Op):
    """Has the seat play a Manipulation card, if it holds one. Rule G26."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if not self.blocked(state, seat, node, me):
            state.push(PLAY_CARD, seat)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if state.zones.count(state.rules.hands[seat][MANIP]) else "You have no Manipulation card."

    def is_need(self, node: Node) -> bool:
        return True


class PlayCard(Decision[Position]):
    """Chooses the Manipulation card to play. Rule G26."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Play a Manipulation card."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        hand = state.zones.kinds(state.rules.hands[seat][MANIP])
        return [state.rules.acts.play + card for card in sorted(set(hand))]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        card = action - state.rules.acts.play
        state.zones.take(state.rules.hands[seat][MANIP], card)
        play(state, seat, card)


def play(state: Position, seat: int, card: int) -> None:
    state.playing += (card,)
    cards.tell_card(state, "play", seat, card)
    state.push(PLAYED, seat)
    fire_own(state, seat, state.rules.parts.cards[card])


class Played(Step[Position]):
    """Discards the Manipulation card whose effect has ended. Rule G83."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        cards.discard(state, state.playing[-1])
        state.playing = state.playing[:-1]


class Foresee(Op):
    """Shows the seat the top news cards. Rule G86."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        seen = state.zones.peek(state.chance, state.rules.news_deck, amount(state, seat, node.n), seat)
        if seen:
            names = [state.rules.parts.news[card].id for card in seen]
            state.tell("foresee", seat, {"news": names}, audience_of(seat), {})
            state.push(SWAP_NEWS, seat, len(seen))


class SwapNews(Decision[Position]):
    """Swaps one of the news cards seen with the upcoming card, or declines. Rule G86."""

    fields = ("seen",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "You may swap one of these news cards with the upcoming card."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (seen,) = args
        acts = state.rules.acts
        return [*range(acts.news, acts.news + seen), acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules = state.rules
        if action != rules.acts.done:
            state.upcoming = state.zones.exchange(
                rules.news_deck.top, action - rules.acts.news, state.upcoming
            )
            state.tell("swap-news", seat, {"news": rules.parts.news[state.upcoming].id})


class Spy(Asks):
    """Shows the seat a rival's DNA cards. With no rival, the swap is with the Boneyard. Rules G86, S4."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Whose DNA cards do you want to see?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rivals = state.rivals(seat)
        targets = [rival for rival in rivals if state.hand_size(rival)] if rivals else [seat]
        return [state.rules.acts.rival + target for target in targets]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rival = action - state.rules.acts.rival
        if rival != seat:
            for hand in state.rules.hands[rival][:MANIP]:
                state.zones.reveal(hand, audience_of(seat))
            state.tell("spy", seat, {"rival": rival})
        if state.hand_size(seat) and (rival != seat or state.discards[DNA]):
            state.push(SWAP_CARD, seat, rival)


class SwapCard(Decision[Position]):
    """Swaps a DNA card with the rival whose hand was seen, or declines. Rules G86, S4."""

    fields = ("rival",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (rival,) = args
        if rival == seat:
            return "You may take a card from the Boneyard, and discard one of yours for it."
        return "You may take one of these cards, and give one of yours for it."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (rival,) = args
        theirs = state.discards[DNA] if rival == seat else state.hand(rival)
        return [state.rules.acts.take + card for card in sorted(set(theirs))] + [state.rules.acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (rival,) = args
        if action == state.rules.acts.done:
            return
        if rival == seat:
            exhume(state, seat, action - state.rules.acts.take)
            ask_discards(state, seat, DNA, 1)
        else:
            pass_card(state, rival, action - state.rules.acts.take, seat, "take-card", seat)
            state.push(PASS_CARD, seat, rival)


KEEP: Final = Keep("keep")
END_DRAFT: Final = EndDraft("end-draft")
PLAY_CARD: Final = PlayCard("play-card")
PLAYED: Final = Played("played")
SWAP_NEWS: Final = SwapNews("swap-news")
SWAP_CARD: Final = SwapCard("swap-card")
