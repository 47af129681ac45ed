"""Private, but for `Bot` and `bot`: players that the machine plays. It knows no game."""

import random
from os import PathLike
from pathlib import Path
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from paddock.bots.custom import Maker, maker_for, maker_of
from paddock.bots.search import any_best, ranked
from paddock.bots.weights import check_use, judge_with, read_weights
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.support.errors import BadInput
from paddock.support.words import quote, suggest
from paddock.titles.judge import Judge
from paddock.titles.weights_file import WeightsFile


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    """A player that the machine plays. A subclass defines `_choose`."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._random = random.Random(None if seed is None else f"bot {Game.as_seed(seed)}")

    def choose(self, state: State, seat: Any) -> int:
        """One of `state.legal(seat)`, chosen on what that seat may know."""
        actions = state.for_bots(seat)
        if not actions:
            raise IllegalAction(f"Seat {quote(seat)} has no decision now.")
        return actions[0] if len(actions) == 1 else self._choose(state, int(seat), actions)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        raise NotImplementedError


class _Random(Bot):
    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        return self._random.choice(actions)


class _Judged(Bot):
    """Plays by the game's judge, with the game's own weights or with others."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(seed)
        self.weights: WeightsFile | None = None

    def _judge(self, game: Game) -> Judge:
        if self.weights is None:
            return game.judge
        check_use(self.weights, game)
        return judge_with(game, self.weights)


class _Normal(_Judged):
    """Takes the action that the judge rates highest."""

    def _rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._judge(sample.game).rate(sample, seat, actions)

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        ratings = self._rate(state.sample(seat, self._random.getrandbits(64)), seat, actions)
        return any_best(actions, ratings, self._random)


class _Easy(_Normal):
    """Takes the action that looks best to the judge at a glance."""

    def _rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return self._judge(sample.game).glance(sample, seat, actions)


class Strong(_Judged):
    """Searches among the best-rated actions. `budget` is the share of a table's search that it makes."""

    def __init__(self, seed: SupportsIndex | None = None, budget: float = 1.0) -> None:
        super().__init__(seed)
        self._budget = budget

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        return next(iter(ranked(state, seat, actions, self._random, self._budget, self._judge(state.game))))


@mypyc_attr(serializable=True)
class _Own(Bot):
    """Wraps a user's bot, and gives it a sample, so that it can neither see secrets nor spoil the game."""

    def __init__(self, player: Any, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self._player = player

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        sample = state.sample(seat, self._random.getrandbits(64))
        return state.parse(seat, state.name(seat, self._player.choose(sample, seat)))


LEVELS: Final[dict[str, type[Bot]]] = {"random": _Random, "easy": _Easy, "normal": _Normal, "strong": Strong}


def level_named(name: object) -> str:
    level = str(name).strip().lower()
    if level not in LEVELS:
        raise BadInput(f"There is no bot called {quote(name)}. {suggest(level, LEVELS)}")
    return level


def split_name(name: object) -> tuple[str, str]:
    """A bot's name in two: a level and any weights file after an @, or a class with its arguments."""
    player, at, file = str(name).partition("@")
    if ":" in player:
        return str(name), ""
    if at and not file.strip():
        raise BadInput(f"{quote(name)} lacks a weights file after the @.")
    return player, file.strip()


def bot(name: object, seed: SupportsIndex | None = None, weights: str | PathLike[str] | None = None) -> Bot:
    """A bot by level, or one's own. With a seed it chooses the same way every time.

    One's own is an object with a method `choose`, its class, or a name such as `module:Class@ARGUMENT`.
    A level plays by a file from `paddock train` if that is given as `weights`, or named as `level@FILE`.
    """
    if hasattr(name, "choose"):
        if weights is not None:
            raise BadInput("Only easy, normal and strong play by a weights file, and a bot object does not.")
        return _from_object(name, seed)
    player, file = split_name(name)
    if file and weights is not None:
        raise BadInput(f"{quote(name)} names a weights file already, so it takes no other.")
    path = file or weights
    if path is None:
        return _made(maker_of(player), seed) if ":" in player else LEVELS[level_named(name)](seed)
    if ":" in player or level_named(player) == "random":
        raise BadInput(f"Only easy, normal and strong play by a weights file, and {quote(player)} does not.")
    return judged(level_named(player), seed, read_weights(Path(path)), 1.0)


def _from_object(player: Any, seed: SupportsIndex | None) -> Bot:
    if isinstance(player, type):
        return _made(maker_for(player, []), seed)
    return player if isinstance(player, (_Random, _Judged, _Own)) else _Own(player, seed)


def _made(maker: Maker, seed: SupportsIndex | None) -> Bot:
    return _Own(maker(None if seed is None else Game.as_seed(seed)), seed)


def judged(level: str, seed: SupportsIndex | None, weights: WeightsFile | None, budget: float) -> Bot:
    """A level that plays by these weights, with this share of the search."""
    made = Strong(seed, budget) if LEVELS[level] is Strong else LEVELS[level](seed)
    if isinstance(made, _Judged):
        made.weights = weights
    return made


def frugal(name: object, seed: SupportsIndex | None = None, budget: float = 0.0) -> Bot:
    """Like `bot`, with a share of the search. With none, each move that is searched gets one playout."""
    return judged(level_named(name), seed, None, budget)
