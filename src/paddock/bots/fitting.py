"""Fits a judge's forecast to games of self-play, for the game's `judge/fitted.toml`.

The forecast is a ridge regression of the points still to come on the judge's prospects. Its doubt is the
variance of its error in a lead, as a line in the time left. The games don't depend on the file, and so the
same command always writes the same numbers.
"""

import random
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from paddock import bots
from paddock.boxes.loading import find_box
from paddock.engine.game import Game
from paddock.kit.fitting import command_parser, matrix, solve, write
from paddock.support.optional import importing
from paddock.titles.judge import Features
from paddock.titles.registry import title_named, titles

with importing("lab", "Fitting"):
    import numpy as np

POSITIONS_A_GAME: Final = 30
MOST_SITTERS: Final = 4
# So that positions which good play avoids are known to be bad.
SLIPS: Final = 0.02
RIDGE: Final = 1e-3
# One game in this many is kept out of the fit, to judge it.
HELD_OUT: Final = 5


class Position(NamedTuple):
    game: int
    time_left: float
    prospects: list[Features]
    to_come: list[int]


def positions(game: Game, number: int, seed: int) -> Iterator[Position]:
    luck = random.Random(f"fit {seed} {number}")
    state, bot = game.new(luck.getrandbits(64)), bots.bot("normal", luck.getrandbits(64))
    passed = []
    while not state.is_over:
        passed.append(state.clone())
        seat = luck.choice(state.to_act())
        slips = luck.random() < SLIPS
        state.apply(seat, luck.choice(state.legal(seat)) if slips else bot.choose(state, seat))
    for then in luck.sample(passed, min(len(passed), POSITIONS_A_GAME)):
        prospects = [game.judge.prospects(then, seat) for seat in range(game.players)]
        to_come = [final - score for final, score in zip(state.scores(), then.scores(), strict=True)]
        yield Position(number, game.judge.time_left(then), prospects, to_come)


def regression(sample: Sequence[Position]) -> dict[str, float]:
    names = sorted({name for position in sample for features in position.prospects for name in features})
    x = matrix([own for position in sample for own in position.prospects], names)
    y = np.array([points for position in sample for points in position.to_come])
    return solve(x.T @ x, x.T @ y, names, RIDGE)


def errors(position: Position, weights: dict[str, float]) -> list[float]:
    return [
        points - sum(weights.get(name, 0.0) * amount for name, amount in features.items())
        for features, points in zip(position.prospects, position.to_come, strict=True)
    ]


def doubt(sample: Sequence[Position], weights: dict[str, float]) -> dict[str, float]:
    contested = [position for position in sample if len(position.to_come) > 1]
    misses = [errors(position, weights) for position in contested]
    squares = [(first - second) ** 2 for first, second, *_ in misses]
    slope, last = np.polyfit([position.time_left for position in contested], squares, 1)
    return {
        "start": round(float(max(slope + last, 1)) ** 0.5, 1),
        "end": round(float(max(last, 1)) ** 0.5, 1),
    }


def fit(name: str, count: int, seed: int) -> dict[str, dict[str, float]]:
    title = title_named(name)
    box = find_box(title)
    games = [
        game
        for options in title.every_setting(box)
        if (game := title.open(box, options)).sitters <= MOST_SITTERS
    ]
    sample = [position for n in range(count) for position in positions(games[n % len(games)], n, seed)]
    first_fit = regression([position for position in sample if position.game % HELD_OUT])
    unseen = [position for position in sample if not position.game % HELD_OUT]
    error = np.sqrt(np.mean([miss**2 for position in unseen for miss in errors(position, first_fit)]))
    spread = np.std([points for position in unseen for points in position.to_come])
    print(
        f"{title.label}: {count} games. On held-out games the error is {error:.1f} points, of {spread:.1f}."
    )
    weights = regression(sample)
    return {"forecast": weights, "doubt": doubt(sample, weights)}


def main() -> None:
    parser = command_parser("paddock.bots.fitting", __doc__)
    parser.add_argument("game", choices=[title.name for title in titles()])
    parser.add_argument("--games", type=int, default=300, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="(default: %(default)s)")
    options = parser.parse_args()
    if not 2 * HELD_OUT <= options.games <= 10**6:
        parser.error(f"--games must be from {2 * HELD_OUT} to a million")
    command = f"{parser.prog} {options.game} --games {options.games} --seed {options.seed}"
    write(options.out, command, fit(options.game, options.games, options.seed))


if __name__ == "__main__":
    main()
