"""Paddock's games and the peers, each behind the same loop.

Each loop is written out against its engine's own API: a shared wrapper would tax the fastest engine most.
"""

import sys
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any, Final

import paddock
from benchmarks.timing import Work

Choose = Callable[[Sequence[Any]], Any]
# Starts a game from a seed and plays it at random, to its end or to a limit of decisions.
# Returns the number made and the position reached.
Play = Callable[[int, Choose, int], tuple[int, Any]]

TIC_TAC_TOE: Final = "python_tic_tac_toe"
CONNECT_FOUR: Final = "connect_four"
CATANATRON: Final = "catanatron"
POSITIONS: Final = 8

# Games that are not measured with their default options. Solo DinoGenics is a scenario, with its own mode.
OPTIONS: Final[dict[str, dict[str, Any]]] = {"dinogenics": {"mode": "full"}}


def playing(name: str, players: int) -> Work:
    play, choose = loop_of(name, players), Random(0).choice
    seeds = count(1)  # Catanatron takes 0 for no seed
    return lambda: play(next(seeds), choose, sys.maxsize)[0]


def cloning(name: str, players: int) -> Work:
    play, method, times = loop_of(name, players), "copy" if name == CATANATRON else "clone", 20
    methods = [getattr(halfway(play, seed + 1), method) for seed in range(POSITIONS)]

    def work() -> int:
        for clone in methods:
            for _ in range(times):
                clone()
        return times * POSITIONS

    return work


def halfway(play: Play, seed: int) -> Any:
    length, _ = play(seed, Random(seed).choice, sys.maxsize)
    return play(seed, Random(seed).choice, length // 2)[1]


def loop_of(name: str, players: int) -> Play:
    if name == CATANATRON:
        return _catanatron()
    if name in (TIC_TAC_TOE, CONNECT_FOUR):
        return _open_spiel(name)
    return _paddock(load(name, players))


def load(name: str, players: int) -> paddock.Game:
    return paddock.load(name, players=players, **OPTIONS.get(name, {}))


def _paddock(game: paddock.Game) -> Play:
    def play(seed: int, choose: Choose, limit: int) -> tuple[int, Any]:
        state = game.new(seed)
        for made in range(limit):
            if state.is_over:
                return made, state
            seat = state.to_act()[0]
            state.apply(seat, choose(state.legal(seat)))
        return limit, state

    return play


def _open_spiel(name: str) -> Play:
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 (registers the game)
    import pyspiel

    game = pyspiel.load_game(name)

    def play(seed: int, choose: Choose, limit: int) -> tuple[int, Any]:
        state = game.new_initial_state()
        for made in range(limit):
            if state.is_terminal():
                return made, state
            state.apply_action(choose(state.legal_actions()))
        return limit, state

    def play_by_seat(seed: int, choose: Choose, limit: int) -> tuple[int, Any]:
        state = game.new_initial_state()
        for made in range(limit):
            if state.is_terminal():
                return made, state
            state.apply_action(choose(state.legal_actions(state.current_player())))
        return limit, state

    # Each gets its faster public form. Naming the seat spares a Python game some calls back from C++.
    return play_by_seat if name.startswith("python_") else play


def _catanatron() -> Play:
    from catanatron.game import TURNS_LIMIT
    from catanatron.game import Game as Catan
    from catanatron.models.player import Color, RandomPlayer

    players = [RandomPlayer(color) for color in Color]

    # Game.play() without its two copies of the game and its check of each action, which only slow it.
    def play(seed: int, choose: Choose, limit: int) -> tuple[int, Any]:
        game = Catan(players, seed=seed)
        state = game.state
        for made in range(limit):
            if game.winning_color() is not None or state.num_turns >= TURNS_LIMIT:
                return made, game
            game.execute(choose(state.playable_actions), validate_action=False)
        return limit, game

    return play


def stepping(name: str, players: int) -> Work:
    """A game through PettingZoo's usual loop, with its reset. It counts the steps that took an action."""
    from pettingzoo.classic.connect_four import connect_four

    from paddock.adapters.pettingzoo import env

    is_peer, seeds = name == CONNECT_FOUR, count()
    environment = connect_four.env() if is_peer else env(name, players=players, **OPTIONS.get(name, {}))

    def work() -> int:
        steps = 0
        environment.reset(seed=next(seeds))
        for agent in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(environment.action_space(agent).sample(seen["action_mask"]))
                steps += 1
        return steps

    return work
