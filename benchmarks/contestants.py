"""Paddock's games and the peers, each behind the same loop.

Each loop is written out against its engine's own API: a shared wrapper would tax the fastest engine most.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from paddock.boxes.loading import find_box
from paddock.engine.game import Game
from paddock.titles.registry import titles

Choose = Callable[[Sequence[Any]], Any]
# Starts a game from a seed and plays it at random, to its end or to a limit of decisions.
# Returns the number made and the position reached.
Play = Callable[[int, Choose, int], tuple[int, Any]]

TIC_TAC_TOE = "python_tic_tac_toe"
CONNECT_FOUR = "connect_four"
CATANATRON = "catanatron"

# Games that are not measured with their default options. Solo DinoGenics is a scenario, with its own mode.
SETTINGS = {"dinogenics": ({"mode": "full"}, 2)}


@dataclass(frozen=True)
class Contestant:
    name: str
    players: int
    play: Play
    clone_method: str = "clone"
    is_peer: bool = False


def games() -> Iterator[Contestant]:
    for title in titles():
        box = find_box(title)
        options, fewest = SETTINGS.get(title.name, ({}, 1))
        for players in player_counts([count for count in title.players(box) if count >= fewest]):
            yield Contestant(title.name, players, _paddock(title.open(box, {"players": players, **options})))


def player_counts(allowed: Sequence[int]) -> list[int]:
    return sorted({min(allowed), 4, max(allowed)}.intersection(allowed))


def peers() -> list[Contestant]:
    return [
        Contestant(TIC_TAC_TOE, 2, _open_spiel(TIC_TAC_TOE), is_peer=True),
        Contestant(CONNECT_FOUR, 2, _open_spiel(CONNECT_FOUR), is_peer=True),
        Contestant(CATANATRON, 4, _catanatron(), clone_method="copy", is_peer=True),
    ]


def _paddock(game: Game) -> Play:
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
