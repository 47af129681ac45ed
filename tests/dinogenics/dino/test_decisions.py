"""DiNO's priorities and habits, its bonuses, and its levels."""

import pytest

import paddock
from tests.dinogenics.dino_table import (
    FARM,
    FIVE,
    FOUR_STACKS,
    SITE_B,
    THREE,
    Against,
    played,
)
from tests.dinogenics.edits import edited
from tests.dinogenics.table import Park


def gain(what, n=1):
    return f'{{ op = "gain", what = "{what}", n = {n} }}'


def lose(what):
    return f'{{ op = "lose", what = "{what}", n = 1 }}'


def invented(folder, operation, own, **more):
    """DiNO has played a card with this effect, on which no ruling says anything."""
    box = edited(folder, f'manipulations.cover-up.effect = [{{ when = "now", do = [{operation}] }}]')
    return played("cover-up", own, box=box, **more)


def choice(*options):
    return f'{{ op = "choose", options = [{", ".join(f"{{ do = [{option}] }}" for option in options)}] }}'


def damaged(table):
    return [space for space, tile in table.dino.facilities.items() if tile.endswith("!")]


@pytest.mark.parametrize(
    ("island", "goats", "hungry"),
    [
        ("c1:A+raptor a1:B+tyrannosaurus a2:B a3:B", 1, "tyrannosaurus"),
        ("c1:A+raptor a1:B+tyrannosaurus a2:B a3:B", 2, "raptor"),
        ("a1:aquatic-habitat+ichthyosaur b1:biodome+pterodactyl", 1, "ichthyosaur"),
    ],
    ids=["in full", "higher VP", "higher reputation"],
)
def test_s37_whom_dino_feeds(island, goats, hungry):
    dice = {"tyrannosaurus": "calm calm", "raptor": "calm", "ichthyosaur": "2"}[hungry]
    assert Against(Park(island, goats=goats)).upkeep(dice=dice).checked == [hungry]


@pytest.mark.parametrize(
    ("island", "cards", "victim"),
    [
        ("a1:brontosaurus a2:triceratops", [], "triceratops a2"),
        ("a1:stegosaurus a2:therizinosaurus", [], "therizinosaurus a2"),
        ("a1:raptor a2:dilophosaurus", [11], "dilophosaurus a2"),
        ("a1:dilophosaurus a2:raptor", [8], "raptor a2"),
        ("a2:dilophosaurus a1:raptor", [18], "dilophosaurus a2"),
        ("a2:A+raptor a1:B+raptor", [], "raptor a2"),
    ],
    ids=["lowest VP", "lowest reputation", "a hint", "another hint", "no hint", "one species"],
)
def test_s37_which_dinosaur_is_destroyed(island, cards, victim):
    table = played("genetic-deconstruction", Park(island), cards=cards, elites=True)
    assert (len(table.dino.dinosaurs), victim in table.dino.dinosaurs) == (1, False)


def test_s37_the_same_order_picks_the_dinosaur_that_checks():
    table = Against(Park("a1:brontosaurus c1:A+triceratops"), news="2").upkeep(dice="calm")
    assert table.checked == ["triceratops"]


@pytest.mark.parametrize(
    ("island", "visitors", "space"),
    [
        ("b1:hatchery d1:concession-stand d2:medium-hotel d3:basic-hotel", 2, "d3"),
        ("b1:hatchery d1:museum d2:restaurant d3:basic-hotel", 3, "d2"),
        ("d3:basic-hotel b1:petting-zoo b2:hatchery", 3, "b2"),
        ("d2:medium-hotel d3:basic-hotel", 7, "d3"),
    ],
    ids=["empty hotel", "commercial", "park", "occupied hotel"],
)
def test_s37_which_facility_is_damaged(island, visitors, space):
    table = Against(Park(f"a1:triceratops {island}", visitors=visitors)).upkeep(dice="slash")
    assert damaged(table) == [space]


@pytest.mark.parametrize(
    ("island", "dice", "edge"),
    [
        ("c1:A+ankylosaurus c2:A+carnotaurus c3:A c4:A", "maul calm", "c2-e"),
        ("c3:A+raptor c2:A c1:A+ankylosaurus", "maul calm", "c1-e"),
        ("a4:A+raptor", "maul", "a4-w"),
        ("c4:A+raptor", "maul", "c4-n"),
    ],
    ids=["lowest VP", "space order", "left", "top"],
)
def test_s37_which_fence_breaks(island, dice, edge):
    assert Against(Park(island)).upkeep(dice=dice).dino.dino["gaps"] == [edge]


def test_s37_the_dearest_facility_is_repaired():
    table = Against(Park("d1:restaurant! d2:museum!", specialists="technician")).opens()
    assert damaged(table) == ["d1"]


