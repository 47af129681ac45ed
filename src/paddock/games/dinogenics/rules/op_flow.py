"""Operations that hold other operations."""

from typing import Final

from paddock.engine.steps import Args
from paddock.games.dinogenics.rules.amounts import holds
from paddock.games.dinogenics.rules.cards import deck_named
from paddock.games.dinogenics.rules.components import Node
from paddock.games.dinogenics.rules.effects import Asks, Op, node_of, run
from paddock.games.dinogenics.rules.goods import DECK
from paddock.games.dinogenics.rules.position import Position
from paddock.games.dinogenics.rules.terms import sentence


def why_useless(state: Position, seat: int, nodes: list[Node], me: int) -> str:
    """Why none of these operations could give anything."""
    reasons = [node.op.blocked(state, seat, node, me) for node in nodes]
    return reasons[0] if reasons and all(reasons) else ""


def _repeat(state: Position, step: Op, seat: int, args: Args) -> None:
    """A third argument counts the times done."""
    done = sum(args[2:]) + 1
    if done < node_of(state, args).written.times:
        state.push(step, seat, args[0], args[1], done)


class May(Asks):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        again = "once more, " if args[2:] else ""
        return f"{node.source.title}: {again}{state.rules.wording.deal(node.written)}?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        return str(node.number) if node.source.table in ("species", "facilities", "specialists") else ""

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        acts = state.rules.acts
        return [] if self.blocked(state, seat, node_of(state, args), args[1]) else [acts.yes, acts.no]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        node = node_of(state, args)
        if action == state.rules.acts.yes and node.cost:
            _repeat(state, self, seat, args)
            run(state, seat, [node.cost, *node.do], args[1])

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        unmet = node.cost.op.blocked(state, seat, node.cost, me) if node.cost else ""
        return unmet or why_useless(state, seat, node.do, me)


def _result(state: Position, cost: Node | None, do: list[Node]) -> list[object]:
    """Options with equal results count as one, as a draw of DNA or eDNA does in a game without eDNA."""
    return [
        (deck_named(state, node.what), node.n)
        if node.written.op == "gain" and node.what in DECK
        else node.written
        for node in ([cost, *do] if cost else do)
    ]


class Choose(Asks):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        node = node_of(state, args)
        count = f" ({sum(args[2:]) + 1} of {node.written.times})" if node.written.times > 1 else ""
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
        return {
            state.rules.acts.option + n: why
            for n, (cost, _) in enumerate(node_of(state, args).options)
            if cost and (why := cost.op.blocked(state, seat, cost, args[1]))
        }

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        cost, do = node_of(state, args).options[action - state.rules.acts.option]
        _repeat(state, self, seat, args)
        run(state, seat, [cost, *do] if cost else do, args[1])


class If(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if holds(state, seat, node, me):
            run(state, seat, node.do, me)


class All(Op):
    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        for player in reversed(state.order if self.name == "all" else state.rivals(seat)):
            run(state, player, node.do, me)


class Once(Op):
    """The part of a news card that happens once, and not for each player."""

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        if node.source.table != "news" or seat == state.order[0]:
            run(state, seat, node.do, me)


STEPS: Final = (May("may"), Choose("choose"), If("if"), All("all"), All("rivals"), Once("once"))
