"""`paddock score dinoworld`, and the refusals of rule W44."""

import json
from pathlib import Path

import pytest

from tests.dinoworld.table import SHEETS

FULL = (SHEETS / "full-park.txt").read_text(encoding="utf-8")
LAST_ROW = FULL.splitlines(keepends=True)[-1]
OWN = 'box.game = "dinoworld"\nbox.extends = "house-1"\n'


def test_text_shows_each_item_the_breakouts_the_total_and_the_band(paddock):
    status, out, err = paddock("score", "dinoworld", str(SHEETS / "closed-park.txt"), "--box=house-1")
    lines = out.splitlines()
    assert (status, err) == (0, "")
    assert lines[:4] == [
        "P1 Protoceratops     4  connected; has 1 cross and escapes at 2",
        "P2 Protoceratops     0  not connected to the entrance",
        "P3 Protoceratops     4  connected",
        "C1 Compsognathus     0  escaped",
    ]
    assert lines[-6:-1] == [
        "D1 Depot             0  not an attraction",
        "breakouts          -15  4 escaped pens: the park is closed",
        "total                9",
        "",
        "Solo band on map B: Roadside Stop.",
    ]
    assert "house values" in lines[-1]


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_json_has_the_score_and_its_parts_however_the_file_was_saved(paddock, encoding, newline):
    Path("sheet.txt").write_text(FULL, encoding=encoding, newline=newline)
    report = json.loads(paddock("score", "dinoworld", "sheet.txt", "--json", "--box=house-1").out)
    items, notes = report.pop("items"), report.pop("notes")
    assert report == {
        "scores": {"sheet": 159},
        "map": "A",
        "dinosaurs": 110,
        "attractions": 51,
        "breakouts": 1,
        "penalty": 2,
        "band": "National Treasure",
        "house_points": True,
        "box": "house-1",
    }
    assert items[0] == {
        "label": "P1",
        "item": "protoceratops",
        "squares": ["d9", "d10", "d11"],
        "crosses": 0,
        "connected": True,
        "points": 4,
        "how": "connected",
    }
    assert (sum(item["points"] for item in items), len(notes)) == (161, 2)


def test_a_box_changes_the_points(paddock):
    Path("own.toml").write_text(OWN + "buildings.hotel.fame = 20")
    result = paddock("score", "dinoworld", str(SHEETS / "full-park.txt"), "--box", "own.toml", "--json")
    assert json.loads(result.out)["scores"] == {"sheet": 159 + 3 * 4}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("map: A\n", "", "line 2: expected the 'map:' line"),
        ("breakouts: 1\n", "", "line 2: expected the 'breakouts:' line"),
        ("breakouts: 1", "map: A", "line 2: 'map:' is repeated"),
        ("map: A", "map: C", "line 1: the map must be A or B, not 'C'"),
        ("breakouts: 1", "breakouts: -1", "line 2: breakouts must be the number of escaped pens"),
        (FULL, "map: A", "line 1: the sheet ends in its header"),
        (LAST_ROW, "", "line 13: the grid ends after 11 rows"),
        (LAST_ROW, LAST_ROW * 2, "line 15: the grid has a row too many"),
        ("H1   ne\n", "H1\n", "line 3: row 1 has 11 squares, not 12"),
        ("H1   ne\n", "H1 ne .\n", "line 3: row 1 has 13 squares, not 12"),
        ("Q5x", "Z5", "line 4: unknown token 'z5' in row 2. An item's letter is"),
        ("Q5x", "Q", "line 4: unknown token 'q'"),
        ("Q5x", "Q0", "line 4: unknown token 'q0'"),
        ("Q5x", "Q100", "line 4: unknown token 'q100'"),
        ("Q5x", "Q5xx", "line 4: unknown token 'q5xx'"),
        ("Q5x", "nsn", "line 4: unknown token 'nsn' in row 2. A path names each of its exits once"),
        ("Q5x", "~", "line 4: j2 is not lake on map A. Its lake is f5 g5 e6"),
        ("~", "ns", "line 7: f5 is lake (~), not 'ns', on map A"),
        ("map: A", "map: B", "This is the lake of map A"),
        ("Q5x", "P2", "line 4: P2 (j2 l2 l3 l4) has 4 squares, but the Protoceratops pen has 3"),
        ("P3", "P1", "has 6 squares, but the Protoceratops pen has 3. Give each copy a number of its own"),
        ("Q5x  H1   P2", "P2 H1 Q5x", "line 4: P2 (j2 l3 l4) is not one pen"),
        ("G1x  G1 ", "G1x . ", "line 14: G1 (i12) has 1 square, but the Gift Shop has 2"),
        ("Q5x  H1   P2", "Q5x ne P2", "line 3: H1 (j1 k1 j3 k3) has 4 squares, but the Hotel has 5"),
        ("H1   H1   ne\n", "ne H1 H1\n", "line 3: H1 (k1 l1 k2 j3 k3) is not the Hotel's shape, ###/#.#"),
        ("breakouts: 1", "breakouts: 0", "line 2: breakouts is 0, but the grid has 1 escaped pen (S1)"),
        ("breakouts: 1", "breakouts: 2", "line 2: breakouts is 2, but the grid has 1 escaped pen (S1)"),
        (FULL, "# nothing yet", "sheet.txt: there is no sheet"),
    ],
    ids=lambda text: text[:30].strip(),
)
def test_w44_a_faulty_sheet_is_refused_with_its_line_and_cause(refusal, old, new, cause):
    Path("sheet.txt").write_text(FULL.replace(old, new), encoding="utf-8")
    message = refusal("score", "dinoworld", "sheet.txt")
    assert message.startswith("paddock: sheet.txt")
    assert cause in message


def test_w44_a_mirrored_building_is_refused(refusal):
    Path("own.toml").write_text(OWN + 'maps.A.lake = []\nbuildings.hotel.shape = "##./.##"')
    rows = [". H1 H1" + " ." * 9, "H1 H1" + " ." * 10, *[". " * 12] * 10]
    Path("sheet.txt").write_text("\n".join(["map: A", "breakouts: 0", *rows]))
    assert "may be turned but not mirrored" in refusal("score", "dinoworld", "sheet.txt", "--box", "own.toml")
