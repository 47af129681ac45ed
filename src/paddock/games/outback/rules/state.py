"""A game of Outback Crossing: how it is set up, and what each seat sees of it. Rule O2."""

from typing import Any

from paddock.games.outback.rules.action_tiles import MOVE_TO, SWAP_SECOND, TOKEN_TO
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.kit.extras import NOBODY, Zone


class OutbackState(Position):
    __slots__ = ()

    def _set_up(self) -> None:
        """Scatters the starting tiles, and deals each player a Hold tile. Rules O3, O4."""
        rules, zones, chance = self.rules, self.zones, self.chance
        zones.fill(rules.bag, rules.all_tiles)
        start = chance.pick(rules.start, range(len(rules.starts)))
        for cell in rules.starts[start]:
            self.put(cell, zones.deal(chance, rules.bag, rules.tiles.animals))
        for hold in rules.hold:
            zones.draw(chance, rules.bag, hold, rules.tiles.animals)
        if self.events is not None:
            self.tell("start", NOBODY, {"cells": self._save()["cells"]})
        self.push(TURN, 0)

    def _view(self, seat: int | None) -> dict[str, Any]:
        rules, ids, grid = self.rules, self.rules.tiles.ids, self.rules.grid
        step, turn, args = (None, None, ()) if self.is_over else self.frames()[-1]
        picked = action = None
        if step is MOVE_TO or step is SWAP_SECOND:
            picked = grid.cells[step.field(args, "picked")]
        elif step is TOKEN_TO:
            picked = grid.spots[step.field(args, "picked")]
        if under_way := self.action_under_way():
            tile, uses_left = under_way
            action = {"tile": ids[tile], "uses_left": uses_left}
        scores = self.scores()
        return {
            "side": rules.tiles.side,
            "turn": turn,
            "step": step and step.name,
            "picked": picked,
            "action": action,
            "cells": {
                name: None if t == EMPTY else ids[t] for name, t in zip(grid.cells, self.cells, strict=True)
            },
            "claims": {grid.spots[spot]: owner for spot, owner in enumerate(self.owners) if owner != NOBODY},
            "bag": self.zones.size(rules.bag),
            "spent": [ids[tile] for tile in sorted(self.spent)],
            "seats": [
                {
                    "score": scores[other],
                    "tokens": self.tokens[other],
                    "hold": self._face(rules.hold[other], seat),
                    "drawn": self._face(rules.drawn[other], seat),
                }
                for other in range(rules.players)
            ],
        }

    def _face(self, zone: Zone, seat: int | None) -> str | None:
        """A tile's id, `?` for a tile that this seat can't see, or None for no tile. Rule O6."""
        seen = self.zones.seen(zone, seat)
        if seen:
            return self.rules.tiles.ids[seen[0]]
        return "?" if self.zones.count(zone) else None
