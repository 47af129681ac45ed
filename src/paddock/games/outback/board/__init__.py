"""Outback Crossing on a page."""

from collections.abc import Sequence
from typing import Any

from paddock.games.outback.board.offers import offers_for
from paddock.games.outback.board.trails import Trails
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.text.log import line_for
from paddock.games.outback.text.tips import EFFECTS, catalogue
from paddock.kit import Board, Line, Offers, Question, Region, Tip, View
from paddock.kit.extras import grid, outline, starting_points_in_words

# The species that the sprite has drawings of. Any other gets a paw print, its letter and a spare colour.
DRAWN = ("kangaroo", "wombat", "echidna", "platypus", "dingo", "emu", "devil")


class OutbackBoard(Board):
    def __init__(self, game: Outback) -> None:
        self._game = game
        self._trails = Trails(game.tiles)

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        def region(name: str, *keys: str, **more: Any) -> Region:
            return Region(f"{name}.html", {key: view[key] for key in keys} | more)

        mine = {} if seat is None else view["seats"][seat]
        return {
            "board": region("board", "cells", "claims", "picked", names=names, me=seat),
            "players": region("players", "seats", names=names, me=seat),
            "tray": region("tray", "bag", "action", me=seat, mine=mine),
            "summary": region("summary", "spent"),
        }

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        return offers_for(self._trails, view, seat, question, names)

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line | None:
        return line_for(self._trails, event, names)

    def result(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        players = [
            {"seat": n, "name": names[n], "score": seat["score"]} for n, seat in enumerate(view["seats"])
        ]
        ranked = sorted(players, key=lambda player: -player["score"])
        return {"players": ranked, "cells": view["cells"], "claims": view["claims"]}

    def text(self, view: View) -> str:
        cells = [tile or "." for tile in view["cells"].values()]
        return outline(view | {"cells": grid(cells, self._game.tiles.grid.size)})

    def tips(self) -> dict[str, Tip]:
        return catalogue(self._game)

    def constants(self) -> dict[str, Any]:
        game = self._game
        box = game.box.parts
        art = {name: name if name in DRAWN else "animal" for name in box.species} | {"wild": "wild"}
        art |= {name: action.effect for name, action in box.actions.items()}
        added = [name for name in box.species if name not in DRAWN]
        return {
            "box": box,
            "origin_of": game.box.origin,
            "art": art,
            "colours": art | {name: f"spare-{n}" for n, name in enumerate(added)},
            "effects": EFFECTS,
            "trails": self._trails,
            "side": game.tiles.side,
            "players_count": game.players,
            "starting_points": game.starting_points,
            "starting_rules": list(starting_points_in_words(box.setup.starting_points)),
        }
