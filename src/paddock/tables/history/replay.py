"""Records that come from files, and the positions through which a game went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Final

from paddock.engine.chance import Chance, System
from paddock.engine.events import seen_by
from paddock.engine.game import Game
from paddock.engine.playing_on import play_on
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.support.errors import BadInput
from paddock.tables.model.names import clean_name, free_name
from paddock.tables.model.seats import Seat, new_id
from paddock.tables.model.table import Table
from paddock.titles.records.reading import fault_in, read_record
from paddock.titles.records.record import make_record, replay

LARGEST_RECORD: Final = 8 * 1024 * 1024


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
            for step, state in enumerate(replay(table.game, table.moves, table.drafted.state.began)):
                states[step] = state
        except BadInput as error:
            divergence = str(error)
        last = len(table.moves) - 1
        if not divergence and _position(states[last]) != _position(table.drafted.state):
            divergence = "The replay ends in another position than was recorded."
        return History(table, states | {last: table.drafted.state}, divergence)

    def at(self, step: int, seat: int | None, holder: str) -> Table:
        """The table as it stood, with the holder in that seat or watching."""
        if step not in self.states:
            raise BadInput(f"There is no step {step} to show. {self.divergence}".strip())
        # A resignation is no step, so it shows with the result.
        is_last = step == len(self.table.moves) - 1
        seats = (
            Seat(it.name, holder=holder if number == seat else None, resigned=it.resigned if is_last else 0)
            for number, it in enumerate(self.table.seats)
        )
        drafted, moves = DraftedGame(self.states[step]), self.table.moves[: step + 1]
        return replace(self.table, seats=tuple(seats), drafted=drafted, moves=moves, is_record=True, chat=())

    def continued(self, step: int, seats: Sequence[Seat], host: str, luck: Chance) -> Table:
        """A new table at this step. Its luck is fresh, and so is whatever one of its people can't know."""
        then = self.at(step, None, host)
        if then.is_over:
            raise BadInput("The game is over at that step. Choose an earlier one.")
        people = [number for number, seat in enumerate(seats) if not seat.bot]
        state, deal = play_on(then.drafted.state, people, luck)
        moves = (*then.moves, deal)
        table = Table(new_id(), new_id(), host, tuple(seats), DraftedGame(state), moves, is_played_on=True)
        return replace(table, stand_in_moves=then.stand_in_moves.intersection(range(step + 1)))


def _position(state: State) -> str:
    twin = state.clone()
    twin.chance = System()
    return twin.to_json()


def record_of(table: Table) -> dict[str, Any]:
    """The table's record. It tells of stand-ins and resignations only if there were any."""
    record = make_record(table.drafted.state, table.moves, table.names)
    if table.stand_in_moves:
        record["stand_in_steps"] = sorted(table.stand_in_moves)
    if gone := sorted((seat.resigned, number) for number, seat in enumerate(table.seats) if seat.resigned):
        record["resigned"] = [number for _, number in gone]
    return record


def table_from(text: str, name: str, host: str | None) -> Table:
    """A record, checked like any other input. The same person opening it again gets the same id."""
    try:
        record = read_record(text)
        seats = _seats(record.state.game, record.names, text)
        table_id = sha256(f"{host} {text}".encode()).hexdigest()[:24]
        table = Table(
            table_id, new_id(), host, seats, DraftedGame(record.state), record.moves, is_record=True
        )
        table = replace(table, stand_in_moves=record.stand_in_steps)
        for order, seat in enumerate(record.resigned, 1):
            table = table.with_seat(seat, resigned=order)
        _check_events(table, text)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    return table


def _seats(game: Game, names: list[str], text: str) -> tuple[Seat, ...]:
    taken: list[str] = []
    for seat in range(game.sitters):
        try:
            if seat < len(names):
                taken.append(clean_name(names[seat], taken))
            else:
                taken.append(free_name("Player", taken, seat + 1))
        except BadInput as error:
            raise fault_in(text, ("names", str(seat)), str(error)) from None
    return tuple(map(Seat, taken))


def _check_events(table: Table, text: str) -> None:
    """Refuses an event that the board can't put into words, since the log is made from them."""
    board, names = table.game.title.board(table.game), table.names
    for step, move in enumerate(table.moves):
        if move["seat"] >= len(names):
            raise fault_in(text, ("steps", str(step), "seat"), "this seat is not in the game.")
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
            at = ("steps", str(step), "events")
            raise fault_in(text, at, "one of these makes no sense in this game.") from None
