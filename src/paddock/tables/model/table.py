"""One table at one moment. A change makes a new Table, which counts only once it is stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from paddock.engine.chance import System
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.undo import CONFIRM, DraftedGame, Move, Question
from paddock.support.errors import BadInput
from paddock.tables.errors import Stale
from paddock.tables.model.names import clean_name
from paddock.tables.model.seats import Seat, bot_seat
from paddock.titles.lessons import LEARNER, Lesson

Record = TypeVar("Record", "Table", Seat)


class Challenge(NamedTuple):
    """The finished game whose luck a table repeats. It is a copy, so that it outlives its own table."""

    seat: int
    names: list[str]
    snapshot: str

    def state(self, game: Game) -> State:
        played = game.title.open(game.box, game.options | {"players": len(self.names)})
        return played.from_json(self.snapshot)


class Remark(NamedTuple):
    """A line of chat. One from NOBODY is the table's own notice."""

    seat: int
    text: str


@dataclass(frozen=True)
class Table:
    id: str
    invitation: str
    host: str | None
    seats: tuple[Seat, ...]
    drafted: DraftedGame
    moves: tuple[Move, ...]
    rematch: str | None = None
    version: int = 0
    challenge: Challenge | None = None
    chat: tuple[Remark, ...] = ()
    # It was opened from a record, so it can be stepped through but not played.
    is_record: bool = False
    has_hints: bool = True
    # It stays for its closing words, until the learner moves again.
    lesson: Lesson | None = None
    # It took its first moves over from another game, so its results count for nobody.
    is_played_on: bool = False
    # The seconds that a person has for a turn.
    pace: int | None = None
    # The numbers of the moves that a bot made in a person's seat.
    stand_in_moves: frozenset[int] = frozenset()
    # It is the club's, and "listed" or "unlisted" on the club's page. With None it is private.
    club: str | None = None
    # It is somebody's try at that day's sheet.
    daily: date | None = None
    has_started: bool = field(init=False)
    # Resignations have ended the game early, by leaving one player, or no person.
    is_conceded: bool = field(init=False)
    _acting: list[int] = field(init=False)

    @property
    def game(self) -> Game:
        return self.drafted.state.game

    @property
    def names(self) -> list[str]:
        return [*(seat.name for seat in self.seats), *self.game.automata]

    @property
    def is_over(self) -> bool:
        return self.drafted.state.is_over or self.is_conceded

    def __post_init__(self) -> None:
        # A move asks for these dozens of times.
        has_started = self.is_record or not any(seat.is_open for seat in self.seats)
        is_conceded = self._is_left_by_too_many()
        is_running = has_started and not self.is_record and not is_conceded
        acting = self.drafted.state.to_act() if is_running else []
        vars(self).update(has_started=has_started, is_conceded=is_conceded, _acting=acting)

    def _is_left_by_too_many(self) -> bool:
        staying = [seat for seat in self.seats if not seat.resigned]
        if len(staying) == len(self.seats) or self.drafted.state.is_over:
            return False
        # A record doesn't say who was a person, and nobody can download one before the end.
        is_deserted = self.is_record or not any(seat.holder for seat in staying)
        return is_deserted or len(staying) + len(self.game.automata) == 1

    def to_act(self) -> list[int]:
        return self._acting.copy()

    def bots_to_act(self) -> list[int]:
        return [seat for seat in self.to_act() if self.seats[seat].bot]

    def seats_of(self, holder: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat may know. Its hand stays hidden until the start, since it may still change hands."""
        return self.drafted.draft(seat).state.view(seat if self.has_started else None)

    def question(self, seat: int | None) -> Question | None:
        return self.drafted.question(seat) if seat is not None and seat in self.to_act() else None

    def actions_taken(self, seat: int) -> int:
        return sum(move["seat"] == seat for move in (*self.moves, *self.drafted.draft(seat).moves))

    @property
    def is_scripted(self) -> bool:
        """Whether a lesson still has the luck and everyone's moves in hand."""
        if self.lesson is None:
            return False
        final = sum(move["seat"] == LEARNER for move in self.moves)
        return self.lesson.place(LEARNER, final) is not None

    def scripted_actions(self, seat: int) -> list[str]:
        place = self.lesson and self.is_scripted and self.lesson.place(seat, self.actions_taken(seat))
        return place.left if place else []

    @property
    def has_luck_to_repeat(self) -> bool:
        return self.game.title.luck is not None and self.drafted.state.is_over

    def as_challenge(self, seat: int) -> Challenge:
        if not self.has_luck_to_repeat or seat not in range(len(self.seats)):
            raise BadInput("There is no finished game here whose dice can be played again.")
        return Challenge(seat, self.names, self.drafted.state.to_json())

    def decision_id(self, seat: int) -> str:
        """The id of the seat's open decision. Only its own moves date it, as only they get it asked anew."""
        return sha256(f"{self.id} {seat} {self.seats[seat].serial}".encode()).hexdigest()[:16]

    def check_is_past(self) -> None:
        if not (self.is_over or self.is_record):
            raise Stale("This game is not over yet, and its record would give away its secrets.")

    def check_decision(self, seat: int, decision: object) -> None:
        if seat not in self.to_act() or decision != self.decision_id(seat):
            raise Stale("That decision is no longer open, so nothing was changed.")

    # Changes

    def after_move(self, seat: int, decision: object, actions: Sequence[str]) -> Table:
        """The move, and then every standing answer that it calls for."""
        self.check_decision(seat, decision)
        confirms = self.seats[seat].confirms and not self.seats[seat].bot
        if self.is_scripted:
            return self._after_scripted_move(seat, actions, confirms)
        table = self._played(seat, actions, confirms)
        if self.seats[seat].missed and not self.seats[seat].bot:
            table = table.with_seat(seat, missed=0)
        if table.lesson and seat == LEARNER:
            table = replace(table, lesson=None)
        while due := table._standing_answer():
            asked, answer = due
            table = table._played(asked, [answer], confirms=asked == seat and self.seats[seat].confirms)
        return table

    def _after_scripted_move(self, seat: int, actions: Sequence[str], confirms: bool) -> Table:
        """The move, if it is the lesson's. A stroke's squares may come in any order."""
        given = [action for action in actions if action != CONFIRM]
        if sorted(given) != sorted(self.scripted_actions(seat)[: len(given)]):
            raise IllegalAction("The guide has another move in mind. Leave the guide to play as you like.")
        table = self._played(seat, actions, confirms)
        return table if table.is_scripted else table._with_real_luck()

    def without_lesson(self) -> Table:
        return replace(self._with_real_luck() if self.is_scripted else self, lesson=None)

    def _with_real_luck(self) -> Table:
        state = self.drafted.state.clone()
        state.chance = System()
        return replace(self, drafted=DraftedGame(state, self.drafted.strokes))

    def _standing_answer(self) -> tuple[int, str] | None:
        for seat in self.to_act():
            standing = {} if self.seats[seat].bot else self.seats[seat].standing
            question = self.question(seat) if standing else None
            if question and question.topic in standing and standing[question.topic][1] in question.actions:
                return seat, standing[question.topic][1]
        return None

    def _played(self, seat: int, actions: Sequence[str], confirms: bool) -> Table:
        player = self.seats[seat]
        drafted, final = self.drafted.play(seat, actions, confirms)
        moves, marked = (*self.moves, *final) if final else self.moves, self.stand_in_moves
        changes: dict[str, Any] = {"serial": player.serial + 1}
        if final and player.bot and player.holder:
            made = range(len(self.moves) + player.own_steps, len(moves))
            marked = marked.union(made)
            changes |= {"stood_in": player.stood_in + len(made), "own_steps": 0}
        if drafted.has_ended_turn:
            changes["turn_began"] = None
        seats = self._seats_with([seat], changes)
        return self._with(drafted=drafted, moves=moves, stand_in_moves=marked, seats=seats)

    def after_undo(self, seat: int, whole: bool = False) -> Table:
        undone = replace(self, drafted=self.drafted.undo(seat, whole))
        return undone.with_seat(seat, serial=self.seats[seat].serial + 1)

    def with_standing_answer(self, seat: int, action: str, words: str = "") -> Table:
        """From now on the seat gives this answer, which a page puts in `words`, to its open question."""
        question = self.question(seat)
        if question is None or not question.topic or action not in question.actions:
            raise BadInput("This question takes no such standing answer.")
        answer = [f"{question.prompt} {words or action.capitalize()}.", action]
        return self.with_seat(seat, standing=self.seats[seat].standing | {question.topic: answer})

    def joined_by(self, holder: str, name: str) -> Table:
        if self.seats_of(holder):
            return self
        for number, seat in enumerate(self.seats):
            if seat.is_open and not self.is_record:
                return self.with_seat(number, holder=holder, name=clean_name(name, self.names))
        raise BadInput("Every seat at this table is taken.")

    def left_by(self, holder: str) -> Table:
        """Opens the holder's seats again. If they were the host, the next person becomes it."""
        if self.has_started:
            raise Stale("The game has begun, so it is too late to leave. You can resign instead.")
        others = [seat.holder for seat in self.seats if seat.holder not in (None, holder)]
        if not others:
            raise BadInput("Nobody else is at this table. Delete it instead.")
        seats = tuple(Seat(serial=seat.serial + 1) if seat.holder == holder else seat for seat in self.seats)
        return replace(self, seats=seats, host=others[0] if self.host == holder else self.host)

    def filled_with_bots(self, level: str) -> Table:
        if self.is_record:
            raise BadInput("A record has no seats to give.")
        seats = list(self.seats)
        for number, seat in enumerate(seats):
            if seat.is_open:
                seats[number] = bot_seat(level, (other.name for other in seats))
        return replace(self, seats=tuple(seats))

    def with_seat(self, number: int, **changes: Any) -> Table:
        return self.with_seats([number], **changes)

    def with_seats(self, numbers: Sequence[int], **changes: Any) -> Table:
        return self._with(seats=self._seats_with(numbers, changes))

    def as_version(self, version: int) -> Table:
        return _copied(self, {"version": version})

    def _seats_with(self, numbers: Sequence[int], changes: dict[str, Any]) -> tuple[Seat, ...]:
        seats = list(self.seats)
        for number in numbers:
            seats[number] = _copied(seats[number], changes)
        return tuple(seats)

    def _with(self, **changes: Any) -> Table:
        table = _copied(self, changes)
        table.__post_init__()
        return table


def _copied(old: Record, changes: dict[str, Any]) -> Record:
    """`dataclasses.replace` without the constructor, which takes ten times as long over so many fields."""
    new = object.__new__(type(old))
    object.__setattr__(new, "__dict__", vars(old) | changes)
    if len(vars(new)) != len(vars(old)):
        raise TypeError(f"{type(old).__name__} lacks one of these fields: {', '.join(changes)}")
    return new
