import random
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

import paddock
from paddock.boxes.loading import box_from_values, find_box
from paddock.boxes.origins import BoxFault
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.history import personal_bests
from paddock.tables.history.replay import History
from paddock.tables.model import stand_ins
from paddock.tables.model.seats import Seat, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.schema import tables
from paddock.titles.registry import title_named, titles
from tests.helpers.postgres import execute, on_both
from tests.helpers.revisions import take_back_to
from tests.web.people import House
from tests.web.positions import NAMES, course, finished, middle, moved, opening

pytestmark = [pytest.mark.process, on_both]
every_title = pytest.mark.parametrize("game", [title.name for title in titles()])


@pytest.fixture
def keys():
    return {name: new_key() for name in NAMES}


def bests_of(house, key):
    return personal_bests.bests_of(house.store().engine, holder_of(key))


@cache
def scenario(level):
    game = paddock.load("dinogenics", scenario="H1")
    drafted, set_up = DraftedGame.begin(game, seeded(1))
    state, bot = drafted.state, paddock.bot(level, seed=1)
    while not state.is_over:
        state.apply(0, bot.choose(state, 0))
    return Table("id", "invitation", "Ann", (Seat("Ann", holder="Ann"),), drafted, (set_up,))


def test_the_best_of_like_games_is_kept_with_how_many_were_won(house, keys):
    games = [course("outback", seed)[-1] for seed in (1, 2, 3)]
    ids = [house.put(table, keys)[0] for table in games]
    house.put(middle("outback"), keys)
    for seat, name in enumerate(NAMES):
        scores = [table.drafted.state.scores()[seat] for table in games]
        [best] = bests_of(house, keys[name])
        assert (best.game, best.setting, best.played) == ("outback", "3 players", 3)
        assert best.score == max(scores) == scores[ids.index(best.table_id)]
        assert best.won == sum(seat in table.drafted.state.winners() for table in games)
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
    monkeypatch.setattr(personal_bests, "SETTLED_AT_ONCE", 2)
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
    assert re.search(rf'href="{again.table}">\s*<b>{passed.drafted.state.scores()[0]}</b>', home)
    again.post("/delete")
    assert "Scenarios passed: 0 of 3" in ann.client.get("/").text


def played_out(table, until=lambda table: False):
    choose = random.Random(1).choice
    while not table.is_over and not until(table):
        seat = choose(table.to_act())
        table = moved(table, seat, choose(table.question(seat).actions))
    return table


@cache
def played_on(game):
    """From the last step."""
    table = finished(game)
    seats = [Seat(name, holder=name) for name in NAMES]
    return played_out(History.of(table).continued(len(table.moves) - 2, seats, "Ann", seeded(1)))


def with_stand_in(game, share):
    """A bot plays this share of the game for Ann, and she comes back for the rest."""
    begun = stand_ins.handed_to_bot(opening(game), 0, 0)
    enough = share * len(played_out(begun).moves)
    away = played_out(begun, lambda table: len(table.moves) > enough)
    return played_out(stand_ins.taken_back(away, 0))


@every_title
def test_a_game_that_was_played_on_counts_for_nobody(house, keys, game):
    house.put(played_on(game), keys)
    assert [bests_of(house, key) for key in keys.values()] == [[], [], []]


@every_title
@pytest.mark.parametrize(("share", "counts"), [(0.08, True), (0.7, False)])
def test_a_game_counts_only_if_a_stand_in_played_little_of_it(house, keys, game, share, counts):
    house.put(with_stand_in(game, share), keys)
    assert (bool(bests_of(house, keys["Ann"])), bool(bests_of(house, keys["Ben"]))) == (counts, True)


def test_a_game_that_a_stand_in_finished_cannot_be_taken_back(house, keys):
    ann = house.seat(finished("outback").with_seat(0, bot="normal"), keys)[0]
    assert "has finished the game" in ann.open().refusal("take-back", seat=0)
    assert bests_of(house, keys["Ann"]) == []


def with_another_value(box, name):
    """The first whole number that may be one higher."""
    for path, it in box.values.items():
        if type(it.value) is int:
            with suppress(BoxFault):
                values = box.values | {path: it._replace(value=it.value + 1)}
                return box_from_values(title_named(box.game), name, box.sources, values)
    raise LookupError(f"no number of {box.name} can be changed")


