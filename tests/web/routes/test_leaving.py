"""Leaving a waiting room, resigning, and hiding a table."""

import json
import re
from dataclasses import replace

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.support.errors import BadInput
from paddock.tables.history import personal_bests
from paddock.tables.history.replay import History, record_of, table_from
from paddock.tables.model import stand_ins
from paddock.tables.model.results import places
from paddock.tables.model.seats import Seat, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.titles.registry import titles
from paddock.web.live.page_diff import PageDiff
from tests.helpers.games import every_game
from tests.helpers.postgres import on_both
from tests.web.people import advance
from tests.web.positions import NAMES, finished, middle, opening, waiting

pytestmark = pytest.mark.process


def plain(text):
    return re.sub(r"<[^>]+>|[\u2066-\u2069]", "", text)


def settings():
    """Every count of players of every game, and a game against each automa."""
    for title in titles():
        box = paddock.load(title.name).box
        yield from ((title.name, {"players": count}) for count in title.players(box))
        if title.automa:
            yield title.name, {"players": 2, title.automa.option: 1}
            yield title.name, {"players": 3, title.automa.option: 1}


@pytest.mark.parametrize(("game", "options"), list(settings()), ids=str)
def test_a_game_goes_on_until_one_player_or_no_person_is_left(game, options):
    drafted, set_up = DraftedGame.begin(paddock.load(game, **options), seeded(1))
    sitters, players = drafted.state.game.sitters, drafted.state.game.players
    seats = tuple(Seat(f"P{number}", holder=f"P{number}") for number in range(sitters))
    table, gone = Table("id", "invitation", "P0", seats, drafted, (set_up,)), 0
    while not table.is_over:
        table, gone = stand_ins.resigned(table, gone), gone + 1
    assert gone == max(1, min(sitters, players - 1))
    assert not table.to_act()
    assert [result.place for result in places(table)] == list(range(players, 0, -1))
    assert [result.seat for result in places(table) if result.has_won] == list(range(gone, players))
    shown = PageDiff(table, "P0").update(table)
    assert shown["over"]
    assert not shown["same_dice"]
    assert "resigned" in shown["prompt"]
    assert shown["regions"]["result"].count("Resigned") == gone


@every_game
def test_whoever_resigned_does_not_win_even_if_their_bot_scores_most(game):
    table = finished(game)
    best = table.drafted.state.winners()[0]
    table = table.with_seat(best, resigned=1, bot="normal")
    results = places(table)
    [winner] = [result for result in results if result.has_won]
    assert (results[best].place, winner.place) == (3, 1)
    shown = PageDiff(table, "").update(table)
    assert plain(shown["prompt"]).startswith(f"{NAMES[best]} resigned. {NAMES[winner.seat]} wins with")
    result = plain(shown["regions"]["result"])
    assert f"{NAMES[winner.seat]}Winner" in result
    assert f"{NAMES[best]} (resigned)" in result


@on_both
@every_game
def test_the_result_the_record_the_bests_and_the_lists_agree(house, game):
    keys = {name: new_key() for name in NAMES}
    whole = finished(game)
    house.put(whole, keys)
    ann, ben, cat = house.seat(middle(game).with_seat(1, bot=None), keys)
    assert "The others play on" in ben.get("/resign").text
    assert "no seat '0'" in ben.post("/resign", seat="0").text.replace("&#39;", "'")
    for _ in range(2):
        ben.post("/resign").raise_for_status()
    assert not ann.look()["over"]
    assert ann.client.get(f"{ann.path}/result").status_code == 409
    assert "You have resigned" in ben.open().refusal("take-back", seat=1)
    assert ann.id not in ben.client.get("/").text
    assert "You resigned" in ben.client.get("/hidden").text

    assert "The game ends now" in ann.get("/resign").text
    assert ann.client.post(f"{ann.path}/resign", headers=ann.headers).json()["over"]
    assert cat.post("/resign").status_code == 409
    assert plain(cat.open().status["prompt"]) == "Ann and Ben resigned. You win!"
    result = cat.client.get(f"{cat.path}/result").json()
    assert [(it["place"], it["has_won"]) for it in result["places"]] == [(2, False), (3, False), (1, True)]
    assert all(ann.id in it.client.get("/past").text for it in (ann, ben, cat))
    assert ann.id not in cat.client.get("/").text
    for seat, person in enumerate((ann, ben, cat)):
        [best] = personal_bests.bests_of(house.store().engine, holder_of(person.key))
        state = whole.drafted.state
        assert (best.score, best.played) == (state.scores()[seat], 2)
        assert best.won == (seat in state.winners()) + (person is cat)

    record = cat.get("/record").json()
    assert record["resigned"] == [1, 0]
    reader = cat.at(cat.client.get(cat.upload(record).json()["page"]))
    last = reader.open("/replay/live").seek(len(record["steps"]) - 1)
    assert plain(last.status["prompt"]) == "Ann and Ben resigned. Cat wins."
    assert not last.seek(0).status["over"]
    assert reader.get("/record").json() == record


