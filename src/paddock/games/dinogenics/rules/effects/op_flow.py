"""Operations that hold other operations."""

from typing import Final

from paddock.games.dinogenics.rules.effects.amounts import holds
from paddock.games.dinogenics.rules.effects.interpreter import Asks, Op, effect_of, node_of, run
from paddock.games.dinogenics.rules.effects.quotes import Quote
from paddock.games.dinogenics.rules.locations.cards import deck_named
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import DECK
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import sentence
from paddock.kit import Args

# An option that does one of these can be picked only by a seat that can suffer it.
HARMS: Final = ("check", "destroy", "damage", "demolish", "tear-down")


def why_useless(state: Position, seat: int, nodes: list[Node], me: int) -> str:
    """Why none of these operations could give anything."""
    reasons = [node.op.blocked(state, seat, node, me) for node in nodes]
    return reasons[0] if reasons and all(reasons) else ""


def _repeat(state: Position, step: Op, seat: int, args: Args) -> None:
    """Ask again afterwards, if the operation has any of its times left."""
    number, me, done = args
    if done + 1 < state.rules.nodes[number].times:
        state.push(step, seat, number, me, done + 1)


def _offered(state: Position, node: Node) -> list[Node]:
    """What the cost of a `may` buys."""
    return node.do if state.keeps(former.EMPTY_OFFERS) else node.offered


class May(Asks):
    """Offers a deal, up to `times` times. Rules G85, G88a."""

    fields = ("node", "me", "done")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        again = "once more, " if self.field(args, "done") else ""
        deal = Quote(state, seat).operation(node.written)
        return f"{node.source.title}: {again}{state.rules.wording.deal(deal)}?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return str(node.number) if node.source.table in ("species", "facilities", "specialists") else ""

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        node, me = effect_of(state, args)
        acts = state.rules.acts
        if self.blocked(state, seat, node, me):
            return []
        return [acts.no] if self.refusals(state, seat, args) else [acts.yes, acts.no]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        if not self.is_secret(state, seat, args):
            return {}
        reasons = [node.op.unmet(state, seat, node, 0) for node in _offered(state, node_of(state, args))]
        return {state.rules.acts.yes: reasons[0]} if all(reasons) else {}

    def is_secret(self, state: Position, seat: int, args: Args) -> bool:
        offered = _offered(state, node_of(state, args))
        is_hidden = bool(offered) and all(node.op.has_secret_needs() for node in offered)
        return is_hidden and not state.keeps(former.EMPTY_OFFERS)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, me = effect_of(state, args)
        if action == state.rules.acts.yes and node.cost:
            _repeat(state, self, seat, args)
            run(state, seat, [node.cost, *node.do], me)

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        unmet = node.cost.op.blocked(state, seat, node.cost, me) if node.cost else ""
        return unmet or why_useless(state, seat, _offered(state, node), me)


def _result(state: Position, cost: Node | None, do: list[Node]) -> list[object]:
    """Options with equal results count as one, as a draw of DNA or eDNA does in a game without eDNA."""
    return [
        (deck_named(state, node.what), node.n)
        if node.written.op == "gain" and node.what in DECK
        else node.written
        for node in ([cost, *do] if cost else do)
    ]


class Choose(Asks):
    """Asks for one of several options, `times` times. Rule G85."""

    fields = ("node", "me", "done")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        count = f" ({self.field(args, 'done') + 1} of {node.times})" if node.times > 1 else ""
        return sentence(f"{node.source.title}: choose one{count}")

    def topic(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return str(node.number) if node.source.table in ("facilities", "specialists") else ""

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        refused, first = self.refusals(state, seat, args), state.rules.acts.option
        ways = node_of(state, args).options
        results = [_result(state, cost, do) for cost, do in ways]
        return [
            first + n for n in range(len(ways)) if first + n not in refused and results[n] not in results[:n]
        ]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        choice, me = effect_of(state, args)
        refused = {}
        for n, (cost, do) in enumerate(choice.options):
            due = [cost] if cost else []
            if not state.keeps(former.HARMLESS_OPTIONS):
                due += [node for node in do[:1] if node.written.op in HARMS]
            reasons = [why for node in due if (why := node.op.blocked(state, seat, node, me))]
            if reasons:
                refused[state.rules.acts.option + n] = reasons[0]
        return refused

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node, me = effect_of(state, args)
        cost, do = node.options[action - state.rules.acts.option]
        _repeat(state, self, seat, args)
        run(state, seat, [cost, *do] if cost else do, me)


class If(Op):
    """Runs its operations if a condition holds. Rule G82b."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if holds(state, seat, node, me):
            run(state, seat, node.do, me)


class All(Op):
    """Runs its operations for every player, or for each rival, in turn order. Rule G83."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        for player in reversed(state.order if self.name == "all" else state.rivals(seat)):
            run(state, player, node.do, me)


class Once(Op):
    """Runs the part of a news card that happens once, and not for each player. Rule G83."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if node.source.table != "news" or seat == state.order[0]:
            run(state, seat, node.do, me)


class EachWorker(Op):
    """Runs its operations once for each worker at a location. Rule G82b."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        place = state.rules.parts.place_named[node.written.at]
        for at, _ in state.workers:
            if at == place.number:
                run(state, seat, node.do, me)
