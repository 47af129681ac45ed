"""DinoGenics in the box editor."""

from typing import Any

from paddock.games.dinogenics.editor import automa, components, faces, figures, following, uses, ways
from paddock.games.dinogenics.editor.menus import is_numbered
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.kit import Box, Region
from paddock.kit.extras import Editor, KeyPath, Use, Values


class DinoGenicsEditor(Editor):
    kinds = (*components.KINDS, *figures.KINDS, *ways.KINDS, *automa.KINDS)

    def face(self, game: DinoGenics, entry: KeyPath) -> Region:
        return faces.face(game, entry)

    def setting(self, box: Box, entry: KeyPath) -> dict[str, Any]:
        """A mode with eDNA, since the others would show an effect that names it as giving DNA."""
        sets = {kind.set for kind in box.parts.species.values() if kind.deck == "edna"}
        modes = (name for name, mode in box.parts.modes.items() if sets.intersection(mode.sets))
        return {"mode": next(modes, next(iter(box.parts.modes)))}

    def uses(self, box: Box) -> dict[str, Use]:
        return uses.uses(box)

    def number(self, entry: KeyPath) -> str:
        return entry[-1] if is_numbered(entry[0], entry[-1]) else ""

    def clue(self, entry: KeyPath) -> str:
        return f"Find the news card with the number {entry[-1]}." if is_numbered(entry[0], entry[-1]) else ""

    def settle(self, box: Values, entry: KeyPath) -> None:
        following.settle(box, entry)
