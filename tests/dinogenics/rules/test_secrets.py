"""Rules G86 and G88c, and what they mean for undo: a step can be taken back until it reveals something."""

import json

import pytest

import paddock
from paddock.engine.undo import DraftedGame
from tests.dinogenics.table import Luck, Park, Table


def knows(table, seat, name):
    """Whether the name is anywhere in what the seat has seen and heard."""
    return f'"{name}"' in json.dumps([table.view(seat), table.heard(seat=seat)])


def who_knows(table, name):
    return [seat for seat in [*range(table.game.players), None] if knows(table, seat, name)]


def with_draft(table, *actions, dice=""):
    """The table after seat 0 has taken these actions one at a time, as a person would."""
    table.state.chance = Luck(dice)
    drafted = DraftedGame(table.state.clone())
    for action in actions:
        drafted, _ = drafted.play(0, [action])
    return drafted


def test_g86_of_a_deck_or_the_bag_only_the_size_is_known():
    table = Table.new(mode="full")
    assert table.view(0)["decks"]["bag"] == 48
    samples = [table.state.sample(0, seed) for seed in range(6)]
    for sample in samples:
        for seat in (0, 1):
            sample.apply(seat, sample.parse(seat, "enclose a1"))
    assert len({json.dumps(sample.view(0)["stacks"]) for sample in samples}) > 1


def test_g86_rivals_see_only_the_size_of_a_hand_by_deck():
    table = Table(Park(hand="raptor*2 megalodon cover-up"), players=3)
    assert table.view(1)["seats"][0]["hand"] == {"dna": [None] * 2, "edna": [None], "manip": [None]}
    assert [who_knows(table, card) for card in ("raptor", "megalodon", "cover-up")] == [[0]] * 3


@pytest.mark.parametrize(("place", "card"), [("site-a", "raptor"), ("agency", "cover-up")])
def test_g86_cards_drawn_are_secret(place, card):
    assert who_knows(Table().play(f"worker {place}", draws=card), card) == [0]


def test_g86_cards_being_chosen_are_secret_and_the_one_kept_stays_so():
    table = Table().play("worker site-b", draws="raptor stegosaurus brontosaurus")
    assert who_knows(table, "raptor") == who_knows(table, "stegosaurus") == [0]
    table.play("keep raptor")
    assert (who_knows(table, "raptor"), who_knows(table, "stegosaurus")) == ([0], [0, 1, None])


def test_g86_a_card_passed_to_a_rival_is_known_to_those_two():
    table = Table(Park(hand="non-zero-sum-game raptor*2 stegosaurus"), players=3)
    table.play("worker uplink", "play non-zero-sum-game", "yes", "rival 2", "give raptor", "give raptor")
    assert (who_knows(table, "raptor"), who_knows(table, "stegosaurus")) == ([0, 2], [0])


def test_g86_a_hand_that_an_effect_shows_is_shown_to_one_player():
    table = Table(Park(hand="whistle-blower"), Park(hand="raptor cover-up"), Park())
    table.play("worker uplink", "play whistle-blower")
    assert (who_knows(table, "raptor"), who_knows(table, "cover-up")) == ([0, 1], [1])


@pytest.mark.parametrize("actions", [["worker boneyard"], ["worker city-center", "buy 1"]])
def test_g86_a_card_taken_from_the_boneyard_or_market_stays_known(actions):
    table = Table(Park(hand="stegosaurus", credits=5), market="raptor", boneyard="raptor").play(*actions)
    assert table.view()["seats"][0]["hand"]["dna"] == [None, "raptor"]


def test_g86_all_else_is_public():
    park = Park("A+raptor d2:museum", credits=4, vp=7, scandals=1, specialists="pilot", training="greeter!")
    table = Table(park, boneyard="raptor", discards="megalodon cover-up", stacks=["biodome gift-shop"])
    assert table.view(0) == table.view(1) == table.view()
    for name in ("megalodon", "cover-up", "biodome", "pilot"):
        assert who_knows(table, name) == [0, 1, None]


def test_g88c_news_cards_that_were_seen_keep_their_order_and_stay_secret():
    table = Table(Park(hand="control-the-news-cycle"), upcoming="11")
    table.play("worker uplink", "play control-the-news-cycle", "done", draws="17 9 13")
    assert who_knows(table, "17") == [0]
    shown = [table.upkeep().next_season().view()["news"]["upcoming"] for _ in range(3)]
    assert shown == ["17", "9", "13"]


def test_g88c_every_other_draw_is_made_from_whatever_is_left():
    for card in ("raptor", "brontosaurus"):
        assert card in Table().play("worker site-a", draws=card)[0].hand


def test_a_turn_that_reveals_nothing_can_be_undone_step_by_step_or_restarted():
    table = Table(Park(credits=9, hand="raptor"), market="stegosaurus")
    steps = [
        "worker city-center",
        "buy 1",
        "build basic-hotel from 1",
        "site d2",
        "fences 1",
        "fence a1-w",
        "done",
    ]
    drafted = with_draft(table, *steps)
    assert drafted.question(0).step == "confirm"
    assert drafted.draft(1).state.view(1) == table.view(1)
    assert drafted.undo(0).undo(0).draft(0).state.view(0) == with_draft(table, *steps[:-2]).draft(
        0
    ).state.view(0)
    assert drafted.undo(0, whole=True).draft(0).state.view(0) == table.view(0)


@pytest.mark.parametrize(
    "actions",
    [
        ["use greeter", "worker farm"],
        ["worker iom", "create raptor", "place a1"],
        ["worker uplink", "play private-investor"],
        ["worker hq", "hire publicist", "discard private-investor", "discard whistle-blower"],
        ["worker boneyard"],
    ],
)
def test_showing_ones_own_cards_or_using_a_token_can_be_undone(actions):
    park = Park(hand="raptor*2 private-investor whistle-blower cover-up", training="greeter")
    table = Table(park, specialists="publicist", boneyard="stegosaurus")
    assert with_draft(table, *actions).undo(0, whole=True).draft(0).state.view(0) == table.view(0)


@pytest.mark.parametrize(
    ("actions", "dice"),
    [
        (["worker site-a"], ""),
        (["worker site-b"], ""),
        (["worker agency"], ""),
        (["worker hq", "train"], "4"),
        (["worker uplink", "play whistle-blower"], ""),
        (["worker uplink", "play control-the-news-cycle"], ""),
        (["worker farm", "confirm"], ""),
    ],
)
def test_a_draw_a_roll_a_look_at_hidden_cards_or_a_confirmed_turn_cannot_be_undone(actions, dice):
    park = Park(hand="whistle-blower control-the-news-cycle")
    table = Table(park, Park(hand="raptor"), display="greeter", upcoming="11")
    with pytest.raises(paddock.IllegalAction, match="nothing to undo"):
        with_draft(table, *actions, dice=dice).undo(0)


def test_a_restart_goes_back_only_to_the_last_thing_revealed():
    drafted = with_draft(Table(), "worker site-b", "keep triceratops").undo(0, whole=True)
    assert drafted.question(0).actions == ["keep triceratops"]


def test_the_last_turn_of_a_season_can_be_undone_before_upkeep_rolls():
    table = Table(Park("A+raptor", workers=1), Park(workers=0))
    assert with_draft(table, "worker ferry").undo(0).draft(0).state.view(0) == table.view(0)
