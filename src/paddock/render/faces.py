"""The entries of a box, as its editor draws them."""

import json
from typing import Any

from markupsafe import Markup

from paddock.boxes.editor import Editor, Use
from paddock.boxes.loading import Box
from paddock.engine.game import Game
from paddock.render.board_renderer import BoardRenderer
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.titles.title import Title


class Faces:
    def __init__(self, title: Title, editor: Editor, box: Box) -> None:
        self._title, self._editor, self._box = title, editor, box
        self.uses: dict[str, Use] = editor.uses(box)
        self._games: dict[str, Game] = {}
        self._renderers: dict[Game, BoardRenderer] = {}
        self._faces: dict[KeyPath, Markup] = {}

    def face(self, entry: KeyPath) -> Markup:
        if entry not in self._faces:
            try:
                game = self._game(self._editor.setting(self._box, entry))
            except BadInput as error:
                return Markup('<p class="problem">{}</p>').format(error)
            if game not in self._renderers:
                self._renderers[game] = BoardRenderer(game)
            region = self._editor.face(game, entry)
            self._faces[entry] = self._renderers[game].draw(region) if region else Markup()
        return self._faces[entry]

    def can_be_given(self, entry: KeyPath) -> bool:
        """Whether an experiment can hand it to a seat, in the first way to play that uses it."""
        options = next((use.options for use in self.uses.values() if entry in use.entries), {})
        try:
            return ".".join(entry) in self._title.gifts(self._game(options)).offered
        except BadInput:
            return False

    def _game(self, options: dict[str, Any]) -> Game:
        setting = json.dumps(options)
        if setting not in self._games:
            self._games[setting] = self._title.open(self._box, dict(options))
        return self._games[setting]
