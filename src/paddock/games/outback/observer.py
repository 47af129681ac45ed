"""A view of Outback Crossing as numbers."""

from typing import ClassVar

from paddock.games.outback.rules.game import Outback
from paddock.kit import State
from paddock.kit.extras import Numbers, Observer

STEPS = (
    *("turn", "place", "move-from", "move-to", "swap-first", "swap-second"),
    *("remove", "token-from", "token-to"),
)


class OutbackObserver(Observer):
    version: ClassVar[int] = 1

    def __init__(self, game: Outback) -> None:
        super().__init__(game)
        flags, numbers, seats, tiles, grid = self.flags, self.numbers, self.seats, game.tiles, game.grid
        animals, actions = tiles.ids[: tiles.wild + 1], tiles.ids[tiles.wild + 1 :]
        line, faces = range(grid.size), [*animals, "?"]
        times = max((action.times for action in tiles.actions.values()), default=0)
        copies = max(tiles.copies[tiles.wild + 1 :], default=0)

        board = flags("tiles", "The board, by animal (the Wild last), row and column.", animals, line, line)
        claims = flags("claims", "The tokens placed, by spot and seat.", grid.spots, seats)
        self._turn = flags("turn", "The seat whose turn it is.", seats)
        self._step = flags("step", "The question being asked.", STEPS)
        self._picked = flags("picked", "The cell or spot being moved from.", [*grid.cells, *grid.spots])
        self._action = flags("action", "The action tile under way.", actions)
        self._hold = flags("hold", "The Hold tile, by seat and animal; `?` if unseen.", seats, faces)
        self._drawn = flags("drawn", "The tile just drawn, by seat and animal or `?`.", seats, faces)
        self._uses = numbers("uses_left", "Uses of the action tile after this one.", high=times)
        self._spent = numbers("spent", "Action tiles drawn so far, by kind.", actions, high=copies)
        self._bag = numbers("bag", "Tiles in the bag.", high=len(game.all_tiles))
        self._tokens = numbers("tokens", "Each seat's tokens in hand.", seats, high=game.tokens)
        self._scores = numbers("scores", "Each seat's score so far.", seats, high=1000, low=-1000)
        self._planes = {animal: board.at(animal) for animal in animals}
        self._spots = {spot: claims.at(spot) for spot in grid.spots}

    def fill(self, out: Numbers, state: State, seat: int) -> None:
        view = state.view(seat)
        planes, spots, players = self._planes, self._spots, len(self.seats)
        for cell, tile in enumerate(view["cells"].values()):
            if tile:
                out[planes[tile] + cell] = 1
        for spot, owner in view["claims"].items():
            out[spots[spot] + (owner - seat) % players] = 1
        if view["step"]:
            out[self._turn.offset + self.relative(view["turn"], seat)] = 1
            out[self._step.at(view["step"])] = 1
        if view["picked"]:
            out[self._picked.at(view["picked"])] = 1
        if view["action"]:
            out[self._action.at(view["action"]["tile"])] = 1
            out[self._uses.offset] = view["action"]["uses_left"]
        self._spent.count(out, view["spent"])
        out[self._bag.offset] = view["bag"]
        for other, shown in enumerate(view["seats"]):
            row = (other - seat) % players
            out[self._tokens.offset + row] = shown["tokens"]
            out[self._scores.offset + row] = shown["score"]
            if shown["hold"]:
                out[self._hold.at(row, shown["hold"])] = 1
            if shown["drawn"]:
                out[self._drawn.at(row, shown["drawn"])] = 1
