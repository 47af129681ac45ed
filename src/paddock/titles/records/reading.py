"""Reads a record from a file, which a person may have edited."""

import json
from contextlib import suppress
from typing import Annotated, Any, Final, NamedTuple, cast

from pydantic import Field

from paddock.boxes.loading import box_within
from paddock.boxes.origins import BoxFault
from paddock.boxes.schema import Part, check
from paddock.boxes.spelling import Speller, spelled
from paddock.engine.game import Game
from paddock.engine.migrations import migrate_steps
from paddock.engine.state import State
from paddock.engine.undo import Move
from paddock.support.errors import BadInput
from paddock.support.json_text import parse_json
from paddock.support.key_lines import KeyPath, line_of
from paddock.support.words import closest, quote
from paddock.titles.game_spec import GameSpec, open_spec, spec_of
from paddock.titles.records.key_order import put_in_order
from paddock.titles.records.record import READABLE_FORMATS, RECORD_FORMAT
from paddock.titles.registry import title_named

MOST_STEPS: Final = 10_000
MOST_EVENTS: Final = 25_000
# A game has far fewer, and respelling more would hold up a refusal.
_MOST_RESPELLED_VALUES: Final = 100_000
_MOST_RESPELLED_CHARACTERS: Final = 2_000_000
_Seat = Annotated[int, Field(ge=-1, le=63)]
_Text = Annotated[str, Field(max_length=200)]


class _Event(Part):
    kind: _Text
    seat: _Seat
    facts: dict[str, Any]
    audience: int
    cover: dict[str, Any] | None


class _Step(Part):
    seat: _Seat
    action: _Text
    outcomes: Annotated[list[_Text], Field(fail_fast=True)]
    events: Annotated[list[_Event], Field(max_length=MOST_EVENTS, fail_fast=True)]


class _Snapshot(Part):
    """The keys of a saved state. `Game.from_json` checks the values."""

    format: Any
    game: Any
    rules: Any = None
    began: Any = None
    options: Any
    box: Any
    chance: Any
    zones: Any
    stack: Any
    own_stacks: Any
    position: Any


class _Record(Part):
    format: int
    game: str
    rules: Any = None
    options: dict[str, Any]
    names: Annotated[list[_Text], Field(max_length=64)] = Field(default_factory=list)
    box: dict[str, Any]
    order: dict[str, Annotated[list[str], Field(fail_fast=True)]] | None = None
    steps: Annotated[list[_Step], Field(min_length=1, max_length=MOST_STEPS, fail_fast=True)]
    snapshot: _Snapshot
    stand_in_steps: Annotated[list[int], Field(max_length=MOST_STEPS, fail_fast=True)] = Field(
        default_factory=list
    )
    resigned: Annotated[list[int], Field(max_length=64, fail_fast=True)] = Field(default_factory=list)


class Record(NamedTuple):
    """A record that has been read and checked. `state` is the latest position."""

    state: State
    names: list[str]
    moves: tuple[Move, ...]
    # The steps that a bot took in a person's seat.
    stand_in_steps: frozenset[int] = frozenset()
    # The seats that resigned, in the order in which they did.
    resigned: tuple[int, ...] = ()


def read_record(text: str) -> Record:
    if not text.lstrip().startswith("{"):
        raise BadInput("it is not a Paddock record, which is JSON that begins with {.")
    document = parse_json(text)
    if not isinstance(document, dict) or not closest("format", list(document)[:100]):
        raise BadInput("it is not a Paddock record.")
    try:
        record = _checked(document, text)
        if sum(len(step.events) for step in record.steps) > MOST_EVENTS:
            raise BoxFault(("steps",), f"hold more than the limit of {MOST_EVENTS:,} events.")
        steps = [cast(Move, step.model_dump()) for step in record.steps]
        if record.order is not None:
            put_in_order(record.order, record.box, steps)
        state = _state(_game(record, text), record)
        _check_absences(record, state.game)
    except BoxFault as fault:
        raise fault_in(text, fault.path, str(fault), fault.culprit) from None
    try:
        return Record(
            state,
            record.names,
            migrate_steps(state, steps),
            frozenset(record.stand_in_steps),
            tuple(record.resigned),
        )
    except (LookupError, TypeError, ValueError):
        raise fault_in(text, ("steps",), "one of these makes no sense in this game.") from None


def fault_in(text: str, path: KeyPath, cause: str, culprit: str = "") -> BadInput:
    line = line_of(text, path, culprit)
    message = BoxFault(path, cause).describe()
    return BadInput(f"line {line}: {message}" if line else message)


def _checked(document: dict[str, Any], text: str) -> _Record:
    if document.get("format") in READABLE_FORMATS:
        with suppress(BoxFault):
            return cast(_Record, check(_Record, document))
    if text.count(",") < _MOST_RESPELLED_VALUES and len(text) < _MOST_RESPELLED_CHARACTERS:
        document = Speller(_Record, text).respell(document)
    if (given := document.get("format", RECORD_FORMAT)) not in READABLE_FORMATS:
        raise BoxFault(("format",), f"the record's format is {quote(given)}, not 1 or {RECORD_FORMAT}.")
    return cast(_Record, check(_Record, document))


def _check_absences(record: _Record, game: Game) -> None:
    for step in record.stand_in_steps:
        if step not in range(len(record.steps)) or record.steps[step].seat < 0:
            raise BoxFault(("stand_in_steps",), f"there is no step {quote(step)} that a seat took.")
    for place, seat in enumerate(record.resigned):
        if seat not in range(game.sitters) or seat in record.resigned[:place]:
            raise BoxFault(("resigned",), f"seat {quote(seat)} is not in the game, or is listed twice.")


def _game(record: _Record, text: str) -> Game:
    try:
        title = title_named(record.game)
    except BadInput as error:
        raise BoxFault(("game",), str(error)) from None
    with suppress(BadInput):
        # A data set's records share a setting, which is opened once. What follows mends or explains a slip.
        written = GameSpec(
            title.name, json.dumps(record.options), json.dumps(record.box, separators=(",", ":"))
        )
        return open_spec(spec_of(open_spec(written)))
    try:
        box = box_within(title, record.box, text)
    except BoxFault as fault:
        raise BoxFault(("box", *fault.path), str(fault), fault.culprit) from None
    names = [option.name for option in title.all_options(box)]
    try:
        game = title.open(box, {spelled(name, names): value for name, value in record.options.items()})
    except BadInput as error:
        raise BoxFault(("options",), str(error)) from None
    return open_spec(spec_of(game))


def _state(game: Game, record: _Record) -> State:
    if record.snapshot.box != game.box.digest:
        or_sorted = ", or were its keys sorted" if record.order is None else ""
        raise BoxFault(("box",), f"has changed since the game was saved. Was it edited{or_sorted}?")
    try:
        return game.from_json(json.dumps(dict(record.snapshot)))
    except BadInput as error:
        lost = error.__cause__.args[0] if isinstance(error.__cause__, KeyError) else None
        cause = str(error) if lost is None else f"is damaged: {quote(lost)} is missing or unknown."
        raise BoxFault(("snapshot",), cause, lost if isinstance(lost, str) else "") from None
