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
from paddock.kit.extras import audience_of, counted


def _asked(verb: str, left: int, done: int, must: bool) -> str:
    some = counted(left, "more card" if done else "card")
    if must:
        return f"{verb} {some}"
    return f"you may {verb} {some}" if left == 1 else f"{verb} up to {some}"


class Draft(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        deck, written = cards.deck_named(state, node.what), node.written
        n = amount(state, seat, node.n, me) + modifier(state, seat, f"draw {node.source.id}")
        if written.must and not written.price and n <= written.keep:
            cards.draw(state, seat, deck, n)
        else:
            cards.draw(state, seat, deck, n, state.rules.drawn[seat][deck])
            _go_on_keeping(state, seat, node, 0)

    def is_need(self, node: Node) -> bool:
        return False


def keeping_price(state: Position, seat: int, node: Node, kept: int) -> int:
    return price(state, seat, kept * node.written.price) if kept and node.written.price else 0


def _go_on_keeping(state: Position, seat: int, node: Node, kept: int) -> None:
    left = state.zones.count(state.rules.drawn[seat][cards.deck_named(state, node.what)])
    can_pay = purse.can_pay(state, seat, CREDIT, keeping_price(state, seat, node, kept + 1))
    state.push(KEEP if left and can_pay and kept < node.written.keep else END_DRAFT, seat, node.number, kept)


def keep(state: Position, seat: int, deck: int, card: int) -> None:
    rules, hand = state.rules, state.rules.hands[seat][deck]
    state.zones.give(rules.drawn[seat][deck], card, hand)
    if state.events is not None:
        cover = {"deck": rules.decks[deck].stream.name}
        state.tell("keep", seat, cover | {"card": rules.parts.cards[card].id}, hand.audience, cover)


class Keep(Decision[Position]):
    """Its arguments are the draft's node and the number of cards kept so far."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        written, left = node.written, node.written.keep - args[1]
        asked = f"{node.source.title}: {_asked('keep', left, args[1], written.must)}."
        if not written.price:
            return asked
        total = things(keeping_price(state, seat, node, args[1] + 1), "credit")
        return f"{asked} For {counted(args[1] + 1, 'card')} you pay {total} in all."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node, acts = node_of(state, args), state.rules.acts
        drawn = state.zones.kinds(state.rules.drawn[seat][cards.deck_named(state, node.what)])
        return [acts.keep + card for card in dict.fromkeys(drawn)] + (
            [] if node.written.must else [acts.done]
        )

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, rules = node_of(state, args), state.rules
        if action == rules.acts.done:
            state.push(END_DRAFT, seat, *args)
            return
        keep(state, seat, cards.deck_named(state, node.what), action - rules.acts.keep)
        _go_on_keeping(state, seat, node, args[1] + 1)


class EndDraft(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        node = node_of(state, args)
        drawn = state.rules.drawn[seat][cards.deck_named(state, node.what)]
        purse.pay(state, seat, CREDIT, keeping_price(state, seat, node, args[1]), node.source.key)
        for card in state.zones.kinds(drawn):
            state.zones.take(drawn, card)
            to_market = node.written.rest == "market"
            (cards.enter_market if to_market else cards.discard)(state, card)
            cards.tell_card(state, "market" if to_market else "discard", seat, card)


class Take(Asks):
    """A third argument counts the cards taken."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        taken, pile = sum(args[2:]), "Boneyard" if node.what == "boneyard" else "market for free"
        left = amount(state, seat, node.n, args[1]) - taken
        return sentence(f"{_asked('take', left, taken, node.written.must)} from the {pile}")

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node, acts = node_of(state, args), state.rules.acts
        if sum(args[2:]) >= amount(state, seat, node.n, args[1]):
            return []
        if node.what == "boneyard":
            legal = [acts.take + card for card in dict.fromkeys(state.discards[DNA])]
        else:
            legal = [acts.slot + slot for slot, card in enumerate(state.market) if card != NOTHING]
        return legal if node.written.must else [*legal, acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        acts = state.rules.acts
        if action == acts.done:
            return
        if node_of(state, args).what == "boneyard":
            exhume(state, seat, action - acts.take)
        else:
            card = cards.take_from_market(state, seat, action - acts.slot)
            cards.tell_card(state, "buy", seat, card, slot=action - acts.slot, price=0)
        state.push(self, seat, args[0], args[1], sum(args[2:]) + 1)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        if node.what == "boneyard":
            return "" if state.discards[DNA] else "The Boneyard is empty."
        return "" if max(state.market) != NOTHING else "The market is empty."


def exhume(state: Position, seat: int, card: int) -> None:
    state.discards[DNA] = cards.without(state.discards[DNA], state.discards[DNA].index(card))
    state.zones.add(cards.hand_for(state, seat, card), card)
    cards.tell_card(state, "exhume", seat, card)


class Refresh(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        for card in state.market:
            if card != NOTHING:
                cards.discard(state, card)
        state.market = (NOTHING,) * len(state.market)
        cards.deal_to_market(state, len(state.market))


class Play(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if not self.blocked(state, seat, node, me):
            state.push(PLAY_CARD, seat)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if state.zones.count(state.rules.hands[seat][MANIP]) else "You have no Manipulation card."

    def is_need(self, node: Node) -> bool:
        return True


class PlayCard(Decision[Position]):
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
    def run(self, state: Position, seat: int, args: Args) -> None:
        cards.discard(state, state.playing[-1])
        state.playing = state.playing[:-1]


class Foresee(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        seen = state.zones.peek(state.chance, state.rules.news_deck, amount(state, seat, node.n), seat)
        if seen:
            names = [state.rules.parts.news[card].id for card in seen]
            state.tell("foresee", seat, {"news": names}, audience_of(seat), {})
            state.push(SWAP_NEWS, seat, len(seen))


class SwapNews(Decision[Position]):
    """Its argument is the number of cards seen."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "You may swap one of these news cards with the upcoming card."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        acts = state.rules.acts
        return [*range(acts.news, acts.news + args[0]), acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules = state.rules
        if action != rules.acts.done:
            state.upcoming = state.zones.exchange(
                rules.news_deck.top, action - rules.acts.news, state.upcoming
            )
            state.tell("swap-news", seat, {"news": rules.parts.news[state.upcoming].id})


class Spy(Asks):
    """With no rival, the swap is with the Boneyard."""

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
    """Its argument is the rival."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        if args[0] == seat:
            return "You may take a card from the Boneyard, and discard one of yours for it."
        return "You may take one of these cards, and give one of yours for it."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        theirs = state.discards[DNA] if args[0] == seat else state.hand(args[0])
        return [state.rules.acts.take + card for card in sorted(set(theirs))] + [state.rules.acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action == state.rules.acts.done:
            return
        if args[0] == seat:
            exhume(state, seat, action - state.rules.acts.take)
            ask_discards(state, seat, DNA, 1)
        else:
            pass_card(state, args[0], action - state.rules.acts.take, seat, "take-card", seat)
            state.push(PASS_CARD, seat, args[0])


KEEP: Final = Keep("keep")
END_DRAFT: Final = EndDraft("end-draft")
PLAY_CARD: Final = PlayCard("play-card")
PLAYED: Final = Played("played")
SWAP_NEWS: Final = SwapNews("swap-news")
SWAP_CARD: Final = SwapCard("swap-card")
STEPS: Final = (
    *(Draft("draft"), Take("take"), Refresh("refresh"), Play("play"), Foresee("foresee"), Spy("spy")),
    *(KEEP, END_DRAFT, PLAY_CARD, PLAYED, SWAP_NEWS, SWAP_CARD),
)
