"""Turns a game into the equations of a least-squares temporal-difference fit of a position's worth."""

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from paddock.titles.judge import Features
from paddock.titles.trainable import Example

# The share of a turn's error that is passed on to the position before it.
TRACE: Final = 0.6


class Transition(NamedTuple):
    """One turn: the features before and after it, and the points that it gained.

    The features of its `luck` are 0 on average, and are fitted too, which takes noise out of the others.
    A turn that `explores` was not played as the fit supposes, so nothing is learnt from it.
    """

    before: Features
    after: Features
    gain: float
    luck: Features
    explores: bool = False


def temporal_differences(turns: Iterable[Transition]) -> Iterator[Example]:
    """The examples from one game's turns, in order. The last turn has no features after it."""
    trace: Features = {}
    for turn in turns:
        if turn.explores:
            trace = {}
            continue
        trace = _plus(turn.before, trace, TRACE)
        yield Example(_plus(turn.before, turn.after, -1.0) | turn.luck, turn.gain, trace | turn.luck)


def _plus(first: Features, second: Features, times: float) -> Features:
    return first | {name: first.get(name, 0.0) + times * amount for name, amount in second.items()}