@pytest.mark.parametrize(
    ("first", "second", "victim"),
    [
        (Park("a1:brontosaurus", goats=2), Park(goats=2, vp=1), 1),
        (Park("d1:museum", goats=2), Park("a1:brontosaurus", goats=2), 1),
        (Park("d1:museum!", goats=2), Park("d1:museum", goats=2), 1),
        (Park(goats=2), Park(goats=2), 0),
    ],
    ids=["most VP", "highest reputation", "most facilities", "turn order"],
)
@pytest.mark.parametrize("dinos", [1, 2])
def test_s37_which_rival_is_harmed_be_it_a_person_or_a_dino(first, second, victim, dinos):
    table = played("goat-rustling", Park(), first, second, dinos=dinos)
    assert (table[victim].goats, table[1 - victim].goats) == (0, 2)


def test_s37_the_rival_with_the_fewest_vp_is_helped():
    table = played("non-zero-sum-game", Park(hand=f"{FOUR_STACKS} raptor*3"), Park(vp=2), Park(vp=1))
    assert (table[0].hand, table[1].hand) == ([], ["raptor", "raptor"])


RANKED = [
    gain("vp"),
    lose("scandal"),
    gain("credit"),
    gain("dna"),
    gain("manip"),
    gain("refined"),
    gain("goat"),
]


@pytest.mark.parametrize("best", range(6))
def test_s38_dino_ranks_vp_losing_a_scandal_credits_dna_manipulation_cards_and_refined_dna(tmp_path, best):
    dino = invented(tmp_path, choice(RANKED[best + 1], RANKED[best]), Park(scandals=1)).dino
    gained = [dino.vp, 1 - dino.scandals, dino.credits, len(dino.hand), len(dino.manips), dino.refined]
    assert gained == [int(at == best) for at in range(6)]


def test_s38_to_avoid_a_loss_dino_takes_scandals_and_failing_that_a_check(tmp_path):
    own, check = Park("a1:brontosaurus", vp=5), '{ op = "check" }'
    dino = invented(tmp_path, choice(lose("vp"), check, gain("scandal")), own).dino
    assert (dino.vp, dino.scandals) == (5, 1)
    table = invented(tmp_path, choice(lose("vp"), check), own, dice="calm")
    assert (table.dino.vp, table.checked) == (5, ["brontosaurus"])


def test_s38_otherwise_it_takes_the_first_option_that_it_can():
    dino = played("shareholder-meeting").dino
    assert (dino.facilities, dino.reserve) == ({"d1": "basic-hotel"}, 0)
    full = " ".join(f"{space}:basic-hotel" for space in ("d1", "d2", "d3", "d4", "e2", "e3", "e4"))
    assert played("shareholder-meeting", Park(full)).dino.reserve == 3


def test_s39_dino_accepts_what_costs_only_credits():
    dino = played("charitable-donation").dino
    assert (dino.vp, len(dino.hand), dino.credits) == (5, 2, 0)


def test_s39_it_pays_in_cards_only_from_its_spares():
    table = Against(Park(hand=f"{FOUR_STACKS} raptor"), upcoming="29").breaks(draws="mosasaur*2")
    assert (table.dino.stacks, table.dino.spares) == (FOUR_STACKS, "mosasaur mosasaur")
    assert Against(Park(hand=FOUR_STACKS), upcoming="29").breaks().dino.hand == sorted(FOUR_STACKS.split())


@pytest.mark.parametrize(("cost", "times"), [("credit", 3), ("goat", 0), ("fence", 0), ("manip", 0)])
def test_s39_it_accepts_as_often_as_allowed_and_declines_every_other_cost(tmp_path, cost, times):
    offer = (
        f'{{ op = "may", times = 3, cost = {{ op = "pay", what = "{cost}", n = 1 }}, do = [{gain("vp")}] }}'
    )
    assert invented(tmp_path, offer, Park(hand="night-shift", goats=3, reserve=3)).dino.vp == times


def test_s40_draft_and_take_keep_as_many_as_allowed():
    table = played("deep-sea-trawl", draws="mosasaur megalodon ichthyosaur megalodon mosasaur")
    assert table.dino.stacks == "mosasaur*2 megalodon"
    table = played("rapid-gestation", Park(hand="stegosaurus"), boneyard="raptor stegosaurus")
    assert table.boneyard == ["raptor"]


def test_s40_a_named_location_follows_dinos_own_rules():
    table = played("strong-arm-the-market", draws="museum restaurant gift-shop")
    assert (table.dino.reserve, table.dino.facilities) == (3, {"d1": "basic-hotel", "d2": "museum"})


@pytest.mark.parametrize(("goats", "went"), [(0, "uplink farm"), (1, "uplink")])
def test_s40_a_named_location_is_skipped_if_its_condition_fails(tmp_path, goats, went):
    assert invented(tmp_path, '{ op = "act", at = "farm" }', Park(goats=goats)).went == went


def test_s40_any_location_is_drawn_as_for_outsource_but_never_the_uplink():
    assert played("misdirection", Park(), Park(sent="farm"), cards=[FARM]).went == "uplink farm"
    table = played("misdirection", Park(hand="cover-up", goats=1, refined=2), cards=[2], mode="core")
    assert table.went == "uplink ferry"


