"""Fits the habits by which DinoWorld's judge plays sketches of parks, for `judge/habits.toml`.

An evolution strategy fits the habits of a lone park to its score, and then those of a park with a rival to
its lead over a park of the first habits. The same command always writes the same numbers.
"""

from random import Random
from statistics import fmean
from typing import Final

import numpy as np

from paddock.games.dinoworld import TITLE
from paddock.games.dinoworld.judge.sketches.habits import Habits
from paddock.games.dinoworld.judge.sketches.sketch import Sketch, play_out
from paddock.games.dinoworld.rules.components import Components
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Weights
from paddock.kit.fitting import command_parser, open_game, write

# Each weight's first guess, and the size of a step away from it.
GUESSES: Final = {
    "items a round": (1.6, 0.2),
    "rent": (2.2, 0.3),
    "rent at the end": (0.3, 0.5),
    "rounds of winding down": (2.5, 0.6),
    "rent a round behind": (-0.1, 0.1),
    "ending": (-6.0, 3.0),
    "shift-acquisition": (4.8, 1.0),
    "shift-security": (4.0, 1.2),
    "extra-path": (0.0, 0.6),
    "cost of a die shift": (4.0, 1.5),
    "cost of a security shift": (4.0, 2.0),
    "fame at risk": (0.5, 0.2),
    "breakout": (0.5, 0.4),
    "breakout a round": (0.3, 0.3),
    "pens protected": (0.5, 0.25),
    "later pens protected": (0.2, 0.08),
    "patience a line": (0.8, 0.15),
    "later gains": (0.2, 0.08),
    "later losses": (0.08, 0.06),
    "later attraction": (1.0, 0.12),
    "later shift-acquisition": (3.0, 0.8),
    "later shift-security": (2.5, 1.0),
    "later extra-path": (1.0, 1.0),
    "later fill-line": (8.0, 2.5),
    "sooner": (0.3, 0.4),
    "box spent": (-0.08, 0.04),
    "number spent": (-0.3, 0.3),
    "second new number": (-1.0, 3.0),
    "towards next level": (15.0, 4.0),
    "each level more": (0.0, 2.0),
}
TRIALS: Final = 24
# The steps shrink to this share of their first size.
LAST_STEP: Final = 0.5


def mean_result(parts: Components, weights: Weights, rival: Habits | None, seed: int, games: int) -> float:
    """The mean score of these habits, less the rival's."""
    habits, room, results = Habits(parts, weights), Sheet(parts).empty.bit_count(), []
    for number in range(games):
        parks = [Sketch(own, room) for own in (habits, rival) if own]
        play_out(parks, 1, False, Random(seed * games + number))
        results.append(parks[0].score() - (parks[1].score() if rival else 0.0))
    return fmean(results)


def fit(parts: Components, start: Weights, rival: Habits | None, generations: int, games: int) -> Weights:
    luck, centre = np.random.default_rng(1), np.array([start[name] for name in GUESSES])
    steps = np.array([step for _, step in GUESSES.values()])
    shares = np.log(TRIALS / 2 + 0.5) - np.log(np.arange(TRIALS // 2) + 1)

    def named(point: np.ndarray) -> Weights:
        return {name: float(f"{weight:.3g}") for name, weight in zip(GUESSES, point, strict=True)}

    for generation in range(generations):
        moves = luck.normal(size=(TRIALS // 2, len(steps))) * steps * LAST_STEP ** (generation / generations)
        trials = np.vstack([centre + moves, centre - moves])
        results = np.array([mean_result(parts, named(trial), rival, generation, games) for trial in trials])
        centre = shares @ trials[np.argsort(-results)[: len(shares)]] / shares.sum()
    before, after = (mean_result(parts, w, rival, generations, 20 * games) for w in (start, named(centre)))
    print(f"{'Lead over a rival' if rival else 'Score alone'}: from {before:.1f} to {after:.1f}.")
    return named(centre)


def main() -> None:
    parser = command_parser("paddock.games.dinoworld.fitting", __doc__)
    parser.add_argument("--generations", type=int, default=36, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--games", type=int, default=160, metavar="N", help="a trial (default: %(default)s)")
    options = parser.parse_args()
    if min(options.generations, options.games) < 1:
        parser.error("--generations and --games must be 1 or more")
    game = open_game(TITLE, 1)
    assert isinstance(game, DinoWorld)
    parts, effort = game.parts, (options.generations, options.games)
    alone = fit(parts, {name: guess for name, (guess, _) in GUESSES.items()}, None, *effort)
    racing = fit(parts, alone, Habits(parts, alone), *effort)
    command = f"{parser.prog} --generations {options.generations} --games {options.games}"
    write(options.out, command, {"alone": alone, "racing": racing})


if __name__ == "__main__":
    main()
