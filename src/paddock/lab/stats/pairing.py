"""Chooses where a changed box meets the one that it started from."""

from typing import Any, Final, NamedTuple

from paddock.boxes.editing import Revision
from paddock.boxes.editor import Editor, Use
from paddock.boxes.loading import Box
from paddock.engine.game import Game
from paddock.lab.run.matches import Match
from paddock.support.errors import BadInput
from paddock.support.words import listed
from paddock.titles.game_spec import spec_of
from paddock.titles.title import Title

LEVEL: Final = "normal"


class Pairing:
    """The settings at which two boxes can be compared, by the names of the editor's uses, or "" if none."""

    def __init__(self, title: Title, base: Box, box: Box) -> None:
        self._title, self._base, self._box = title, base, box
        editor = title.editor() if title.editor else Editor()
        entries = Revision(title, editor, base, box, box.values).entries
        changed = {path for path, entry in entries.items() if entry.is_changed}
        self._uses = editor.uses(box) or {"": Use("The usual game", sorted(changed), {})}
        former = editor.uses(base)
        self._settings = {
            name: _Setting(
                len(changed & {*use.entries, *former.get(name, use).entries}),
                name in former or self._opens(use.options),
            )
            for name, use in self._uses.items()
        }

    def offered(self) -> dict[str, str]:
        """The label of each setting that both boxes have."""
        return {name: self._uses[name].label for name, setting in self._settings.items() if setting.is_shared}

    def has_changes(self, name: str) -> bool:
        return self._settings[name].changes > 0

    def choose(self, wanted: str) -> str:
        """The `wanted` setting, or else the first of those in which most changes are in play."""
        if wanted in self._uses:
            names = [wanted]
        else:
            names = [name for name in self._uses if self.has_changes(name)] or list(self._uses)
        shared = [name for name in names if self._settings[name].is_shared]
        if not shared:
            lacking = listed((self._uses[name].label for name in names[:3]), "or")
            why = "" if wanted in self._uses else " Your changes are in play nowhere else."
            raise BadInput(
                f"{self._base.name} has no {lacking}, so there is nothing to compare that with.{why}"
            )
        return max(shared, key=lambda name: self._settings[name].changes)

    def matches(self, name: str, seed: int) -> tuple[Match, ...]:
        games = self._games(self._uses[name].options)
        return tuple(Match(spec_of(game), (LEVEL,) * game.sitters, seed) for game in games)

    def _games(self, options: dict[str, Any]) -> tuple[Game, Game]:
        new = self._title.open(self._box, options)
        try:
            return self._title.open(self._base, options | {"players": new.players}), new
        except BadInput as error:
            raise BadInput(f"{self._base.name} can't be played at this setting. {error}") from None

    def _opens(self, options: dict[str, Any]) -> bool:
        try:
            self._games(options)
        except BadInput:
            return False
        return True


class _Setting(NamedTuple):
    """How many changed entries are in play at a setting, and whether both boxes have it."""

    changes: int
    is_shared: bool