def test_s40_a_busy_location_must_hold_a_rivals_worker_and_serves_once():
    table = played("infiltrator", Park(), Park(sent="ferry"), cards=[2, THREE, FIVE], level=2)
    assert (table.went, table.dino.credits, table.dino.vp) == ("uplink ferry", 4, 2)


def test_s40_a_single_hq_action_is_the_second():
    table = played(
        "foreign-market", cards=[2, 15, THREE], specialists="publicist", large="auditorium goat-ranch"
    )
    assert table.dino.specialists == ["publicist"]
    assert table.dino.facilities == {"e2": "auditorium", "a1": "goat-ranch"}


def test_s40_build_takes_the_dearest_tile_that_has_a_place():
    stacks = ["large-hotel restaurant", "petting-zoo"]
    assert played("offshore-contractors", stacks=stacks).dino.facilities == {"d1": "large-hotel"}
    full = " ".join(f"{space}:basic-hotel" for space in ("d1", "d2", "d3", "d4", "e2", "e3", "e4"))
    assert played("offshore-contractors", Park(full), stacks=stacks).dino.facilities["b1"] == "petting-zoo"


def test_s40_hire_takes_the_dearest_specialist_and_of_equals_the_leftmost():
    table = played("headhunter", specialists="technician publicist", contractors="veterinarian")
    assert table.dino.specialists == ["publicist"]


def test_s40_make_needs_what_the_iom_needs():
    assert played("night-shift", Park("c1:A", goats=1), draws="raptor*2").dino.dinosaurs == ["raptor c1"]
    assert played("night-shift", Park("c1:A"), draws="raptor*2").dino.dinosaurs == []


def test_s40_a_training_token_is_a_bonus_instead():
    table = played("staff-retreat", cards=[FIVE], display="greeter", level=2)
    assert (table.dino.training, table.view()["training_display"], table.dino.vp) == ([], ["greeter"], 2)


def test_s41_where_no_rule_speaks_dino_declines_or_takes_the_first_option(tmp_path):
    table = played("headhunter", Park("d1:museum"), specialists="master-architect")
    assert (table.dino.specialists, table.dino.facilities) == (["master-architect"], {"d1": "museum"})
    dino = invented(tmp_path, choice(gain("goat"), gain("fence")), Park()).dino
    assert (dino.goats, dino.reserve) == (1, 0)


@pytest.mark.parametrize(
    ("level", "card", "changes"),
    [
        (1, 13, {}),
        (2, 13, {"vp": 2}),
        (5, 12, {"vp": 5}),
        (3, 13, {"credits": 3}),
        (4, 1, {"goats": 1}),
        (4, 10, {"reserve": 1}),
        (5, 3, {"refined": 1}),
        (5, 1, {"scandals": 1}),
    ],
)
def test_s44_the_level_picks_the_bonus_and_is_the_number_of_vp_or_credits(level, card, changes):
    dino = Against(Park(scandals=2), level=level).moves(SITE_B, card).dino
    before = {"vp": 0, "credits": 0, "goats": 0, "reserve": 0, "refined": 0, "scandals": 2}
    assert {key: getattr(dino, key) for key in before} == before | changes


@pytest.mark.parametrize(("island", "mutants"), [("c1:A+mutant c2:A", 2), ("c1:A+mutant", 1), ("c1:A", 0)])
def test_s44_a_mutant_bonus_needs_a_mutant_and_a_plan_for_another(island, mutants):
    assert len(Against(Park(island), level=3).moves(SITE_B, 4).dino.dinosaurs) == mutants


@pytest.mark.parametrize(
    ("level", "score"),
    [
        (1, 50 - 2 * 6),
        (2, 38 + 7 // 3 + 5 // 2),
        (3, 42 + (5 + 1) + 1 + 2 * 3),
        (4, 55 + (2 + 2 + 2) // 3),
        (5, 57 + 4 * 2),
    ],
)
def test_s44_each_level_adds_to_the_final_scoring_of_the_one_below(level, score):
    island = (
        "c1:A+triceratops*2 c2:A a1:brontosaurus a4:B+stegosaurus d1:museum d2:basic-hotel d3:restaurant!"
    )
    hand = "raptor*5 cover-up*2"
    own = Park(island, hand, vp=50, scandals=2, credits=7, goats=2, reserve=2, specialists="hotel-manager")
    assert Against(own, level=level).end().state.scores()[1] == score


def test_s44_the_level_changes_nothing_for_a_person_and_dino_can_win():
    table = Against(Park(vp=9), Park("d1:museum", credits=9), level=1).end()
    assert (table.state.scores(), table.state.winners()) == ([8, 9], [1])


def test_s44_the_usual_level_is_3():
    assert paddock.load("dinogenics", dino=1).new(0).view(None)["seats"][1]["dino"]["level"] == 3
