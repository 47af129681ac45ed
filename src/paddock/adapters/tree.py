"""Any game as a tree: one seat moves at a time, and each draw and die is a node of its own."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Any, Final, NamedTuple, Self

from paddock.engine.chance import Chance, Stream, System
from paddock.engine.errors import IllegalAction
from paddock.engine.events import Event, seen_by
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.support.errors import BadInput

_SPENT: Final = System()


class Draw(Exception):
    """The luck that a step needs next: one of the equally likely `options`, which are faces of the stream."""

    def __init__(self, stream: Stream, options: Sequence[int]) -> None:
        super().__init__(stream, options)
        self.stream = stream
        self.options = options

    def odds(self) -> list[tuple[int, float]]:
        return [(face, copies / len(self.options)) for face, copies in sorted(Counter(self.options).items())]


class _Script(Chance):
    """Chance like `Scripted`'s, but by number, which is quicker, and with no entry for a sure thing."""

    __slots__ = ("_faces", "_used")

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = faces
        self._used = 0

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        if options[0] == options[-1] and len(set(options)) == 1:
            return 0
        if self._used == len(self._faces):
            raise Draw(stream, options)
        self._used += 1
        return options.index(self._faces[self._used - 1])

    def clone(self) -> Chance:
        return _Script(self._faces[self._used :])


class Saved(NamedTuple):
    """A node without its game. At a draw, `state` and `recalls` are those of the decision before it."""

    state: str | None
    recalls: list[bytes]
    action: int | None = None
    faces: tuple[int, ...] = ()


class Node:
    """A decision or a draw in the tree. It never changes, so copies share it.

    It is reached from the decision `before`, or else from an empty table, by `action` and then `faces`.
    Rules can't be paused, so each draw tries that whole step again, with one more face.
    """

    __slots__ = ("_events", "_recalls", "_views", "action", "before", "faces", "game", "reached", "seat")

    def __init__(
        self,
        game: Game,
        before: Node | None = None,
        action: int = 0,
        faces: tuple[int, ...] = (),
        given: State | None = None,
    ) -> None:
        self.game, self.before, self.action, self.faces = game, before, action, faces
        self._events: list[Event] | None = None if given is None else []
        self._views: dict[int, str] = {}
        self._recalls: dict[int, bytes] = {}
        self.reached: State | Draw = self._step() if given is None else given
        acting = [] if isinstance(self.reached, Draw) else self.reached.to_act()
        # Where several seats act at once, the first goes on until it has finished.
        self.seat = acting[0] if acting else NOBODY

    @property
    def state(self) -> State | None:
        """The position that the seats can see: a step shows nothing until all its luck is in."""
        if not isinstance(self.reached, Draw):
            return self.reached
        return self.before.state if self.before else None

    def actions(self) -> list[int]:
        """The legal actions. Like bots, players skip an effect that is applied by hand."""
        return [] if isinstance(self.reached, Draw) else sorted(self.reached.for_bots(self.seat))

    def after(self, action: int) -> Node:
        reached = self.reached
        if isinstance(reached, Draw):
            if action not in reached.options:
                raise IllegalAction(f"{reached.stream.name} can't give the outcome {action} now.")
            return Node(self.game, self.before, self.action, (*self.faces, action))
        frame = reached.frame(self.seat)
        if frame and frame[0].skip(reached) not in (None, action):
            raise IllegalAction(
                f"{reached.name(self.seat, action)!r} is not allowed. Agents skip effects by hand."
            )
        return Node(self.game, self, action)

    def view(self, seat: int) -> str:
        if seat not in self._views:
            state = self.state
            self._views[seat] = _text(state and state.view(seat))
        return self._views[seat]

    def recall(self, seat: int) -> bytes:
        """A digest of all that the seat has done, been told and seen. Playouts never pay for it."""
        path, node = [], self
        while seat not in node._recalls:
            path.append(node)
            if node.before is None:
                break
            node = node.before
        for node in reversed(path):
            node._recalls[seat] = node._remember(seat)
        return self._recalls[seat]

    def resample(self, seat: int, luck: Random) -> Node:
        """A node that the seat can't tell from this one. The others remember nothing before it."""
        if isinstance(self.reached, Draw):
            raise BadInput("A chance node can't be resampled. Resample where a player is to move.")
        sample = self.reached.sample(seat, luck.getrandbits(64))
        # A sample takes back what the seats that went first did in this phase.
        while (acting := sample.to_act()) and acting[0] < self.seat:
            sample.apply(acting[0], luck.choice(sample.for_bots(acting[0])))
        sample.chance = _SPENT
        node = Node(self.game, given=sample)
        node._recalls[seat] = self.recall(seat)
        return node

    def save(self) -> Saved:
        if isinstance(self.reached, Draw):
            earlier = self.before.save() if self.before else Saved(None, [])
            return earlier._replace(action=self.action, faces=self.faces)
        return Saved(self.reached.to_json(), [self.recall(seat) for seat in range(self.game.sitters)])

    @staticmethod
    def restore(game: Game, saved: Saved) -> Node:
        if saved.state is None:
            return Node(game, faces=saved.faces)
        node = Node(game, given=game.from_json(saved.state))
        node._recalls.update(enumerate(saved.recalls))
        return node if saved.action is None else Node(game, node, saved.action, saved.faces)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as `Saved`, so that a pickle needn't hold the box."""
        return Saved, tuple(self.save())

    def _step(self, events: list[Event] | None = None) -> State | Draw:
        before, script = self.before, _Script(self.faces)
        try:
            if before and before.state:
                state = before.state.clone()
                state.chance, state.events = script, events
                state.apply(before.seat, self.action)
            else:
                state = self.game.blank(script)
                state.events = events
                state.begin()
        except Draw as draw:
            return draw.with_traceback(None)
        state.chance = _SPENT
        return state

    def _remember(self, seat: int) -> bytes:
        """Adds a step to the recall of each seat that noticed it. The others can't count such steps."""
        before = self.before
        earlier = before._recalls[seat] if before else b""
        did = self.action if before and before.seat == seat else None
        if self._events is None:
            self._events = []
            if not isinstance(self.reached, Draw):
                self._step(self._events)
        told = [seen for event in self._events if (seen := seen_by(event, seat)) is not None]
        if before and did is None and not told and self.view(seat) == before.view(seat):
            return earlier
        return blake2b(earlier + f"{_text([did, told])}{self.view(seat)}".encode(), digest_size=16).digest()


def _text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), sort_keys=True)
