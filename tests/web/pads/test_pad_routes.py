"""A pad's printed values: asked for once, kept in the player's own box, and never passed over in silence."""

import tomllib

import pytest

from paddock.titles.registry import titles
from tests.helpers.servers import make_owner
from tests.web.editor.test_editor import Editing
from tests.web.players import client_of

SHEET = ["item 0 hotel to 2", "breakouts 0 by 1", "look score"]
FAME, TRACK = "buildings.hotel.fame", "scoring.breakouts"
TRAIL = ["tile emu", "tile emu", "token row 1 left", "look score"]
LEFT = {"sides.small.left": ["emu", "wombat", "echidna", "platypus", "devil"]}


def post(client, game="dinoworld", **taps):
    return client.post(f"/games/{game}/pads/score", json=taps, headers={"Accept": "application/json"})


@pytest.fixture
def tap(client):
    client.get("/pads")
    return lambda entries, **more: post(client, entries=entries, **more).raise_for_status().json()


def file_of(client, answer, game="dinoworld"):
    return tomllib.loads(client.get(f"/games/{game}/boxes/{answer['box']}/download").text)


def origin(table, key):
    given = table["origin"]
    return given.get(key, given.get("default")) if isinstance(given, dict) else given


def test_the_home_page_and_each_rules_page_lead_to_the_pads(client):
    assert 'href="/pads"' in client.get("/").text
    for title in titles():
        for page in ("/pads", f"/games/{title.name}/rules"):
            assert client.get(page).text.count(f'href="/games/{title.name}/pads/') == len(title.pads)
    assert client.get("/games/outback/pads/dice").status_code == 404


def test_a_result_on_house_values_is_withheld_until_they_are_accepted_and_is_then_marked(tap):
    regions = tap(SHEET)["regions"]
    assert not regions["result"]
    assert "depends on 2 printed values" in regions["asking"]
    regions = tap(SHEET, added=["house yes"])["regions"]
    assert "<b>32</b>" in regions["result"]
    assert "This uses house values" in regions["asking"]


def test_values_are_asked_for_once_and_are_kept_as_the_owners(tap, client):
    first = tap(SHEET, values={FAME: [" 20"], TRACK: ["", "", ""]})
    assert "depends on 1 printed value " in first["regions"]["asking"]
    second = tap(SHEET, box=first["box"], values={TRACK: ["2", "6", "15"]})
    assert second["box"] == first["box"]

    later = tap(SHEET)["regions"]
    assert "<b>38</b>" in later["result"]
    assert not later["asking"].strip()
    box = file_of(client, second)
    hotel = box["buildings"]["hotel"]
    assert (hotel["fame"], origin(hotel, "fame"), origin(hotel, "shape")) == (20, "owner", "house")
    assert (origin(box["scoring"], "breakouts"), origin(box["scoring"], "bands")) == ("owner", "house")


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({FAME: [""]}, "Fill in at least one value"),
        ({FAME: ["ten"]}, "Hotel: Fame Points: That must be a whole number"),
        ({FAME: ["10000"]}, "from -9999 to 9999"),
        ({FAME: ["9"], TRACK: ["1", "", "3"]}, "The Breakout Track: fill in all 3"),
        ({TRACK: ["-1", "-2", "-3"]}, "The Breakout Track: these points are subtracted"),
        ({"security.dice": ["3"]}, "no longer on this pad"),
    ],
)
def test_a_wrong_value_is_refused_by_name_and_nothing_is_saved(tap, values, refusal):
    answer = tap(SHEET, values=values)
    assert refusal in answer["refusal"]
    assert (answer["box"], answer["entries"]) == ("house-3", SHEET)


def test_a_printed_board_may_leave_out_another_animal_than_ours(tap, client):
    assert "without emu. House values stand in" in tap(TRAIL, game="outback", values=LEFT)["refusal"]
    answer = tap(TRAIL, game="outback", values=LEFT | {"sides.small.without": ["dingo"]})
    side = file_of(client, answer, "outback")["sides"]["small"]
    assert (side["left"], origin(side, "left")) == (LEFT["sides.small.left"], "owner")
    assert "dingo" not in side["top"]
    assert origin(side, "top") == "house"


def test_a_printed_board_may_leave_out_no_animal(tap, client):
    answer = tap(TRAIL, game="outback", values=LEFT | {"sides.small.without": ["-"]})
    assert file_of(client, answer, "outback")["sides"]["small"]["without"] == []


@pytest.mark.parametrize("is_owner", [False, True])
def test_another_players_box_is_copied_and_not_changed(tap, client, url, server_db, is_owner):
    mine = tap(SHEET, values={FAME: ["20"]})
    with client_of(url) as other:
        other.get("/pads")
        if is_owner:
            make_owner(other, server_db)
        assert post(other, entries=SHEET).json()["box"] == "house-3"
        theirs = post(other, entries=SHEET, box=mine["box"], values={FAME: ["30"]}).json()
    assert [file_of(client, each)["buildings"]["hotel"]["fame"] for each in (mine, theirs)] == [20, 30]


def test_an_editors_unfinished_work_is_not_overwritten(tap, client):
    Editing(client).type("copies", "many")
    assert "has a fault" in tap(TRAIL, game="outback", values={"sides.small.without": ["emu"]})["refusal"]


def test_a_pad_outlives_its_box(tap, client):
    box = tap(SHEET, values={FAME: ["20"]})["box"]
    client.post(f"/games/dinoworld/boxes/{box}/delete")
    answer = tap(SHEET, box=box)
    assert "now uses 'house-3'" in answer["refusal"]
    assert (answer["entries"], answer["regions"]["result"]) == (SHEET, "")


def test_a_refused_tap_costs_none_of_those_sent_with_it(tap):
    answer = tap([], added=["other 0 by 1", "other 1 by -1", "other 0 by 1"])
    assert (answer["entries"], answer["refusal"]) == (["other 0 by 1"] * 2, "That can't go below 0.")


@pytest.mark.parametrize(
    ("taps", "status"),
    [({"entries": ["x" * 600_000]}, 413), ({"entries": [1]}, 422), ({"added": ["undo"] * 21}, 422)],
)
def test_a_request_past_the_limits_is_refused(client, tap, taps, status):
    assert post(client, **taps).status_code == status


def test_the_small_side_asks_for_no_sixth_animal_and_the_house_value_for_it_is_not_called_the_owners(
    tap, client
):
    points = "species.emu.points"
    asking = tap(TRAIL, game="outback")["regions"]["asking"]
    assert asking.count(f'name="{points}"') == 5
    assert "even those with no token" in asking
    given = LEFT | {"sides.small.without": ["dingo"], points: ["0", "2", "5", "9", "14"]}
    saved = tap(TRAIL, game="outback", values=given)
    assert "<b>4</b>" in saved["regions"]["result"]
    emu = file_of(client, saved, "outback")["species"]["emu"]
    assert (emu["points"], origin(emu, "points")) == ([0, 2, 5, 9, 14, 35], "house")

    def asked(entries, **more):
        regions = tap(entries, game="outback", begun=saved["begun"], **more)["regions"]
        return regions["asking"].count(f'name="{points}"')

    assert asked(TRAIL) == 0
    assert asked(TRAIL, box="house-3") == 5
    assert asked(["players 5", *TRAIL]) == 6


def test_the_choice_of_box_is_in_plain_words(tap):
    assert "Printed values: Paddock's stand-ins" in tap(SHEET)["regions"]["box"]
    mine = tap(SHEET, values={FAME: ["20"]})["regions"]["box"]
    assert "Printed values: from <bdi>" in mine
    assert "Older stand-ins (house-2)" in mine
