"""The cards, tiles and tokens that an experiment can hand to a player of DinoGenics, as their turn begins.

A gift takes no worker, even at its price.
"""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import price
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.island import building
from paddock.games.dinogenics.rules.island.works import AFTER_FENCES
from paddock.games.dinogenics.rules.locations import cards, dice, hq, training
from paddock.games.dinogenics.rules.locations.hands import ask_discards
from paddock.games.dinogenics.rules.model.components import Component, Facility, Species
from paddock.games.dinogenics.rules.model.goods import CREDIT, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position, Row
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Stream
from paddock.kit.extras import Deck, Gift, Gifts, counted

# A die of its own, so that the game's other rolls stay as they would have been.
_PRICE_DIE: Final = Stream("gift die", dice.FACES)


class DinoGenicsGifts(Gifts):
    def __init__(self, game: DinoGenics) -> None:
        super().__init__(game)
        self.unit = "season"
        parts = game.parts
        dealt = [parts.cards[card] for deck in parts.deck_cards for card in deck]
        others = [one for one in parts.in_play() if one.table in ("facilities", "specialists", "tokens")]
        self._components = {one.key: one for one in (*dealt, *others)}
        self.offered = {key: _described(game, one) for key, one in self._components.items()}

    def is_ready(self, state: Position, seat: int) -> bool:
        return state.frames()[-1][0] is TURN and state.token == NOTHING

    def moment(self, state: Position, times_ready: int) -> int:
        return state.season

    def give(self, state: Position, seat: int, key: str, pays: bool) -> bool:
        component = self._components[key]
        state.push(AFTER_FENCES, seat)
        if isinstance(component, Species):
            return _give_dna(state, seat, component, pays)
        if isinstance(component, Facility):
            return _give_facility(state, seat, component, pays)
        if component.table == "specialists":
            return _give_specialist(state, seat, component.number, pays)
        if component.table == "tokens":
            return _give_token(state, seat, component, pays)
        return _give_card(state, seat, component.number)


def _described(game: DinoGenics, component: Component) -> Gift:
    title = component.title
    if isinstance(component, Species):
        how = f"takes {counted(component.need, 'card')} of it into its hand"
        return Gift(title, how, things(_dna_price(game, component) * component.need, "credit"))
    if isinstance(component, Facility):
        family = "large-facilities" if component.is_large else "small-facilities"
        return Gift(title, "builds it", things(component.cost, "credit"), family)
    if component.table == "specialists":
        return Gift(title, "hires it", things(game.values.specialists[component.id].cost, "manip"))
    if component.table == "tokens":
        return Gift(title, "takes it", "a Roll for Training")
    return Gift(title, "takes it into its hand")


def _dna_price(game: DinoGenics, species: Species) -> int:
    return species.sell + game.values.market.markup


def _give_dna(state: Position, seat: int, species: Species, pays: bool) -> bool:
    credits = species.need * price(state, seat, _dna_price(state.rules, species), "dna") if pays else 0
    if not training.settle_roll(state, seat, credits, 0):
        return False
    return all(_give_card(state, seat, species.number) for _ in range(species.need))


def _give_card(state: Position, seat: int, card: int) -> bool:
    if not _pull(state, state.rules.decks[state.rules.parts.deck_of[card]], card):
        return False
    state.zones.add(cards.hand_for(state, seat, card), card, audience=0)
    return True


def _give_facility(state: Position, seat: int, kind: Facility, pays: bool) -> bool:
    credits = building.tile_price(state, seat, kind) if pays else 0
    if not (purse.can_pay(state, seat, CREDIT, credits) and state.parks[seat].habitats.sites(kind)):
        return False
    purse.pay(state, seat, CREDIT, credits, kind.key)
    state.push(building.SITE, seat, kind.number)
    return _take_tile(state, kind)


def _take_tile(state: Position, kind: Facility) -> bool:
    tile = kind.number
    if _pull(state, state.rules.large_deck if kind.is_large else state.rules.bag, tile):
        return True
    if tile in state.large:
        state.large = cards.replaced(state.large, state.large.index(tile), NOTHING)
        return True
    if tile in state.large_pile:
        state.large_pile = _less(state.large_pile, tile)
        return True
    for at, stack in enumerate(state.stacks):
        if tile in stack:
            state.stacks = (*state.stacks[:at], _less(stack, tile), *state.stacks[at + 1 :])
            return True
    return False


def _give_specialist(state: Position, seat: int, card: int, pays: bool) -> bool:
    cost = hq.printed_cost(state, card) if pays else 0
    if state.zones.count(state.rules.hands[seat][MANIP]) < cost:
        return False
    if card not in state.specialists:
        if card in state.contractors:
            state.contractors = _less(state.contractors, card)
        elif not _pull(state, state.rules.specialist_deck, card):
            return False
        state.contractors += (card,)
    hq.hire(state, seat, card)
    ask_discards(state, seat, MANIP, cost)
    return True


def _give_token(state: Position, seat: int, token: Component, pays: bool) -> bool:
    park = state.parks[seat]
    if len(park.training) >= state.rules.values.limits.training:
        return False
    if pays:
        _, faces = state.rules.dice[dice.UPKEEP_DIE]
        face = faces[state.chance.pick(_PRICE_DIE, faces)]
        if not training.settle_roll(state, seat, *training.training_price(state, seat, face)):
            return False
    if not _pull(state, state.rules.token_deck, token.number):
        if token.number not in state.display:
            return False
        state.display = cards.replaced(state.display, state.display.index(token.number), NOTHING)
    park.training += (token,)
    return True


def _pull(state: Position, deck: Deck, kind: int) -> bool:
    """Takes one out of the shuffled part of a deck, if there is one."""
    try:
        state.zones.pull(deck, kind)
    except ValueError:
        return False
    return True


def _less(row: Row, kind: int) -> Row:
    return cards.without(row, row.index(kind))
