"""Operations on the dinosaurs in a park."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import amount, matching
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, node_of
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.rampage import CHECK
from paddock.kit import Args, Decision


def by_action(state: Position, seat: int, dinos: list[Dino]) -> dict[int, Dino]:
    """Of a species in one habitat it doesn't matter which is meant, so the oldest stands for all."""
    habitats, acts = state.parks[seat].habitats, state.rules.acts
    alike: dict[tuple[int, int], Dino] = {}
    for dino in dinos:
        alike.setdefault((dino.species.number, habitats.home_of(dino.space)), dino)
    return {acts.about(acts.dinosaur, dino): dino for dino in alike.values()}


class OnDinosaur(Asks):
    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        found = matching(state, seat, node_of(state, args).written.of, args[1])
        return by_action(state, seat, sorted(found, key=lambda dino: dino.growth))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        if matching(state, seat, node.written.of, me):
            return ""
        return "You have no such dinosaur." if node.written.of else "You have no dinosaur."


class Check(OnDinosaur):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{node_of(state, args).source.title}: which dinosaur makes a rampage check?"

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(CHECK, seat, self.choices(state, seat, args)[action].number)


class Destroy(OnDinosaur):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{node_of(state, args).source.title}: which dinosaur is removed?"

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dino = self.choices(state, seat, args)[action]
        state.parks[seat].replace_dino(dino, None)
        state.tell_dino("destroy", seat, dino)
        purse.evict(state, seat)


class Contagion(Asks):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Name a reputation. Every player makes a rampage check for a dinosaur that has it."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node = node_of(state, args)
        return [
            state.rules.acts.number + k for k in range(node.written.least, amount(state, seat, node.n) + 1)
        ]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        named = action - state.rules.acts.number
        state.tell("contagion", seat, {"rep": named})
        for player in reversed(state.order):
            state.push(INFECTED, player, named)


def with_reputation(state: Position, seat: int, rep: int) -> list[Dino]:
    return [dino for dino in state.parks[seat].dinos if amount(state, seat, dino.species.rep) == rep]


class Infected(Decision[Position]):
    """Its argument is the reputation that was named."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"Contagion: which dinosaur of reputation {args[0]} makes a rampage check?"

    def choices(self, state: Position, seat: int, args: Args) -> dict[int, Dino]:
        return by_action(state, seat, with_reputation(state, seat, args[0]))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return list(self.choices(state, seat, args))

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(CHECK, seat, self.choices(state, seat, args)[action].number)


class HerdBonus(Op):
    """Each dinosaur has this effect, so only the one that completes a group is paid."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        park = state.parks[seat]
        if dino := park.dino(me):
            herd = park.habitats.homes[park.habitats.home_of(dino.space)]
            kin = [d for d in herd if d.species is dino.species and not park.marked >> d.number & 1]
            if dino in kin and (kin.index(dino) + 1) % node.written.per == 0:
                purse.gain(state, seat, VP, amount(state, seat, node.n, me), node.source.key)


class Grow(Op):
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
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        state.parks[seat].fed |= 1 << me


INFECTED: Final = Infected("infected", skippable=True)
STEPS: Final = (
    *(Check("check"), Destroy("destroy"), Contagion("contagion"), HerdBonus("herd-bonus")),
    *(Grow("grow"), Sate("sate"), INFECTED),
)
