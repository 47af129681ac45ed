"""Making dinosaurs from cards.

One action gives up all the cards that must be of a kind, so what is left to pay depends only on the size
of the hand, and a sample can always finish the job.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, modifier
from paddock.games.dinogenics.rules.effects.interpreter import Op
from paddock.games.dinogenics.rules.island.works import Window, open_window
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.hands import ask_discards
from paddock.games.dinogenics.rules.model.components import Node, Species
from paddock.games.dinogenics.rules.model.goods import DNA, REFINED
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit import Args, Decision

# Where spawning stops, or a box could have them multiply until nothing can be played.
MOST_DINOSAURS: Final = 50


@mypyc_attr(acyclic=True)
class Recipe:
    """A species, and the wilds that stand in for its cards: tokens, wild cards, and pairs of any cards."""

    __slots__ = ("pairs", "refined", "species", "wild_cards")

    def __init__(self, species: int, refined: int = 0, wild_cards: int = 0, pairs: int = 0) -> None:
        self.species = species
        self.refined = refined
        self.wild_cards = wild_cards
        self.pairs = pairs

    def wilds(self) -> int:
        return self.refined + self.wild_cards + self.pairs


def mixtures(most: int) -> list[tuple[int, int, int]]:
    """Every way to make up at most so many wilds of tokens, wild cards and pairs, fewest first."""
    counts = range(most + 1)
    return sorted(((r, w, p) for r in counts for w in counts for p in counts if r + w + p <= most), key=sum)


def need_of(state: Position, seat: int, species: Species, fewer: int = 0) -> int:
    has_kin = species.kin_need != species.need and any(d.species is species for d in state.parks[seat].dinos)
    return max((species.kin_need if has_kin else species.need) - fewer, 1)


def recipes(state: Position, seat: int, fewer: int, hand: list[int], most: int = 0) -> list[Recipe]:
    """The ways in which the hand can make a dinosaur that has a place. Rules G34, G35, G36.

    With `most`, the search ends when it has found so many.
    """
    if not hand:
        return []
    rules, park, found = state.rules, state.parks[seat], []
    copies = [0] * len(rules.parts.species)
    for card in hand:
        copies[card] = copies[card] + 1
    kinds = [kind for kind in rules.parts.species if copies[kind.number] and not kind.is_wild]
    wilds = sum(copies[kind.number] for kind in rules.parts.wilds)
    pair = modifier(state, seat, "pairs")
    for species in kinds:
        need, held = need_of(state, seat, species, fewer), copies[species.number]
        is_short = 2 * held < need or (not pair and held + wilds + park.goods[REFINED] < need)
        if is_short or species.is_hybrid or not park.habitats.places(species):
            continue
        for refined, wild_cards, pairs in rules.mixtures[need // 2]:
            own = need - refined - wild_cards - pairs
            has_pairs = not pairs or (pair != 0 and own + wild_cards + pairs * pair <= len(hand))
            if own <= held and refined <= park.goods[REFINED] and wild_cards <= wilds and has_pairs:
                found.append(Recipe(species.number, refined, wild_cards, pairs))
                if len(found) == most:
                    return found
    for species in rules.parts.hybrids:
        if len(kinds) >= need_of(state, seat, species, fewer) and park.habitats.places(species):
            found.append(Recipe(species.number))
    return found


def begin(state: Position, seat: int, species: Species, paid: list[int], is_free: bool = False) -> None:
    """Discard a new dinosaur's cards, and open the window in which it is placed. Rule G36."""
    for card in paid:
        cards.discard_from_hand(state, seat, card)
    if state.events is not None:
        names = [state.rules.parts.cards[card].id for card in paid]
        state.tell("create", seat, {"species": species.id, "cards": names, "is_free": is_free})
    open_window(state, seat, Window(species.number))


def grant(state: Position, seat: int, species: Species) -> None:
    """Begin a dinosaur that takes no cards."""
    begin(state, seat, species, [], is_free=True)


