"""DiNO's preferred species and spares, and the dinosaurs that it builds from them."""

import pytest

from paddock.games.dinogenics.dino.play import deal_start
from tests.dinogenics.dino_table import FOUR_STACKS, IOM, SITE_A, SITE_B, TWO, Against, played
from tests.dinogenics.table import Luck, Park

BIG_PEN = "c1:A c2:A c3:A"


def built(hand, island=BIG_PEN, **goods):
    return Against(Park(island, hand, **goods)).moves(IOM)


def test_s20_dino_has_four_ranked_stacks_then_spares_and_keeps_wilds_apart():
    dino = Against(Park(hand=f"polymorphic {FOUR_STACKS} raptor triceratops raptor")).dino
    assert (dino.stacks, dino.spares) == (FOUR_STACKS, "raptor triceratops raptor")
    assert dino.dino["wilds"] == ["polymorphic"]


def test_s21_a_new_card_joins_its_stack_or_starts_one_or_goes_under_the_spares():
    table = Against(Park(hand="stegosaurus ankylosaurus brontosaurus"))
    table.moves(SITE_A, draws="raptor ankylosaurus")
    assert table.dino.stacks == "stegosaurus ankylosaurus*2 brontosaurus raptor"
    table = Against(Park(hand=f"{FOUR_STACKS} raptor")).moves(SITE_A, draws="pterodactyl triceratops")
    assert table.dino.spares == "raptor pterodactyl triceratops"


def test_s21_the_edna_card_is_the_third_of_the_starting_cards():
    table = Against()
    table.state.chance = Luck(draws="raptor stegosaurus mosasaur triceratops ankylosaurus")
    deal_start(table.state, 1)
    assert (table.dino.stacks, table.dino.spares) == (
        "raptor stegosaurus mosasaur triceratops",
        "ankylosaurus",
    )


def test_s21_cards_that_a_rival_gives_or_takes_are_sorted_too():
    table = Against(Park(hand=f"{FOUR_STACKS} raptor", workers=0), Park(hand="whistle-blower triceratops"))
    table.play("worker uplink", "play whistle-blower", "take stegosaurus", "give triceratops")
    assert (table.dino.stacks, table.dino.spares) == (
        "ankylosaurus brontosaurus therizinosaurus raptor",
        "triceratops",
    )


@pytest.mark.parametrize(
    ("hand", "refined", "complete"),
    [
        ("raptor*2 stegosaurus*2", 0, ["raptor"]),
        ("raptor stegosaurus*2", 1, ["raptor", "stegosaurus"]),
        ("stegosaurus brontosaurus*2 polymorphic", 1, ["brontosaurus"]),
    ],
)
def test_s22_each_stack_is_judged_with_all_the_wilds_and_needs_half_in_cards(hand, refined, complete):
    assert Against(Park(hand=hand, refined=refined)).dino.complete == complete


@pytest.mark.parametrize(
    ("hand", "left", "refined"),
    [
        ("brontosaurus*4 polymorphic", ["polymorphic"], 2),
        ("brontosaurus*3 polymorphic", [], 2),
        ("brontosaurus*2 polymorphic", [], 1),
    ],
)
def test_s22_dino_spends_as_few_wilds_as_it_can_and_cards_first(hand, left, refined):
    dino = built(hand, refined=2).dino
    assert (dino.dinosaurs, dino.hand, dino.refined) == (["brontosaurus a1"], left, refined)


def test_s23_a_built_stacks_surplus_goes_under_the_spares_and_the_lower_ranks_move_up():
    dino = built("triceratops*3 stegosaurus ankylosaurus brontosaurus raptor pterodactyl raptor").dino
    assert (dino.stacks, dino.spares) == (
        "stegosaurus ankylosaurus brontosaurus raptor*2",
        "pterodactyl triceratops",
    )


@pytest.mark.parametrize(
    ("spares", "promoted"),
    [
        ("brontosaurus*3 pterodactyl", "pterodactyl"),
        ("pterodactyl raptor", "raptor"),
        ("raptor pterodactyl*2", "pterodactyl*2"),
        ("tyrannosaurus pterodactyl", "tyrannosaurus"),
    ],
    ids=["not in its park", "fewest missing", "highest need", "nearest the top"],
)
def test_s23_the_empty_stack_takes_all_the_spares_of_one_species(spares, promoted):
    table = built(f"triceratops*2 stegosaurus ankylosaurus carnotaurus {spares}", "c1:A a1:brontosaurus")
    assert table.dino.stacks == f"stegosaurus ankylosaurus carnotaurus {promoted}"


@pytest.mark.parametrize(
    ("draws", "kept"),
    [
        ("stegosaurus polymorphic raptor", "polymorphic"),
        ("raptor ankylosaurus stegosaurus", "stegosaurus"),
        ("triceratops raptor ankylosaurus", "ankylosaurus"),
        ("triceratops pterodactyl raptor", "raptor"),
        ("tyrannosaurus triceratops pterodactyl", "tyrannosaurus"),
    ],
)
def test_s24_dino_picks_a_wild_then_for_a_stack_then_for_a_spare_then_the_first(draws, kept):
    table = Against(Park(hand="triceratops*2 stegosaurus ankylosaurus brontosaurus raptor"))
    assert [event["card"] for event in table.moves(SITE_B, TWO, draws=draws).heard("keep")] == [kept]


def test_s24_dino_gives_up_spares_from_the_bottom_and_then_stacks_from_rank_4():
    table = played("non-zero-sum-game", Park(hand=f"{FOUR_STACKS} raptor pterodactyl triceratops"))
    assert table[0].hand == ["pterodactyl", "triceratops"]
    assert built(f"{FOUR_STACKS} raptor").boneyard == ["raptor", "therizinosaurus"]


def test_s29_a_dome_species_is_built_in_a_biodome():
    assert built("pterodactyl*3", "b1:biodome", goats=1).dino.dinosaurs == ["pterodactyl b1"]


def test_s29_dino_builds_its_best_ranked_complete_stack():
    assert built("raptor stegosaurus*3 triceratops*2").dino.dinosaurs == ["stegosaurus c1"]


def test_s29_a_stack_without_a_housing_plan_is_passed_over():
    assert built("stegosaurus*3 triceratops*2", "c1:A").dino.dinosaurs == ["triceratops c1"]


@pytest.mark.parametrize(
    ("island", "goats", "newcomer"),
    [
        ("", 0, "brontosaurus"),
        ("", 1, "raptor"),
        ("b1:goat-farm", 0, "raptor"),
        ("c2:B+raptor", 1, "brontosaurus"),
        ("c2:B+raptor", 2, "raptor"),
    ],
)
def test_s29_goats_and_rations_must_feed_the_park_with_the_newcomer(island, goats, newcomer):
    dino = built("raptor*2 brontosaurus*4", f"c1:A {island}", goats=goats).dino
    assert dino.dinosaurs[-1].split()[0] == newcomer


def test_s29_a_fishery_counts_the_newcomer_itself():
    assert built("ichthyosaur*3", "a1:aquatic-habitat b1:fishery").dino.dinosaurs == ["ichthyosaur a1"]


def test_s29_failing_that_dino_builds_a_first_mutant_from_two_cards_outside_complete_stacks():
    dino = built("stegosaurus*2 raptor*2").dino
    assert (dino.dinosaurs, dino.stacks) == (["mutant c1"], "raptor*2")
    assert built("stegosaurus raptor*2").went == "site-a"
    assert built("stegosaurus*2", "c1:A+mutant c2:A").went == "site-a"
