"""What a timed turn is in each game, and what happens as its time passes."""

import random
from dataclasses import replace

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.events import seen_by
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.support.errors import BadInput
from paddock.tables import commands
from paddock.tables.commands import Actor
from paddock.tables.errors import NotYourSeat, Stale
from paddock.tables.model import stand_ins, turns
from paddock.tables.model.pace import DAY, USUAL_PACES, pace_words, read_pace, seconds_left, time_words
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.web.live.page_diff import PageDiff
from tests.helpers.games import every_game, every_game_with_drafts
from tests.web.positions import before_a_draft, drafting, middle, moved, opening, steps

PACE = 100


def timed(table, now):
    table = turns.with_turns_closed(replace(table, pace=PACE))
    return table.with_seats(turns.turns_to_time(table), turn_began=now)


def at(table, now):
    return commands.MeetDeadlines(now).apply(table, Actor(None))


def after_bots(table, now, luck):
    while bots := table.bots_to_act():
        table = timed(moved(table, bots[0], luck.choice(table.question(bots[0]).actions)), now)
    return table


def test_a_pace_is_read_as_it_is_written():
    assert [read_pace(pace_words(pace)) for pace in USUAL_PACES] == list(USUAL_PACES)
    assert [read_pace(text) for text in ("", "None", " 90 Minutes", "30 days")] == [
        None,
        None,
        5400,
        30 * DAY,
    ]
    for text in ("0 minutes", "721 minutes", "31 days", "5", "-1 day", "1.5 days", "2 hours", "\u0665 days"):
        with pytest.raises(BadInput, match="is not a pace"):
            read_pace(text)


def test_the_time_left_is_never_overstated():
    words = [time_words(seconds) for seconds in (59, 119, 7199, 2 * DAY - 1, 2 * DAY)]
    assert words == ["under a minute", "1 minute", "119 minutes", "47 hours", "2 days"]
    assert time_words(3 * DAY - 1) == "2 days and 23 hours"
    assert [seconds_left(50, PACE, now) for now in (45, 70, 500)] == [100, 80, 0]


@every_game
def test_a_clock_starts_when_the_game_turns_to_a_seat_or_the_seat_confirms_and_at_no_other_time(game):
    for before, seat, action, _ in steps(game, [1]):
        after = timed(moved(timed(before, 1), seat, action), 2)
        has_ended = before.question(seat).step == CONFIRM or after.drafted.has_ended_turn
        for number, player in enumerate(after.seats):
            if number not in after.to_act():
                assert player.turn_began is None
            elif number in before.to_act() and not (number == seat and has_ended):
                assert player.turn_began == 1
            else:
                assert player.turn_began == 2


def test_alone_at_dinoworld_each_roll_is_a_turn():
    drafted, set_up = DraftedGame.begin(paddock.load("dinoworld", players=1), seeded(1))
    table, luck = (
        Table("id", "invitation", "Ann", (Seat("Ann", holder="Ann"),), drafted, (set_up,)),
        random.Random(1),
    )
    starts = set()
    while not (table := timed(table, len(table.moves))).is_over:
        starts.add(table.seats[0].turn_began)
        table = moved(table, 0, luck.choice(table.question(0).actions))
    rolls = [move for move in table.moves[:-1] if any(it["kind"].endswith("roll") for it in move["events"])]
    assert len(starts) == len(rolls) > 3


@every_game_with_drafts
def test_neither_a_draft_nor_undo_nor_a_moment_with_a_bot_gains_time(game):
    table, seat, action = before_a_draft(game)
    table = timed(moved(timed(table, 1), seat, action), 2)
    table = timed(table.after_undo(seat), 3)
    table = timed(stand_ins.handed_to_bot(table, seat, seat), 4)
    assert timed(stand_ins.taken_back(table, seat), 5).seats[seat].turn_began == 1


@every_game
def test_a_reminder_comes_once_and_then_a_bot_plays_just_that_turn(game):
    table = timed(middle(game), 0)
    late = table.to_act()
    with pytest.raises(Stale):
        at(table, 74)
    table = at(table, 75)
    assert [number for number, seat in enumerate(table.seats) if seat.is_reminded] == late
    with pytest.raises(Stale):
        at(table, 99)

    table = at(table, 100)
    assert table.bots_to_act() == late
    with pytest.raises(Stale):
        at(table, 101)
    with pytest.raises(Stale, match="The next is yours"):
        commands.TakeBack(late[0]).apply(table, Actor(table.seats[late[0]].holder))

    table = after_bots(table, 102, random.Random(1))
    assert not any(seat.bot or seat.is_reminded or seat.is_overdue for seat in table.seats)
    assert {table.moves[number]["seat"] for number in table.stand_in_moves} == set(late)
    assert {table.seats[seat].turn_began for seat in table.to_act()} == {102}
    shown = PageDiff(table, table.seats[late[0]].holder).update(table)
    recap = shown["log"]["add"][shown["since"] :]
    assert any("(bot)" in line["text"] for line in recap)


@every_game
def test_a_deserted_game_ends_after_a_few_turns_each(game):
    table, now, luck = timed(opening(game), 0), 0, random.Random(1)
    while not table.is_over:
        now += PACE
        table = after_bots(at(table, now), now, luck)
    assert now <= stand_ins.MOST_MISSED * len(table.seats) * PACE
    assert table.stand_in_moves == set(range(1, len(table.moves)))


@every_game
def test_a_move_of_my_own_forgives_the_turns_that_i_missed(game):
    table = middle(game)
    seat = table.to_act()[0]
    table = table.with_seat(seat, missed=stand_ins.MOST_MISSED - 1)
    assert moved(table, seat, table.question(seat).actions[0]).seats[seat].missed == 0


def test_with_a_pace_no_rival_can_hand_a_seat_over():
    table = at(timed(opening("outback"), 0), 99)
    with pytest.raises(NotYourSeat, match="whenever its time runs out"):
        commands.HandOver(0).apply(table, Actor("Ben"))


@every_game_with_drafts
def test_what_i_had_drafted_stays_my_own_move(game):
    table, seat = drafting(game, confirming=True)
    assert not moved(stand_ins.handed_to_bot(table, seat, seat), seat, CONFIRM).stand_in_moves


@every_game
def test_every_viewers_log_marks_what_a_stand_in_did_and_nothing_else(game):
    table, luck = stand_ins.handed_to_bot(opening(game), 1, 1), random.Random(1)

    def play_until(table, count):
        while len(table.moves) < count and not table.is_over:
            seat = table.to_act()[0]
            table = moved(table, seat, luck.choice(table.question(seat).actions))
        return table

    away = play_until(table, 30)
    back = play_until(stand_ins.taken_back(away, 1), 60)
    board = table.game.title.board(table.game)
    for viewer, holder in ((0, "Ann"), (1, "Ben"), (None, "")):
        log = PageDiff(back, holder).update(back)["log"]["add"]
        marked = [line for line in log if "(bot)" in line["text"]]
        assert {line["seat"] for line in marked} == {1}
        events = [seen_by(event, viewer) for move in away.moves[1:] for event in move["events"]]
        lines = [board.line(event, table.names) for event in events if event and event["seat"] == 1]
        assert len(marked) >= sum(line.style == "step" for line in lines if line)
        assert "(bot)" not in [line for line in log if line["seat"] == 1][-1]["text"]
