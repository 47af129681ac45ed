"""The interpreter. An effect is a list of nodes, and running it pushes a frame for each.

An operation's frame holds its node's number, then `me`: the number of the dinosaur, or the space of the
tile, whose effect it is. Any further fields are its own, and start at 0.
"""

from typing import ClassVar, Final

from paddock.games.dinogenics.rules.effects.amounts import is_match
from paddock.games.dinogenics.rules.island.habitats import Dino
from paddock.games.dinogenics.rules.model.components import Component, Facility, Node, Species, Trigger
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE

_NO_TRIGGERS: Final[list[tuple[Trigger, int]]] = []


class Op(Step[Position]):
    """An operation of the box's vocabulary, under its name there."""

    fields: ClassVar[tuple[str, ...] | None] = ("node", "me")

    def __init__(self, name: str) -> None:
        super().__init__(name)
        own_fields = (self.fields or ())[2:]
        self.start: Args = tuple([0 for field in own_fields if not field.startswith("*")])

    def run(self, state: Position, seat: int, args: Args) -> None:
        node, me = effect_of(state, args)
        self.do(state, seat, node, me)

    def do(self, state: Position, seat: int, node: Node, me: int) -> None:
        raise NotImplementedError

    def blocked(self, state: Position, seat: int, node: Node, me: int) -> str:
        """Why everyone can see that it can't be met as a cost, or would give nothing."""
        return ""

    def is_need(self, node: Node) -> bool:
        """Whether a location with this operation is closed to a seat for which it is `unmet`."""
        return node.must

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
    """The node of a frame whose first field is `node`."""
    return state.rules.nodes[args[0]]


def effect_of(state: Position, args: Args) -> tuple[Node, int]:
    """The node and `me` of an operation's frame."""
    return state.rules.nodes[args[0]], args[1]


def run(state: Position, seat: int, nodes: list[Node], me: int = NOTHING) -> None:
    """Run these operations next, in order."""
    for node in reversed(nodes):
        state.stack.append((node.op, seat, (node.number, me) + node.op.start))  # noqa: RUF005


def triggered(state: Position, seat: int, key: str) -> list[tuple[Trigger, int]]:
    """The seat's triggers for this moment, in the order in which they resolve. Rule G83."""
    held = state.parks[seat].holdings.triggers.get(key, _NO_TRIGGERS)
    if state.active == NOTHING:
        return held
    news = state.rules.parts.news[state.active].triggers.get(key)
    return [(trigger, NOTHING) for trigger in news] + held if news else held


def fire(state: Position, seat: int, key: str, subject: Dino | None = None) -> None:
    """Set off the seat's triggers for this moment. `subject` is the dinosaur that has just been placed."""
    for trigger, me in reversed(triggered(state, seat, key)):
        if subject is not None:
            is_own = trigger.source is subject.species and me == subject.number
            if is_own or not is_match(state, seat, subject, trigger.written.of, me):
                continue
        state.stack.append((RESOLVE, seat, (trigger.number, me)))


def fire_own(state: Position, seat: int, component: Component, me: int = NOTHING) -> None:
    """Set off a component's `now` effect."""
    for trigger in reversed(component.triggers.get("now", [])):
        state.stack.append((RESOLVE, seat, (trigger.number, me)))


def fire_copied(state: Position, seat: int, kind: Component) -> None:
    """Tell the rivals who have one already that the seat has added a dinosaur or facility of this kind."""
    for rival in reversed(state.rivals(seat)):
        park = state.parks[rival]
        if not triggered(state, rival, "copied"):
            continue
        if any(dino.species is kind for dino in park.dinos) or any(tile.kind is kind for tile in park.tiles):
            fire(state, rival, "copied")


class Resolve(Step[Position]):
    """Runs a trigger whose turn has come, if its tile or dinosaur still works. Rules G84, G88b."""

    fields = ("trigger", "me")

    def run(self, state: Position, seat: int, args: Args) -> None:
        number, me = args
        trigger, park = state.rules.triggers[number], state.parks[seat]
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