@every_title
def test_a_best_follows_its_boxs_values_and_not_its_name(house, keys, game):
    title, engine = title_named(game), house.store().engine
    usual = find_box(title)
    trial = with_another_value(usual, "Mine")
    saved = saved_boxes.add(engine, game, "Mine", usual.name, trial.json, holder_of(keys["Ann"]))
    drafted, set_up = DraftedGame.begin(title.open(trial, {"players": len(NAMES)}), seeded(1))
    people = house.seat(played_out(replace(opening(game), drafted=drafted, moves=(set_up,))), keys)

    def shown():
        """To the box's owner, and to a guest."""
        row = rf'href="{people[0].table}">\s*<b>.*?<bdi>([^<]*)</bdi></span>'
        return [re.findall(row, person.client.get("/").text, re.S) for person in people[:2]]

    assert shown() == [["Mine"], ["Mine"]]
    saved_boxes.save(engine, saved.id, 0, usual.json, None)
    assert shown() == [[], []]
    saved_boxes.rename(engine, saved.id, "Renamed")
    saved_boxes.save(engine, saved.id, 1, trial.json, None)
    assert shown() == [["Renamed"], ["Renamed"]]


def test_a_scenario_is_ticked_only_for_the_values_with_which_it_was_passed(house, keys):
    [ann] = house.seat(scenario("normal"), keys)
    usual, engine = scenario("normal").game.box, house.store().engine
    saved = saved_boxes.add(engine, usual.game, "Mine", usual.name, usual.json, holder_of(keys["Ann"]))
    ann.client.cookies.set(f"paddock_box_{usual.game}", saved.id)
    assert "Scenarios passed: 1 of" in ann.client.get("/").text
    saved_boxes.save(engine, saved.id, 0, with_another_value(usual, "Mine").json, None)
    assert "Scenarios passed: 0 of" in ann.client.get("/").text


def test_an_upgrade_takes_back_what_playing_on_had_earned_and_nothing_else(new_db, keys):
    games = [title.name for title in titles()]
    with House(new_db()) as house:
        earned = {house.put(finished(game), keys)[0] for game in games}
        for title in titles():
            for lesson in title.lessons().values():
                drafted, moves = lesson.begin(lesson.game(title))
                seats = (Seat("Ann", holder="Ann"), Seat("Bot", bot="easy"))[: drafted.state.game.sitters]
                house.put(Table("", "", "Ann", seats, drafted, tuple(moves), lesson=lesson), keys)
        unearned = {house.put(played_on(game), keys)[0] for game in games}
        away = stand_ins.handed_to_bot(opening(games[0]), 0, 0)
        away = played_out(away, lambda table: len(table.moves) > 12)
        away_id, _ = house.put(away, keys)
        stale = (
            '{"box": "house-1", "setting": "", "trial": "", "has_rivals": true, "score": 9, "has_won": true}'
        )
        with house.store().engine.begin() as db:
            db.exec_driver_sql(f"UPDATE seats SET result = '{stale}'")
            take_back_to(db, "0003")
            db.exec_driver_sql(f"UPDATE seats SET left_at = 1 WHERE table_id = '{away_id}' AND seat = 0")

        assert {best.table_id for best in bests_of(house, keys["Ann"])} == earned
        assert {row.id for row in execute(house.db, "SELECT id FROM tables WHERE is_played_on")} == unearned
        assert house.store().load(away_id).seats[0].stood_in == away.seats[0].stood_in > 0
        upgraded = house.store().load(away_id)
        assert upgraded.stand_in_moves == away.stand_in_moves
        assert {upgraded.seats[seat].turn_began for seat in upgraded.to_act()} == {0}


def test_a_deleted_game_is_forgotten_though_another_takes_its_id(house, keys):
    engine, holder = house.store().engine, holder_of(keys["Ann"])
    for seed in (1, 2):
        table = course("outback", seed)[-1]
        house.put(table, keys, id="rematch")
        [best] = personal_bests.bests_of(engine, holder)
        assert best.score == table.drafted.state.scores()[0]
        house.store().delete("rematch")
