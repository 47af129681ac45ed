"""A view of Outback Crossing as numbers."""

from paddock.engine.observing import Floats, Observer, View, numbered
from paddock.games.outback.rules.game import Outback

STEPS = (
    "turn",
    "place",
    "move-from",
    "move-to",
    "swap-first",
    "swap-second",
    "remove",
    "token-from",
    "token-to",
)
MOST_POINTS = 1000


class OutbackObserver(Observer):
    version = 1

    def __init__(self, game: Outback) -> None:
        super().__init__(game)
        flags, numbers, tiles, grid, seats = self.flags, self.numbers, game.tiles, game.grid, game.players
        animals, actions = tiles.ids[: tiles.wild + 1], tiles.ids[tiles.wild + 1 :]
        square, spots = (grid.size, grid.size), len(grid.spots)

        first = flags("tiles", (len(animals), *square), "The board: a plane for each animal, then the Wild.")
        self._planes = numbered(animals, first, len(grid.cells))
        first = flags("claims", (spots, seats), "Whose token is on each spot.")
        self._claims = numbered(grid.spots, first, seats)
        self._turn = flags("turn", (seats,), "Whose turn it is.")
        self._steps = numbered(STEPS, flags("step", (len(STEPS),), f"The question: {', '.join(STEPS)}."))
        self._picked = {
            **numbered(grid.cells, flags("picked_cell", square, "The tile being moved or swapped.")),
            **numbered(grid.spots, flags("picked_spot", (spots,), "Where the lifted token was.")),
        }
        self._action = numbered(actions, flags("action", (len(actions),), "The action tile under way."))
        self._faces = numbered([*animals, "?"])
        shape = seats, len(self._faces)
        self._hold = flags("hold", shape, "Each seat's Hold tile; the last column is a tile unseen.")
        self._drawn = flags("drawn", shape, "The tile that each seat has just drawn, as in `hold`.")
        most = max((action.times for action in tiles.actions.values()), default=1)
        self._uses = numbers("uses_left", (1,), "Uses of the action tile left after this one.", most)
        most = max(tiles.copies[tiles.wild + 1 :], default=1)
        self._spent = numbered(actions, numbers("spent", (len(actions),), "Action tiles drawn so far.", most))
        self._bag = numbers("bag", (1,), "Tiles in the bag.", len(game.all_tiles))
        self._tokens = numbers("tokens", (seats,), "Tokens in hand.", game.tokens)
        self._scores = numbers("scores", (seats,), "Scores as things stand.", MOST_POINTS, -MOST_POINTS)

    def fill(self, out: Floats, view: View, seat: int) -> None:
        planes, claims, faces, seats = self._planes, self._claims, self._faces, self.players
        for cell, tile in enumerate(view["cells"].values()):
            if tile:
                out[planes[tile] + cell] = 1
        for spot, owner in view["claims"].items():
            out[claims[spot] + (owner - seat) % seats] = 1
        if view["step"]:
            out[self._turn + self.relative(view["turn"], seat)] = 1
            out[self._steps[view["step"]]] = 1
        if view["picked"]:
            out[self._picked[view["picked"]]] = 1
        if view["action"]:
            out[self._action[view["action"]["tile"]]] = 1
            out[self._uses] = view["action"]["uses_left"]
        for tile in view["spent"]:
            out[self._spent[tile]] += 1
        out[self._bag] = view["bag"]
        for other, shown in enumerate(view["seats"]):
            row = (other - seat) % seats
            out[self._tokens + row] = shown["tokens"]
            out[self._scores + row] = shown["score"]
            if shown["hold"]:
                out[self._hold + row * len(faces) + faces[shown["hold"]]] = 1
            if shown["drawn"]:
                out[self._drawn + row * len(faces) + faces[shown["drawn"]]] = 1
