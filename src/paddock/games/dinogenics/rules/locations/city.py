"""The City Center: fences, building and trade."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import price
from paddock.games.dinogenics.rules.effects.interpreter import Asks
from paddock.games.dinogenics.rules.island import building
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.model.goods import CREDIT, FENCE, MARKET_TOKEN, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args
from paddock.kit.extras import listed

# What a visit can use. A set of them is their sum.
FENCES: Final = 1
BUILD: Final = 2
TRADE: Final = 4
TOKEN: Final = 8
ALL_KINDS: Final = FENCES | BUILD | TRADE
KINDS: Final = {"fences": FENCES, "build": BUILD, "repair": BUILD, "buy": TRADE, "sell": TRADE}


def may_repeat(state: Position, seat: int, used_kinds: int) -> bool:
    """Whether the seat can spend a Market Token on one more action. Rule G29."""
    return state.parks[seat].goods[MARKET_TOKEN] > 0 and not used_kinds & TOKEN


def still_open(state: Position, seat: int, used_kinds: int) -> int:
    """The kinds of action that a visit has left. Rule G28."""
    return ALL_KINDS if may_repeat(state, seat, used_kinds) else ALL_KINDS & ~used_kinds


def costs(state: Position, seat: int, kinds: int) -> dict[int, int]:
    """The price of each purchase of these kinds but a tile. Rules G30, G32, G33."""
    acts, values, found = state.rules.acts, state.rules.values.city, {}
    if kinds & FENCES:
        for lots in range(1, values.fence_lots + 1):
            found[acts.fences + lots] = price(state, seat, lots * values.lot_price)
    if kinds & BUILD:
        for tile in state.parks[seat].tiles:
            if tile.damaged:
                found[acts.on_tile["repair"] + tile.space] = price(state, seat, values.repair)
    if kinds & TRADE:
        for slot, card in enumerate(state.market):
            if card != NOTHING:
                found[acts.buy + slot] = cards.market_price(state, seat, slot)
    return found


def sell(state: Position, seat: int, card: int) -> None:
    state.zones.take(cards.hand_for(state, seat, card), card)
    cards.enter_market(state, card)
    cards.tell_card(state, "sell", seat, card)
    purse.gain(state, seat, CREDIT, state.rules.parts.species[card].sell, "")


class City(Asks):
    """Takes one action of a visit, or ends it. That there is a choice is no secret. Rules G28, G29."""

    fields = ("node", "me", "used_kinds")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        _, _, used_kinds = args
        builds = "build or repair" if any(tile.damaged for tile in state.parks[seat].tiles) else "build"
        words = {FENCES: "buy fences", TRADE: "trade a card", BUILD: builds}
        left = [text for kind, text in words.items() if not used_kinds & kind]
        token = (
            ["repeat one for a Market Token"] if used_kinds and may_repeat(state, seat, used_kinds) else []
        )
        return f"City Center: you may {listed(left + token)}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        _, _, used_kinds = args
        acts, kinds = state.rules.acts, still_open(state, seat, used_kinds)
        prices = costs(state, seat, kinds)
        legal = [action for action, cost in prices.items() if purse.can_pay(state, seat, CREDIT, cost)]
        if kinds & BUILD:
            tiles = building.on_offer(state, "top")
            legal += [a for a, kind in tiles.items() if not building.why_not_built(state, seat, kind)]
        if kinds & TRADE:
            legal += [acts.sell + card for card in sorted(set(state.hand(seat)))]
        return [*legal, acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        _, _, used_kinds = args
        acts, kinds, legal = state.rules.acts, still_open(state, seat, used_kinds), state.legal(seat)
        prices, tiles = costs(state, seat, ALL_KINDS), building.on_offer(state, "top")
        reasons = {action: f"It costs {things(cost, 'credit')}." for action, cost in prices.items()}
        reasons |= {action: building.why_not_built(state, seat, kind) for action, kind in tiles.items()}
        reasons |= {acts.sell + card: "" for card in state.hand(seat)}
        spent = "You have done that on this visit. A Market Token allows one repeat."
        return {
            a: why if kinds & KINDS[acts.verbs[a]] else spent for a, why in reasons.items() if a not in legal
        }

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        number, me, used_kinds = args
        acts = state.rules.acts
        verb = acts.verbs[action]
        if verb == "done":
            return
        if used_kinds & KINDS[verb]:
            purse.pay(state, seat, MARKET_TOKEN, 1, "")
            used_kinds |= TOKEN
        state.push(self, seat, number, me, used_kinds | KINDS[verb])
        cost = costs(state, seat, KINDS[verb]).get(action, 0)
        purse.pay(state, seat, CREDIT, cost, verb)
        if verb == "fences":
            purse.gain(state, seat, FENCE, (action - acts.fences) * state.rules.values.city.fences_a_lot, "")
        elif verb == "build":
            building.buy_from_stack(state, seat, action, 0)
        elif verb == "repair":
            building.set_damage(state, seat, action - acts.on_tile["repair"], False)
        elif verb == "buy":
            card = cards.take_from_market(state, seat, action - acts.buy)
            cards.tell_card(state, "buy", seat, card, slot=action - acts.buy, price=cost)
        else:
            sell(state, seat, action - acts.sell)
