"""Reads TOML that a person wrote, within a limit of nesting."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, Final

from paddock.support.errors import BadInput
from paddock.support.key_lines import TOKEN, KeyPath, places
from paddock.support.words import quote

_DEPTH_CHANGE: Final = {"[": 1, "{": 1, "]": -1, "}": -1}
_AFTER_A_KEY: Final = re.compile(r"[ \t]*+[]=.]")
_CURLY_QUOTES: Final = re.compile("[\u2018\u2019\u201c-\u201e]")
# A block that was copied from a Markdown page with its fences.
_FENCED: Final = re.compile(r"(\s*+)```\w*+[ \t]*+(\n.*\n)[ \t]*+```\s*+", re.DOTALL)
# No number in a box is above 10,000.
_THOUSANDS: Final = re.compile(r"(?<![\w.])(?:[1-9]|10),\d{3}(?![\w.])")
_SPACED_NUMBERS: Final = re.compile(r"\d,[ \t]+-?\d")


def parse_toml(text: str, name: str, most_depth: int) -> dict[str, Any]:
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    _check_nesting(text, name, most_depth)
    try:
        return tomllib.loads(TOKEN.sub(_mended, text))
    except ValueError as error:
        cause, _, where = str(error).rpartition(" (at ")
    if not cause:
        raise BadInput(f"{name}: is not valid TOML: a number has thousands of digits.")
    at = re.match(r"line (\d+)", where)
    number = int(at[1]) if at else text.rstrip().count("\n") + 1
    line = text.split("\n")[number - 1]
    hint = ' Use straight quotes: ".' if _CURLY_QUOTES.search(line) else ""
    cause = f"{cause[:200]}. The line is {quote(line.strip())}.{hint}"
    raise BadInput(f"{name}, line {number}: is not valid TOML: {cause}")


def split_thousands(text: str) -> Iterator[tuple[KeyPath, str]]:
    """Each number such as `1,200` in a list of valid TOML, with the key of the list.

    On a line that has no space between any of its numbers, it is taken to be two.
    """
    lines = TOKEN.sub(_without_words, text).split("\n")
    suspects = {
        number: found[0]
        for number, line in enumerate(lines, 1)
        if (found := _THOUSANDS.search(line)) and _SPACED_NUMBERS.search(line)
    }
    if not suspects:
        return
    for place in places(text):
        written = suspects.get(place.line, "")
        if written and place.word == written[-3:]:
            yield place.path[:-1], written


def _without_words(match: re.Match[str]) -> str:
    """A token, except that a string or a comment is cut down to its line breaks."""
    token = match[0]
    return "\n" * token.count("\n") if token[0] in "\"'#" else token


def _check_nesting(text: str, name: str, most_depth: int) -> None:
    """Refuses deep nesting, since the parser recurses on brackets and is quadratic in a dotted key."""
    brackets = dots = 0
    for match in TOKEN.finditer(text):
        token = match[0]
        brackets = max(0, brackets + _DEPTH_CHANGE.get(token, 0))
        if token == ".":
            dots += 1
        elif token in ("\n", ",", "="):
            dots = 0
        if max(brackets, dots) > most_depth:
            line = text.count("\n", 0, match.start()) + 1
            raise BadInput(f"{name}, line {line}: nests deeper than the limit of {most_depth} levels.")


def _mended(match: re.Match[str]) -> str:
    """A token with two slips mended that TOML refuses: `True`, and an accented key without quotes."""
    token = match[0]
    if token.lower() in ("true", "false"):
        return token.lower()
    is_word = not token.isascii() and re.fullmatch(r"[\w-]+", token)
    return f'"{token}"' if is_word and _AFTER_A_KEY.match(match.string, match.end()) else token
