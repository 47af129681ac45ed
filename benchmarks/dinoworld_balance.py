"""Measures the house sheet of Welcome to DinoWorld against its balance targets, as `normal` plays it.

1. With 1 to 4 players, nearly all games last 14 to 24 rounds.
2. Nearly all reach the top level and stay a while, and both endings are common.
3. The bot scores well alone, and beats two weaker players.
4. Every item gets drawn, and no ability is indispensable.
"""

import argparse
import multiprocessing
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from math import sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

import paddock
from paddock.engine.steps import Step
from paddock.games.dinoworld.judge import DinoWorldJudge
from paddock.games.dinoworld.judge.weights import WEIGHTS
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.lab.pool import MOST_WORKERS, cores

PLAYERS: Final = (1, 2, 3, 4)
ROUNDS: Final = range(14, 25)
# Each ability, and the weights by which the judge looks forward to it. Those of `fill-line` leave out the
# guarding of pens already drawn, so even a warned bot draws that building now and then.
ABILITIES: Final = {
    "shift-acquisition": ("shift-acquisition",),
    "fill-line": ("later pens protected",),
    "extra-path": ("extra-path",),
    "shift-security": ("shift-security", "hits stopped a shift"),
}
MOST_GAMES: Final = 10**6
# Fewer games than this are too few for a verdict to be trusted.
ENOUGH_GAMES: Final = 300


class Policy(NamedTuple):
    """A bot, which may be denied one ability, and may group and assign at random.

    Unless it is warned, it goes on drawing the building and counting on it.
    """

    level: str = "normal"
    denied: str = ""
    is_careless: bool = False
    is_warned: bool = False


NORMAL: Final = Policy()
CARELESS: Final = Policy(denied="shift-acquisition", is_careless=True)
RANDOM: Final = Policy("random", denied="shift-acquisition")


class Result(NamedTuple):
    """One game. `score` and `won` are the first policy's, and a tie is not a win."""

    score: int
    won: bool
    rounds: int
    top_level_rounds: int
    out_of_room: bool
    closed: bool
    drawn: Counter[str]


class Figure(NamedTuple):
    """`error` is the standard error; `style` is a format such as `.1%`."""

    name: str
    value: float
    error: float
    bound: float
    style: str
    is_ceiling: bool = False

    @property
    def is_met(self) -> bool:
        return self.value <= self.bound if self.is_ceiling else self.value >= self.bound


Run = Callable[[tuple[Policy, ...]], list[Result]]


# Playing


@cache
def game_for(players: int, warned_of: str = "") -> DinoWorld:
    game = paddock.load("dinoworld", players=players, map="A")
    assert isinstance(game, DinoWorld)
    if warned_of:
        game.judge = DinoWorldJudge(game, {**WEIGHTS, **dict.fromkeys(ABILITIES[warned_of], 0.0)})
    return game


def ability_of(rules: DinoWorld, step: Step[Position], action: int) -> str:
    if action in rules.shifts:
        return "shift-security" if step is GUARD else "shift-acquisition"
    if action in (rules.line_top, rules.line_bottom):
        return "fill-line"
    return "extra-path" if action in rules.laid and rules.laid[action][2] else ""


class Player:
    def __init__(self, policy: Policy, seed: int) -> None:
        self._policy = policy
        self._bot = paddock.bot(policy.level, seed)
        self._random = random.Random(seed)

    def choose(self, state: Position, seat: int) -> int:
        policy, step, actions = self._policy, state.frames(seat)[-1][0], state.legal(seat)
        if policy.denied:
            actions = [action for action in actions if ability_of(state.rules, step, action) != policy.denied]
        if len(actions) == 1 or (policy.is_careless and step in (GROUP, ASSIGN)):
            return self._random.choice(actions)
        return self._bot._choose(state, seat, actions)


def play(policies: tuple[Policy, ...], seed: int, number: int) -> Result:
    """Seats rotate with the game's number. Its dice don't depend on the policies, so runs can be paired."""
    count, luck = len(policies), random.Random(f"{seed} {number}")
    warned_of = policies[0].denied if policies[0].is_warned else ""
    state = game_for(count, warned_of).new(luck.getrandbits(64))
    assert isinstance(state, Position)
    players = [Player(policies[(seat - number) % count], luck.getrandbits(64)) for seat in range(count)]
    top_level_rounds = set()
    while not state.is_over:
        if state.level == state.rules.parts.top_level:
            top_level_rounds.add(state.round)
        seat = state.to_act()[0]
        state.apply(seat, players[seat].choose(state, seat))
    return Result(
        score=state.scores()[number % count],
        won=state.winners() == [number % count],
        rounds=state.round,
        top_level_rounds=len(top_level_rounds),
        out_of_room=any(sheet.out_of_room for sheet in state.sheets),
        closed=any(sheet.is_closed for sheet in state.sheets),
        drawn=Counter(item.kind.id for sheet in state.sheets for item in sheet.items),
    )


# Measuring


def mean_of(name: str, values: Iterable[float], bound: float, style: str = ".1%") -> Figure:
    sample = [float(value) for value in values]
    error = stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else 0.0
    return Figure(name, fmean(sample) if sample else 0.0, error, bound, style)


