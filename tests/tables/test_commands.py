"""A command is refused for the same reason and in the same words, whichever way it comes in."""

import asyncio
from dataclasses import replace

import pytest

from paddock.engine.errors import IllegalAction
from paddock.tables import commands
from paddock.tables.commands import Actor, Move, Undo
from paddock.tables.errors import NotYourSeat, Stale
from paddock.tables.people.commands import OfferSeat, Rename, TakeSeats
from paddock.tables.runtime.bot_pool import BotPool
from paddock.web.http.errors import STATUS
from tests.helpers.games import every_game
from tests.helpers.servers import eventually
from tests.web.positions import finished, middle, opening

SEATED_ONLY = [
    Move("", ["pass"]),
    Undo(),
    commands.TakeHint(""),
    commands.ForgetStandingAnswers(),
    commands.SetConfirming(False),
    commands.LeaveLesson(),
    commands.Say("Hello"),
    commands.HandOver(0),
    commands.TakeBack(0),
    commands.Resign(),
    commands.Leave(),
    commands.SetHidden(True),
    commands.MeetDeadlines(0),
    commands.FillWithBots("easy"),
    OfferSeat(0, False, ()),
    TakeSeats("Nobody"),
    Rename("Ann", "Annie"),
    commands.Rematch("next"),
]


def refusal_of(command, table, actor):
    """The status and the words with which the command itself refuses."""
    with pytest.raises(tuple(STATUS)) as refused:
        command.apply(table, actor)
    return STATUS[refused.type], str(refused.value)


def test_every_command_but_joining_is_listed_here():
    kinds = {*commands.SeatCommand.__subclasses__(), *commands.TableCommand.__subclasses__()}
    assert kinds == {commands.Join, *map(type, SEATED_ONLY)}


@pytest.mark.parametrize("command", SEATED_ONLY, ids=lambda command: type(command).__name__)
@every_game
def test_a_stranger_is_refused_whichever_seat_they_name(game, command):
    for actor in (Actor("Dan"), Actor("Dan", 0), Actor("", 0)):
        with pytest.raises(NotYourSeat):
            command.apply(opening(game), actor)


@every_game
def test_neither_a_rival_nor_a_bot_can_move_for_a_person(game):
    table = middle(game)
    seat = table.to_act()[0]
    move = Move(table.decision_id(seat), table.question(seat).actions[:1])
    assert move.apply(table, Actor(table.seats[seat].holder, seat)) != table
    with pytest.raises(NotYourSeat):
        move.apply(table, Actor(table.seats[seat - 1].holder, seat))
    with pytest.raises(Stale):
        move.apply(table, Actor(None, seat))


@pytest.mark.process
@every_game
def test_the_socket_and_the_json_api_give_the_commands_own_refusals(house, game):
    table = middle(game)
    seat = table.to_act()[0]
    actor, me = Actor(table.seats[seat].holder, seat), house.seat(table)[seat]
    table, page, before = replace(table, id=me.id), me.open(), me.look()
    decision, legal = page.decision, table.question(seat).actions[:1]
    for move, status in ((Move("old", legal), 409), (Move(decision, ["nonsense"]), 422)):
        words = page.refusal("move", decision=move.decision, actions=move.actions)
        answer = me.send(move.actions, move.decision)
        assert (answer.status_code, answer.json()["detail"]) == (status, words)
        assert refusal_of(move, table, actor) == (status, words)
    words, answer = page.refusal("undo", decision=decision), me.undo()
    assert refusal_of(Undo(), table, actor) == (answer.status_code, answer.json()["detail"]) == (422, words)
    assert me.look() == before


@pytest.mark.process
@every_game
def test_forms_and_the_socket_refuse_a_spectator_as_the_commands_do(house, game):
    table = finished(game)
    spectator = house.stranger(house.seat(table)[0].id)
    page = spectator.open()
    status, words = refusal_of(commands.Say("Hello"), table, Actor("Dan"))
    for kind in ("move", "undo", "restart", "hint", "forget", "confirms", "leave-lesson", "say", "hand-over"):
        assert page.refusal(kind, seat=0, text="Hello") == words
    forms = {
        "/seat-link": commands.ForgetStandingAnswers(),
        "/bots": commands.FillWithBots("normal"),
        "/rematch": commands.Rematch("next"),
    }
    for below, command in forms.items():
        answer = spectator.client.post(spectator.table + below, headers={"Accept": "application/json"})
        assert (answer.status_code, answer.json()["detail"]) == refusal_of(command, table, Actor("Dan"))
    spectator.headers = {"Authorization": f"Bearer {spectator.key}"}
    assert spectator.undo().status_code == spectator.send("pass", "old").status_code == status


@pytest.mark.process
@every_game
def test_a_bots_illegal_move_is_refused_as_a_persons_is(house, game, monkeypatch, caplog):
    answers = [["nonsense"]]

    async def think(*_):
        return answers.pop() if answers else await asyncio.Future()

    monkeypatch.setattr(BotPool, "think", think)
    table = middle(game)
    seat = table.to_act()[0]
    me = house.seat(table.with_seat(seat, bot="normal"))[seat]
    before = me.look()
    failure = eventually(lambda: [record.exc_info[1] for record in caplog.records if record.exc_info])[0]
    move = Move(table.decision_id(seat), ["nonsense"])
    assert isinstance(failure, IllegalAction)
    assert str(failure) == refusal_of(move, table, Actor(table.seats[seat].holder, seat))[1]
    assert me.look() == before
