"""A view as plain text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

_WIDTH: Final = 100


def outline(view: Mapping[str, Any]) -> str:
    """A line a key, or an indented block where that is too long. What is empty is left out."""
    return "\n".join(_lines(view))


def grid(squares: Sequence[str], columns: int) -> str:
    """Squares under the letters of their columns, and beside the numbers of their rows."""
    letters = [chr(ord("a") + column) for column in range(columns)]
    rows = [squares[first : first + columns] for first in range(0, len(squares), columns)]
    width = max(map(len, squares))
    return "\n".join(
        f"{number or '':>2} {' '.join(square.ljust(width) for square in row)}".rstrip()
        for number, row in enumerate([letters, *rows])
    )


def _lines(parts: Mapping[str, Any] | Sequence[Any]) -> Iterator[str]:
    for key, value in _filled(parts) if isinstance(parts, Mapping) else enumerate(parts):
        short = in_a_line(value)
        if "\n" not in short and (len(short) <= _WIDTH or isinstance(value, str) or _is_flat(value)):
            yield f"{key}: {short}"
        else:
            yield f"{key}:"
            block = value.split("\n") if isinstance(value, str) else _lines(value)
            yield from (f"  {line}" for line in block)


def _is_flat(value: Any) -> bool:
    return not isinstance(value, Mapping) and not any(isinstance(it, Mapping | list | tuple) for it in value)


def _filled(parts: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return [(key, value) for key, value in parts.items() if value is not None and in_a_line(value)]


def in_a_line(value: Any) -> str:
    """Any JSON data as one line."""
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {_within(item)}" for key, item in _filled(value))
    if isinstance(value, list | tuple):
        return ", ".join(map(_within, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


def _within(value: Any) -> str:
    return f"({in_a_line(value)})" if isinstance(value, Mapping | list | tuple) else in_a_line(value)
