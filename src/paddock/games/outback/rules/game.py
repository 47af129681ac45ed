"""Outback Crossing for a number of players and a box: its actions, bag and hands."""

from typing import Any

from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.rules import action_tiles, turns
from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import scatterings
from paddock.games.outback.rules.state import OutbackState
from paddock.kit import Box, Chance, Game, Stream, Title, Zones
from paddock.kit.extras import points_by_seat


class Outback(Game):
    def __init__(self, title: Title, box: Box, options: dict[str, Any]) -> None:
        super().__init__(title, box, options)
        parts: OutbackBox = box.parts
        tiles = self.tiles = Tiles(parts, parts.side_for(self.players))
        grid = self.grid = tiles.grid
        self.tokens = parts.setup.tokens[str(self.players)]
        self.starting_points = points_by_seat(parts.setup.starting_points, self.players)
        self.trails_are_shared = self.players >= parts.setup.share_trails_from
        self.all_tiles = [tile for tile, copies in enumerate(tiles.copies) for _ in range(copies)]

        starts = self.starts = scatterings(grid.size, parts.setup.starting_tiles)
        self.start = Stream("starting cells", [" ".join(grid.cells[c] for c in cells) for cells in starts])
        self.bag = self.layout.deck("bag", tiles.ids)
        seats = range(self.players)
        self.hold = [self.layout.zone(f"hold {seat}", tiles.ids, seat, tiles.animals) for seat in seats]
        self.drawn = [self.layout.zone(f"drawn {seat}", tiles.ids, seat, tiles.animals) for seat in seats]

        # `place` comes first, so that the list of empty cells is also a list of actions.
        self.add_actions([f"place {cell}" for cell in grid.cells])
        self.play = self.add_actions([f"play {cell}" for cell in grid.cells])
        self.move = self.add_actions([f"move {cell}" for cell in grid.cells])
        self.swap = self.add_actions([f"swap {cell}" for cell in grid.cells])
        self.remove = self.add_actions([f"remove {cell}" for cell in grid.cells])
        self.claim = self.add_actions([f"claim {spot}" for spot in grid.spots])
        self.lift = self.add_actions([f"lift {spot}" for spot in grid.spots])
        self.draw = self.add_actions(["draw"])
        self.keep = self.add_actions(["keep"])
        self.pass_ = self.add_actions(["pass"])
        self.add_steps([*turns.STEPS, *action_tiles.STEPS])

    def _state(self, chance: Chance, zones: Zones) -> OutbackState:
        return OutbackState(self, chance, zones)
