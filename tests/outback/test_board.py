"""What the page draws, and what its guide says."""

import re
from itertools import combinations

import paddock
from paddock.games.outback.board.offers import BUTTONS
from paddock.games.outback.board.trails import Trails
from tests.helpers.learning import course, told


def ends(line):
    x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", line))
    return complex(x1, y1), complex(x2, y2)


def test_each_owner_of_a_shared_trail_has_a_line_that_leaves_their_own_token():
    trails = Trails(paddock.load("outback", players=6).tiles)
    lines = {spot: ends(trails.line(spot, is_shared=True)) for spot in trails.far_end}
    for spot, (first, last) in lines.items():
        assert abs(first - complex(*trails.at[spot])) < 0.2
        assert abs(last - complex(*trails.at[trails.far_end[spot]])) > 0.5
    for spot, far in combinations(lines, 2):
        if trails.far_end[spot] == far:
            first, last = lines[spot]
            way = (last - first) / abs(last - first)
            assert abs(((lines[far][0] - first) / way).imag) > 0.15


def test_the_guide_names_the_one_move_that_it_accepts():
    guides = [told(table)["lesson"] for table in course("outback", "first")]
    asked = [(guide["pages"][-1]["say"], guide["move"]["actions"]) for guide in guides if guide["move"]]
    assert len(asked) > 5
    for words, (action,) in asked:
        verb, *place = action.split()
        named = place or [BUTTONS[verb][0]]
        assert all(part in words for part in named), (action, words)
        assert set(re.findall(r"\b[a-g]\d\b", words)) <= set(place), words
        assert not re.search(r"\bany empty\b|\bmay (go|keep)\b", words), words
