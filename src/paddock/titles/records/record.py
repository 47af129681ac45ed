"""A whole game as one JSON document, and its replay."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Final

from paddock.engine.chance import Scripted, ScriptMismatch, seeded
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.engine.migrations import migrations_since
from paddock.engine.playing_on import is_playing_on, played_on_again
from paddock.engine.state import State
from paddock.engine.undo import Move
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.titles.records.key_order import order_of

RECORD_FORMAT: Final = 2
# Format 1 has no `order`, so its keys must stay as they were written.
READABLE_FORMATS: Final = (1, RECORD_FORMAT)


def make_record(state: State, moves: Sequence[Move], names: Sequence[str] = ()) -> dict[str, Any]:
    """`moves` begins with the set-up. A record holds secrets, so it is private until the game ends."""
    game = state.game
    box, steps = game.box.document(), list(moves)
    return {
        "format": RECORD_FORMAT,
        "game": game.title.name,
        "rules": game.title.rules,
        "options": game.options,
        "names": list(names),
        "box": box,
        "order": order_of(box, steps),
        "steps": steps,
        "snapshot": json.loads(state.to_json()),
    }


def replay(game: Game, moves: Sequence[Move], began: int | None = None) -> Iterator[State]:
    """The state after each move of a game that `began` under that version of the rules, or today's.

    Raises BadInput at the step where the rules part from the record.
    """
    state = game.blank(Scripted(()))
    state.began = game.rules if began is None else began
    compares_logs = not any(migration.changes_log for migration in migrations_since(game.title, state.began))
    for number, move in enumerate(moves):
        state = state.clone()
        script = state.chance = Scripted(move["outcomes"])
        state.events = []
        try:
            if not number:
                state.begin()
            elif is_playing_on(move):
                state = played_on_again(state, move)
            else:
                state.apply(move["seat"], state.parse(move["seat"], move["action"]))
            problem = "The step used less chance than was recorded." if script.outcomes else ""
            if not problem and compares_logs and state.events != move["events"]:
                problem = "The step had another result than was recorded."
        except (IllegalAction, ScriptMismatch) as error:
            problem = str(error)
        if problem:
            raise BadInput(f"The replay diverges at step {number}, {quote(move['action'])}. {problem}")
        # The script is used up, and a judge or a board may roll on a copy of this state.
        state.chance = seeded(number, "replay")
        yield state
