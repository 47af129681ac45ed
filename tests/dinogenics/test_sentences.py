"""An effect as sentences with blanks, and the search for them."""

import pytest

from paddock.boxes.forms import Blank, Sentences
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.sentences.reading import reading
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
        ("tokens.liaison", "Discard a Scandal token", "Lose 1 Scandal."),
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
        ("news.N2", "Each player must destroy 2 fences", "Lose 2 fences (from your reserve first)."),
        (
            "news.N2",
            "Your dinosaurs eat 1 less goat this season",
            "This season, at each feeding, your carnivores get 1 free goat.",
        ),
        (
            "news.N2",
            "The player with the highest reputation gains 3 credits",
            "If you have the most reputation (or tie for it), gain 3 credits.",
        ),
        ("news.N2", "DNA cards cost 1 less", "This season, cards in the market cost 1 credit less."),
        ("locations.farm", "gain 4 goats", "Gain 4 goats."),
    ],
)
def test_a_card_in_its_own_words_finds_its_sentence_first(owner, entry, typed, found):
    control = sentences(owner, entry)
    assert control.find(typed)[0].text == found
    owner.set(entry, control.label, typed, act="replace")
    assert owner.faults == []
    assert sentences(owner, entry).text == found


@pytest.mark.parametrize(
    "typed",
    [
        "Sing!",
        "The player with the lowest reputation gains 3 credits",
        "The Ferry is closed this season",
        "Your dinosaurs eat 1 more goat this season",
        "Players can't create a dinosaur",
        "You may not take the action of any location",
        "Gain no credits",
        "Gain 2 credits 7 9",
    ],
)
def test_words_that_no_sentence_says_are_offered_only_to_apply_by_hand(owner, typed):
    assert [one.is_verbatim for one in sentences(owner, "news.N5").find(typed)] == [True]
    owner.set("news.N5", "Effect", typed, act="replace")
    assert owner["news.N5.effect"] == [{"when": "now", "do": [{"op": "manual", "text": typed}]}]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("gain credits", "Gain _ credits."),
        ("facilities cost less", "This season, facilities cost _ credits less."),
        ("if at least reputation gain 3 credits", "If you have at least _ reputation, gain 3 credits."),
        ("gain vp per carnivore", "Gain _ VP per carnivore in your park."),
    ],
)
def test_a_blank_is_a_fault_until_the_owner_fills_it(owner, typed, text):
    owner.set("news.N5", "Effect", typed, act="replace")
    assert sentences(owner, "news.N5").text == text
    assert owner.faults
    for number in ("4", "", "5"):
        owner.set("news.N5", "Blank 1", number, act="type")
    assert (sentences(owner, "news.N5").text, owner.faults) == (text.replace("_", "5"), [])


@pytest.mark.parametrize("entry", ["facilities.hatchery", "news.N5"])
def test_every_listed_sentence_shows_each_of_its_blanks_empty(owner, entry):
    scope = Scope(owner.now.tables, entry.partition(".")[0])
    for one in sentences(owner, entry).find(""):
        shown = [piece.shown for piece in reading(scope, one.entries) if isinstance(piece, Blank)]
        assert shown.count("_") == one.text.count("_"), one.text


@pytest.mark.parametrize(
    ("typed", "unasked"),
    [("+1 reputation", "\N{MINUS SIGN}"), ("Get two goats", "VP"), ("Gain $3", "player")],
)
def test_no_sentence_on_offer_adds_a_meaning(owner, typed, unasked):
    *found, _ = sentences(owner, "tokens.liaison").find(typed)
    assert found
    assert [one.text for one in found if unasked in one.text] == []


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
