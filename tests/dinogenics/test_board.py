"""What the board offers and says, without a browser."""

import json
import random
import re

import pytest

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.games.dinogenics.rules.model.goods import MARKET_TOKEN
from paddock.render.board_renderer import renderer_of
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table as StoredTable
from paddock.web.live.page_diff import PageDiff
from tests.dinogenics.components.test_specialists import hired
from tests.dinogenics.table import Park, Table

NAMES = ["Ann", "Bo"]


def offers(table):
    question = DraftedGame(table.state).question(table.turn)
    return renderer_of(table.game).board.offers(table.view(table.turn), table.turn, question, NAMES)


def region(table, name, seat=0):
    renderer = renderer_of(table.game)
    html = renderer.draw(renderer.board.regions(table.view(seat), seat, NAMES)[name])
    return " ".join(re.sub("<[^>]*>|\N{SOFT HYPHEN}", " ", html).split())


def buttons(table):
    return {button.label: button for button in offers(table).buttons}


@pytest.mark.parametrize(
    ("island", "goats", "said"),
    [
        ("c1:A+raptor", 1, ""),
        ("c1:A+raptor", 0, "The Raptor will go hungry and rampage: you have 0 of 1 goat."),
        ("c1:A+raptor a1:biodome+pterodactyl", 1, "A Raptor or Pterodactyl will go hungry and rampage"),
        ("a1:triceratops", 0, "The Triceratops will rampage: it needs a pen."),
        ("a1:A+stegosaurus", 0, "The Stegosaurus will rampage: its home has room for 1 and needs 2."),
        ("a1:A+brontosaurus", 0, "The Brontosaurus will rampage: it needs an open area."),
        ("a1:biodome!+pterodactyl", 1, "The Pterodactyl will rampage: its home is damaged."),
        ("A+raptor A+triceratops", 1, "The Raptor will rampage: it won't live with the Triceratops."),
    ],
)
def test_the_last_worker_is_warned_of_who_will_rampage_and_why(island, goats, said):
    warning = offers(Table(Park(island, goats=goats, workers=1))).warning
    assert warning.startswith(said) if said else warning == ""
    assert offers(Table(Park(island, goats=goats, workers=2))).warning == ""


def test_the_forecast_names_exactly_the_dinosaurs_that_then_rampage():
    table = Table(Park("a1:A+triceratops c1:B+stegosaurus c4:C+raptor a4:brontosaurus", workers=1))
    foretold = set(re.findall(r"The (\w+) will", offers(table).warning))
    table.upkeep("done", dice="calm calm")
    assert (
        foretold == {event["species"].title() for event in table.heard("check")} == {"Stegosaurus", "Raptor"}
    )


def test_the_housing_button_builds_the_fewest_fences_that_settle_the_newcomer():
    table = Table(Park("c1:A+triceratops", "triceratops*2", reserve=8)).play(
        "worker iom", "create triceratops"
    )
    table.play(*buttons(table)["House it on b1 (2 fences)"].actions)
    assert (table.faults(), table[0].reserve) == (["", ""], 6)


def test_a_newcomer_that_cannot_be_housed_says_what_it_lacks():
    table = Table(Park("c1:A+triceratops", "stegosaurus*3", reserve=1)).play("worker iom")
    assert "It needs 5 fences, and you have 1" in region(table, "choices")
    offered = offers(table.play("create stegosaurus"))
    assert offered.buttons == []
    assert offered.picks["plot-0-a1"].warning == "The Stegosaurus will rampage: it needs a pen."


def test_a_loose_dinosaur_is_settled_in_one_click():
    table = Table(Park("a1:raptor c4:A")).play("works")
    table.play(*buttons(table)["Settle the Raptor"].actions)
    assert (table[0].dinosaurs, table.faults()) == (["raptor c4"], [""])


def test_done_ends_the_turn_only_if_nothing_follows_it():
    table = Table(Park("c1:A", credits=5)).play("worker city-center")
    assert buttons(table)["End turn"].finishes
    assert not buttons(table.play("fences 1"))["On to the fences"].finishes


