"""Which notices a change to a table calls for."""

from dataclasses import replace
from itertools import pairwise

from paddock.tables.model import stand_ins, turns
from paddock.tables.model.pace import DAY, FAIR_WAIT
from paddock.tables.model.results import places
from paddock.tables.notices import news
from tests.helpers.games import every_game
from tests.web.positions import course, middle, opening, waiting

WITH_RIVALS = "Outback Crossing with Ben and Cat"


def told(old, new):
    return {notice.holder: notice.text for notice in news.of_change(old, new)}


@every_game
def test_each_decision_of_a_game_is_told_once_and_to_its_own_player(game):
    tables = course(game)
    notices = news.of_new_table(tables[0])
    notices += [notice for pair in pairwise(tables) for notice in news.of_change(*pair)]
    calls = [(notice.holder, notice.seat, notice.serial) for notice in notices if notice.seat is not None]
    asked = {(t.seats[seat].holder, seat, t.seats[seat].serial) for t in tables for seat in t.to_act()}
    assert sorted(calls) == sorted(asked)
    winner = next(tables[-1].names[place.seat] for place in places(tables[-1]) if place.has_won)
    endings = told(*tables[-2:])
    assert list(endings) == ["Ann", "Ben", "Cat"]
    assert all(
        " is over. " in text and winner in text.partition(" is over. ")[2] for text in endings.values()
    )


@every_game
def test_a_change_that_asks_nobody_anew_tells_nobody(game):
    assert told(middle(game), middle(game).with_seat(0, hints=1)) == {}


def test_the_start_is_told_to_those_who_waited_for_it():
    table = waiting("outback").joined_by("Ben", "Ben")
    assert told(waiting("outback"), table) == {}
    assert told(table, table.joined_by("Cat", "Cat")) == {
        "Ann": f"Ann, your game of {WITH_RIVALS} has begun. It is your turn.",
        "Ben": "Ben, your game of Outback Crossing with Ann and Cat has begun.",
    }


def test_a_rematch_is_told_to_all():
    ann, ben, _ = news.of_new_table(opening("outback"))
    assert ann.text == f"Ann, a rematch of {WITH_RIVALS} has begun. It is your turn."
    assert ben.text == "Ben, a rematch of Outback Crossing with Ann and Cat has begun."


@every_game
def test_nobody_is_told_of_a_game_in_which_they_play_every_seat(game):
    alone = [table.with_seats(range(3), holder="Ann") for table in course(game)]
    assert [
        *news.of_new_table(alone[0]),
        *(n for pair in pairwise(alone) for n in news.of_change(*pair)),
    ] == []


def test_a_stand_ins_decisions_are_not_told():
    tables = [table.with_seat(1, bot="normal") for table in course("outback")[:-1]]
    assert {holder for pair in pairwise(tables) for holder in told(*pair)} == {"Ann", "Cat"}


def test_a_right_to_left_name_is_isolated():
    table = waiting("outback").joined_by("Ben", "דנה")
    texts = told(table, table.joined_by("Cat", "Cat"))
    assert "with \u2068דנה\u2069 and Cat" in texts["Ann"]
    assert texts["Ben"].startswith("\u2068דנה\u2069, your game")


def timed(game, pace):
    """A table at which only Ann's turn is timed, from the moment 0."""
    table = next(table for table in course(game) if 0 in table.to_act())
    return replace(table, pace=pace).with_seat(0, turn_began=0)


@every_game
def test_a_player_is_reminded_and_then_told_that_a_bot_plays_their_turn(game):
    table = timed(game, DAY)
    reminded = turns.after_time_passed(table, DAY - 60)
    [reminder] = news.of_change(table, reminded)
    assert reminder.text.startswith("Ann, your time is running out in ")
    assert (reminder.seat, reminder.serial) == (0, table.seats[0].serial)
    for missed, span in ((0, "this turn"), (2, "until you take your seat back")):
        late = reminded.with_seat(0, missed=missed)
        [notice] = news.of_change(late, turns.after_time_passed(late, DAY))
        assert (notice.holder, notice.seat) == ("Ann", None)
        assert notice.text.endswith(f"so a bot plays {span}.")


def test_a_player_is_warned_before_a_rival_may_ask_for_a_bot_and_told_when_one_does():
    table = timed("outback", None)
    overdue = turns.after_time_passed(table, FAIR_WAIT)
    warning = "has waited 1 day for you, so the others may ask for a bot. It is your turn."
    assert told(table, overdue) == {"Ann": f"Ann, your game of {WITH_RIVALS} {warning}"}
    handed = f"Ann, Ben has handed your seat in {WITH_RIVALS} to a bot. You can take it back."
    assert told(overdue, stand_ins.handed_to_bot(overdue, 0, 1)) == {"Ann": handed}
    assert told(overdue, stand_ins.handed_to_bot(overdue, 0, 0)) == {}


def test_a_resignation_is_told_to_those_who_stay():
    table = stand_ins.resigned(opening("outback"), 2)
    assert told(opening("outback"), table) == {
        "Ann": f"Ann, Cat resigned from your game of {WITH_RIVALS}.",
        "Ben": "Ben, Cat resigned from your game of Outback Crossing with Ann and Cat.",
    }
    ending = f"Ann, Ben resigned, so your game of {WITH_RIVALS} is over. Ann won."
    assert told(table, stand_ins.resigned(table, 1)) == {"Ann": ending}
