"""The score pad: tiles and tokens, tapped in from a real board."""

from collections import Counter
from typing import ClassVar, Final

from paddock.games.outback.board import OutbackBoard
from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.real_table import Claim, breach, edge_of, points_behind
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.scoring import TrailScore, score_trail
from paddock.games.outback.text import pad as words
from paddock.kit import Box, Title
from paddock.kit.extras import NOT_ON_PAD, BadInput, KeyPath, Need, PadPage, ScorePad

NO_TILE: Final = "-"


class OutbackPad(ScorePad):
    blurb = "Tap in the tiles and tokens, and see what each trail scores."
    styles = ("pieces.css", "board.css", "pads.css")
    screens: ClassVar = {"tiles": "Tiles", "tokens": "Tokens"}

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        self._parts: OutbackBox = box.parts
        self._cells: list[int] = []
        # The seat on each claimed spot.
        self._owners: dict[int, int] = {}
        # The cell that the next tile goes on.
        self._cursor: int | None = None
        self.seat_players(self.players)

    def seat_players(self, players: int) -> None:
        """Keeps what still fits with so many players."""
        super().seat_players(players)
        game = self.open({"players": players})
        assert isinstance(game, Outback)
        self._game, self._tiles = game, game.tiles
        owners, self._owners = self._owners, {}
        if len(self._cells) != len(game.grid.cells):
            self._cells, self._cursor, owners = [EMPTY] * len(game.grid.cells), 0, {}
        for spot, seat in owners.items():
            if seat < players and not self._why_not(seat, spot):
                self._owners[spot] = seat

    def look(self, screen: str, where: str) -> None:
        if screen != "tiles":
            super().look(screen, where)
            return
        self.screen = screen
        self._cursor = _index(self._tiles.grid.cells, where) if where else self._next_empty(0)

    def enter_own(self, verb: str, rest: str) -> None:
        if verb == "tile":
            self._place(EMPTY if rest == NO_TILE else _index(self._tiles.ids[: self._tiles.wild + 1], rest))
        elif verb == "token":
            self._toggle_token(_index(self._tiles.grid.spots, rest))
        else:
            raise BadInput(NOT_ON_PAD)

    def _place(self, tile: int) -> None:
        if self._cursor is None:
            raise BadInput(words.BOARD_IS_FULL)
        self._cells[self._cursor] = tile
        self._cursor = self._next_empty(self._cursor + 1)

    def _next_empty(self, start: int) -> int | None:
        cells = [*range(start, len(self._cells)), *range(start)]
        return next((cell for cell in cells if self._cells[cell] == EMPTY), None)

    def _toggle_token(self, spot: int) -> None:
        if spot in self._owners:
            self.seat = self._owners.pop(spot)
            return
        if cause := self._why_not(self.seat, spot):
            raise BadInput(cause[0].upper() + cause[1:])
        self._owners[spot] = self.seat
        if not self._tokens_left(self.seat):
            self.seat = min(self.seat + 1, self.players - 1)

    def _tokens_left(self, seat: int) -> int:
        return self._game.tokens - list(self._owners.values()).count(seat)

    def _why_not(self, seat: int, spot: int) -> str:
        names = self.names()
        if not self._tokens_left(seat):
            return words.NO_TOKEN_LEFT.format(name=names[seat])
        earlier = [Claim(names[owner], other) for other, owner in self._owners.items()]
        return breach(self._parts, self._tiles, self.players, Claim(names[seat], spot), earlier)

    def _trail(self, spot: int) -> list[int]:
        return [self._cells[cell] for cell in self._tiles.grid.trails[spot // 2]]

    def _score(self, spot: int) -> TrailScore:
        return score_trail(self._tiles, self._trail(spot), self._tiles.shown[spot])

    def rulings(self) -> list[str]:
        applies = {
            words.BY_NUMBER: True,
            words.ALL_DIFFERENT: any(self._score(spot).all_different for spot in self._owners),
            words.BEST_WILD: any(self._tiles.wild in self._trail(spot) for spot in self._owners),
            words.SHARED_WIN: len(self.winners()) > 1,
        }
        return [ruling for ruling in applies if applies[ruling]]

    def scores(self) -> list[int]:
        scores = self._game.starting_points.copy()
        for spot, seat in self._owners.items():
            scores[seat] += self._score(spot).total
        return scores

    def page(self) -> PadPage:
        tiles, grid, names = self._tiles, self._tiles.grid, self.names()
        cells = {
            name: None if tile == EMPTY else tiles.ids[tile]
            for name, tile in zip(grid.cells, self._cells, strict=True)
        }
        claims = {grid.spots[spot]: seat for spot, seat in self._owners.items()}
        cursor = None if self._cursor is None else grid.cells[self._cursor]
        # The printed board may leave out another animal than ours.
        species = range(tiles.wild) if self._is_house(self._left_out()) else tiles.in_play
        body = self.body(
            cells=cells,
            claims=claims,
            cursor=cursor,
            unknown=[name for spot, name in enumerate(grid.spots) if self._is_house(edge_of(tiles, spot))],
            palette=[tiles.ids[tile] for tile in (*species, tiles.wild)],
            no_tile=NO_TILE,
            tokens_left=self._tokens_left(self.seat),
            slips=self._slips(),
        )
        if self.screen == "score" and claims:
            view = {"cells": cells, "claims": claims, "seats": [{"score": n} for n in self.scores()]}
            result = self.result(**OutbackBoard(self._game).result(view, names))
            return PadPage(self._game, body, self.screen, result, self._needs())
        news = ""
        if self.screen == "tiles":
            news = words.next_tile(cursor)
        elif self.screen == "tokens":
            news = words.tokens_left(names[self.seat], self._tokens_left(self.seat))
        return PadPage(self._game, body, self.screen, news=news)

    def _left_out(self) -> KeyPath:
        return "sides", self._tiles.side, "without"

    def _is_house(self, path: KeyPath) -> bool:
        return self.box.values[path].origin == "house"

    def _needs(self) -> list[Need]:
        tiles, trails = self._tiles, [self._trail(spot) for spot in self._owners]
        edges = [edge_of(tiles, spot) for spot in self._owners]
        paths = {*edges, ("setup", "multiplier")}
        paths.update(path for trail in trails for path in points_behind(tiles, trail, tiles.in_play))
        paths.update(("species", tiles.ids[tiles.shown[spot]], "doubles_from") for spot in self._owners)
        # It limits what a Wild can be, and what the edges can show.
        if any(tiles.wild in trail for trail in trails) or any(map(self._is_house, edges)):
            paths.add(self._left_out())
        needs = [need for need in words.needs(self._parts, tiles.side) if need.path in paths]
        return needs + self.starting_needs(self._parts.setup.starting_points)

    def _slips(self) -> list[str]:
        """What looks as if it was entered wrongly, or not at all."""
        tiles, grid = self._tiles, self._tiles.grid
        slips = [
            words.too_many(tiles.titles[tile], count, tiles.species[tile].copies)
            for tile, count in Counter(self._cells).items()
            if tile in range(tiles.wild)
            and count > tiles.species[tile].copies
            and not self._is_house(("species", tiles.ids[tile], "copies"))
        ]
        claimed = sorted({cell for spot in self._owners for cell in grid.trails[spot // 2]})
        if empty := [grid.cells[cell] for cell in claimed if self._cells[cell] == EMPTY]:
            slips.append(words.still_empty(empty))
        return slips


def _index(names: list[str], name: str) -> int:
    if name not in names:
        raise BadInput(NOT_ON_PAD)
    return names.index(name)
