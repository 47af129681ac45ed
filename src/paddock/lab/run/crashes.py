"""A game that crashes is played again, this time with a record."""

import json
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from paddock.bots.playing import MOST_DECISIONS
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame, Move
from paddock.lab.run.matches import Match
from paddock.titles.records.record import make_record


class Crash(NamedTuple):
    """A game that raised an error. `record` is its JSON, later its file's path; empty if it never began."""

    number: int
    box: str
    cause: str
    record: str


def named(error: Exception) -> str:
    """An error's type and its line. One from inside the engine is put down to the line that called that."""
    places = traceback.extract_tb(error.__traceback__)
    outside = [place for place in places if Path(place.filename).parent.parts[-2:] != ("paddock", "engine")]
    place = (outside or places)[-1]
    return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"


def crash_of(match: Match, number: int, error: Exception) -> Crash:
    drafted, moves, doing = None, list[Move](), "in the set-up"
    with suppress(Exception):
        drafted, first = DraftedGame.begin(match.game, seeded(match.luck(number)))
        moves, players = [first], match.players(number)
        while not drafted.state.is_over and len(moves) < MOST_DECISIONS:
            seat = drafted.state.to_act()[0]
            state, drafts = drafted.draft(seat)
            steps = [move["action"] for move in drafts]
            after = f" after {', '.join(steps)}" if steps else ""
            doing = f"as the bot in seat {seat + 1} was choosing{after}"
            steps.append(state.name(seat, players[seat].choose(state, seat)))
            doing = f"as seat {seat + 1} played {', '.join(steps)}"
            drafted, final = drafted.play(seat, steps[-1:], confirms=False)
            moves += final
        doing = "after its last step"
    cause = f"{named(error)}, {doing}: {error}"
    record = json.dumps(make_record(drafted.state, moves, match.names(number))) if drafted else ""
    return Crash(number, match.game.box.name, cause, record)
