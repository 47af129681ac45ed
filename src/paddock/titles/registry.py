"""Finds the installed games. One that is broken is left out, and says why when it is asked for."""

from __future__ import annotations

import re
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, Any, Final

from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.titles.plain_board import PlainBoard
from paddock.titles.title import Title

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GAME_NAME: Final = re.compile("[a-z][a-z0-9-]*")


@cache
def _entry_points() -> dict[str, list[EntryPoint]]:
    """The games' entry points by name. The first with a name counts, and Paddock's own come first."""
    from importlib.metadata import entry_points  # slow to import

    found: dict[str, list[EntryPoint]] = {}
    for entry in sorted(entry_points(group="paddock.games"), key=lambda it: (not _is_ours(it), it.value)):
        found.setdefault(entry.name.lower(), []).append(entry)
    return found


def _is_ours(entry: EntryPoint) -> bool:
    return entry.value.startswith("paddock.")


@cache
def _loaded(name: str) -> Title | str:
    """The title, or what is wrong with it."""
    entry = _entry_points()[name][0]
    if _is_ours(entry):
        title: Title = entry.load()
        return title
    try:
        return _load_checked(entry)
    except BadInput as error:
        return _fault(entry, str(error))
    except (Exception, SystemExit) as error:
        return _fault(entry, _describe(error))


def _load_checked(entry: EntryPoint) -> Title:
    from paddock.boxes.loading import find_box  # brings in Pydantic

    if not GAME_NAME.fullmatch(entry.name):
        raise BadInput("its name should be small letters, digits and dashes, from a letter.")
    title = entry.load()
    if not isinstance(title, Title):
        raise BadInput(f"it should be a Title, but is a {type(title).__name__}.")
    if title.name != entry.name:
        raise BadInput(f"its Title has another name, {quote(title.name)}.")
    if title.schema.model_fields:
        _require_file(title, "box/*.toml")
    if title.board is not PlainBoard:
        _require_file(title, "board/templates/layout.html")
    # What the rules have left out shows now, and not at the first table.
    opening = title.open(find_box(title), {}).new(0)
    opening.clone().view()
    return title


def _require_file(title: Title, pattern: str) -> None:
    if not any(title.folder.glob(pattern)):
        raise BadInput(f"there is no {pattern} in {title.folder}. Is it in the package's data?")


def _describe(error: BaseException) -> str:
    from traceback import extract_tb

    place = extract_tb(error.__traceback__)[-1]
    where = "" if "importlib" in place.filename else f" ({place.filename}, line {place.lineno})"
    return f"{type(error).__name__}: {error}{where}"


def _fault(entry: EntryPoint, cause: str) -> str:
    return f"The game {quote(entry.name)}, from {entry.value}, can't be used: {cause}"


def title_named(name: str) -> Title:
    """The game with this short name or, failing that, with this label."""
    entries, key = _entry_points(), str(name).strip().lower()
    if key not in entries:
        for labelled in titles():
            if labelled.is_called(key):
                return labelled
        raise BadInput(f"There is no game called {quote(name)}. {suggest(str(name), entries)}")
    title = _loaded(key)
    if isinstance(title, str):
        raise BadInput(title)
    return title


def is_installed(name: str) -> bool:
    """Whether a game has this short name, even a broken one."""
    return name in _entry_points()


def titles() -> list[Title]:
    sound = [title for title in map(_loaded, _entry_points()) if isinstance(title, Title)]
    return sorted(sound, key=lambda title: (title.order, title.name))


def faults() -> list[str]:
    """Why each game that is installed, but not among the titles, is left out."""
    broken = [fault for fault in map(_loaded, _entry_points()) if isinstance(fault, str)]
    return broken + [
        _fault(other, f"{first.value} has that name.")
        for first, *others in _entry_points().values()
        for other in others
        if other.value != first.value
    ]


def load(game: str, box: str | PathLike[str] | None = None, **options: Any) -> Game:
    """A game by name, with a box by name or path, and options such as `players`."""
    from paddock.boxes.loading import find_box  # brings in Pydantic

    title = title_named(game)
    opened = title.open(find_box(title, box), options)
    opened.has_default_box = box is None
    return opened
