"""Small pieces of English for messages, prompts and logs."""

from collections.abc import Iterable
from difflib import get_close_matches


def quote(value: object) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    try:
        text = repr(value)
    except ValueError:  # Python won't print an int of thousands of digits.
        return "a huge number"
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    choices = list(known)
    close = get_close_matches(word[:100].lower(), choices, n=1)
    if close:
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(choices)}." if choices else "There are none."


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last
