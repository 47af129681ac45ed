"""O25 to O28: positions typed in from a real table."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paddock import BadInput
from paddock.boxes.loading import find_box
from paddock.games.outback import TITLE
from paddock.games.outback.notation import score

GRID = "K K W * K\nP E D T W\nT W T E P\nD W E P D\n* W P D T\n"
TWO_PLAYERS = f"""{GRID}\
Ann: row 1 left, row 2 left, column b top, diagonal a1
Ben: row 4 right, column a bottom, diagonal a5, column e top
"""
SHARED_TRAILS = """\
WW*EE
K*DPT
PDTKD
EP*DK
TKPWD
Ann: row 1 left, column c top, diagonal a5
Ben: row 1 right, row 2 left, diagonal e1
Cat: column c bottom, row 3 left
"""
LARGE_SIDE = """\
K W E P D M
M M * M K M
T E E K W D
P D * T W K
W P E D T *
K P E W D T
Ann: row 1 left, column c top, diagonal a1
Ben: row 2 right, column c bottom, column e top
Cat: column f top, row 4 left, diagonal f1
Dan: row 5 right, column b top, diagonal f6
Eve:
"""
BLANK_ROWS = ".....\n" * 4


def tally(text, box=None):
    return score(find_box(TITLE, box), text)


@pytest.mark.parametrize(
    ("text", "points", "winner"),
    [
        (TWO_PLAYERS, {"Ann": [30, 14, 8, 8], "Ben": [6, 14, 18, 14]}, "Ann"),
        (SHARED_TRAILS, {"Ann": [11, 17, 11], "Ben": [19, 14, 11], "Cat": [14, 4]}, "Ben"),
        (
            LARGE_SIDE,
            {"Ann": [20, 35, 18], "Ben": [24, 35, 7], "Cat": [9, 21, 15], "Dan": [21, 6, 18], "Eve": []},
            "Ann",
        ),
    ],
    ids=["two players", "shared trails", "large side"],
)
def test_worked_position(text, points, winner):
    result = tally(text)
    assert {name: [row[3] for row in result.rows if row[0] == name] for name in result.scores} == points
    assert result.scores == {name: sum(trails) for name, trails in points.items()}
    assert result.details["winners"] == [winner]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("K K W * K", "k k w * k"),
        ("K K W * K", "KKW*K"),
        ("K K W * K", "# Friday: a title\n\n  K K W * K  # Cat: row 3 left\n \t"),
        (" ", "\t"),
        (" ", "\N{NO-BREAK SPACE}"),
        ("P E D T W", "P,E,D,T,W"),
        ("P E D T W", "P\N{ZERO WIDTH SPACE}É D T \N{FULLWIDTH LATIN CAPITAL LETTER W}"),
        (":", " \N{FULLWIDTH COLON}"),
        (",", ";"),
        ("diagonal a1", "DIAGONAL A1,"),
        ("diagonal a1", "diag a1."),
        ("row 1 left", "Row1 Left"),
        ("column b top", "col. B top"),
    ],
)
def test_o25_case_comments_and_spacing_change_nothing(old, new):
    assert tally(TWO_PLAYERS.replace(old, new)).scores == {"Ann": 60, "Ben": 52}


def test_o26_a_name_is_shown_as_typed():
    scores = tally(f"{GRID}  ZOË  o'Neil, Jr. : row 1 left\nZOE o'Neil, Jr.:").scores
    assert scores == {"ZOË  o'Neil, Jr.": 30, "ZOE o'Neil, Jr.": 0}


@pytest.mark.parametrize(
    ("ending", "points"),
    [
        ("", 20),
        ("on wombat", 12),
        ("on T", 21),
        ("devil", 21),
        ("on the Tasmanian Devil", 21),
        ("on tasmanian-devils", 21),
        ("(on a dévil)", 21),
    ],
)
def test_o26_a_claim_may_name_the_animal_under_its_token(ending, points):
    assert tally(f"KKTT*\n{BLANK_ROWS}Ann: row 1 left {ending}\nBen:").scores["Ann"] == points


def test_o26_a_word_for_two_animals_is_refused(edited):
    box = edited('[species.emu]\ntitle = "Dingo"')
    with pytest.raises(BadInput, match=r"line 6: 'dingo' names more than one animal .* D or M"):
        tally(f"{GRID}Ann: row 1 left on dingo\nBen:", box)


def test_o27_a_grid_with_empty_cells_is_scored_as_it_stands():
    result = tally("KWEP.\nWW\N{HORIZONTAL ELLIPSIS}\n.....\n.....\n.....\nAnn: row 1 left\nBen: row 2 left")
    assert result.scores == {"Ann": 0, "Ben": 6}
    assert result.notes[0] == "Ben leads with 6 points; the grid has 19 empty cells."


def test_o27_tile_counts_and_species_are_not_checked():
    result = tally("MMMMM\n" * 5 + "Ann: row 1 left\nBen: row 2 left")
    assert result.notes[0] == "Ann and Ben share the win with 24 points."


@pytest.mark.parametrize(
    ("last_row", "claim", "points"),
    [(".....", "", 0), ("....M", "", 100), (".....", "row 5 left on emu", 100)],
    ids=["absent", "on the grid", "under a token"],
)
def test_o27_a_wild_may_be_a_species_that_is_on_the_table(edited, last_row, claim, points):
    box = edited("[species.emu]\npoints = [100, 0, 0, 0, 0, 0]\n[species.devil]\npoints = [0, 0, 0, 0, 0, 0]")
    text = f"*....\n.....\n.....\n.....\n{last_row}\nAnn: row 1 left\nBen: {claim}"
    assert tally(text, box).scores["Ann"] == points


@pytest.mark.parametrize(("row", "house"), [("KKK..", False), ("KKW..", True), ("KK*..", True)])
def test_o27_the_output_says_when_it_used_house_points(edited, row, house):
    box = edited("[species.kangaroo]\npoints = [0, 1, 2, 3, 4, 5]")
    result = tally(f"{row}\n{BLANK_ROWS}Ann: row 1 left on K\nBen:", box)
    assert result.details["house_points"] is house
    assert any("house" in note for note in result.notes) is house


@pytest.mark.parametrize(
    ("claim", "house"), [("row 1 left", True), ("row 1 left on K", False), ("diag a1", False)]
)
def test_the_output_says_when_it_assumed_a_house_animal_under_a_token(claim, house):
    assert any("under tokens" in note for note in tally(f"{GRID}Ann: {claim}\nBen:").notes) is house


FAULTS = [
    ("# nothing\n", "^there is no grid"),
    (f"Ann:\nBen:\n{GRID}", "^line 1: the grid comes first"),
    (TWO_PLAYERS.replace("K K W * K", "K K W *"), "^line 1: this row has 4 cells, not 5"),
    (TWO_PLAYERS.replace("K K W * K", "K K W * K K"), "^line 1: this row has 6 cells, not 5"),
    (LARGE_SIDE.replace("T E E K W D", "T E E K W"), "^line 3: this row has 5 cells, not 6"),
    (f"{BLANK_ROWS}Ann:\nBen:", "^line 4: the grid ends after 4 lines"),
    (f"{GRID}KKKKK\nAnn:\nBen:", "^line 6: the grid has a line too many"),
    ("\n# title\n" + TWO_PLAYERS.replace("P E D", "P X D"), "^line 4: unknown letter 'X'"),
    (f"{GRID}Ann row 1 left\nBen:", "^line 6: 'Ann row 1 left' has no colon"),
    (f"{GRID}Ann:\nPlayer #2: row 1 left", "^line 7: 'Player' has no colon"),
    (f"{GRID}Ann: row 6 left\nBen:", "^line 6: unknown spot 'row 6 left'"),
    (f"{GRID}Ann: row -1 left\nBen:", "^line 6: unknown spot"),
    (f"{GRID}Ann: row 1\nBen:", "^line 6: unknown spot 'row 1'"),
    (f"{GRID}Ann: column a left\nBen:", "^line 6: unknown spot"),
    (f"{GRID}Ann:\nBen: diagonal f1", "^line 7: unknown spot .* a1, a5, e1 or e5"),
    (f"{GRID}Ann: row 1 left on wombot\nBen:", "^line 6: unknown animal .* wombot'.* 'wombat'"),
    (f"{GRID}Ann: row 1 left on *\nBen:", "^line 6: unknown animal"),
    (f"{GRID}Ann: row 1 left row 2 left\nBen:", "^line 6: a comma is missing before 'row 2 left'"),
    (f"{GRID}Ann:\n : row 1 left", "^line 7: the name before the colon is empty"),
    (f"{GRID}Ann:\nANN :", "^line 7: the name 'ANN' is repeated: line 6"),
    (GRID, "^a 5x5 grid is for 2, 3 or 4 players, not 0"),
    (f"{GRID}A:\nB:\nC:\nD:\nE:", "^line 10: a 5x5 grid is for 2, 3 or 4 players, not 5"),
    (LARGE_SIDE.replace("Eve:", ""), "^a 6x6 grid is for 5 or 6 players, not 4"),
    (TWO_PLAYERS.replace("a1", "a1, row 3 left"), "^line 6: 'Ann' has 5 claims, .* 4 tokens"),
    (f"{TWO_PLAYERS}Cat:", "^line 6: 'Ann' has 4 claims, .* 3 tokens"),
    (f"{GRID}Ann: row 1 left, row 1 left\nBen:", "^line 6: the spot row 1 left is used twice"),
    (f"{GRID}Ann: row 1 left\nBen:\nCat: row 1 left", "^line 8: the spot row 1 left is used twice: 'Ann'"),
    (f"{GRID}Ann: diagonal a5, diagonal e1\nBen:\nCat:", "^line 6: .* nobody may own both ends"),
    (f"{GRID}Ann: row 1 left\nBen: row 1 right", "^line 7: .* with 2 players a trail has only one owner"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_o28_errors_name_their_line_and_cause(text, message):
    with pytest.raises(BadInput, match=message):
        tally(text)


@st.composite
def mangled_positions(draw):
    text = draw(st.sampled_from([TWO_PLAYERS, SHARED_TRAILS, LARGE_SIDE, ""]))
    words = st.sampled_from([*"KM*.:,#\n 16", " on ", "emu", "row 1 right", "\nZed:"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(words | st.text()) + text[at + draw(st.integers(0, 3)) :]
    return text


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(mangled_positions())
def test_any_text_is_scored_or_refused_in_one_printable_line(text):
    try:
        result, refusal = tally(text), ""
    except BadInput as error:
        result, refusal = None, str(error)
    assert refusal.isprintable()
    assert result is None or sum(result.scores.values()) == sum(row[3] for row in result.rows)
