"""Small pieces of English for messages, prompts and logs."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Final, Literal

_MOST_CHOICES: Final = 60
# No sound key comes near it.
_LONGEST_KEY: Final = 1000
# It ends before a Latin letter, a space or a sign, if one is near: those join nothing before them.
_PIECE: Final = re.compile(r".{1,32}[^\x00-\u02ff]{0,128}", re.DOTALL)


def quote(value: object) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python won't print an int of thousands of digits.
        return "a huge number"
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    choices = list(islice(known, 1000))
    if close := closest(word, choices):
        return f"Did you mean {quote(close)}?"
    more = " and others" if len(choices) > _MOST_CHOICES else ""
    shown = ", ".join(map(printable, choices[:_MOST_CHOICES]))
    return f"Choose from: {shown}{more}." if choices else "There are none."


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that is most like this one, or "" if none is close."""
    choices = {bare(choice[:100]): choice for choice in known}
    close = get_close_matches(bare(word[:100]), choices, n=1)
    return choices[close[0]] if close else ""


def printable(word: str) -> str:
    """A user's key, in quotes only where it would spoil a message."""
    return word if word.isprintable() and 0 < len(word) <= 60 else quote(word)


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Unicode's normal form, a piece at a time: Python's is quadratic in a run of combining marks."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _PIECE.findall(text))


def fold(text: str, keep_accents: bool = False) -> str:
    """Lower case with single plain spaces, without invisible characters or a word processor's forms."""
    if text.isascii():
        return " ".join(text.lower().split())
    dropped = ("Cf",) if keep_accents else ("Cf", "Mn")
    letters = normalized("NFKD", text).casefold()
    unwanted = {ord(c): None for c in set(letters) if unicodedata.category(c) in dropped}
    return " ".join(letters.translate(unwanted).split())


def bare(word: str) -> str:
    """A key or id in a normal form, which is the same for `New Trail`, `new_trail` and `new-trail`."""
    return fold(word[:_LONGEST_KEY]).replace(" ", "-").replace("_", "-")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
