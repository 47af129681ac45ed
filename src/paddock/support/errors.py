"""The error for input that can't be used."""


class BadInput(ValueError):
    """A file, option or name can't be used. The message names the place and the cause."""
