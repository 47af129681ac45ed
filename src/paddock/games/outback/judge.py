"""Rates a move by the change in expected final points: the seat's, less the mean of its rivals'."""

from typing import Final

from paddock.engine.judge import Judge
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.games.outback.rules import action_tiles, placing, turns
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.scoring import score_trail

# The last token waits for a spot worth this many empty rows.
PATIENCE: Final = 1.6
# A Hold tile is a move in reserve, worth this share of an average draw.
HOLD_WORTH: Final = 0.6
URGENT: Final = 1e6


class OutbackJudge(Judge):
    def __init__(self, game: Outback) -> None:
        self._tiles = game.tiles
        self._expected: dict[tuple[tuple[int, ...], int], float] = {}

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        assert isinstance(sample, Position)
        rules, cells = sample.rules, sample.cells
        step, _, args = sample.frames()[-1]

        def gain(*changes: tuple[int, int]) -> float:
            return self._gain(sample, seat, dict(changes))

        def swapped(one: int, other: int) -> float:
            return gain((one, cells[other]), (other, cells[one]))

        def moved(start: int, end: int) -> float:
            return gain((start, EMPTY), (end, cells[start]))

        if step is turns.TURN:
            return self._rate_turn(sample, seat, actions)
        if step is placing.PLACE:
            tile = sample.zones.kinds(rules.drawn[seat])[0]
            keep = HOLD_WORTH * self._average_draw(sample, seat) if rules.keep in actions else 0
            return [keep if action == rules.keep else gain((action, tile)) for action in actions]
        if step is action_tiles.MOVE_FROM:
            return [max(moved(action - rules.move, end) for end in sample.empty) for action in actions]
        if step is action_tiles.MOVE_TO:
            return [moved(args[0], action) for action in actions]
        if step is action_tiles.SWAP_FIRST:
            firsts = [action - rules.swap for action in actions]
            return [max(swapped(a, b) for b in firsts if cells[a] != cells[b]) for a in firsts]
        if step is action_tiles.SWAP_SECOND:
            return [swapped(args[0], action - rules.swap) for action in actions]
        if step is action_tiles.REMOVE:
            return [gain((action - rules.remove, EMPTY)) for action in actions]
        if step is action_tiles.TOKEN_FROM:
            return [self._gain_of_lifting(sample, seat, action - rules.lift) for action in actions]
        return [self._worth(sample, action - rules.claim) for action in actions]

    def _rate_turn(self, state: Position, seat: int, actions: list[int]) -> list[float]:
        rules, tokens = state.rules, state.tokens[seat]
        draw = self._average_draw(state, seat)
        end_is_near = len(state.empty) <= (tokens + 1) * rules.players
        empty_row = self.expected((EMPTY,) * rules.grid.size, rules.tiles.shown[0])
        ratings = []
        for action in actions:
            if action == rules.draw:
                ratings.append(draw)
            elif action >= rules.claim:
                worth = self._worth(state, action - rules.claim)
                wanted = tokens > 1 or end_is_near or worth >= PATIENCE * empty_row
                ratings.append(worth + (URGENT if wanted and worth > 0 else -URGENT))
            else:
                (tile,) = state.zones.kinds(rules.hold[seat])
                ratings.append(self._gain(state, seat, {action - rules.play: tile}))
        return ratings

    def expected(self, trail: tuple[int, ...], shown: int) -> float:
        """A sorted trail's final points, if its empty cells are filled from the tiles that are not on it."""
        known = self._expected.get((trail, shown))
        if known is None:
            tiles = self._tiles
            if trail[0] == EMPTY:
                left = {tile: tiles.copies[tile] - trail.count(tile) for tile in tiles.animals}
                known = sum(
                    copies * self.expected(tuple(sorted((tile, *trail[1:]))), shown)
                    for tile, copies in left.items()
                    if copies > 0
                ) / sum(left.values())
            else:
                known = score_trail(tiles, trail, shown).total
            self._expected[trail, shown] = known
        return known

    def _worth(self, state: Position, spot: int, changes: dict[int, int] | None = None) -> float:
        cells, trail = state.cells, self._tiles.grid.trails[spot // 2]
        tiles = [changes.get(c, cells[c]) for c in trail] if changes else [cells[c] for c in trail]
        return self.expected(tuple(sorted(tiles)), self._tiles.shown[spot])

    def _gain(self, state: Position, seat: int, changes: dict[int, int]) -> float:
        gain = 0.0
        for trail in {trail for cell in changes for trail in self._tiles.grid.trails_through[cell]}:
            for spot in (2 * trail, 2 * trail + 1):
                owner = state.owners[spot]
                if owner != NOBODY:
                    change = self._worth(state, spot, changes) - self._worth(state, spot)
                    gain += change if owner == seat else -change / (state.rules.players - 1)
        return gain

    def _average_draw(self, state: Position, seat: int) -> float:
        bag = [tile for tile in state.zones.contents(state.rules.bag) if tile in self._tiles.animals]
        best = {tile: max(self._gain(state, seat, {cell: tile}) for cell in state.empty) for tile in set(bag)}
        return sum(best[tile] for tile in bag) / len(bag) if bag else 0.0

    def _gain_of_lifting(self, state: Position, seat: int, spot: int) -> float:
        state.lift_token(spot)
        best = max(self._worth(state, action - state.rules.claim) for action in state.claims(seat))
        state.put_token(spot, seat)
        return best - self._worth(state, spot)
