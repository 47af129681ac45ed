"""The commands that change a table. Each decides who may give it, whichever way it came in."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat, Stale
from paddock.tables.model import chat, stand_ins, turns
from paddock.tables.model.table import Table

Reply = TypeVar("Reply")


class Actor(NamedTuple):
    """Who gives a command: the `holder` of a key, or with None the server's bot, and for which `seat`."""

    holder: str | None
    seat: int | None = None

    def own_seats(self, table: Table) -> list[int]:
        if not (mine := table.seats_of(self.holder)):
            raise NotYourSeat("You have no seat at this table.")
        return mine

    def acting_seat(self, table: Table) -> int:
        """The seat that the actor names, if it is theirs to play."""
        if self.holder is None and self.seat is not None:
            if not table.seats[self.seat].bot:
                raise Stale("That decision is no longer open, so nothing was changed.")
        elif self.seat is None or self.seat not in self.own_seats(table):
            raise NotYourSeat("You have no seat at this table.")
        return self.seat


class AtSeat(NamedTuple):
    """The reply to a seat's command: the table as it was stored, and that seat."""

    table: Table
    seat: int


class Command(ABC, Generic[Reply]):
    @abstractmethod
    def apply(self, table: Table, actor: Actor) -> Table:
        """Returns the changed table, or raises a refusal. It runs under the lock, and may run again."""

    @abstractmethod
    def reply(self, table: Table, actor: Actor) -> Reply:
        """What the actor is told, once the table is stored."""


class TableCommand(Command[Table]):
    def reply(self, table: Table, actor: Actor) -> Table:
        return table


class SeatCommand(Command[AtSeat]):
    def reply(self, table: Table, actor: Actor) -> AtSeat:
        return AtSeat(table, actor.own_seats(table)[0] if actor.seat is None else actor.seat)


@dataclass(frozen=True)
class Move(SeatCommand):
    """Answers a decision. With `standing`, the answer's words, it is given again whenever that is asked."""

    decision: str | int
    actions: Sequence[str]
    standing: str | None = None

    def apply(self, table: Table, actor: Actor) -> Table:
        seat = actor.acting_seat(table)
        if self.standing is not None and self.actions:
            table.check_decision(seat, self.decision)
            table = table.with_standing_answer(seat, self.actions[0], self.standing)
        return table.after_move(seat, self.decision, self.actions)


@dataclass(frozen=True)
class Undo(SeatCommand):
    """Takes back the last move, or the whole turn. With a `decision`, only while that one is open."""

    decision: str | None = None
    whole_turn: bool = False

    def apply(self, table: Table, actor: Actor) -> Table:
        seat = actor.acting_seat(table)
        if self.decision is not None:
            table.check_decision(seat, self.decision)
        return table.after_undo(seat, self.whole_turn)


@dataclass(frozen=True)
class TakeHint(SeatCommand):
    """Counts a hint against the seat. The other people are told of its first."""

    decision: str

    def apply(self, table: Table, actor: Actor) -> Table:
        seat = actor.acting_seat(table)
        player = table.seats[seat]
        table.check_decision(seat, self.decision)
        if not table.has_hints:
            raise BadInput("This table is played without hints.")
        if player.bot or table.drafted.draft(seat).state.is_paused(seat):
            raise BadInput("There is nothing for you to decide now.")
        has_others = any(other.holder not in (None, player.holder) for other in table.seats)
        if has_others and not player.hints:
            table = chat.with_notice(table, f"{player.name} is using hints.")
        return table.with_seat(seat, hints=player.hints + 1)


class ForgetStandingAnswers(SeatCommand):
    def apply(self, table: Table, actor: Actor) -> Table:
        return table.with_seat(actor.acting_seat(table), standing={})


@dataclass(frozen=True)
class SetConfirming(TableCommand):
    confirms: bool

    def apply(self, table: Table, actor: Actor) -> Table:
        return table.with_seats(actor.own_seats(table), confirms=self.confirms)


