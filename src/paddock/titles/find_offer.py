"""Finds the offer on a board by which a player would begin a run of actions."""

from collections.abc import Iterator, Sequence
from string import digits
from typing import NamedTuple

from paddock.support.words import listed
from paddock.titles.board import Brush, Offers, Stamp


class Offered(NamedTuple):
    """One gesture: its actions, the targets to point at, and the piece that it puts on each.

    A stamp's piece `covers` these columns and rows from its one target.
    """

    label: str
    actions: list[str]
    targets: list[str]
    piece: str = ""
    covers: tuple[tuple[int, int], ...] = ()


def offered(offers: Offers, actions: Sequence[str]) -> Offered:
    """The offer that takes the most of these actions at once, or else just the first action."""
    run = list(actions)
    found = [offer for offer in _candidates(offers, run) if offer.actions[:1] == run[:1]]
    if whole := [offer for offer in found if offer.actions == run[: len(offer.actions)]]:
        return max(whole, key=lambda offer: len(offer.actions))
    return found[0]._replace(actions=run[:1]) if found else Offered(run[0].capitalize(), run[:1], [])


def _candidates(offers: Offers, run: list[str]) -> Iterator[Offered]:
    for target, pick in offers.picks.items():
        yield Offered(pick.label, pick.actions, [target], pick.ghost)
    for button in offers.buttons:
        yield Offered(button.label, button.actions, [])
    for tool in offers.tools:
        rest = run[len(tool.first) :]
        yield from _stamped(tool, rest) if isinstance(tool, Stamp) else _painted(tool, rest)


def _stamped(tool: Stamp, run: list[str]) -> Iterator[Offered]:
    for shape in tool.shapes:
        for square in tool.squares:
            if run and shape.action.format(square) == run[0]:
                label = f"{shape.label}, on {square}"
                yield Offered(label, tool.first + run[:1], [square], shape.piece, tuple(shape.covers))


def _painted(tool: Brush, run: list[str]) -> Iterator[Offered]:
    named, stroke = {tool.action.format(square): square for square in tool.squares}, run[: tool.size]
    if len(stroke) == tool.size and all(action in named for action in stroke):
        squares = [named[action] for action in stroke]
        in_order = sorted(squares, key=lambda square: (square.rstrip(digits), len(square), square))
        yield Offered(f"{tool.label} on {listed(in_order)}", tool.first + stroke, squares, tool.piece)
