"""Finds the installed games."""

from __future__ import annotations

from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, Any

from paddock.engine.errors import BadInput
from paddock.engine.game import Game
from paddock.engine.title import Title
from paddock.engine.words import quote, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points  # slow to import

    return {entry.name: entry for entry in entry_points(group="paddock.games")}


def title_named(name: str) -> Title:
    entries = _entry_points()
    entry = entries.get(str(name).strip().lower())
    if entry is None:
        raise BadInput(f"There is no game called {quote(name)}. {suggest(str(name), entries)}")
    title: Title = entry.load()
    return title


def titles() -> list[Title]:
    return sorted(map(title_named, _entry_points()), key=lambda title: (title.order, title.name))


def load(game: str, box: str | PathLike[str] | None = None, **options: Any) -> Game:
    """A game by name, with a box by name or path, and options such as `players`."""
    from paddock.engine.boxes import find_box  # brings in Pydantic

    title = title_named(game)
    return title.open(find_box(title, box), options)