@pytest.mark.parametrize(
    ("credits", "vp", "share"),
    [
        *((5, 3, "every result"), (4, 3, "83% of rolls"), (3, 3, "50% of rolls")),
        *((3, 2, "33% of rolls"), (0, 9, "no result")),
    ],
)
def test_a_roll_for_training_shows_each_price_and_the_chance_of_forfeiting(credits, vp, share):
    table = Table(Park(credits=credits, vp=vp, training="greeter"), display="liaison").play("worker hq")
    pick = offers(table).picks["train"]
    assert pick.note.removesuffix(" If you can't pay, the action is lost.") == (
        "Pay what the die asks, and take a Training Token. A 2 costs 3 credits. A 3 costs 4 credits. "
        "A 4 costs 5 credits. A drop costs 1 credit and 3 VP. "
        f"You can afford {share}."
    )
    assert bool(pick.warning) == (share == "no result")
    assert ("is lost" in pick.note) == (share != "every result")
    assert f"You can afford {share}." in region(table, "hq")


def test_the_open_ocean_says_what_it_needs():
    assert "First you need room in water." in region(Table(), "hq")
    assert "First you need" not in region(Table(Park("a1:aquatic-habitat")), "hq")


def test_what_is_on_sale_says_what_it_does():
    table = Table(stacks=["restaurant"], large="beach-resort", specialists="publicist", display="greeter")
    assert "At Upkeep, gain 1 credit per 3 visitors." in region(table, "shops")
    for words in ("3 beds. +1 reputation.", "Publicist +2 reputation.", "Greeter"):
        assert words in region(table, "hq")


def test_just_the_offers_that_spend_a_market_token_say_so():
    table = Table(Park(hand="raptor*2", credits=20), market="raptor", stacks=["museum"])
    table.state.parks[0].goods[MARKET_TOKEN] = 1
    table.play("worker city-center", "sell raptor")
    said = {target for target, pick in offers(table).picks.items() if "Market Token" in pick.label}
    assert said == {"hand-species.raptor", "market-1", "market-2"}
    assert re.search(r"Sell \d+ \N{MINUS SIGN}1", region(table, "hand"))
    assert table.play("sell raptor").state.parks[0].goods[MARKET_TOKEN] == 0


def test_a_full_pen_is_not_put_forward_while_a_newcomer_has_a_home():
    table = Table(Park("a1:A+raptor c4:B", "triceratops*2")).play("worker iom", "create triceratops")
    picks = offers(table).picks
    assert "plot-0-a1" not in picks
    assert "will rampage" in picks["option-place-a1"].warning


def test_a_park_with_no_dinosaur_is_not_asked_to_move_one():
    prompts = [offers(Table(Park(island)).play("works")).prompt for island in ("c1:A", "c1:A+raptor")]
    assert ["may still move a dinosaur" in prompt for prompt in prompts] == [False, True]


def test_the_market_shows_todays_prices():
    shown = re.findall(r"Raptor (?:\d ){4}(\d)", region(Table(market="raptor*5"), "shops"))
    assert shown == ["5", "5", "4", "3", "2"]


def test_games_that_differ_only_in_a_hand_look_the_same_to_the_others():
    def sent(hand, holder):
        table = Table(Park("c1:A", hand))
        table.state.chance = seeded(0)
        seats = (Seat("Ann", holder="a"), Seat("Bo", holder="b"))
        return json.dumps(
            PageDiff(stored := StoredTable("", "", None, seats, DraftedGame(table.state), ()), holder).update(
                stored
            )
        )

    one, other = "raptor*2 private-investor", "stegosaurus triceratops black-market"
    for holder in ("b", "spectator"):
        assert sent(one, holder) == sent(other, holder)
    assert sent(one, "a") != sent(other, "a")


