"""Every game in the registry, in every mode, goes through all that a table offers."""

import asyncio
import random
import re
from dataclasses import replace

import pytest

from paddock.boxes.loading import find_box
from paddock.tables.history import reviews
from paddock.tables.model import stand_ins
from paddock.tables.runtime import bot_pool
from paddock.titles.registry import titles
from tests.helpers import jobs
from tests.helpers.games import WITH_DRAFTS
from tests.helpers.servers import eventually, running
from tests.web.people import House

pytestmark = pytest.mark.process
# A review judges the decisions at one step in so many.
JUDGED_ONE_IN = 12
LAST_STEPS = 12


def kind_of(game):
    return "automa" if game.automata else "solo" if game.players == 1 else "rivals"


def features(game):
    """Each value of each option, with and without an automa. All counts of players above two are alike."""
    options = game.options | {"players": min(game.players, 3)}
    return {(kind_of(game), name, value) for name, value in options.items()}


def cases():
    """The smallest tables that have every feature between them. The default tier has one of each kind."""
    for title in titles():
        box, seen, kinds = find_box(title), set(), set()
        settings = sorted(title.every_setting(box), key=lambda options: options["players"])
        for options in settings:
            game = title.open(box, options)
            if not features(game) <= seen:
                marks = pytest.mark.slow if kind_of(game) in kinds else ()
                yield pytest.param(game, id="-".join(map(str, [title.name, *options.values()])), marks=marks)
            seen |= features(game)
            kinds.add(kind_of(game))


@pytest.fixture(autouse=True)
def small_budgets(monkeypatch):
    chose, think, turns = reviews._chose, bot_pool.BotPool.think, [1]

    async def one_turn_of_standing_in(self, level, *position):
        if level == stand_ins.STAND_IN:
            # Alone at a table, it would finish the game before its player was back.
            while not turns:
                await asyncio.sleep(0.02)
            turns.pop()
        return await think(self, level, *position)

    monkeypatch.setattr(reviews, "LONG_JOBS", replace(reviews.LONG_JOBS, prepare=jobs.be_frugal))
    monkeypatch.setattr(bot_pool.BotPool, "think", one_turn_of_standing_in)
    monkeypatch.setattr(reviews, "SUSPECTS", 1)
    monkeypatch.setattr(
        reviews, "_chose", lambda past, at, seat: not at % JUDGED_ONE_IN and chose(past, at, seat)
    )


def sit_down(house, game):
    """Through the new-table form, with random bots in the other seats."""
    kinds = ["random"] * (game.sitters - 1) + ["automa"] * len(game.automata)
    form = {name: str(value) for name, value in game.options.items()} | {"name-0": "Ann", "starts": "0"}
    form |= {f"kind-{row}": kind for row, kind in enumerate(kinds, 1)}
    visitor = house.stranger()
    return visitor.at(visitor.client.post(f"/games/{game.title.name}/new", data=form))


def page_at_a_decision(me):
    me.wait()
    return me.open()


def play_out(people, choose):
    def next_look():
        looks = ((person, person.look()) for person in people)
        return next(((person, seen) for person, seen in looks if seen["decision"] or seen["over"]), None)

    person, seen = eventually(next_look)
    while not seen["over"]:
        seen = (
            person.send(choose(seen["decision"]["actions"]), seen["decision"]["id"]).raise_for_status().json()
        )
        if not seen["decision"]:
            person, seen = eventually(next_look)


def take_a_hint(me):
    page = page_at_a_decision(me)
    decision = page.decision
    page.send("hint", decision=decision)
    page.move(*page.next("hints")["hints"][0]["actions"])
    assert me.send("anything", decision).status_code == 409


def begin_a_turn(me, choose):
    """Plays until there is something to undo, and returns the page."""
    while not (page := page_at_a_decision(me)).status["turn"]["undos"]:
        me.play(choose(me.look()["decision"]["actions"]))
    return page


def have_a_stand_in(me, store):
    page = page_at_a_decision(me).do("hand-over", seat=0)
    eventually(lambda: store.load(me.id).seats[0].stood_in)
    assert not page.do("take-back", seat=0).person(0)["has_stand_in"]


def look_back(me, table):
    """Review, replay, download and upload."""
    findings = me.get("/review/findings").raise_for_status().text
    assert len(re.findall(r"<polyline[^>]* points=\"0,\d+ \d+,\d+ \d", findings)) == table.game.players
    record = me.get("/record").raise_for_status()
    copy = me.at(me.client.get(me.upload(record.content).raise_for_status().json()["page"]))
    assert copy.get("/record").json() == record.json()
    last, live = len(table.moves) - 1, me.open()
    for past in (me, copy):
        assert '"divergence": ""' in past.get("/replay").raise_for_status().text.replace("&#34;", '"')
        page = past.open("/replay/live")
        for step in range(0, last, last // 4):
            assert not page.seek(step, step % len(table.seats)).status["over"]
        assert page.seek(last, 0).log == live.log


def play_on(house, me, table):
    """Near the end, with a friend if there is a second seat."""
    kinds = ["here", "link", *["random"] * len(table.seats)][: len(table.seats)]
    form = {f"kind-{seat}": kind for seat, kind in enumerate(kinds)}
    room = me.post("/continue", step=len(table.moves) - LAST_STEPS, **form)
    people = [me.at(room)]
    if "link" in kinds:
        friend = house.stranger()
        people.append(
            friend.at(friend.client.post(re.search(r"/join/\w+", room.text)[0], data={"name": "Ben"}))
        )
    return people


@pytest.mark.parametrize("game", list(cases()))
def test_a_table_goes_through_all_that_it_offers(game, tmp_path, caplog):
    db, choose = tmp_path / "db", random.Random(1).choice
    has_drafts = game.title.name in WITH_DRAFTS
    with running(db) as url, House(db, url) as house:
        me = sit_down(house, game)
        assert house.store().load(me.id).game.options == game.options
        take_a_hint(me)
        if has_drafts:
            page = begin_a_turn(me, choose)
            assert page.do("restart", decision=page.decision).status["turn"]["undos"] == 0
        have_a_stand_in(me, house.store())
        page_at_a_decision(me)
        if has_drafts:
            begin_a_turn(me, choose)
        before = me.look()

    with running(db) as url, House(db, url) as house:
        [me], store = house.enter(me.id, [me.key]), house.store()
        assert me.look() == before
        play_out([me], choose)
        table = store.load(me.id)
        assert "result" in me.open().regions
        look_back(me, table)

        people = play_on(house, me, table)
        play_out(people, choose)
        look_back(people[0], store.load(people[0].id))
        bests = re.findall(r'href="(/tables/\w+)">\s*<b>(-?\d+)</b>', me.client.get("/").text)
        assert bests == [(me.table, str(table.drafted.state.scores()[0]))]

        again = me.at(me.post("/rematch"))
        assert again.wait()["decision"]
        assert (again.id != me.id, store.load(again.id).game.options) == (True, game.options)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
