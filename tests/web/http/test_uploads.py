"""A record from a file is checked like any other input."""

import json
import random

import pytest

from paddock import BadInput
from paddock.tables.history.replay import History, table_from
from paddock.web.live.page_diff import PageDiff
from paddock.web.live.record_check import check_can_be_drawn
from tests.helpers.games import every_game
from tests.web.positions import middle, record_of

pytestmark = pytest.mark.process
EVENT = {"kind": "x", "seat": 0, "facts": {}, "audience": 0, "cover": None}
STRANGE = [None, True, -1, 99, 10**30, 0.5, "", "x", "<u>", [], [[]], {}, {"x": 1}]


def changed(record, path, value):
    copy = inner = json.loads(json.dumps(record))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return copy


def paths(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield (*path, key)
        yield from paths(value[key], (*path, key))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], 3, "format is 3"),
        (["game"], "chess", "chess"),
        (["options", "players"], 2, "saved with options"),
        (["box"], None, "box: should be a table"),
        (["snapshot"], {}, "snapshot.format: this key is missing"),
        (["snapshot", "stack"], [], "last position"),
        (["names", 1], "ann", "already called"),
        (["names", 1], "x" * 41, "at most 40"),
        (["names", 1], "\ud800", "not valid JSON"),
        (["steps"], [], "steps"),
        (["steps"], [{"seat": 0, "action": "", "outcomes": [], "events": []}] * 10_001, "at most 10000"),
        (
            ["steps"],
            [{"seat": 0, "action": "", "outcomes": [], "events": [EVENT] * 9000}] * 3,
            "25,000 events",
        ),
        (["steps", 1, "seat"], "0", "steps.1.seat"),
        (["steps", 1, "seat"], float("nan"), "not a number"),
        (
            ["steps", 1],
            {"seat": 9, "action": "draw", "outcomes": [], "events": []},
            "steps.1.seat: this seat is not",
        ),
        (["steps", 0, "events", 0, "seat"], 9, "steps.0.events"),
    ],
)
def test_a_malformed_record_is_refused_with_its_cause_and_not_kept(house, path, value, cause):
    me = house.stranger()
    refused = me.upload(changed(record_of(middle("outback")), path, value))
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
    assert "/tables/" not in me.client.get("/past").text


@every_game
def test_a_record_that_calls_an_unfinished_game_over_is_refused(game):
    record = changed(record_of(middle(game)), ["snapshot", "stack"], [])
    record = changed(record, ["snapshot", "own_stacks"], [])
    with pytest.raises(BadInput, match="last position"):
        check_can_be_drawn(table_from(json.dumps(record), "It", None))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON"),
        (b'{"format": 1, "ga', "JSON"),
        (b"[1]", "not a Paddock record"),
        (b"PK\3\4\0", "not a text"),
        pytest.param(b"[" + b"[]," * 2_000_000, "not a Paddock record", id="a long list"),
        pytest.param(b'{"format": [' + b"0," * 500_000, "500,000 values", id="many values"),
        pytest.param(b"{" + b"}" * 3_000_000, "500,000 values", id="many brackets"),
        pytest.param(json.dumps(dict.fromkeys(range(50_001))).encode(), "50,000 keys", id="many keys"),
    ],
)
def test_another_kind_of_file_is_refused(house, body, cause):
    refused = house.stranger().upload(body)
    assert (refused.status_code, cause in refused.text) == (422, True)


def test_a_record_whose_keys_were_sorted_is_downloaded_again_as_it_was(house):
    me, record = house.stranger(), record_of(middle("outback"))
    page = me.client.get(me.upload(json.dumps(record, sort_keys=True)).raise_for_status().json()["page"])
    assert "diverges" not in page.text
    assert me.at(page).get("/record").json() == json.loads(json.dumps(record))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_that_an_editor_has_saved_again_is_the_same_game(house, encoding):
    me, record = house.stranger(), record_of(middle("outback").with_seat(0, name="Zoë"))
    text = json.dumps(record, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    page = me.client.get(me.upload(text.encode(encoding, "replace")).raise_for_status().json()["page"])
    assert "diverges" not in page.text
    assert me.at(page).get("/record").json() == json.loads(json.dumps(record))


@every_game
@pytest.mark.parametrize("count", [3, pytest.param(40, marks=pytest.mark.slow)])
def test_a_record_with_any_value_changed_is_refused_or_can_be_shown(game, count):
    record, choose = json.loads(json.dumps(record_of(middle(game)))), random.Random(count).choice
    places = [list(paths(record[part], (part,))) for part in ("steps", "snapshot")] + [list(paths(record))]
    shown = 0
    for _ in range(100 * count):
        path, value = choose(choose(places)), choose(STRANGE)
        print(path, value)
        try:
            table = table_from(json.dumps(changed(record, path, value)), "record", None)
            check_can_be_drawn(table)
        except BadInput:
            continue
        history = History.of(table)
        for seat in (None, 0, 1, 2):
            update = PageDiff(table, "me").update(history.at(len(table.moves) - 1, seat, "me"))
            assert "<u>" not in "".join(update["regions"].values())
        if (shown := shown + 1) == count:
            return
    pytest.fail("nearly every change was refused, so too little was shown")
