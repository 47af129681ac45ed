"""All that the commands print. Text from users is shown as text, on any console."""

import io
import json
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final

# Control characters, and those that end a line or reorder the rest of it.
_UNSAFE: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def abandon_stdout() -> None:
    """Points stdout at nothing, or Python would report the closed pipe as it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def say(line: str = "") -> None:
    print(_plain(line))


def complain(message: str) -> None:
    with suppress(OSError):
        print(f"paddock: {_plain(message)}", file=sys.stderr)


def say_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, indent=2))


def say_columns(rows: Sequence[Sequence[str]], align: str) -> None:
    """Prints a table, with a `<` or `>` in `align` for each column. Rows are never wrapped or cut."""
    from rich.cells import cell_len

    texts = [[_plain(text) for text in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    for row in texts:
        cells = []
        for text, width, side in zip(row, widths, align, strict=True):
            padding = " " * (width - cell_len(text))
            cells.append(text + padding if side == "<" else padding + text)
        print("  ".join(cells).rstrip())


def _plain(text: str) -> str:
    """The text as the console will get it, so that columns can be measured."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    text = _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
    return text.encode(encoding, "backslashreplace").decode(encoding)
