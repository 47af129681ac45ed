"""An effect as sentences with blanks, and the search for them."""

import pytest

from paddock.boxes.forms import Blank, Sentences
from tests.helpers.editing import Owner


@pytest.fixture
def owner():
    return Owner("dinogenics", "house-3")


def sentences(owner, entry):
    return next(placed.control for placed in owner.controls(entry) if isinstance(placed.control, Sentences))


@pytest.mark.parametrize(
    ("entry", "typed", "found"),
    [
        ("tokens.liaison", "Gain 3 credits", "Gain 3 credits."),
        ("tokens.liaison", "Get two goats", "Gain 2 goats."),
        ("tokens.liaison", "Receive $3 and 2 victory points", "Gain 3 credits and 2 VP."),
        ("tokens.liaison", "Discard a Scandal token", "Lose _ Scandals."),
        ("tokens.liaison", "Repair a facility", "Repair one of your facilities for free."),
        (
            "news.N5",
            "Each player gains 2 credits for each carnivore",
            "Gain 2 credits per carnivore in your park.",
        ),
        ("news.N5", "Players may pay 2 credits to gain 3 goats", "You may pay 2 credits to gain 3 goats."),
        ("news.N5", "lo 4 cr or dam", "Choose one: lose 4 credits, or damage one of your facilities."),
        (
            "facilities.hatchery",
            "upkeep 2 vp per carnivore",
            "At Upkeep, gain 2 VP per carnivore in your park.",
        ),
        ("locations.farm", "gain 4 goats", "Gain 4 goats."),
    ],
)
def test_a_card_in_its_own_words_finds_its_sentence_first(owner, entry, typed, found):
    control = sentences(owner, entry)
    assert control.find(typed)[0].text == found
    owner.set(entry, control.label, typed, act="replace")
    assert owner.faults == []
    assert sentences(owner, entry).text.replace("1 Scandal", "_ Scandals") == found


def test_words_that_fit_no_sentence_are_applied_by_hand(owner):
    owner.set("news.N5", "Effect", "Sing!", act="replace")
    assert owner["news.N5.effect"] == [{"when": "now", "do": [{"op": "manual", "text": "Sing!"}]}]


def test_a_second_sentence_is_added_after_the_first(owner):
    before = sentences(owner, "specialists.security-officer").text
    owner.set("specialists.security-officer", "Effect", "end 3 vp", act="extend")
    assert sentences(owner, "specialists.security-officer").text == f"{before} At game end, gain 3 VP."


@pytest.mark.parametrize(
    ("entry", "key", "typed", "stored"),
    [("specialists.master-architect", "effect.0.n", "2", -2), ("tokens.liaison", "effect.0.n", "-3", 3)],
)
def test_the_words_around_a_blank_give_its_sign(owner, entry, key, typed, stored):
    owner.set(entry, "Blank 1", typed, act="type")
    assert owner[f"{entry}.{key}"] == stored


@pytest.mark.parametrize("entry", ["tokens.liaison", "facilities.hatchery", "news.N5", "locations.farm"])
def test_the_list_offers_sentences_with_blanks(owner, entry):
    offered = sentences(owner, entry).find("")
    assert len(offered) > 30
    assert any(one.text.lower().endswith("gain _ credits.") for one in offered)
    assert any(isinstance(piece, Blank) for piece in sentences(owner, entry).reading())
