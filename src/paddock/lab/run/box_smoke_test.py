"""Tries a box by playing random games with it."""

from random import Random
from time import thread_time
from typing import Any, Final

from paddock.bots.playing import MOST_DECISIONS
from paddock.boxes.loading import Box
from paddock.engine.errors import BrokenState
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.support.errors import BadInput
from paddock.support.progress import report
from paddock.titles.title import Title

# Of processor time. A game with a shipped box takes a small fraction of it.
MOST_SECONDS: Final = 10
MOST_SECONDS_IN_ALL: Final = 60


def try_box(title: Title, box: Box) -> int:
    """Play a game at every setting, and return how many that was."""
    settings, deadline = list(title.every_setting(box)), thread_time() + MOST_SECONDS_IN_ALL
    for seed, setting in enumerate(settings):
        if thread_time() > deadline:
            raise BadInput(
                f"The box is too large to check: {MOST_SECONDS_IN_ALL} seconds of work were enough for "
                f"trial games at only {seed} of its {len(settings)} settings."
            )
        report(seed / len(settings), f"Playing trial game {seed + 1} of {len(settings)}…")
        try:
            game = title.open(box, setting)
        except BadInput as error:
            raise _unplayable(setting, error) from None
        try_game(game, seed)
    return len(settings)


def try_game(game: Game, seed: int = 0) -> None:
    """Raise BadInput unless a random game starts and ends. The engine bounds the work of each action."""
    try:
        state = game.new(seed)
        _play(state, Random(seed))
        state.audit()
    except (BadInput, BrokenState) as error:
        raise _unplayable(game.options, error) from None


def _play(state: State, luck: Random) -> None:
    made, deadline = 0, thread_time() + MOST_SECONDS
    while not state.is_over:
        seat = state.to_act()[0]
        if not (legal := state.for_bots(seat)):
            raise _stuck(state, seat, "leaves a player with no answer")
        if made == MOST_DECISIONS:
            raise _stuck(state, seat, f"has not ended after {made} decisions")
        if thread_time() > deadline:
            raise _stuck(state, seat, f"has not ended after {MOST_SECONDS} seconds of work")
        state.apply(seat, luck.choice(legal))
        made += 1


def _stuck(state: State, seat: int, cause: str) -> BrokenState:
    step, _, args = state.frames(seat)[-1]
    return BrokenState(f"the game {cause}. The last question was: {step.prompt(state, seat, args)}")


def _unplayable(setting: dict[str, Any], error: Exception) -> BadInput:
    options = ", ".join(f"{name}={value}" for name, value in setting.items())
    cause = str(error)
    return BadInput(f"The box can't be played with {options}: {cause}{'' if cause[-1:] in '.?' else '.'}")
