"""One seeded random game, which each check walks through again."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random
from typing import Final, NamedTuple, Protocol, TypeVar

from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.support.words import quote

T = TypeVar("T")


class Chooser(Protocol):
    def choose(self, state: State, seat: int) -> int: ...


MakeBot = Callable[[int], Chooser]


@dataclass(frozen=True)
class Budget:
    """How much of each game gets the costly checks. None is no limit."""

    # Decisions, spread over the kinds of step that the game reached.
    probes: int | None
    # Seats, actions or outcomes tried at each of those.
    breadth: int
    # Samples played to the very end; the others play on for a few decisions.
    playouts: int
    # A game with more decisions than this counts as endless.
    longest_game: int = 20_000


QUICK: Final = Budget(probes=12, breadth=2, playouts=2)
THOROUGH: Final = Budget(probes=None, breadth=4, playouts=20)


class Nonconformity(AssertionError):
    """A failed check. `game.new(seed)` and then `actions`, each a seat and a name, lead to the fault."""

    def __init__(self, check: str, problem: str, game: Game, seed: int, actions: list[tuple[int, str]]):
        super().__init__(f"{check}: {problem}\nin {game!r}, with seed {seed}, after the actions {actions}")
        self.check = check
        self.problem = problem
        self.seed = seed
        self.actions = actions

    def __reduce__(self) -> tuple[object, ...]:
        """Pickles without the constructor, which needs the game that only the message keeps."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class Fault(Exception):
    """What a check found. The Play adds where."""


def require(holds: object, problem: str) -> None:
    if not holds:
        raise Fault(problem)


def require_same(one: object, other: object, problem: str) -> None:
    if one != other:
        raise Fault(f"{problem} ({_difference(one, other, '')})")


def _difference(one: object, other: object, at: str) -> str:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _difference(one[key], other[key], f"{at}/{key}")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        index = next(index for index, item in enumerate(one) if item != other[index])
        return _difference(one[index], other[index], f"{at}/{index}")
    return f"at {at or '/'}: {quote(one)} against {quote(other)}"


class Moment(NamedTuple):
    """A decision of the game, and the action about to be taken. Checks leave `state` as it is."""

    state: State
    seat: int
    action: int
    probed: bool


class Play:
    """One seeded random game, with the decisions that are picked for the costly checks."""

    def __init__(self, game: Game, seed: int, budget: Budget, bots: Sequence[MakeBot]) -> None:
        self.game = game
        self.seed = seed
        self.budget = budget
        self.bots = bots
        # The observer that a game gets by default reads nothing but the view.
        self.observer = game.title.observer(game) if game.title.observer else None
        self.random = Random(seed)
        self.taken: list[tuple[int, int]] = []
        self.probed: set[int] = set()
        self.last: State
        self._done = 0

    def play_out(self) -> None:
        state = self.last = self.game.new(self.seed)
        by_step: dict[str, list[int]] = {}
        while not state.is_over and self._done < self.budget.longest_game:
            seat, action = self.random_move(state)
            by_step.setdefault(state.frames(seat)[-1][0].name, []).append(self._done)
            self.taken.append((seat, action))
            self._done += 1
            state.apply(seat, action)
        # One decision of each kind first, so that a rare card effect is not crowded out by plain turns.
        shuffled = [self.some(numbers, len(numbers)) for numbers in self.some(list(by_step.values()), None)]
        in_turn = [number for number in chain(*zip_longest(*shuffled)) if number is not None]
        self.probed = set(in_turn[: self.budget.probes])

    @contextmanager
    def checking(self, check: str) -> Iterator[None]:
        self.random = Random(f"{check} {self.seed}")
        try:
            yield
        except Exception as error:
            problem = str(error) if isinstance(error, Fault) else f"it raised {error!r}"
            actions = [(seat, self.game.actions[action]) for seat, action in self.taken[: self._done]]
            raise Nonconformity(check, problem, self.game, self.seed, actions) from error

    def steps(self) -> Iterator[tuple[int, int, bool]]:
        """Each seat and action, and whether it is probed. A failure reports the steps before the latest."""
        for number, (seat, action) in enumerate(self.taken):
            self._done = number
            yield seat, action, number in self.probed
        self._done = len(self.taken)

    def moments(self) -> Iterator[Moment]:
        state = self.start()
        for seat, action, probed in self.steps():
            yield Moment(state, seat, action, probed)
            state.apply(seat, action)

    def probes(self) -> Iterator[Moment]:
        return (moment for moment in self.moments() if moment.probed)

    def start(self) -> State:
        self._done = 0
        return self.game.new(self.seed)

    def random_move(self, state: State) -> tuple[int, int]:
        seats = state.to_act()
        require(seats, "the game is not over, but no seat is to act")
        seat = self.random.choice(seats)
        legal = state.legal(seat)
        require(legal, f"seat {seat} is to act, but has no legal action")
        action = self.random.choice(legal)
        require(action in range(len(self.game.actions)), f"the legal action {action!r} is out of range")
        return seat, action

    def some(self, items: Sequence[T], most: int | None) -> list[T]:
        return self.random.sample(items, len(items) if most is None else min(most, len(items)))

    def few(self, items: Sequence[T]) -> list[T]:
        return self.some(items, self.budget.breadth)

    def rivals(self, seat: int) -> list[int]:
        return self.few([other for other in range(self.game.players) if other != seat])

    def viewers(self, seat: int) -> list[int | None]:
        """The seat, a few of the others, and a spectator."""
        return [seat, *self.rivals(seat), None]