class LeaveLesson(TableCommand):
    def apply(self, table: Table, actor: Actor) -> Table:
        actor.own_seats(table)
        return table.without_lesson()


@dataclass(frozen=True)
class Say(TableCommand):
    text: str

    def apply(self, table: Table, actor: Actor) -> Table:
        mine = actor.own_seats(table)
        speaker = actor.seat if actor.seat is not None and actor.seat in mine else mine[0]
        return chat.with_remark(table, speaker, self.text)


@dataclass(frozen=True)
class HandOver(TableCommand):
    """Has a bot stand in at a seat."""

    seat: int

    def apply(self, table: Table, actor: Actor) -> Table:
        asker = actor.own_seats(table)[0]
        if why := stand_ins.why_not_hand_over(table, str(actor.holder), self.seat):
            raise NotYourSeat(why)
        return stand_ins.handed_to_bot(table, self.seat, asker)


@dataclass(frozen=True)
class TakeBack(TableCommand):
    seat: int

    def apply(self, table: Table, actor: Actor) -> Table:
        if self.seat not in actor.own_seats(table) or not table.seats[self.seat].bot:
            raise NotYourSeat("No bot is playing for you in that seat.")
        if table.seats[self.seat].resigned:
            raise NotYourSeat("You have resigned, so the seat can't be taken back.")
        if table.is_over:
            raise Stale("The bot has finished the game.")
        if stand_ins.is_for_one_turn(table, self.seat):
            raise Stale("Your time ran out, so the bot finishes this turn. The next is yours.")
        return stand_ins.taken_back(table, self.seat)


class Resign(SeatCommand):
    def apply(self, table: Table, actor: Actor) -> Table:
        actor.own_seats(table)
        seat = actor.acting_seat(table)
        if table.seats[seat].resigned:
            return table
        if not table.has_started:
            raise Stale("The game has not begun, so you can simply leave.")
        if table.is_over:
            raise Stale("The game is over already.")
        return stand_ins.resigned(table.without_lesson(), seat)


class Leave(TableCommand):
    """Gives up the actor's seats in a waiting room."""

    def apply(self, table: Table, actor: Actor) -> Table:
        actor.own_seats(table)
        return table.left_by(str(actor.holder))


@dataclass(frozen=True)
class SetHidden(TableCommand):
    is_hidden: bool

    def apply(self, table: Table, actor: Actor) -> Table:
        return table.with_seats(actor.own_seats(table), is_hidden=self.is_hidden)


@dataclass(frozen=True)
class MeetDeadlines(TableCommand):
    """The server's own command, for what is due by `now`. Given again, it is stale."""

    now: float

    def apply(self, table: Table, actor: Actor) -> Table:
        if actor.holder is not None:
            raise NotYourSeat("Only the server keeps the time.")
        changed = turns.after_time_passed(table, self.now)
        if changed is table:
            raise Stale("Nothing is due at this table.")
        return changed


@dataclass(frozen=True)
class Join(SeatCommand):
    name: str

    def apply(self, table: Table, actor: Actor) -> Table:
        assert actor.holder
        return table.joined_by(actor.holder, self.name)


@dataclass(frozen=True)
class FillWithBots(TableCommand):
    level: str

    def apply(self, table: Table, actor: Actor) -> Table:
        if actor.holder != table.host:
            raise NotYourSeat("Only the host can give seats to bots.")
        return table.filled_with_bots(self.level)


@dataclass(frozen=True)
class Rematch(TableCommand):
    """Names the table that follows this one, unless somebody has named another first."""

    table_id: str

    def apply(self, table: Table, actor: Actor) -> Table:
        if not table.seats_of(actor.holder):
            raise NotYourSeat("Only someone who played can ask for a rematch.")
        if not table.is_over:
            raise BadInput("This game is not over yet.")
        return replace(table, rematch=table.rematch or self.table_id)
