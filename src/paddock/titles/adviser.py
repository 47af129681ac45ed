"""What a game tells hints and reviews: where a decision ends, and why one move is better than another."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.support.words import counted

# A gain is taken to be sure if it needs no luck and is the same in so many samples.
SAMPLES: Final = 4


class Course(NamedTuple):
    """A move, which is the first `length` actions, and what is to follow until something new is seen."""

    actions: list[int]
    length: int

    def alone(self) -> "Course":
        return Course(self.actions[: self.length], self.length)


class Cause(NamedTuple):
    """A part of the difference between two moves: the points by which it favours the first, and what it does.

    The `words` follow "It", as in "It leaves your Raptor hungry".
    """

    name: str
    points: float
    words: str


class Phrases(NamedTuple):
    """The cause to which a feature belongs, and what is said of the move that has more of it, or less."""

    cause: str
    more: str
    less: str


def causes_of(
    one: Mapping[str, float],
    other: Mapping[str, float],
    weights: Mapping[str, float],
    phrases: Mapping[str, Phrases],
) -> list[Cause]:
    """Adds up the differences in features by cause. A feature with no weight is in points already.

    A cause is worded by its weightiest feature's amounts, so the words hold whatever sign training gives it.
    """
    parts: dict[str, list[tuple[float, str]]] = {}
    for name, (cause, more, less) in phrases.items():
        difference = one.get(name, 0.0) - other.get(name, 0.0)
        if points := difference * weights.get(name, 1.0):
            parts.setdefault(cause, []).append((points, more if difference > 0 else less))
    found = []
    for cause, own in parts.items():
        total = sum(points for points, _ in own)
        _, words = max(own) if total > 0 else min(own)
        found.append(Cause(cause, total, words))
    return found


def position_after(sample: State, seat: int, actions: Sequence[int]) -> State:
    """The position after these actions. It waits at the end of a turn, and so rolls nothing for the next."""
    state = sample.clone()
    state.pausing = True
    for action in actions:
        state.apply(seat, action)
    return state


class Adviser:
    """Puts a judge's findings into words. By default it knows only the scores and `Judge.reason`.

    It says nothing that a sample has made up, and leaves each as it is unless it says otherwise.
    """

    # A move is offered as a hint if it is within so many points of the best.
    close = 1.0
    # Someone waits for advice, which may search many decisions, so it makes `strong`'s playouts over this.
    haste = 1.0
    # Terms that only vary the bots' play.
    whims: tuple[str, ...] = ()

    def continues(self, state: State, seat: int) -> bool:
        """Whether the seat's decision is the rest of its last one."""
        return False

    def label(self, sample: State, seat: int, course: Course, labels: list[str]) -> str:
        """The name of a move that takes several gestures, which have these labels."""
        return ". ".join(labels)

    def when(self, state: State, seat: int, turn: int) -> str:
        """The moment of a decision in the seat's `turn`, from 1. A review lists one mistake of each."""
        return f"Turn {turn}"

    def reason(self, sample: State, seat: int, course: Course) -> str:
        """What the move does, as a sentence; or nothing."""
        *first, last = course.alone().actions
        if words := sample.game.judge.reason(position_after(sample, seat, first).clone(), seat, last):
            return words
        gain = _sure_gain(sample, seat, course)
        return f"Scores {counted(gain, 'point')} at once." if gain and gain > 0 else ""

    def causes(self, sample: State, seat: int, one: Course, other: Course) -> list[Cause]:
        """The parts of the difference between two moves, as said of the first."""
        gain, instead = _sure_gain(sample, seat, one), _sure_gain(sample, seat, other)
        if gain is None or instead is None or gain == instead:
            return []
        does = f"scores {counted(gain, 'point')}" if gain >= 0 else f"loses {counted(-gain, 'point')}"
        return [Cause("points", float(gain - instead), f"{does} at once, against {instead}")]

    def price(self, sample: State, seat: int, action: int) -> float:
        """A playout in points of the final score, for a review's costs. It may change the sample."""
        return sample.game.judge.playout(sample, seat, action)

    def later(self, sample: State, seat: int, worse: Course, better: Course) -> str:
        """What is said of the worse move when only playouts find it so, if they differ in one thing."""
        return ""


def _sure_gain(sample: State, seat: int, course: Course) -> int | None:
    """The points that the move scores, unless they hang on luck or on a secret."""
    actions, gains = course.alone().actions, set()
    for seed in range(SAMPLES):
        dealt = sample.sample(seat, seed)
        played, moves = DraftedGame(dealt).play(seat, [dealt.game.actions[action] for action in actions])
        if any(move["outcomes"] for move in moves):
            return None
        gains.add(played.draft(seat).state.scores()[seat] - dealt.scores()[seat])
    return gains.pop() if len(gains) == 1 else None
