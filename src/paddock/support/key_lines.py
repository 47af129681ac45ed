"""Finds the line of a key in TOML or JSON that is known to be valid. Their parsers keep no lines."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple, TypeAlias

from paddock.support.words import bare

# The keys that lead to a value, from the outermost table inwards.
KeyPath: TypeAlias = tuple[str, ...]

TOKEN: Final = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}  |  '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?  |  ' [^'\n]*+ '?
    | \# [^\n]*+  |  [][{}=:,.\n]  |  [^][{}=:,.\s"'\#]++
    """,
    re.VERBOSE | re.DOTALL,
)
# More than a sound file has. Reading on would hold up a refusal for the sake of its line number.
_MOST_TOKENS: Final = 300_000


class Place(NamedTuple):
    """Where a key or a value is written. Keys and `word`, a value's text, are `bare`."""

    path: KeyPath
    line: int
    word: str = ""


def line_of(text: str, path: KeyPath, culprit: str = "") -> int | None:
    """The line of the culprit under this key, or else of the key, or else of its nearest table."""
    path, culprit = tuple(map(bare, path)), bare(culprit)
    best = Place((), 0)
    for place in places(text):
        if culprit and place.word == culprit and place.path[: len(path)] == path:
            return place.line
        if len(place.path) > len(best.path) and place.path == path[: len(place.path)]:
            best = place
        if best.path == path and not culprit:
            break
    return best.line or None


def places(text: str) -> Iterator[Place]:
    """The place of every key and value, in the order of the text. A list's entry has its index as its key."""
    line, brackets = 1, 0
    table: KeyPath = ()
    path: KeyPath = ()
    entries: dict[KeyPath, int] = {}
    # The lists and inline tables that are open. A list has the index of its current entry.
    nests: list[tuple[KeyPath, int | None]] = []
    in_value = text.lstrip().startswith("{")
    for match in islice(TOKEN.finditer(text), _MOST_TOKENS):
        token = match[0]
        if token == "\n" and not nests:
            # Only JSON, before its first brace, is in a value at the end of a line.
            in_value = in_value and not brackets and not path
            path, brackets = table, 0
        elif token[0] in "\n#.":
            pass
        elif token in ("]", "}") and nests:
            path, in_value = nests.pop()[0], True
        elif token == ",":
            path, index = nests[-1]
            in_value = index is not None
            nests[-1] = (path, None if index is None else index + 1)
        elif in_value:
            if nests and nests[-1][1] is not None:
                path = (*nests[-1][0], str(nests[-1][1]))
            yield Place(path, line, _word(token))
            if token in ("[", "{"):
                nests.append((path, 0 if token == "[" else None))
                in_value = token == "["
        elif token == "[":
            path, brackets = (), brackets + 1
        elif token == "]":
            if brackets == 2:
                entries[path] = entries.get(path, -1) + 1
                path = (*path, str(entries[path]))
                yield Place(path, line)
            table, in_value = path, True
        elif token in ("=", ":"):
            in_value = True
        else:
            path = (*path, str(entries[path]), _word(token)) if path in entries else (*path, _word(token))
            yield Place(path, line)
        line += token.count("\n")


def _word(token: str) -> str:
    try:
        return bare(json.loads(token) if token[0] == '"' and "\\" in token else token.strip("\"'"))
    except ValueError:
        return bare(token)
