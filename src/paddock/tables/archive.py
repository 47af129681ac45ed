"""Records that come from files, and the positions through which a game went."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Any, Final, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from paddock.engine.chance import Chance, System
from paddock.engine.drafts import Move, Sitting
from paddock.engine.errors import BadInput
from paddock.engine.events import seen_by
from paddock.engine.game import Game
from paddock.engine.jsontext import parse_json
from paddock.engine.records import game_of, replay
from paddock.engine.setups import open_setup, setup_of
from paddock.engine.state import State
from paddock.engine.words import quote
from paddock.tables.seats import Seat, clean_name, free_name, new_id
from paddock.tables.table import Table

LARGEST_RECORD: Final = 8 * 1024 * 1024
MOST_STEPS: Final = 10_000
SeatNumber = Annotated[int, Field(ge=-1, le=63)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Event(_Strict):
    kind: str
    seat: SeatNumber
    facts: dict[str, Any]
    audience: int
    cover: dict[str, Any] | None


class _Step(_Strict):
    seat: SeatNumber
    action: Annotated[str, Field(max_length=200)]
    outcomes: list[str]
    events: list[_Event]


class _Story(BaseModel):
    names: list[str] = Field(default_factory=list)
    steps: Annotated[list[_Step], Field(min_length=1, max_length=MOST_STEPS)]


@dataclass(frozen=True)
class History:
    """A game's position after each step. Past a `divergence` from today's rules only the last is known."""

    table: Table
    states: dict[int, State]
    divergence: str

    @staticmethod
    def of(table: Table) -> "History":
        states: dict[int, State] = {}
        divergence = ""
        try:
            for step, state in enumerate(replay(table.game, table.moves)):
                states[step] = state
        except BadInput as error:
            divergence = str(error)
        last = len(table.moves) - 1
        if not divergence and _position(states[last]) != _position(table.sitting.state):
            divergence = "The replay ends in another position than was recorded."
        return History(table, states | {last: table.sitting.state}, divergence)

    def at(self, step: int, seat: int | None, holder: str) -> Table:
        """The table as it stood, with the holder in that seat or watching."""
        if step not in self.states:
            raise BadInput(f"There is no step {step} to show. {self.divergence}".strip())
        seats = (Seat(s.name, holder=holder if n == seat else None) for n, s in enumerate(self.table.seats))
        sitting, moves = Sitting(self.states[step]), self.table.moves[: step + 1]
        return replace(self.table, seats=tuple(seats), sitting=sitting, moves=moves, is_record=True, chat=())

    def continued(self, step: int, seats: Sequence[Seat], host: str, luck: Chance) -> Table:
        """A new table at this step. What was still to be drawn or rolled comes out afresh."""
        then = self.at(step, None, host)
        if then.is_over:
            raise BadInput("The game is over at that step. Choose an earlier one.")
        state = then.sitting.state.clone()
        state.chance = luck
        return Table(new_id(), new_id(), host, tuple(seats), Sitting(state), then.moves)


def _position(state: State) -> str:
    twin = state.clone()
    twin.chance = System()
    return twin.to_json()


def table_from(text: str, name: str, host: str | None) -> Table:
    """A record, checked like any other input. The same person opening it again gets the same id."""
    try:
        record = parse_json(text)
        if not isinstance(record, dict) or "format" not in record:
            raise BadInput("it is not a Paddock record.")
        game = open_setup(setup_of(game_of(record)))
        story = _story(record)
        if record["snapshot"].get("box", game.box.digest) != game.box.digest:
            raise BadInput("its box has changed since it was saved. Was it edited, or were its keys sorted?")
        state = game.from_json(json.dumps(record["snapshot"]))
        seats = _seats(game, story.names)
        moves = tuple(cast(Move, step.model_dump()) for step in story.steps)
        table_id = sha256(f"{host} {text}".encode()).hexdigest()[:24]
        table = Table(table_id, new_id(), host, seats, Sitting(state), moves, is_record=True)
        _tell(table)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    return table


def _story(record: dict[str, Any]) -> _Story:
    try:
        return _Story.model_validate(record)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        raise BadInput(f"{quote('.'.join(map(str, error['loc'])))}: {error['msg']}.") from None


def _seats(game: Game, names: list[str]) -> tuple[Seat, ...]:
    taken: list[str] = []
    for seat in range(game.sitters):
        taken.append(
            clean_name(names[seat], taken) if seat < len(names) else free_name("Player", taken, seat + 1)
        )
    return tuple(map(Seat, taken))


def _tell(table: Table) -> None:
    """A log comes from stored events, so each must be one that the board can put into words."""
    board, names = table.game.title.board(table.game), table.names
    for step, move in enumerate(table.moves):
        if move["seat"] >= len(names):
            raise BadInput(f"step {step} is by a seat that is not in this game.")
        try:
            for event in move["events"]:
                if event["seat"] >= len(names):
                    raise LookupError
                for facts in (event["facts"], event["cover"]):
                    if facts is not None:
                        told = seen_by({**event, "facts": facts, "cover": facts}, None)
                        if told is None or (told["kind"], told["seat"]) != (event["kind"], event["seat"]):
                            raise LookupError
                        board.line(told, names)
        except Exception:
            raise BadInput(f"step {step} has an event that makes no sense in this game.") from None
