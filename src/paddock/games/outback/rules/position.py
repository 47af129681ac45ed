"""What lies on the table, and the few ways in which it changes."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any, Self

from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.scoring import TrailScore, recent_total, score_sorted
from paddock.games.outback.text import prompts
from paddock.kit import Args, BrokenState, Chance, State, Zones
from paddock.kit.extras import NOBODY, count_below

if TYPE_CHECKING:
    from paddock.games.outback.rules.game import Outback


class Position(State):
    """The board, the tokens and the spent action tiles. The bag and the hands are in `zones`."""

    __slots__ = ("cells", "empty", "owners", "rules", "spent", "tokens")

    def __init__(self, game: Outback, chance: Chance, zones: Zones, like: Position | None = None) -> None:
        """An empty board, or a copy of another."""
        super().__init__(game, chance, zones)
        self.rules = game
        cells, spots = len(game.grid.cells), len(game.grid.spots)
        self.cells: list[int] = like.cells.copy() if like else [EMPTY] * cells
        self.empty: list[int] = like.empty.copy() if like else list(range(cells))
        self.owners: list[int] = like.owners.copy() if like else [NOBODY] * spots
        self.tokens: list[int] = like.tokens.copy() if like else [game.tokens] * game.players
        # Action tiles that have left the game.
        self.spent: tuple[int, ...] = like.spent if like else ()

    def put(self, cell: int, tile: int) -> None:
        self.cells[cell] = tile
        self.empty.pop(count_below(self.empty, cell))

    def pick_up(self, cell: int) -> int:
        tile, self.cells[cell] = self.cells[cell], EMPTY
        self.empty.insert(count_below(self.empty, cell), cell)
        return tile

    def put_token(self, spot: int, seat: int) -> None:
        self.owners[spot] = seat
        self.tokens[seat] -= 1

    def lift_token(self, spot: int) -> None:
        self.tokens[self.owners[spot]] += 1
        self.owners[spot] = NOBODY

    def occupied(self) -> list[int]:
        return [cell for cell, tile in enumerate(self.cells) if tile != EMPTY]

    def action_under_way(self) -> Args:
        """The action tile being carried out and its uses after this one, or nothing."""
        for step, _, args in self.frames():
            # By name, since the steps import this module.
            if step.name == "use":
                return args
        return ()

    def claims(self, seat: int) -> list[int]:
        """The `claim` actions for the spots that could take one more of the seat's tokens. Rules O9, O10."""
        rules, owners = self.rules, self.owners
        first, far_ends, is_shared = rules.claim, rules.grid.far_ends, rules.trails_are_shared
        claims = []
        for spot, owner in enumerate(owners):
            if owner == NOBODY:
                opposite = owners[far_ends[spot]]
                if opposite != seat if is_shared else opposite == NOBODY:
                    claims.append(first + spot)
        return claims

    def claim_refusals(self, seat: int) -> dict[int, str]:
        rules, refusals = self.rules, {}
        for spot, far_end in enumerate(rules.grid.far_ends):
            action, opposite = rules.claim + spot, self.owners[far_end]
            if self.owners[spot] != NOBODY:
                refusals[action] = prompts.SPOT_TAKEN
            elif opposite == seat:
                refusals[action] = prompts.OWNS_FAR_END
            elif opposite != NOBODY and not rules.trails_are_shared:
                refusals[action] = prompts.TRAIL_NOT_SHARED.format(players=rules.players)
            elif not self.tokens[seat]:
                refusals[action] = prompts.NO_TOKENS
        return refusals

    def score_at(self, spot: int) -> TrailScore:
        tiles = self.rules.tiles
        trail = sorted([self.cells[cell] for cell in tiles.grid.trails[spot // 2]])
        return score_sorted(tiles, tuple(trail), tiles.shown[spot])

    def scores(self) -> list[int]:
        """Each player's starting points and placed tokens. The highest total wins. Rules O18, O24."""
        tiles, scores = self.rules.tiles, self.rules.starting_points.copy()
        readers, shown = tiles.grid.readers, tiles.shown
        for spot, owner in enumerate(self.owners):
            if owner != NOBODY:
                scores[owner] += recent_total(tiles, readers[spot // 2](self.cells), shown[spot])
        return scores

    def audit(self) -> None:
        rules = self.rules
        found = self.zones.census(rules.tiles.ids) + Counter(self.spent)
        found.update(tile for tile in self.cells if tile != EMPTY)
        if found != Counter(rules.all_tiles):
            raise BrokenState("the tiles are not those of the box")
        tokens = [self.owners.count(seat) + unused for seat, unused in enumerate(self.tokens)]
        if tokens != [rules.tokens] * rules.players:
            raise BrokenState("a token is missing, or there is one too many")
        if self.empty != [cell for cell, tile in enumerate(self.cells) if tile == EMPTY]:
            raise BrokenState("the list of empty cells is wrong")

    def _copy(self, chance: Chance, zones: Zones) -> Self:
        return type(self)(self.rules, chance, zones, self)

    def _save(self) -> dict[str, Any]:
        ids, grid = self.rules.tiles.ids, self.rules.grid
        return {
            "cells": {grid.cells[cell]: ids[self.cells[cell]] for cell in self.occupied()},
            "owners": {grid.spots[s]: owner for s, owner in enumerate(self.owners) if owner != NOBODY},
            "tokens": self.tokens,
            "spent": [ids[tile] for tile in sorted(self.spent)],
        }

    def _restore(self, position: dict[str, Any]) -> None:
        ids, grid = self.rules.tiles.ids, self.rules.grid
        for cell, tile in position["cells"].items():
            self.put(grid.cells.index(cell), ids.index(tile))
        for spot, owner in position["owners"].items():
            self.put_token(grid.spots.index(spot), int(owner))
        self.tokens = [int(count) for count in position["tokens"]]
        self.spent = tuple(ids.index(tile) for tile in position["spent"])
