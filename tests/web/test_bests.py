import re
from functools import cache

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.drafts import Sitting
from paddock.tables import bests
from paddock.tables.schema import tables
from paddock.tables.seats import Seat, holder_of, new_key
from paddock.tables.table import Table
from tests.postgres import on_both
from tests.web.positions import NAMES, course, finished, middle

pytestmark = [pytest.mark.process, on_both]


@pytest.fixture
def keys():
    return {name: new_key() for name in NAMES}


def bests_of(house, key):
    return bests.bests_of(house.store().engine, holder_of(key))


@cache
def scenario(level):
    game = paddock.load("dinogenics", scenario="H1")
    sitting, set_up = Sitting.begin(game, seeded(1))
    state, bot = sitting.state, paddock.bot(level, seed=1)
    while not state.is_over:
        state.apply(0, bot.choose(state, 0))
    return Table("id", "invitation", "Ann", (Seat("Ann", holder="Ann"),), sitting, (set_up,))


def test_the_best_of_like_games_is_kept_with_how_many_were_won(house, keys):
    games = [course("outback", seed)[-1] for seed in (1, 2, 3)]
    ids = [house.put(table, keys)[0] for table in games]
    house.put(middle("outback"), keys)
    for seat, name in enumerate(NAMES):
        scores = [table.sitting.state.scores()[seat] for table in games]
        [best] = bests_of(house, keys[name])
        assert (best.game, best.setting, best.played) == ("outback", "3 players", 3)
        assert best.score == max(scores) == scores[ids.index(best.table_id)]
        assert best.won == sum(seat in table.sitting.state.winners() for table in games)
    assert bests_of(house, new_key()) == []


def test_a_shared_screen_a_stand_in_and_a_damaged_table_count_for_nobody(house, keys):
    table = finished("outback")
    house.put(table.with_seat(1, holder="Ann"), keys)
    house.put(table.with_seat(0, bot="normal"), keys)
    damaged, _ = house.put(table, keys)
    with house.store().engine.begin() as db:
        db.execute(tables.update().where(tables.c.id == damaged).values(snapshot="{"))
    assert bests_of(house, keys["Ann"]) == []
    assert [best.played for best in bests_of(house, keys["Cat"])] == [2]


def test_a_long_history_is_taken_up_over_several_visits(house, keys, monkeypatch):
    monkeypatch.setattr(bests, "SETTLED_AT_ONCE", 2)
    for _ in range(3):
        house.put(finished("dinoworld"), keys)
    assert [bests_of(house, keys["Ann"])[0].played for _ in range(3)] == [2, 3, 3]


def test_the_home_page_shows_bests_and_ticks_only_scenarios_that_were_passed(house, keys):
    failed, passed = scenario("random"), scenario("normal")
    [ann] = house.seat(failed, keys)
    home = ann.client.get("/").text
    assert "Scenarios passed: 0 of 3" in home
    assert "passed 0 of 1" in home
    [again] = house.seat(passed, keys)
    home = ann.client.get("/").text
    assert "Scenarios passed: 1 of 3" in home
    assert re.findall(r'class="passed" href="([^"]+)"', home) == ["/games/dinogenics/new?scenario=H1"]
    assert re.search(rf'href="{again.table}">\s*<b>{passed.sitting.state.scores()[0]}</b>', home)
    again.post("/delete")
    assert "Scenarios passed: 0 of 3" in ann.client.get("/").text
