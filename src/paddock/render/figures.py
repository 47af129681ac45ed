"""The pictures on a page of rules: real positions, drawn by the board's own templates.

A game's `board/figures.toml` names a shipped box and lists positions. Each starts from `options` and a
`seed`, or comes `after` an earlier one, and then plays its `moves`. The template `figures/NAME.html` gets
the position NAME as `at`.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Final

from markupsafe import Markup

from paddock.boxes.loading import find_box
from paddock.engine.events import Event, seen_by
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.render.board_renderer import renderer_of
from paddock.render.pictures import board_of, ending
from paddock.titles.board import Offers, View
from paddock.titles.title import Title

_PLAYERS: Final = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")
_TAG: Final = re.compile(r"<\w[^<>]*>")
_TARGET: Final = re.compile(r'\sdata-target="([^"]*)"')
_CLASS: Final = re.compile(r'\sclass="([^"]*)"')
_DATA: Final = re.compile(r"""\sdata-[\w-]+(?:="[^"]*"|='[^']*')?""")


@dataclass(frozen=True, eq=False)
class Position:
    """A figure's position, as the first seat sees it. `events` are those of its moves from `before`."""

    state: State
    events: list[Event]
    before: Position | None

    @property
    def names(self) -> list[str]:
        return [*_PLAYERS[: self.state.game.sitters], *self.state.game.automata]

    @cached_property
    def view(self) -> View:
        return self.state.view(0)

    @property
    def frame(self) -> str:
        """The classes of the layout's outermost element, under which the board's styles apply."""
        return _classes(_TAG.findall(self._layout)[0])

    def told(self, *kinds: str) -> list[str]:
        """What the log says of the events of these kinds."""
        board, seen = board_of(self.state.game), (seen_by(event, 0) for event in self.events)
        lines = (board.line(event, self.names) for event in seen if event and event["kind"] in kinds)
        return [line.text for line in lines if line]

    def draw(self, region: str, lit: Collection[str] = (), offering: bool = False) -> Markup:
        """A region, with some targets lit. While it is `offering`, those that may be chosen glow."""
        game = self.state.game
        regions = board_of(game).regions(self.view, 0, self.names)
        if self.state.is_over:
            regions["result"] = ending(self.state, self.view, self.names)
        html = str(renderer_of(game).draw(regions[region]))
        glowing = self._offers().picks if offering else {}

        def pictured(found: re.Match[str]) -> str:
            tag, target = _DATA.sub("", found[0]), _TARGET.search(found[0])
            if target is None:
                return tag
            name = target[1]
            classes = f"{_classes(tag)} lit" if name in lit else _classes(tag)
            # Styles go by these attributes, but without a name nothing can be pointed at.
            flags = "data-target data-legal" if name in glowing else "data-target"
            return f'{_CLASS.sub("", tag)[:-1]} class="{classes}" {flags}>'

        holder = next(tag for tag in _TAG.findall(self._layout) if f'data-region="{region}"' in tag)
        return Markup(f'<div class="{_classes(holder)}">{_TAG.sub(pictured, html)}</div>')

    def _offers(self) -> Offers:
        question = DraftedGame(self.state).question(0)
        assert question is not None, "the first seat has no decision"
        return board_of(self.state.game).offers(self.view, 0, question, self.names)

    @property
    def _layout(self) -> str:
        return renderer_of(self.state.game).draw_json("layout.html", b"{}")


def _classes(tag: str) -> str:
    found = _CLASS.search(tag)
    return found[1] if found else ""


@cache
def positions(title: Title) -> dict[str, Position]:
    """A game's positions by name, which are none if it has no figures."""
    path = title.folder / "board" / "figures.toml"
    if not path.is_file():
        return {}
    written: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))
    box, found = find_box(title, written["box"]), dict[str, Position]()
    for name, entry in written["positions"].items():
        before = found[entry["after"]] if "after" in entry else None
        state = before.state.clone() if before else title.open(box, entry["options"]).new(entry["seed"])
        events = state.events = []
        for move in entry["moves"]:
            seat = state.to_act()[0]
            state.apply(seat, state.parse(seat, move))
        found[name] = Position(state, events, before)
    return found


def figure(game: Game, name: str) -> Markup:
    """A figure's HTML. It uses the figure's own box, since an edited one could make its moves illegal."""
    at = positions(game.title)[name]
    return _drawn(at, name, at.state.game.box.digest != game.box.digest)


@cache
def _drawn(at: Position, name: str, is_other_box: bool) -> Markup:
    data = {"at": at, "name": name, "other_box": at.state.game.box.name if is_other_box else ""}
    return Markup(renderer_of(at.state.game).render(f"figures/{name}.html", data))
