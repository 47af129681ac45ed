"""Which dinosaur DiNO builds, and what it pays with."""

from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.housing import plan_for
from paddock.games.dinogenics.dino.stacks import Stacks, sort_cards
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, modifier
from paddock.games.dinogenics.rules.effects.interpreter import node_of
from paddock.games.dinogenics.rules.island.creating import MOST_DINOSAURS, begin, grant
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Component, Node, Species
from paddock.games.dinogenics.rules.model.goods import GOAT, REFINED
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args


def feeding(state: Position, seat: int, *others: Species) -> int:
    """The goats that one feeding takes after rations, with these species in the park too."""
    eaters = [*(dino.species for dino in state.parks[seat].dinos), *others]
    return max(sum([kind.goats for kind in eaters]) - max(modifier(state, seat, "ration"), 0), 0)


def can_keep(state: Position, seat: int, species: Species) -> bool:
    """Whether it could house a newcomer, and feed the whole park this season. Rule S29."""
    plan = plan_for(state, seat, species)
    if plan is None:
        return False
    # A ration may count the newcomer itself.
    trial = state.clone()
    park = trial.parks[seat]
    park.habitats = park.habitats.with_dinos((*park.dinos, Dino(park.born, species, plan.space)))
    return feeding(trial, seat) <= park.goods[GOAT]


def opening(state: Position, component: Component) -> list[Node]:
    """What a component does for DiNO as it is played or placed."""
    return [
        node for usual in component.triggers.get("now", []) for node in state.rules.dino.trigger(usual).do
    ]


def _arrives_calmly(state: Position, species: Species) -> bool:
    return all(op.op != "check" for node in opening(state, species) for op in node.written.within())


def to_build(state: Position, seat: int, node: Node | None = None) -> Species | None:
    """Its best complete stack that it can keep, or a first hybrid. `node` is a card's `make`. Rule S29."""
    stacks = Stacks(state, seat, amount(state, seat, node.n) if node else 0)
    is_wary = node is not None and state.rules.dino.ruling(node.source).policy == "builds"
    for kind in stacks.complete:
        if (not is_wary or _arrives_calmly(state, kind)) and can_keep(state, seat, kind):
            return kind
    if is_wary or len(stacks.expendable(stacks.complete)) < state.rules.dino.values.hybrid_cards:
        return None
    owned = {dino.species for dino in state.parks[seat].dinos}
    return next((k for k in state.rules.parts.hybrids if k not in owned and can_keep(state, seat, k)), None)


def _tell_passed_over(state: Position, seat: int, stacks: Stacks, chosen: Species) -> None:
    """Say why it doesn't use each complete stack that ranks above its choice."""
    for kind in stacks.complete:
        if kind is chosen:
            return
        if plan_for(state, seat, kind) is None:
            why = "stack-unhoused"
        else:
            why = "stack-rampages" if can_keep(state, seat, kind) else "stack-unfed"
        excuse(state, seat, why, species=kind.id)


def _create(state: Position, seat: int, species: Species, paid: list[int]) -> None:
    begin(state, seat, species, paid)
    sort_cards(state, seat, built=species)


def make(state: Position, seat: int, args: Args) -> None:
    """Build with as few wilds as it can: wild cards, then Refined DNA, then pairs. Rules S22, S29."""
    node = node_of(state, args)
    species = to_build(state, seat, node)
    if species is None:
        excuse(state, seat, "no-dinosaur")
        return
    stacks = Stacks(state, seat, amount(state, seat, node.n))
    if state.events is not None:
        _tell_passed_over(state, seat, stacks, species)
    if species not in stacks.complete:
        excuse(state, seat, "hybrid", species=species.id)
        expendable = stacks.expendable(stacks.complete)
        _create(state, seat, species, expendable[: state.rules.dino.values.hybrid_cards])
        return
    need = stacks.need(species)
    paid = ([species.number] * stacks.held[species] + stacks.wild_cards)[:need]
    refined = min(need - len(paid), stacks.refined)
    purse.pay(state, seat, REFINED, refined, "")
    _create(state, seat, species, paid + stacks.expendable()[: (need - len(paid) - refined) * stacks.pair])


def splice(state: Position, seat: int, args: Args) -> None:
    """Build its best incomplete stack that it can keep, with the cards it values least. Rule S42."""
    stacks, extra = Stacks(state, seat), amount(state, seat, node_of(state, args).n)
    for kind in stacks.incomplete:
        cards = [kind.number] * stacks.held[kind] + stacks.expendable([kind]) + stacks.wild_cards
        due = stacks.need(kind) + extra
        if len(cards) >= due and can_keep(state, seat, kind):
            _create(state, seat, kind, cards[:due])
            return
    excuse(state, seat, "no-dinosaur")


def spawn(state: Position, seat: int, args: Args) -> None:
    """Place a dinosaur that takes no cards, if it has a plan for it. Rule S36."""
    species = state.rules.parts.species_named[node_of(state, args).what]
    if len(state.parks[seat].dinos) < MOST_DINOSAURS and plan_for(state, seat, species):
        grant(state, seat, species)
    else:
        excuse(state, seat, "no-home")
