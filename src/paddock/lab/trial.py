"""Tries a box by playing random games with it."""

from random import Random
from typing import Any, Final

from paddock.engine.boxes import Box
from paddock.engine.errors import BadInput, BrokenState
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.title import Title

MOST_DECISIONS: Final = 50_000


def try_box(title: Title, box: Box) -> int:
    """Play a game at every setting, and return how many that was."""
    settings = list(title.every_setting(box))
    for seed, setting in enumerate(settings):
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
    for made in range(MOST_DECISIONS + 1):
        if state.is_over:
            return
        seat = state.to_act()[0]
        legal = state.for_bots(seat)
        if not legal or made == MOST_DECISIONS:
            step, _, args = state.frames(seat)[-1]
            cause = f"has not ended after {made} decisions" if legal else "leaves a player with no answer"
            raise BrokenState(f"the game {cause}. The last question was: {step.prompt(state, seat, args)}")
        state.apply(seat, luck.choice(legal))


def _unplayable(setting: dict[str, Any], error: Exception) -> BadInput:
    options = ", ".join(f"{name}={value}" for name, value in setting.items())
    cause = str(error)
    return BadInput(f"The box can't be played with {options}: {cause}{'' if cause[-1:] in '.?' else '.'}")
