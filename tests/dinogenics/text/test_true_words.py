"""What the table says is what happens: single cases, and the log."""

import random
import re

import pytest

import paddock
from paddock.engine.events import seen_by
from paddock.render.board_renderer import renderer_of
from paddock.web.routes.rules import written
from tests.dinogenics.dino_table import CITY, HQ, SITE_B, Against
from tests.dinogenics.table import Park, Table, load
from tests.dinogenics.test_board import NAMES, offers, region

BOX = "house-3"


def table(*parks, **mainland):
    return Table(*parks, **{"box": BOX} | mainland)


def tip(at, key):
    renderer = renderer_of(at.game)
    restated = renderer.board.regions(at.view(0), 0, NAMES[: at.game.players])["tips"].data["tips"]
    return restated.get(key) or renderer.tips[key]["text"]


def log(at):
    board = renderer_of(at.game).board
    return [line.text for event in at.heard() if (line := board.line(event, ["Ann", "DiNO"]))]


def rules_of(**options):
    page = written(paddock.load("dinogenics", **options))
    return " ".join(re.sub("<[^>]*>", "", str(page["opening"] + page["rest"])).split())


def test_under_inflation_an_offer_names_the_price_that_it_takes():
    at = table(Park(credits=5, training="goat-handler"), news="32").play("use goat-handler")
    assert at.prompt == "Goat Handler: pay 2 credits to gain 2 goats?"
    assert at.play("yes")[0].credits == 3


def test_inflation_adds_nothing_to_a_roll_that_asks_no_credits():
    at = table(Park("a1:aquatic-habitat", credits=9, vp=6), news="32").play("worker hq")
    note = "pay 5 to 9 credits with no drop; 3 to 5 credits and 3 VP with 1 drop; 6 VP with 2 drops."
    assert note in offers(at).picks["ocean"].note
    assert (at.play("ocean", dice="drop drop")[0].credits, at[0].vp) == (9, 0)


def test_inflation_raises_the_liaisons_toll_which_its_button_shows():
    at = table(Park(credits=2, training="liaison"), Park(sent="farm"), news="32").play("use liaison")
    assert offers(at).picks["place-farm"].label == "Farm: share a space, for a toll of 2 credits"
    assert [at.play("share farm")[seat].credits for seat in (0,)] + [at[1].credits] == [0, 2]


def test_after_the_negotiator_the_shop_and_tips_have_the_new_price():
    at = table(Park(credits=9, training="negotiator"), stacks=["museum"])
    assert "5 Museum" in region(at, "shops")
    at.play("use negotiator")
    assert "4 Museum" in region(at, "shops")
    assert tip(at, "locations.site-d").startswith("Pay 0 credits.")


def test_with_the_sales_rep_a_sale_says_what_it_pays():
    at = table(Park(hand="raptor", training="sales-rep")).play("use sales-rep", "worker city-center")
    assert offers(at).picks["hand-species.raptor"].label == "Sell Raptor for 6 credits"
    assert "Sell 6" in region(at, "hand")


@pytest.mark.parametrize(("news", "shown"), [("16", "Ferry +7"), ("17", "Farm +5")])
def test_news_that_adds_to_a_location_shows_on_it(news, shown):
    assert shown in region(table(news=news), "mainland")


def test_in_season_1_nothing_promises_a_visitor():
    at = table(Park(hand="ad-campaign"), season=1)
    assert "Time Share +1 +0 +1" in region(at, "mainland")
    for key in ("locations.time-share", "manipulations.ad-campaign"):
        assert "0 visitors" in tip(at, key)
        assert "No visitor comes before season 2." in tip(at, key)
    assert "Ann went without 1 visitor: none comes before season 2." in log(at.play("worker time-share"))


@pytest.mark.parametrize(
    ("season", "why"), [(1, "No visitor comes before season 2."), (2, "You have no bed for another visitor.")]
)
def test_a_token_that_would_bring_only_a_visitor_gives_the_true_reason(season, why):
    at = table(Park(training="greeter", visitors=2 * (season - 1)), season=season, box="house-2")
    assert at.refusal("use greeter").endswith(why)


