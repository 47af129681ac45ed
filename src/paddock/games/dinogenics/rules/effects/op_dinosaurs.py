"""Operations on the dinosaurs in a park."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, matching
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, effect_of, node_of
from paddock.games.dinogenics.rules.island.geometry import Area
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.rampage import CHECK
from paddock.kit import Args, Decision


def by_action(state: Position, seat: int, dinos: list[Dino]) -> dict[int, Dino]:
    """The dinosaurs to choose from. The first of a species in a habitat stands for all of them."""
    habitats, acts = state.parks[seat].habitats, state.rules.acts
    alike: dict[tuple[int, Area], Dino] = {}
    for dino in dinos:
        alike.setdefault((dino.species.number, habitats.home_of(dino.space)), dino)
    return {acts.about(acts.dinosaur, dino): dino for dino in alike.values()}


class OnDinosaur(Asks):
    """An operation on one of the seat's dinosaurs, chosen from those that match `of`."""

    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        node, me = effect_of(state, args)
        found = matching(state, seat, node.written.of, me)
        return by_action(state, seat, sorted(found, key=lambda dino: dino.growth))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        if matching(state, seat, node.written.of, me):
            return ""
        return "You have no such dinosaur." if node.written.of else "You have no dinosaur."


class Check(OnDinosaur):
    """Makes a rampage check for a dinosaur. Rule G74."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{node_of(state, args).source.title}: which dinosaur makes a rampage check?"

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(CHECK, seat, self.choices(state, seat, args)[action].number)


class Destroy(OnDinosaur):
    """Removes a dinosaur. Rule G82b."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{node_of(state, args).source.title}: which dinosaur is removed?"

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dino = self.choices(state, seat, args)[action]
        state.parks[seat].replace_dino(dino, None)
        state.tell_dino("destroy", seat, dino)
        purse.evict(state, seat)


class Contagion(Asks):
    """Names a reputation, for which every player then makes a check. Rules G74, G83."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Name a reputation. Every player makes a rampage check for a dinosaur that has it."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node = node_of(state, args)
        reputations = range(node.written.least, amount(state, seat, node.n) + 1)
        return [state.rules.acts.number + reputation for reputation in reputations]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        named = action - state.rules.acts.number
        state.tell("contagion", seat, {"rep": named})
        state.then(*[INFECTED.frame(player, named) for player in state.order])


def with_reputation(state: Position, seat: int, rep: int) -> list[Dino]:
    return [dino for dino in state.parks[seat].dinos if amount(state, seat, dino.species.rep) == rep]


class Infected(Decision[Position]):
    """Makes a rampage check for a dinosaur with the reputation that was named. Rule G74."""

    fields = ("reputation",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (reputation,) = args
        return f"Contagion: which dinosaur of reputation {reputation} makes a rampage check?"

    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        (reputation,) = args
        return by_action(state, seat, with_reputation(state, seat, reputation))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(CHECK, seat, self.choices(state, seat, args)[action].number)


class HerdBonus(Op):
    """Scores for a group of one species. Only the dinosaur that completes the group is paid. Rule G84."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        park = state.parks[seat]
        if dino := park.dino(me):
            herd = park.habitats.homes[park.habitats.home_of(dino.space)]
            kin = [d for d in herd if d.species is dino.species and not park.marked >> d.number & 1]
            if dino in kin and (kin.index(dino) + 1) % node.written.per == 0:
                purse.gain(state, seat, VP, amount(state, seat, node.n, me), node.source.key)


class Grow(Op):
    """Adds to a dinosaur's VP for good, up to a maximum. Rule G82b."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        park = state.parks[seat]
        if (dino := park.dino(me)) and not self.blocked(state, seat, node, me):
            growth = min(dino.growth + amount(state, seat, node.n, me), node.written.most - dino.species.vp)
            park.replace_dino(dino, dino._replace(growth=growth))
            state.tell_dino("grow", seat, dino, vp=dino.species.vp + growth)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        dino = state.parks[seat].dino(me)
        return "" if dino and dino.species.vp + dino.growth < node.written.most else "It is fully grown."


class Sate(Op):
    """Counts a dinosaur as fed this season. Rule G71."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        state.parks[seat].fed |= 1 << me


INFECTED: Final = Infected("infected", skippable=True)
