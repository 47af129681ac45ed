"""Menus of what a box holds, and the small controls that many forms share."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from paddock.games.dinogenics.board.catalogue import SETS
from paddock.kit.extras import Control, Group, Menu, Number, Series, Values, get

PLAYERS = ("2", "3", "4", "5")


def table(box: Values, *path: str) -> Values:
    """The table at a path. It is empty if it has vanished with its last entry."""
    return get(box, path) or {}


def whole(value: Any, otherwise: int) -> int:
    """A number field's value, or `otherwise` if what was typed is no whole number."""
    return value if isinstance(value, int) else otherwise


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(n: int) -> str:
    return f"{n}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(n, 'th') }"


def titles(
    box: Values, name: str, heading: str = "", only: Callable[[Values], bool] = bool
) -> dict[str, str]:
    # A colon and a plain space would start a heading.
    return {
        key: (f"{heading}: " if heading else "") + (entry.get("title") or key).replace(": ", ":\xa0")
        for key, entry in table(box, name).items()
        if only(entry)
    }


def by_set(box: Values, name: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, heading in SETS.items():
        members = {n for n, entry in table(box, name).items() if entry.get("set", "core") == key}
        for n, label in titles(box, name, heading).items():
            if n in members:
                found[n] = f"{label} ({n})" if is_numbered(name, n) else label
    return found


def is_numbered(table: str, name: str) -> bool:
    """Whether this is a news card whose id is its number in the rulebook."""
    return table == "news" and re.fullmatch(r"[A-Z]?\d+", name) is not None


def creatures(box: Values, heading: str = "") -> dict[str, str]:
    return titles(box, "species", heading, lambda species: species.get("role") != "wild")


def first(choices: Mapping[str, str]) -> str:
    return next(iter(choices), "")


def picks(
    key: str,
    label: str,
    noun: str,
    choices: Mapping[str, str],
    held: Any = (),
    *,
    hint: str = "",
    optional: bool = False,
) -> Series:
    """A list of menus. A new one starts at a choice that is not yet `held`."""
    blank = next((choice for choice in choices if choice not in (held or ())), first(choices))
    return Series(
        key,
        label,
        lambda at, _: Menu(at, f"{capital(noun)} {int(at) + 1}", choices),
        noun,
        blank,
        inline=True,
        hint=hint,
        optional=optional,
    )


def ranked(key: str, label: str, noun: str = "", hint: str = "") -> Series:
    """A figure for the first, the second, and so on."""
    return Series(key, label, lambda at, _: Number(at, ordinal(int(at) + 1)), noun, 0, inline=True, hint=hint)


def by_players(box: Values, key: str, label: str, hint: str = "") -> Group:
    """A figure for each player count. The box's figures for workers decide which counts there are."""
    needed = () if key == "workers" else table(box, "setup", "workers")
    figures = [Number(count, f"{count} players", optional=count not in needed) for count in PLAYERS]
    return Group(key, label, figures, inline=True, hint=hint)


def row(*controls: Control, label: str = "", hint: str = "") -> Group:
    return Group("", label, controls, inline=True, hint=hint)