@every_game
def test_a_game_resigned_before_any_move_has_all_its_pages(house, game):
    ann = house.seat(stand_ins.resigned(stand_ins.resigned(opening(game), 1), 0))[0]
    for below in ("", "/replay", "/record", "/review/findings", "/settings", "/resign"):
        assert ann.get(below).status_code == 200
    assert "no finished game" in ann.get("/same-dice").text


@every_game
def test_a_stand_ins_moves_stay_marked_in_a_record_its_replay_and_a_game_played_on(game):
    table = finished(game)
    marked = frozenset(number for number, move in enumerate(table.moves[:30]) if move["seat"] == 1)
    record = record_of(replace(table, stand_in_moves=marked))
    history = History.of(table_from(json.dumps(record), "It", None))
    then = history.at(29, None, "")
    assert any("(bot)" in line["text"] for line in PageDiff(then, "").update(then)["log"]["add"])
    assert history.continued(15, table.seats, "Ann", seeded(1)).stand_in_moves == marked & set(range(16))


@pytest.mark.parametrize(
    "keys",
    [{"resigned": [3]}, {"resigned": [0, 0]}, {"stand_in_steps": [0]}, {"stand_in_steps": [-1]}],
    ids=str,
)
def test_a_record_with_absences_that_cannot_have_been_is_refused(keys):
    with pytest.raises(BadInput, match=next(iter(keys))):
        table_from(json.dumps(record_of(finished("outback")) | keys), "It", None)


@on_both
def test_leaving_a_waiting_room_opens_the_seat_and_passes_the_hosts_part_on(house):
    ann, ben = house.seat(waiting("outback").joined_by("Ben", "Ben"))
    assert "Leave this table" in ann.get().text
    for _ in range(2):
        assert ann.id not in ann.post("/leave").raise_for_status().text
    table = house.store().load(ann.id)
    assert (table.names, table.host) == (["", "Ben", ""], holder_of(ben.key))
    assert "Call it off" in ben.get().text
    assert "Delete it instead" in ben.post("/leave").text
    ben.post("/bots").raise_for_status()
    assert "resign instead" in ben.post("/leave").text


@every_game
def test_a_waiting_room_shows_no_hand_since_its_seat_may_go_to_another(game):
    table = waiting(game)
    assert table.view(0) == table.view(None)
    seated, watching = (PageDiff(table, holder).update(table) for holder in ("Ann", ""))
    assert (seated["regions"], seated["log"]) == (watching["regions"], watching["log"])


@on_both
def test_a_hidden_table_can_be_found_and_comes_back_with_my_next_turn(house):
    ann, ben, _ = house.seat(opening("outback"))
    assert house.stranger(ann.id).post("/hide").status_code == 403
    for person in (ann, ben):
        home = person.post("/hide").text
        assert ann.id not in home
        assert "1 hidden table" in home
        assert ann.id in person.client.get("/hidden").text
    assert ann.id in ann.post("/show").text
    assert ann.id not in ann.client.get("/hidden").text
    assert ann.id not in ben.client.get("/").text
    while ann.look()["decision"]:
        advance([ann])
    assert ann.id in ben.client.get("/").text