SETTINGS = [{"players": 2, "mode": "full", "elites": True}, {"scenario": "18"}, {"mode": "full", "dino": 2}]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("options", SETTINGS, ids=str)
def test_every_legal_action_is_offered_and_every_offer_can_be_played(options, seed):
    game, luck, bot = paddock.load("dinogenics", **options), random.Random(seed), paddock.bot("normal", seed)
    drafted, set_up = DraftedGame.begin(game, seeded(seed))
    seats = tuple(Seat(name, holder=name) for name in NAMES[: game.sitters])
    table, tips = StoredTable("id", "", None, seats, drafted, (set_up,)), renderer_of(game).tips
    screens, pages = [PageDiff(table, seat.name) for seat in seats], [{} for _ in seats]
    while not table.is_over:
        (seat,) = table.to_act()
        update, legal = screens[seat].update(table), table.question(seat).actions
        pages[seat] |= update["regions"]
        html, turn = "".join(pages[seat].values()), update["turn"]
        assert set(re.findall('data-tip="([^"]*)"', html)) <= set(tips)
        assert all(html.count(f'data-target="{target}"') == 1 for target in turn["picks"])
        offered = [
            offer["actions"] for offer in [*turn["picks"].values(), *turn["buttons"]] if offer["actions"]
        ]
        assert {actions[0] for actions in offered} == set(legal)
        for actions in (actions for actions in offered if len(actions) > 1):
            table.drafted.play(seat, actions)
        state = table.drafted.draft(seat).state
        is_random = legal == ["confirm"] or luck.random() < 0.3
        actions = luck.choice(offered) if is_random else [state.name(seat, bot.choose(state, seat))]
        table = table.after_move(seat, table.decision_id(seat), actions)


def test_cards_drawn_twice_say_so():
    table = Table(Park(credits=1)).play("worker site-d", draws="megalodon dunkleosteus dunkleosteus")
    assert re.findall("Megalodon|Dunkle|\N{MULTIPLICATION SIGN}.", region(table, "choices")) == [
        *("Dunkle", "\N{MULTIPLICATION SIGN}2", "Megalodon")
    ]


def test_a_location_shows_both_sides_of_a_simple_choice():
    assert "Boneyard +1 or \N{MINUS SIGN}1" in region(Table(box="house-2"), "mainland")


def test_news_that_offers_a_card_from_the_boneyard_turns_to_it():
    table = Table(Park(credits=5), Park(credits=5), boneyard="raptor", upcoming="N9").next_season()
    (seat,) = table.state.to_act()
    question = DraftedGame(table.state).question(seat)
    assert "Boneyard" in question.prompt
    assert renderer_of(table.game).board.offers(table.view(seat), seat, question, NAMES).pane == "shops"


def test_a_card_says_why_its_dinosaur_takes_fewer():
    table = Table(Park("a1:A+gallimimus"), boneyard="gallimimus raptor").play("worker boneyard")
    assert "Makes 1 of 1, as you have one in your park" in region(table, "choices")
    assert region(table, "choices").count("in your park") == 1


@pytest.mark.parametrize(
    ("kind", "what", "why", "text", "style"),
    [
        ("pay", "credit", "fences", "Ann paid 1 credit for fences.", "step"),
        ("pay", "credit", "", "Ann paid 1 credit.", "detail"),
        ("lose", "promotion", "", "Ann lost 1 Promotion Token, and so 1 reputation.", "detail"),
    ],
)
def test_a_price_begins_a_step_and_a_loss_says_what_follows(kind, what, why, text, style):
    event = {"kind": kind, "seat": 0, "what": what, "n": 1, "why": why}
    line = renderer_of(Table().game).board.line(event, NAMES)
    assert (line.text, line.style) == (text, style)


def test_a_card_beyond_a_full_set_is_called_a_spare():
    table = Table(Park(hand="triceratops*2"), boneyard="triceratops raptor").play("worker boneyard")
    assert "A spare: you have the 2 needed" in region(table, "choices")


def test_only_a_seat_has_a_way_to_its_hand():
    table = Table(Park(hand="raptor*2 ad-campaign"), Park())
    assert region(table, "to-hand") == "Hand 2 1"
    assert region(table, "to-hand", None) == ""


def test_an_offer_to_demolish_names_the_only_facility_that_can_go():
    table = hired("master-architect", "e2:watchtower", stacks=["large-hotel museum"])
    assert offers(table).warning == "Yes demolishes your Watchtower on e2."
