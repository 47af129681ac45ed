"""Operations on credits, goats and the like."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, price
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, effect_of, node_of
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.hands import PASS_CARD, ask_discards
from paddock.games.dinogenics.rules.locations.training import TAKE_TOKEN, why_no_token
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import CREDIT, DECK, MANIP, NOTHING, PROMOTION
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import NOUNS, things
from paddock.kit import Args, Decision
from paddock.kit.extras import Frame


def held(state: Position, seat: int, node: Node) -> int:
    if node.good != NOTHING:
        return state.parks[seat].goods[node.good]
    return state.hand_size(seat) if node.what == "dna" else state.zones.count(state.rules.hands[seat][MANIP])


def short_of(state: Position, seat: int, node: Node, n: int) -> str:
    """Why the seat can't give up so many of the node's good or cards; empty if it can."""
    is_cards = node.good == NOTHING
    is_met = held(state, seat, node) >= n if is_cards else purse.can_pay(state, seat, node.good, n)
    return "" if is_met else f"You need {things(n, node.what)}."


class Gain(Op):
    """Gains goods, cards or tokens, up to any limit. Rules G20, G44."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        n = amount(state, seat, node.n, me)
        if node.what in DECK:
            cards.draw(state, seat, cards.deck_named(state, node.what), n)
        elif node.what == "training":
            state.stack += [TAKE_TOKEN.frame(seat)] * n
        elif node.good == PROMOTION:
            state.stack += [PROMOTE.frame(seat)] * n
        elif (missed := n - purse.gain(state, seat, node.good, n, node.source.key)) > 0:
            facts = {"what": node.what, "n": missed, "limit": purse.limit_on(state, node.good)}
            state.tell("no-room", seat, facts)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        if node.what == "training":
            return why_no_token(state, seat)
        if node.good != NOTHING and purse.room_for(state, seat, node.good, 1) < 1:
            return state.rules.limit_texts[purse.limit_on(state, node.good)]
        return ""


class Promote(Decision[Position]):
    """Takes a Promotion Token from the board, or else from a rival. Rule G27."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Take a Promotion Token from a rival."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        first = state.rules.acts.rival
        if state.promotions:
            return [first + seat]
        return [first + rival for rival in state.rivals(seat) if state.parks[rival].goods[PROMOTION]]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if state.promotions:
            state.promotions -= 1
        else:
            purse.lose(state, action - state.rules.acts.rival, PROMOTION, 1, "rival")
        purse.gain(state, seat, PROMOTION, 1, "")


class Lose(Op):
    """Loses goods, or as many as the seat has. Rules G42, G85."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        purse.lose(state, seat, node.good, amount(state, seat, node.n, me), node.source.key)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if held(state, seat, node) else f"You have no {NOUNS[node.what][1]}."


class Pay(Op):
    """Pays goods or discards cards. Rule G41."""

    def due(self, state: Position, seat: int, node: Node, me: int) -> int:
        n = amount(state, seat, node.n, me)
        return price(state, seat, n) if node.good == CREDIT else n

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        n = min(self.due(state, seat, node, me), held(state, seat, node))
        if node.good == NOTHING:
            ask_discards(state, seat, DECK[node.what], n)
        else:
            purse.pay(state, seat, node.good, n, node.source.key)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return short_of(state, seat, node, self.due(state, seat, node, me))

    def is_need(self, node: Node) -> bool:
        return True

    def unmet(self, state: Position, seat: int, node: Node, spent: int) -> str:
        due = self.due(state, seat, node, NOTHING)
        return short_of(state, seat, node, due + spent if node.good == CREDIT else due)


class Give(Asks):
    """Gives goods or DNA cards to a rival. With no rival, they go to the supply. Rules G82b, S4."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node, me = effect_of(state, args)
        return f"{node.source.title}: who gets {things(amount(state, seat, node.n, me), node.what)}?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.rival + rival for rival in state.rivals(seat) or [seat]]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, me = effect_of(state, args)
        rival = action - state.rules.acts.rival
        n = amount(state, seat, node.n, me)
        if node.good != NOTHING:
            n = purse.hand_over(state, seat, node.good, n, node.source.key)
            if rival != seat:
                purse.gain(state, rival, node.good, n, node.source.key)
        elif rival == seat:
            ask_discards(state, seat, DECK[node.what], n)
        else:
            state.stack += [PASS_CARD.frame(seat, rival)] * min(n, state.hand_size(seat))

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return short_of(state, seat, node, amount(state, seat, node.n, me))


class Steal(Asks):
    """Takes goods from a rival. With no rival, they come from the supply. Rules G82b, S4."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node, me = effect_of(state, args)
        n = amount(state, seat, node.n, me)
        return f"{node.source.title}: take {'up to ' if n > 1 else ''}{things(n, node.what)} from whom?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node, rivals = node_of(state, args), state.rivals(seat)
        victims = [rival for rival in rivals if held(state, rival, node)] if rivals else [seat]
        return [state.rules.acts.rival + victim for victim in victims]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, me = effect_of(state, args)
        rival = action - state.rules.acts.rival
        n = amount(state, seat, node.n, me)
        if rival != seat:
            n = purse.lose(state, rival, node.good, n, node.source.key)
        purse.gain(state, seat, node.good, n, node.source.key)


class Share(Op):
    """Gives every player what the owner counts. Rule G83."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        n = amount(state, seat, node.n, me)
        set_off: list[Frame] = []
        for player in state.order:
            depth = len(state.stack)
            purse.gain(state, player, node.good, n, node.source.key)
            # A Scandal sets off triggers. Left on the stack, the last player's would resolve first.
            while len(state.stack) > depth:
                set_off.append(state.stack.pop())
        state.then(*set_off)


PROMOTE: Final = Promote("promote", skippable=True)
