"""Rules G87 and G88: final scoring and the winner."""

import pytest

from tests.dinogenics.table import Park, Table


@pytest.mark.parametrize(
    ("park", "points"),
    [
        (Park("d2:museum d3:large-hotel d4:medium-hotel!"), 5 + 3),
        (Park("A+raptor B+raptor C+triceratops c4:stegosaurus"), 2 * 3),
        (Park("A+mutant"), 3),
        (Park(credits=11), 3),
        (Park(hand="raptor*2 megalodon*2 polymorphic cover-up*2"), 2),
        (Park(scandals=3), -18),
        (Park("A+tyrannosaurus A A c4:tyrannosaurus-statue", specialists="veterinarian"), 3 + 1 + 4 + 1),
        (Park(refined=2, market_tokens=3, promotions=1, training="greeter", goats=9, reserve=9), 0),
    ],
    ids=["facilities", "species", "mutant", "credits", "cards", "scandals", "end effects", "tokens"],
)
def test_g87_final_scoring_adds(park, points):
    park.vp = 10
    assert Table(park).end().state.scores() == [10 + points, 0]


def test_g88_most_vp_wins():
    assert Table(Park(vp=9, promotions=1), Park(vp=10)).end().state.winners() == [1]


def test_g88_a_tie_goes_to_higher_reputation():
    assert Table(Park(vp=10), Park(vp=10, promotions=1)).end().state.winners() == [1]


def test_g88_and_is_then_shared():
    assert Table(Park(vp=10), Park(vp=9), Park(vp=10, credits=2)).end().state.winners() == [0, 2]


def test_g88_nobody_has_won_before_the_end():
    assert Table(Park(vp=10)).state.winners() == []
