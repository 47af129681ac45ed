"""The IntelliGen Designs HQ: Large Facilities, Specialists, and its two rolls."""

from functools import lru_cache
from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, price
from paddock.games.dinogenics.rules.effects.interpreter import Asks, fire_own, node_of, run
from paddock.games.dinogenics.rules.effects.op_manual import manual_part
from paddock.games.dinogenics.rules.island import building
from paddock.games.dinogenics.rules.island.creating import grant
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.locations.cards import replaced
from paddock.games.dinogenics.rules.locations.hands import ask_discards
from paddock.games.dinogenics.rules.locations.training import TRAINED, roll_price, settle_roll, why_no_token
from paddock.games.dinogenics.rules.model.components import Component, Node, Species
from paddock.games.dinogenics.rules.model.goods import CREDIT, MANIP, NOTHING, VP
from paddock.games.dinogenics.rules.model.options import Options
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.games.dinogenics.rules.season.scoring import end_points
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Step
from paddock.kit.extras import NOBODY, Deck, counted, distinct, listed


class StockHq(Step[Position]):
    """Refills the displays as a season opens. Without the HQ they have no slots. Rules G49, G51."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        rules = state.rules
        state.large = tuple([_deal(state, rules.large_deck) if t == NOTHING else t for t in state.large])
        state.contractors += tuple([card for card in state.specialists if card != NOTHING])
        state.specialists = tuple([_deal(state, rules.specialist_deck) for _ in state.specialists])
        if fresh := [rules.parts.specialists[card].id for card in state.specialists if card != NOTHING]:
            state.tell("for-hire", NOBODY, {"specialists": fresh})


def _deal(state: Position, deck: Deck) -> int:
    return state.zones.deal(state.chance, deck) if state.zones.can_draw(deck) else NOTHING


def for_hire(state: Position) -> list[int]:
    """The Specialists in the slots, and the top Contractor. Rule G50."""
    return [card for card in distinct(state.specialists + state.contractors[-1:]) if card != NOTHING]


def printed_cost(state: Position, card: int) -> int:
    return state.rules.values.specialists[state.rules.parts.specialists[card].id].cost


def hiring_price(state: Position, seat: int, card: int) -> tuple[int, int]:
    """A Specialist's price in Manipulation cards and credits. Rule G52."""
    values = state.rules.values
    if card in state.specialists:
        return printed_cost(state, card), 0
    return values.hq.contractor_cards, price(state, seat, values.hq.contractor_credits)


def take_specialist(state: Position, card: int) -> Component:
    """Take a Specialist off the display."""
    if card in state.specialists:
        state.specialists = replaced(state.specialists, state.specialists.index(card), NOTHING)
    else:
        state.contractors = state.contractors[:-1]
    return state.rules.parts.specialists[card]


def sign(state: Position, seat: int, card: int) -> Component:
    specialist = take_specialist(state, card)
    state.tell("hire", seat, {"specialist": specialist.id})
    return specialist


def hire(state: Position, seat: int, card: int) -> None:
    specialist = sign(state, seat, card)
    state.parks[seat].specialists += (specialist,)
    fire_own(state, seat, specialist)


def buy_large(state: Position, seat: int, tile: int) -> None:
    if tile in state.large:
        state.large = replaced(state.large, state.large.index(tile), NOTHING)
    else:
        state.large_pile = state.large_pile[:-1]
    building.buy(state, seat, state.rules.parts.facilities[tile])


def ocean_species(state: Position) -> Species:
    if state.sighted != NOTHING:
        return state.rules.parts.species[state.sighted]
    return state.rules.parts.species_named[state.rules.values.hq.ocean_species]


def ocean_price(state: Position, seat: int, faces: Row) -> tuple[int, int]:
    """The credits and VP that these dice ask. Rule G53."""
    credits = sum(face for face in faces if face != dice.DROP)
    return roll_price(state, seat, credits), state.rules.values.hq.drop_vp * faces.count(dice.DROP)


def roll_ocean(state: Position, seat: int) -> None:
    state.tell("ocean", seat, {})
    state.push(OCEAN, seat)
    dice.roll(state, seat, dice.UPKEEP_DIE, state.rules.values.hq.ocean_dice)


@lru_cache(maxsize=256)
def _it_costs(manips: int, credits: int) -> str:
    cost = listed([things(manips, "manip"), *([things(credits, "credit")] if credits else [])])
    return f"It costs {cost}."


