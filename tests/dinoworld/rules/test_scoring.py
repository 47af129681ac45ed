"""Rules W35 to W38: the score and the winner."""

import pytest

from tests.dinoworld.table import Park, Table, score


def connected(*items):
    """Each item, as its row of squares, on a path up from the entrance. The diagram starts on f8."""
    return " / ".join(f"nes {item}" for item in [*[""] * (5 - len(items)), *items])


@pytest.mark.parametrize(
    ("letter", "size", "fame"), [("P", 3, 4), ("C", 3, 6), ("S", 5, 10), ("R", 4, 12), ("T", 6, 26)]
)
def test_w35_a_connected_pen_scores_its_fame_and_another_nothing(letter, size, fame):
    pen = f"{letter}1 " * size
    assert (score(f"es {pen}", "f12"), score(f"ns {pen}", "f12")) == (fame, 0)


def test_w35_a_pen_scores_once_however_many_exits_point_at_it():
    assert score("es B1 B1 B1 B1 / nes B1 B1 B1 B1", "f11") == 21


@pytest.mark.parametrize(("pen", "points"), [("C1x C1x C1", 6), ("C1x C1x C1x", -2)])
def test_w35_a_damaged_pen_scores_in_full_until_it_escapes(pen, points):
    assert score(f"es {pen}", "f12") == points


@pytest.mark.parametrize(
    ("diagram", "points"),
    [
        (". / es G1 G1", 3),
        ("es H1 H1 H1 / nes H1 . H1", 16),
        (". / es G1 G1x", 0),
        (". / ns G1 G1", 0),
        (". V1 V1 / es V1", 0),
        ("es D1 D1 / nes L1 L1", 0),
    ],
    ids=["Gift Shop", "once", "crossed", "not connected", "Visitor Center", "Depot and Lookout"],
)
def test_w36_only_a_connected_attraction_with_no_cross_scores(diagram, points):
    assert score(diagram, "f11") == points


@pytest.mark.parametrize(("breakouts", "points"), [(0, 0), (1, -2), (2, -6), (3, -15), (5, -15)])
def test_w37_breakouts_cost_the_last_box_reached(breakouts, points):
    assert score(" / ".join(f"P{n}x P{n}x P{n}x" for n in range(1, breakouts + 1)), "a1") == points


def test_w37_the_score_is_dinosaurs_and_attractions_less_breakouts():
    assert score(connected("R1 R1 R1 R1", "G1 G1", "P1x P1x P1x"), "f8") == 12 + 3 - 2


C1, C2, R1, G1, G2 = "C1 C1 C1", "C2 C2 C2", "R1 R1 R1 R1", "G1 G1", "G2 G2"
P1, P2, S1 = "P1 P1 P1", "P2 P2 P2", "S1 S1 S1 S1 S1"
ESCAPED = "P9x P9x P9x"


@pytest.mark.parametrize(
    ("better", "worse", "scores"),
    [
        ([R1, ESCAPED], [C1, G1], [10, 9]),
        ([C1], [P1, P2, ESCAPED], [6, 6]),
        ([C1, C2], [R1], [12, 12]),
        ([C1], [G1, G2], [6, 6]),
        ([P1, G1, G2], [S1], [10, 10]),
    ],
    ids=["score", "fewest breakouts", "most dinosaurs", "dinosaurs before attractions", "most attractions"],
)
def test_w38_the_winner(better, worse, scores):
    parks = [Park(connected(*items), "f8") for items in (better, worse)]
    state = Table(*parks).state
    assert (state.scores(), state.winners(), Table(*parks[::-1]).state.winners()) == (scores, [0], [1])


def test_w38_breakouts_past_the_third_count_against_a_tie():
    three = "P1x P1x P1x / P2x P2x P2x / P3x P3x P3x"
    state = Table(Park(f"{three} / {ESCAPED}"), Park(three)).state
    assert (state.scores(), state.winners()) == ([-15, -15], [1])


def test_w38_a_dinosaur_that_is_not_connected_counts_in_a_tie():
    state = Table(Park(connected(C1), "f8"), Park(connected(f". {P1}", C1), "f8")).state
    assert (state.scores(), state.winners()) == ([6, 6], [1])


def test_w38_attractions_that_did_not_score_break_no_tie():
    parks = [connected(C1), connected("G1x G1", f". {G2}", C1), connected(P1)]
    assert Table(*(Park(diagram, "f8") for diagram in parks)).state.winners() == [0, 1]