def test_a_usable_token_has_no_note_that_would_hide_its_tip():
    assert offers(table(Park(training="negotiator"))).picks["token-0"].note == ""


def test_an_offer_that_cannot_be_taken_up_has_a_greyed_yes():
    at = table(Park(hand="brontosaurus"), upcoming="N4").next_season()
    buttons = {button.label: button for button in offers(at).buttons}
    assert (buttons["Yes"].actions, "no set of DNA" in buttons["Yes"].refusal) == ([], True)


@pytest.mark.parametrize("scenario", load(BOX).values.scenarios)
def test_in_a_scenario_nothing_speaks_of_rivals(scenario):
    tips = renderer_of(paddock.load("dinogenics", scenario=scenario)).tips
    assert {key for key, it in tips.items() if re.search(r"\brival|player", it["text"])} == set()


def test_alone_a_card_says_what_it_does_without_rivals():
    text = paddock.load("dinogenics", scenario="18").wording.text
    assert text("manipulations", "goat-rustling").startswith("Gain 3 goats.")
    assert text("manipulations", "non-zero-sum-game").startswith("You may discard 2 DNA cards")
    assert "from the Boneyard" in text("manipulations", "whistle-blower")
    assert "one of your workers" in text("manipulations", "infiltrator")
    assert "one of yours" in text("tokens", "liaison")


def test_a_scenarios_rules_give_its_own_set_up():
    page = rules_of(scenario="18")
    assert "start with 3 credits, 3 DNA cards and 3 Manipulation cards" in page
    assert "You begin by taking 1, free." in page
    assert "by your place in the turn order" not in page.lower()


def test_wild_modes_rules_list_the_chosen_species():
    page = rules_of(mode="wild", species="carnotaurus,gallimimus")
    assert "adds the Gallimimus and Carnotaurus to the DNA deck" in page
    listed = page.partition("DNA and dinosaurs")[2].partition("Pens and fences")[0]
    assert ("Carnotaurus" in listed, "Therizinosaurus" in listed) == (True, False)


def test_dinos_log_claims_no_refined_dna_at_its_limit():
    lines = log(Against(Park(refined=2), level=3).moves(SITE_B, 3))
    assert "Card 3 gives it no bonus: it has all the Refined DNA that it may hold." in lines
    assert not [line for line in lines if "1 Refined DNA" in line]


def test_the_log_tells_free_goats_from_those_that_were_spent():
    lines = log(Against(Park("a1:aquatic-habitat+ichthyosaur*2 b1:goat-farm", goats=1)).upkeep())
    assert "DiNO fed 1 goat and 1 free goat to 2 carnivores." in lines


def test_dinos_log_says_why_a_pick_came_to_nothing():
    hotels = Park("d1:basic-hotel d2:basic-hotel")
    assert "No facility stack has that number, so it builds nothing." in log(Against(hotels).moves(CITY, 13))
    assert "The HQ has no such Specialist." in log(Against(Park(goats=1)).moves(HQ, 2, 5, 11))


def test_dinos_log_names_a_mutants_cards():
    lines = log(Against(Park("c1:A", "stegosaurus ankylosaurus")).moves(5))
    assert "DiNO created a new Mutant from Ankylosaurus and Stegosaurus." in lines


@pytest.mark.parametrize(
    "options", [{"mode": "full", "dino": 1, "dino_level": 5}, {"scenario": "H1"}], ids=str
)
def test_the_log_ends_with_each_seats_final_scoring(options):
    state, choose = paddock.load("dinogenics", **options).new(1), random.Random(1).choice
    state.events = []
    while not state.is_over:
        state.apply(0, choose(state.legal(0)))
    board = renderer_of(state.game).board
    last = [seen_by(event, None) for event in state.events[-state.game.players :]]
    for event in last:
        total, *parts = map(int, re.findall(r"-?\d+", board.line(event, ["Ann", "DiNO"]).text))
        assert total == sum(parts) == state.scores()[event["seat"]]
    assert sorted(event["seat"] for event in last) == list(range(state.game.players))
