"""What DiNO keeps track of, besides its park. All of it lies in the open."""

from typing import NamedTuple


class Stack(NamedTuple):
    species: int
    cards: int


class Mind(NamedTuple):
    """DiNO's sorted cards and its memory. Rules S19, S20, S36."""

    # Its preferred species, first choice first, and its other cards but for wilds, from the top down.
    stacks: tuple[Stack, ...] = ()
    spares: tuple[int, ...] = ()
    # The edges on which it has lost a fence, oldest loss first.
    gaps: tuple[int, ...] = ()
    # The action cards drawn since the last shuffle.
    discards: tuple[int, ...] = ()
