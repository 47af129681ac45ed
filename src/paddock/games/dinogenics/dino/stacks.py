"""DiNO's DNA cards: its preferred species, its spares, and which cards it wants or can do without."""

from collections import Counter
from collections.abc import Collection, Sequence

from paddock.games.dinogenics.dino.model.mind import Stack
from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.island.creating import need_of
from paddock.games.dinogenics.rules.model.components import Species
from paddock.games.dinogenics.rules.model.goods import NOTHING, REFINED
from paddock.games.dinogenics.rules.model.position import Position

# Kinds of card, the most wanted first. Those in one group are wanted alike.
Wishes = list[Sequence[int]]


def most_wanted(wishes: Wishes, cards: Sequence[int]) -> int:
    """The first of the cards that is in the best group, or NOTHING."""
    for group in wishes:
        for card in cards:
            if card in group:
                return card
    return NOTHING


class Stacks:
    """Its cards as they lie now, by rank, for dinosaurs that take `fewer` cards. Rules S20, S22."""

    def __init__(self, state: Position, seat: int, fewer: int = 0) -> None:
        self._state, self._seat, self._fewer = state, seat, fewer
        species = self._species = state.rules.parts.species
        self.held = {species[stack.species]: stack.cards for stack in state.minds[seat].stacks}
        self.spares = state.minds[seat].spares
        self.wild_cards = sorted(card for card in state.hand(seat) if species[card].is_wild)
        self.refined = state.parks[seat].goods[REFINED]
        self._wilds = len(self.wild_cards) + self.refined
        # How many spares make a wild. It pairs them up only when no stack is complete otherwise.
        self.pair = 0
        if not any(map(self._is_complete, self.held)) and (pair := modifier(state, seat, "pairs")) > 0:
            self.pair = pair
            self._wilds += len(self.spares) // pair
        self.complete = [kind for kind in self.held if self._is_complete(kind)]
        self.incomplete = [kind for kind in self.held if kind not in self.complete]

    def need(self, kind: Species) -> int:
        return need_of(self._state, self._seat, kind, self._fewer)

    def _is_complete(self, kind: Species, cards: int = 0, wilds: int = 0) -> bool:
        need = self.need(kind)
        return need - self.held[kind] - cards <= min(self._wilds + wilds, need // 2)

    def completed_by(self, card: int) -> Species | None:
        new = self._species[card]
        for kind in self.incomplete:
            if self._is_complete(kind, cards=kind is new, wilds=new.is_wild):
                return kind
        return None

    def matches(self) -> Wishes:
        """The cards that match an incomplete stack, best rank first."""
        return [(kind.number,) for kind in self.incomplete]

    def preferred(self) -> Wishes:
        return [(kind.number,) for kind in self.held]

    def wishes(self) -> Wishes:
        """A wild, a match for a stack or for a spare, or else any card. Rule S24."""
        wilds = [kind.number for kind in self._species if kind.is_wild]
        return [wilds, *self.matches(), self.spares, range(len(self._species))]

    def pick(self, cards: Sequence[int]) -> int:
        return most_wanted(self.wishes(), cards)

    def expendable(self, kept: Collection[Species] = ()) -> list[int]:
        """Its cards as it gives them up: spares from the bottom, then the lowest stacks but the `kept`."""
        stacked = [kind.number for kind, n in self.held.items() if kind not in kept for _ in range(n)]
        return [*stacked, *self.spares][::-1]

    def give_up(self) -> int:
        return [*self.expendable(), *self.wild_cards][0]


def sort_cards(state: Position, seat: int, built: Species | None = None) -> None:
    """Bring its stacks and spares up to date with its hand, after any `built` dinosaur. Rules S21, S23."""
    species, mind, most = state.rules.parts.species, state.minds[seat], state.rules.dino.values.stacks
    stacks, spares = dict(mind.stacks), list(mind.spares)
    gone, arrived = Counter(stacks) + Counter(spares), []
    for card in state.hand(seat):
        if gone[card]:
            gone[card] -= 1
        elif not species[card].is_wild:
            arrived.append(card)
    if not arrived and not gone.total():
        return

    for card in gone.elements():
        if card in stacks:
            stacks[card] -= 1
        else:
            del spares[len(spares) - 1 - spares[::-1].index(card)]
    if built and built.number in stacks:
        spares += [built.number] * stacks.pop(built.number)
    stacks = {card: n for card, n in stacks.items() if n}
    while spares and len(stacks) < most:
        card = _promoted(state, seat, spares, built)
        stacks[card] = spares.count(card)
        spares = [spare for spare in spares if spare != card]
    for card in arrived:
        if card in stacks or len(stacks) < most:
            stacks[card] = stacks.get(card, 0) + 1
        else:
            spares.append(card)

    sorted_anew = mind._replace(stacks=tuple(map(Stack._make, stacks.items())), spares=tuple(spares))
    state.minds = {**state.minds, seat: sorted_anew}
    if state.events is not None and list(stacks) != [stack.species for stack in mind.stacks]:
        state.tell("dino-prefers", seat, {"species": [species[card].id for card in stacks]})


def _promoted(state: Position, seat: int, spares: list[int], built: Species | None) -> int:
    """The spares that fill an empty stack: new to the park, fewest missing, highest need, nearest the top."""
    owned = {built, *(dino.species for dino in state.parks[seat].dinos)}

    def rank(card: int) -> tuple[bool, int, int]:
        kind = state.rules.parts.species[card]
        need = kind.kin_need if kind in owned else kind.need
        return kind in owned, max(need - spares.count(card), 0), -need

    return min(spares, key=rank)
