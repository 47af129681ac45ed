"""Operations on what the HQ offers, and on its Upkeep Dice."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, effect_of, node_of, run
from paddock.games.dinogenics.rules.locations import cards, dice, hq
from paddock.games.dinogenics.rules.model.components import Component, Node
from paddock.games.dinogenics.rules.model.goods import EDNA, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import HQ_OFFERS
from paddock.kit import Args, Step
from paddock.kit.extras import NOBODY


class Dismiss(Asks):
    """Takes a displayed Large Facility or Specialist out of the game. Rules G48, G50."""

    def choices(self, state: Position, node: Node) -> dict[int, Component]:
        acts, parts = state.rules.acts, state.rules.parts
        if node.what == "large":
            return {acts.scrap + tile: parts.facilities[tile] for tile in state.large if tile != NOTHING}
        return {acts.dismiss + card: parts.specialists[card] for card in hq.for_hire(state)}

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return f"{node.source.title}: discard {HQ_OFFERS[node.what]} from the HQ."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, node_of(state, args)))

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node = node_of(state, args)
        chosen = self.choices(state, node)[action]
        if node.what == "large":
            state.large = cards.replaced(state.large, state.large.index(chosen.number), NOTHING)
        else:
            hq.take_specialist(state, chosen.number)
        state.gone += (chosen.key,)
        state.tell("dismiss", seat, {"source": chosen.key})

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if self.choices(state, node) else "The HQ has none on display."


class Sighting(Op):
    """Turns up eDNA cards until one is aquatic, and discards the others. Rule G53."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        end_sighting(state)
        passed = []
        while state.sighted == NOTHING and cards.can_draw(state, EDNA):
            card = state.zones.deal(state.chance, state.rules.decks[EDNA])
            species = state.rules.parts.species[card]
            if species.home == "water" and not species.is_wild:
                state.sighted = card
            else:
                passed.append(card)
        # Only now, or a reshuffle could bring them round for ever.
        for card in passed:
            cards.discard(state, card)
        if state.sighted != NOTHING:
            cards.tell_card(state, "sighting", NOBODY, state.sighted)


def end_sighting(state: Position) -> None:
    if state.sighted != NOTHING:
        cards.discard(state, state.sighted)
        state.sighted = NOTHING


class Gamble(Asks):
    """Offers an Upkeep Die: its number is gained in a good, and a drop runs the operations. Rule G82b."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return f"{node.source.title}: {state.rules.wording.gamble(node.written)}?"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.yes, state.rules.acts.no]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action == state.rules.acts.yes:
            state.push(GAMBLED, seat, *args)
            dice.roll(state, seat, dice.UPKEEP_DIE)


class Gambled(Step[Position]):
    """Pays out a gamble's roll. Rule G82b."""

    fields = ("node", "me")

    def run(self, state: Position, seat: int, args: Args) -> None:
        node, me = effect_of(state, args)
        face = state.dice[0]
        if face == dice.DROP:
            run(state, seat, node.do, me)
        else:
            purse.gain(state, seat, node.good, face, node.source.key)


DISMISS: Final = Dismiss("dismiss")
GAMBLED: Final = Gambled("gambled")
