"""What every notation for typed positions shares: numbered lines, comments and forgiving letters."""

from typing import NamedTuple

from paddock.engine.errors import BadInput
from paddock.engine.words import fold


class Line(NamedTuple):
    number: int
    text: str

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"line {self.number}: {cause}")


def lines_of(text: str) -> list[Line]:
    """The lines that say something, without their `#` comments."""
    # Not splitlines(), which would count lines that an editor doesn't.
    lines = [Line(number, line.partition("#")[0]) for number, line in enumerate(text.split("\n"), 1)]
    return [line for line in lines if fold(line.text).strip(" ,;")]
