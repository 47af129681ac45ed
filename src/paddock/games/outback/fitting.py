"""Fits the estimate of the final lead that Outback's `strong` searches with, for `judge/leads.toml`.

It is a least-squares temporal-difference fit to the judge's own playouts, with the luck of each draw as a
control variate. The playouts don't depend on the file, so the same command always writes the same numbers.
"""

import random
from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from paddock.games.outback import TITLE
from paddock.games.outback.judge.lookahead import Lookahead
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.playout import Playout
from paddock.games.outback.judge.sketch import Memory
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Features
from paddock.kit.fitting import Matrix, command_parser, matrix, open_game, solve, write

# For each table of weights, the games to play with each number of players.
GAMES: Final = {"duel": {2: 4000}, "crowd": {3: 400, 4: 300, 5: 100, 6: 50}}
# The share of turns that draw whatever else is on offer, so that tokens kept back are seen too.
SLIPS: Final = 0.1
TRACE: Final = 0.6
RIDGE: Final = 1e-5


class Turn(NamedTuple):
    before: Features
    after: Features
    luck: Features
    rise: float
    slipped: bool


def turns(playout: Playout, lookahead: Lookahead, luck: random.Random) -> Iterator[Turn]:
    board, before = playout.board, lookahead.features(playout)
    while board.empty:
        lead, playout.luck = board.lead(playout.seat), {}
        slipped = bool(playout.tokens[playout.mover] and playout.bag) and luck.random() < SLIPS
        playout.take_turn(must_draw=slipped)
        after = lookahead.features(playout)
        yield Turn(before, after, playout.luck, board.lead(playout.seat) - lead, slipped)
        before = after


def games(players: int, count: int, seed: int) -> Iterator[list[Turn]]:
    game, luck = open_game(TITLE, players), random.Random(f"fit {seed} {players}")
    assert isinstance(game, Outback)
    outlook = Outlook(game.tiles, players)
    lookahead = Lookahead(outlook, {})
    for number in range(count):
        state = game.new(luck.getrandbits(64))
        assert isinstance(state, Position)
        playout = Playout(outlook, Memory(), state, 0, luck.getrandbits(32))
        playout.seat = number % players
        yield list(turns(playout, lookahead, luck))


def equations(game: list[Turn], names: list[str]) -> Matrix:
    """One game's part of the linear system, with the right-hand side as its last column."""
    before = matrix([turn.before for turn in game], names)
    luck = matrix([turn.luck for turn in game], names)
    traces, trace = np.zeros_like(before), np.zeros(len(names))
    for at, turn in enumerate(game):
        if turn.slipped:
            trace = np.zeros(len(names))
        else:
            trace = before[at] + TRACE * trace
            traces[at] = trace + luck[at]
    steps = before - matrix([turn.after for turn in game], names) + luck
    return np.asarray(traces.T @ np.column_stack([steps, [turn.rise for turn in game]]))


def fit(counts: dict[int, int], seed: int) -> dict[str, float]:
    played = (game for players, count in counts.items() for game in games(players, count, seed))
    first = next(played)
    names = sorted({name for turn in first for name in turn.before | turn.luck})
    system = sum((equations(game, names) for game in played), equations(first, names))
    return solve(system[:, :-1], system[:, -1], names, RIDGE)


def main() -> None:
    parser = command_parser("paddock.games.outback.fitting", __doc__)
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="(default: %(default)s)")
    options = parser.parse_args()
    tables = {table: fit(counts, options.seed) for table, counts in GAMES.items()}
    write(options.out, f"{parser.prog} --seed {options.seed}", tables)


if __name__ == "__main__":
    main()