class Make(Op):
    """Has the seat create a dinosaur, if it holds any DNA. Rules G34, G85."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if state.hand_size(seat):
            state.push(CREATE, seat, amount(state, seat, node.n, me), int(node.must))

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        return "" if state.hand_size(seat) else "You have no DNA cards."

    def has_secret_needs(self) -> bool:
        return True

    def unmet(self, state: Position, seat: int, node: Node, spent: int) -> str:
        possible = recipes(state, seat, amount(state, seat, node.n), state.hand(seat), most=1)
        return "" if possible else "You have no set of DNA for a dinosaur that you could place."


class Create(Decision[Position]):
    """Chooses the dinosaur to create, and its wilds. It takes `fewer` cards. Rules G34, G35."""

    fields = ("fewer", "must")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        fewer, must = args
        if not fewer:
            return "Create a dinosaur." if must else "You may create a dinosaur."
        saved = things(fewer, "dna")
        if must:
            return f"Create a dinosaur, with {saved} fewer."
        return f"You may create a dinosaur, with {saved} fewer."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        fewer, must = args
        acts = state.rules.acts
        ways = recipes(state, seat, fewer, state.hand(seat))
        legal = [acts.create[way.species, way.refined, way.wild_cards, way.pairs] for way in ways]
        # Only a rival's sample can have come here without a set.
        return legal if must and legal else [*legal, acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        fewer, _ = args
        rules = state.rules
        if action == rules.acts.done:
            return
        recipe = Recipe(*rules.acts.recipes[action])
        species = rules.parts.species[recipe.species]
        need = need_of(state, seat, species, fewer)
        if species.is_hybrid:
            begin(state, seat, species, [])
            state.push(BLEND, seat, need)
            return
        wilds = sorted(card for card in state.hand(seat) if rules.parts.species[card].is_wild)
        purse.pay(state, seat, REFINED, recipe.refined, "")
        begin(state, seat, species, [species.number] * (need - recipe.wilds()) + wilds[: recipe.wild_cards])
        ask_discards(state, seat, DNA, recipe.pairs * modifier(state, seat, "pairs"))


class Blend(Decision[Position]):
    """Discards a hybrid's cards, each of a different species. Rule G34."""

    fields = ("due", "*given")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        due, *given = args
        if given:
            return f"Discard a card of another species ({due} to go)."
        return f"Discard {things(due, 'dna')}, each of a different species."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        _, *given = args
        hand = sorted(set(state.hand(seat)))
        fresh = [card for card in hand if card not in given and not state.rules.parts.species[card].is_wild]
        return [state.rules.acts.discard + card for card in fresh or hand]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        due, *given = args
        card = action - state.rules.acts.discard
        cards.discard_openly(state, seat, card)
        if due > 1:
            state.push(BLEND, seat, due - 1, *given, card)


class Splice(Op):
    """Offers a dinosaur for one of its cards and any others, if the hand is large enough. Rule G85."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        extra = amount(state, seat, node.n)
        if state.hand_size(seat) > extra:
            state.push(SPLICE, seat, extra)


class SpliceWhich(Decision[Position]):
    """Chooses the dinosaur to splice, for `extra` cards beyond its need. Rules G34, G36."""

    fields = ("extra",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (extra,) = args
        return f"You may create a dinosaur from one of its cards and any others: {extra} more than it needs."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (extra,) = args
        rules, hand = state.rules, state.hand(seat)
        return [
            rules.acts.splice + species.number
            for species in (rules.parts.species[card] for card in sorted(set(hand)))
            if not (species.is_wild or species.is_hybrid)
            and need_of(state, seat, species) + extra <= len(hand)
            and state.parks[seat].habitats.places(species)
        ] + [rules.acts.done]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (extra,) = args
        if action != state.rules.acts.done:
            species = state.rules.parts.species[action - state.rules.acts.splice]
            begin(state, seat, species, [species.number])
            ask_discards(state, seat, DNA, need_of(state, seat, species) + extra - 1)


class Spawn(Op):
    """Places a dinosaur that takes no cards. Rule G36."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if not self.blocked(state, seat, node, me):
            grant(state, seat, state.rules.parts.species_named[node.what])

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        species = state.rules.parts.species_named[node.what]
        if len(state.parks[seat].dinos) >= MOST_DINOSAURS:
            return "Your park is full."
        has_place = state.parks[seat].habitats.places(species)
        return "" if has_place else f"You have no place for a {species.title}."


CREATE: Final = Create("create")
BLEND: Final = Blend("blend")
SPLICE: Final = SpliceWhich("splice-which")
STEPS: Final = (CREATE, BLEND, SPLICE)
