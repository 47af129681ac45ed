"""The errors that the engine raises."""


class IllegalAction(ValueError):
    """The seat may not take that action now. The state is unchanged."""


class BrokenState(Exception):
    """A state has lost or gained a piece, or breaks another invariant of its game."""
