"""The tiles that an experiment can hand to a player of Outback Crossing, as their turn begins."""

from typing import Final

from paddock.games.outback.rules.action_tiles import begin_use, is_possible
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import END_TURN, TURN
from paddock.kit.extras import Gift, Gifts

_PRICE: Final = "a turn"


class OutbackGifts(Gifts):
    def __init__(self, game: Outback) -> None:
        super().__init__(game)
        tiles = game.tiles
        self._tiles: dict[str, int] = {}
        for tile in sorted(set(game.all_tiles)):
            if tile in tiles.actions:
                key, how = f"actions.{tiles.ids[tile]}", "carries it out at once"
            else:
                key = "wild" if tile == tiles.wild else f"species.{tiles.ids[tile]}"
                how = "takes it as its Hold tile, in place of any other"
            self._tiles[key] = tile
            self.offered[key] = Gift(tiles.titles[tile], how, _PRICE)

    def is_ready(self, state: Position, seat: int) -> bool:
        return state.frames()[-1][0] is TURN

    def give(self, state: Position, seat: int, key: str, pays: bool) -> bool:
        rules, zones, tile = state.rules, state.zones, self._tiles[key]
        action = rules.tiles.actions.get(tile)
        if action is None and zones.count(rules.hold[seat]):
            zones.mix_in(rules.bag, zones.take_only(rules.hold[seat]))
        if tile not in zones.contents(rules.bag):
            return False
        zones.pull(rules.bag, tile)
        if pays:
            state.stack[-1] = END_TURN.frame(seat)
        if action is None:
            zones.add(rules.hold[seat], tile, audience=0)
            return True
        # The turn that follows a free tile needs an empty cell.
        if len(state.empty) <= action.times or not is_possible(state, seat, action.effect):
            return False
        state.spent += (tile,)
        begin_use(state, seat, tile, action.times)
        return True