def tables(run: Run) -> Iterator[tuple[int, str, list[Result]]]:
    for players in PLAYERS:
        yield players, "solo" if players == 1 else f"{players} players", run((NORMAL,) * players)


def length(run: Run) -> Iterator[Figure]:
    for _, table, games in tables(run):
        name = f"{table}: {ROUNDS[0]} to {ROUNDS[-1]} rounds (mean {fmean(g.rounds for g in games):.1f})"
        yield mean_of(name, (game.rounds in ROUNDS for game in games), 0.9)


def arc(run: Run) -> Iterator[Figure]:
    """A game that ends both ways in one round counts for both."""
    top = game_for(1).parts.top_level
    for _, table, games in tables(run):
        stays = [game.top_level_rounds for game in games]
        yield mean_of(f"{table}: reach level {top}", map(bool, stays), 0.9)
        yield mean_of(f"{table}: rounds there", filter(None, stays), 5, ".1f")
        yield mean_of(f"{table}: end out of room", (game.out_of_room for game in games), 0.15)
        yield mean_of(f"{table}: end by third breakout", (game.closed for game in games), 0.15)


def skill(run: Run) -> Iterator[Figure]:
    yield mean_of("solo mean", (game.score for game in run((NORMAL,))), 110, ".1f")
    yield mean_of("wins against Random", (game.won for game in run((NORMAL, RANDOM))), 0.98)
    yield mean_of("wins against Careless", (game.won for game in run((NORMAL, CARELESS))), 0.75)


def variety(run: Run) -> Iterator[Figure]:
    kinds = game_for(1).parts.kinds
    for players, table, games in tables(run):
        copies = [
            mean_of(f"{table}: {kind.title} a sheet", [g.drawn[kind.id] / players for g in games], 0.5, ".2f")
            for kind in kinds
        ]
        # Every item for one player; for more, the rarest and any other that falls short.
        rarest = min(copies, key=lambda figure: figure.value)
        yield from (figure for figure in copies if players == 1 or figure is rarest or not figure.is_met)
    usual = [game.score for game in run((NORMAL,))]
    scale = max(1.0, fmean(usual))
    for ability, is_warned in product(ABILITIES, (False, True)):
        scores = [game.score for game in run((Policy(denied=ability, is_warned=is_warned),))]
        building = next(kind.title for kind in kinds if kind.ability == ability)
        costs = [(had - has) / scale for had, has in zip(usual, scores, strict=True)]
        name = f"cost of no {building}, {'warned' if is_warned else 'unwarned'} (mean {fmean(scores):.1f})"
        yield mean_of(name, costs, 0.2)._replace(is_ceiling=True)


TARGETS: Final = {
    "Length": length,
    "Levels and endings": arc,
    "Skill": skill,
    "Items and abilities": variety,
}


# Reporting


def line(figure: Figure) -> str:
    name, value, error, bound, style, is_ceiling = figure
    target = f"at {'most' if is_ceiling else 'least'} {bound:{style}}"
    verdict = "met" if figure.is_met else "MISSED"
    return f"  {name:<50}{value:>7{style}} +/- {error:<7{style}}{target:<16}{verdict}"


def report(run: Run, games: int, seed: int) -> bool:
    """Prints each figure as it is measured, and says whether all were met."""
    game = game_for(1)
    print(f"{game.title.label}, map A, box {game.box.name}: {games} games a condition, seed {seed}")
    print("Each figure has its standard error, its target and a verdict.")
    print("A bot that may never use an ability is warned of that, or else still counts on it.")
    if games < ENOUGH_GAMES:
        print(f"The targets are for {ENOUGH_GAMES} games or more, so these verdicts are only a guide.")
    verdicts = []
    for number, (heading, measure) in enumerate(TARGETS.items(), 1):
        print(f"\n{number}. {heading}")
        for figure in measure(run):
            print(line(figure), flush=True)
            verdicts.append(figure.is_met)
    print(f"\n{sum(verdicts)} of {len(verdicts)} figures meet their targets.")
    return all(verdicts)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.dinoworld_balance",
        description="Measure DinoWorld's house sheet against its balance targets. Exits 1 if any is missed.",
    )
    parser.add_argument(
        "--games",
        type=int,
        default=ENOUGH_GAMES,
        metavar="N",
        help="for each condition (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="(default: %(default)s)")
    parser.add_argument("--workers", type=int, default=cores(), metavar="W", help="(default: one a core)")
    options = parser.parse_args(arguments)
    if not 1 <= options.games <= MOST_GAMES:
        parser.error(f"--games must be from 1 to {MOST_GAMES}")
    if not 1 <= options.workers <= MOST_WORKERS:
        parser.error(f"--workers must be from 1 to {MOST_WORKERS}")

    # The pool starts no process until it is given work.
    pool = ProcessPoolExecutor(options.workers, multiprocessing.get_context("spawn"))

    @cache
    def run(policies: tuple[Policy, ...]) -> list[Result]:
        one, numbers = partial(play, policies, options.seed), range(options.games)
        return list(map(one, numbers) if options.workers == 1 else pool.map(one, numbers, chunksize=4))

    try:
        return 0 if report(run, options.games, options.seed) else 1
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
