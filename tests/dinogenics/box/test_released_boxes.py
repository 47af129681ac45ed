"""The boxes of earlier releases, which never change, and where house-2 plays otherwise than house-1."""

import pytest

from tests.dinogenics.dino_table import BONEYARD, Against
from tests.dinogenics.table import Park, Table, load


def table(*parks, **mainland):
    return Table(*parks, box="house-2", **mainland)


@pytest.mark.parametrize(
    ("name", "digest"), [("house-1", "2df6abae8c26466f"), ("house-2", "9e6b555b7a10f970")]
)
def test_a_released_box_keeps_its_values(name, digest):
    assert load(name).box.digest == digest


@pytest.mark.parametrize("mode", ["core", "wild", "full"])
def test_every_deck_and_the_bag_keep_their_sizes(mode):
    def sizes(box):
        return [len(cards) for cards in load(box, mode=mode).supplies().values()]

    assert sizes("house-2") == sizes("house-1")


@pytest.mark.parametrize(("option", "credits", "scandals"), [(1, 1, 1), (2, 0, 0)])
def test_the_boneyard_costs_a_scandal_or_a_credit(option, credits, scandals):
    me = table(Park(credits=1), boneyard="raptor").play("worker boneyard", f"option {option}")[0]
    assert (me.hand, me.credits, me.scandals) == (["raptor"], credits, scandals)


def test_refinement_turns_a_card_into_two_wilds():
    me = table(Park(hand="raptor")).play("worker refinement")[0]
    assert (me.hand, me.refined) == ([], 2)


@pytest.mark.parametrize(("news", "lost"), [("25", 18), ("N2", 6)])
def test_news_that_takes_points(news, lost):
    park = Park("d1:museum", vp=20, training="greeter liaison")
    assert table(park, news=news).upkeep()[0].vp == 20 - lost


def test_an_evacuation_empties_the_beds_after_they_are_paid_for():
    played = table(Park("a1:A+stegosaurus a2:A"), scenario="18", upcoming="N6").next_season()
    assert (played[0].visitors, played[0].credits) == (0, 2)
    assert played.game.wording.text("news", "N6") == "Lose all your visitors."


def test_dino_still_takes_its_scandal_at_the_boneyard():
    played = Against(Park(hand="raptor", credits=3), box="house-2", boneyard="raptor").moves(BONEYARD)
    assert (played.dino.hand, played.dino.scandals) == (["raptor"] * 2, 1)
