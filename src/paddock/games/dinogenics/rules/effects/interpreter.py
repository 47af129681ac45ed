"""The interpreter. An effect is a list of nodes, and running it pushes a frame for each.

An operation's frame holds its node's number, then `me`: the number of the dinosaur, or the space of the
tile, whose effect it is. Any further arguments are its own.
"""

from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.rules.effects.amounts import is_match
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Component, Facility, Node, Species, Trigger
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE


class Op(Step[Position]):
    """An operation of the box's vocabulary, under its name there."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        self.do(state, seat, state.rules.nodes[args[0]], args[1])

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        raise NotImplementedError

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        """Why everyone can see that it can't be met as a cost, or would give nothing."""
        return ""

    def is_need(self, node: Node) -> bool:
        """Whether a location with this operation is closed to a seat for which it is `unmet`."""
        return node.written.must

    def has_secret_needs(self) -> bool:
        """Whether `unmet` can find more than `blocked` does."""
        return False

    def unmet(self, state: Position, seat: int, node: Node, spent: int) -> str:
        """Like `blocked`, after `spent` credits of fees, and knowing the seat's own secrets."""
        return self.blocked(state, seat, node, NOTHING)


class Asks(Op):
    """An operation that is itself a decision. See `Decision` for `skippable`."""

    def __init__(self, name: str, skippable: bool = True) -> None:
        super().__init__(name)
        self.mode = ASKS_IF_CHOICE if skippable else ASKS


def node_of(state: Position, args: Args) -> Node:
    return state.rules.nodes[args[0]]


def run(state: Position, seat: int, nodes: Sequence[Node], me: int = NOTHING) -> None:
    for node in reversed(nodes):
        state.stack.append((node.op, seat, (node.number, me)))


def triggered(state: Position, seat: int, key: str) -> list[tuple[Trigger, int]]:
    """The seat's triggers for this moment, in the order in which they resolve."""
    held = state.parks[seat].holdings.triggers.get(key, [])
    if state.active == NOTHING:
        return held
    news = state.rules.parts.news[state.active].triggers.get(key)
    return [(trigger, NOTHING) for trigger in news] + held if news else held


def fire(state: Position, seat: int, key: str, subject: Dino | None = None) -> None:
    """`subject` is the dinosaur that has just been placed."""
    for trigger, me in reversed(triggered(state, seat, key)):
        if subject is not None:
            is_own = trigger.source is subject.species and me == subject.number
            if is_own or not is_match(state, seat, subject, trigger.written.of, me):
                continue
        state.stack.append((RESOLVE, seat, (trigger.number, me)))


def fire_own(state: Position, seat: int, component: Component, me: int = NOTHING) -> None:
    """A component's `now` effect."""
    for trigger in reversed(component.triggers.get("now", [])):
        state.stack.append((RESOLVE, seat, (trigger.number, me)))


def fire_copied(state: Position, seat: int, kind: Component) -> None:
    """Tell the rivals who have one already that the seat has added a dinosaur or facility of this kind."""
    for rival in reversed(state.rivals(seat)):
        park = state.parks[rival]
        if triggered(state, rival, "copied") and (
            any(dino.species is kind for dino in park.dinos) or any(tile.kind is kind for tile in park.tiles)
        ):
            fire(state, rival, "copied")


class Resolve(Step[Position]):
    """A trigger whose turn has come. It does nothing if its tile or dinosaur no longer works."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        trigger, me, park = state.rules.triggers[args[0]], args[1], state.parks[seat]
        if isinstance(trigger.source, Facility):
            tile = park.tile(me)
            if tile is None or tile.kind is not trigger.source or tile.damaged:
                return
        elif isinstance(trigger.source, Species):
            is_idle = park.marked >> me & 1 and trigger.written.when in ("score", "collect")
            if is_idle or park.dino(me) is None:
                return
        run(state, seat, trigger.do, me)


RESOLVE: Final = Resolve("resolve")