class Hq(Asks):
    """Takes one of a visit's actions, or ends it. Rules G45, G47, G52, G53, G56."""

    fields = ("node", "me", "taken")

    def _left(self, state: Position, seat: int, args: Args) -> int:
        _, _, taken = args
        return amount(state, seat, node_of(state, args).n) - taken

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        left = counted(self._left(state, seat, args), "action")
        return f"HQ, {left} left: buy a Large Facility, hire a Specialist, or roll."

    def _options(self, state: Position, seat: int) -> Options:
        acts, parts, options = state.rules.acts, state.rules.parts, Options()
        for tile in distinct(state.large_pile[-1:] + state.large):
            if tile != NOTHING:
                options.add(acts.large + tile, building.why_not_built(state, seat, parts.facilities[tile]))
        for card in for_hire(state):
            manips, credits = hiring_price(state, seat, card)
            can = state.zones.count(state.rules.hands[seat][MANIP]) >= manips
            is_met = can and purse.can_pay(state, seat, CREDIT, credits)
            options.add(acts.hire + card, "" if is_met else _it_costs(manips, credits))
        species = ocean_species(state)
        has_water = state.parks[seat].habitats.places(species)
        options.add(acts.ocean, "" if has_water else f"You have no room for a {species.title}.")
        options.add(acts.train, why_no_token(state, seat))
        options.add(acts.done)
        return options

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return self._options(state, seat).legal

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return self._options(state, seat).refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        number, me, taken = args
        acts = state.rules.acts
        verb = acts.verbs[action]
        if verb != "done" and self._left(state, seat, args) > 1:
            state.push(self, seat, number, me, taken + 1)
        if verb == "large":
            buy_large(state, seat, action - acts.large)
        elif verb == "hire":
            manips, credits = hiring_price(state, seat, action - acts.hire)
            purse.pay(state, seat, CREDIT, credits, "")
            hire(state, seat, action - acts.hire)
            ask_discards(state, seat, MANIP, manips)
        elif verb == "ocean":
            roll_ocean(state, seat)
        elif verb == "train":
            state.tell("train", seat, {})
            state.push(TRAINED, seat)
            dice.roll(state, seat, dice.UPKEEP_DIE)


class Ocean(Step[Position]):
    """Pays for an Open Ocean Roll and begins its dinosaur, or forfeits it. Rule G53."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if settle_roll(state, seat, *ocean_price(state, seat, state.dice)):
            grant(state, seat, ocean_species(state))


class Hire(Asks):
    """Hires a Specialist for free; or with a `most`, several whose costs come to that. Rule G50."""

    fields = ("node", "me", "spent")

    def _budget(self, state: Position, args: Args) -> int:
        _, _, spent = args
        return node_of(state, args).written.most - spent

    def affordable(self, state: Position, args: Args) -> list[int]:
        if not node_of(state, args).written.most:
            return for_hire(state)
        return [card for card in for_hire(state) if printed_cost(state, card) <= self._budget(state, args)]

    def come_back(self, state: Position, seat: int, args: Args, card: int) -> None:
        """Ask again after this card, if it leaves any of the budget."""
        number, me, spent = args
        cost = printed_cost(state, card)
        if state.rules.nodes[number].written.most and cost < self._budget(state, args):
            state.push(self, seat, number, me, spent + cost)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        if not node_of(state, args).written.most:
            return "You may hire a Specialist, free."
        return f"You may hire Specialists, free, whose costs come to {self._budget(state, args)} or less."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        acts = state.rules.acts
        return [acts.hire + card for card in self.affordable(state, args)] + [acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        allowed = self.affordable(state, args)
        return {
            state.rules.acts.hire + card: f"Its cost of {printed_cost(state, card)} is too high."
            for card in for_hire(state)
            if card not in allowed
        }

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            self.come_back(state, seat, args, action - state.rules.acts.hire)
            hire(state, seat, action - state.rules.acts.hire)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if for_hire(state) else "No Specialist is for hire."


def _by_hand(state: Position, seat: int, card: Component) -> list[Node]:
    """The part of a Specialist's end effect that is applied by hand."""
    nodes = [node for trigger in card.triggers.get("end", []) for node in trigger.do]
    return manual_part(state, seat, nodes, NOTHING)


class Encore(Asks):
    """Scores one Specialist's end effect now. Rules G82b, G87."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{node_of(state, args).source.title}: choose the Specialist whose end effect scores now."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        """The Specialists who would score. Those who would score the same count as one."""
        staff = state.parks[seat].specialists
        by_hand = [card.number for card in dict.fromkeys(staff) if _by_hand(state, seat, card)]
        plain = [card for card in reversed(staff) if card.number not in by_hand]
        cards = {end_points(state, seat, card): card.number for card in plain}
        scoring = [card for points, card in sorted(cards.items()) if points]
        return [state.rules.acts.specialist + card for card in scoring + by_hand]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        card = state.rules.parts.specialists[action - state.rules.acts.specialist]
        purse.gain(state, seat, VP, end_points(state, seat, card), card.key)
        run(state, seat, _by_hand(state, seat, card))


STOCK_HQ: Final = StockHq("stock-hq")
OCEAN: Final = Ocean("ocean")
HIRE: Final = Hire("hire")
STEPS: Final = (STOCK_HQ, OCEAN)
