"""Bazaar games with a known deal."""

from paddock.engine.chance import Scripted
from tests.toys.bazaar import bazaar

PLANS = ("0: mark 1, mark 3", "1: mark 3, mark 5")


def opening(players=2, then=(), **options):
    """Seats hold a fig, a jar and a rug, and the die allows stalls 1, 3 and 5. `then` is later luck."""
    game = bazaar(players=players, **options)
    state = game.blank(Scripted(["fig", "fig", *["fig", "jar", "rug"][:players], "1", *then]))
    state.begin()
    return state


def moves(lines):
    """Each line is a seat and its actions, as in `0: peek, rest`."""
    for line in lines:
        seat, _, names = line.partition(": ")
        for name in names.split(", "):
            yield int(seat), name


def act(state, *lines):
    for seat, name in moves(lines):
        state.apply(seat, state.parse(seat, name))
    return state


def sit(drafted, *lines, confirms=True):
    for seat, name in moves(lines):
        drafted, _ = drafted.play(seat, [name], confirms)
    return drafted
