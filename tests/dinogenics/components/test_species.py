"""Each species: its figures, seen in play, and its ability."""

import pytest

from tests.dinogenics.table import Park, Table

HOMES = {"pen": "A+{} A A", "open": "{}", "dome": "biodome+{}", "water": "aquatic-habitat+{}"}
# Cards needed, VP, reputation, size, home, goats eaten and sell price.
FIGURES = {
    "triceratops": (2, 2, 1, 1, "pen", 0, 2),
    "raptor": (2, 4, 2, 1, "pen", 1, 4),
    "stegosaurus": (3, 3, 2, 2, "pen", 0, 3),
    "ankylosaurus": (3, 4, 1, 2, "pen", 0, 3),
    "pterodactyl": (3, 5, 4, 1, "dome", 1, 4),
    "tyrannosaurus": (3, 7, 3, 3, "pen", 2, 5),
    "brontosaurus": (4, 5, 2, 0, "open", 0, 3),
    "gallimimus": (2, 1, 2, 1, "pen", 0, 2),
    "therizinosaurus": (3, 3, 1, 1, "pen", 0, 3),
    "carnotaurus": (3, 3, 3, 2, "pen", 1, 3),
    "compsognathus": (2, 1, 1, 1, "pen", 0, 2),
    "ichthyosaur": (3, 5, 1, 1, "water", 1, 3),
    "plesiosaurus": (2, 3, 2, 1, "water", 0, 3),
    "megalodon": (4, 6, 4, 2, "water", 3, 4),
    "mosasaur": (2, 2, 3, 2, "water", 1, 3),
    "spinosaurus": (2, 6, 2, 2, "water", 1, 4),
    "dunkleosteus": (3, 2, 3, 1, "water", 1, 3),
    "parasaurolophus": (3, 3, 3, 2, "pen", 0, 3),
    "dimetrodon": (2, 1, 3, 1, "pen", 1, 3),
    "dreadnoughtus": (4, 5, 2, 2, "open", 0, 4),
    "pachycephalosaurus": (2, 2, 2, 1, "pen", 0, 3),
    "dilophosaurus": (2, 4, 2, 1, "pen", 1, 3),
    "quetzalcoatlus": (3, 6, 4, 2, "dome", 1, 4),
    "depth-dragon": (4, 7, 3, 2, "water", 1, 4),
}


def park(island="", **more):
    return Table(Park(island, **more), elites=True)


def created(species, island, space, *actions, dice="", **more):
    table = park(island, hand=f"{species}*{FIGURES[species][0]}", **more)
    table.play("worker iom", f"create {species}", dice=dice if not actions else "")
    placing = [f"place {space}"] if table.step == "works" else []
    return table.play(*placing, *actions, dice=dice if actions else "")


@pytest.mark.parametrize("species", FIGURES)
def test_a_species_takes_its_number_of_cards_and_sells_at_its_price(species):
    need, *_, sell = FIGURES[species]
    assert park("aquatic-habitat", hand=f"{species}*{need - 1}").refusal("worker iom")
    assert park("aquatic-habitat", hand=f"{species}*{need}").play("worker iom").legal("create") == {species}
    assert park(hand=species).play("worker city-center", f"sell {species}")[0].credits == sell


@pytest.mark.parametrize("species", FIGURES)
def test_a_species_at_home_eats_its_goats_and_gives_its_vp_and_reputation(species):
    _, vp, rep, size, home, goats, _ = FIGURES[species]
    table = park(HOMES[home].format(species), goats=goats).upkeep()
    assert (table[0].vp, table[0].reputation, table[0].goats, table.step) == (vp, rep, 0, "over")
    assert table.game.parts.species_named[species].size == size
    if home != "water":
        assert park(HOMES["open" if home == "pen" else "pen"].format(species)).faults() == ["kind"]


@pytest.mark.parametrize(
    ("island", "vp"),
    [
        ("A+triceratops*2 A", 2 * 2 + 1),
        ("A+triceratops*3 A A", 3 * 2 + 1),
        ("A+triceratops*4 A A / A . .", 4 * 2 + 2),
        ("A+triceratops B+triceratops", 2 * 2),
    ],
)
def test_triceratops_score_1_more_for_each_pair_in_a_habitat(island, vp):
    assert park(island).upkeep()[0].vp == vp


def test_raptor_kills_a_visitor_on_a_slash():
    table = park("A+raptor", visitors=2).upkeep("break a1-w", dice="slash")
    assert (table[0].scandals, len(table[0].fences)) == (1, 3)
    assert park("A+dilophosaurus", visitors=2).upkeep("break a1-w", dice="slash")[0].scandals == 0


def test_stegosaurus_earns_a_credit_unless_it_is_marked():
    assert park("A+stegosaurus A").upkeep()[0].credits == 1
    assert park("stegosaurus").upkeep("done", dice="calm")[0].credits == 0


def test_ankylosaurus_shares_a_pen_with_another_species():
    assert park("A+ankylosaurus A+raptor A").faults() == ["", ""]
    assert park("A+stegosaurus A+raptor A").faults() == ["company", "company"]


def test_tyrannosaurus_rolls_two_dice():
    assert len(park("A+tyrannosaurus A A").upkeep(dice="calm calm").heard("roll")) == 2


def test_mutant_is_made_of_three_species_and_scores_2():
    assert park("A", hand="raptor stegosaurus").refusal("worker iom")
    table = park("A", hand="raptor stegosaurus megalodon").play("worker iom", "create mutant")
    table.play("discard raptor", "discard stegosaurus", "discard megalodon", "place a1").upkeep()
    assert (table[0].dinosaurs, table[0].vp, table[0].reputation) == (["mutant a1"], 2, 0)


def test_mutant_breeds_for_2_goats_and_the_newborn_does_not_breed_at_once():
    table = park("A+mutant A", goats=5).upkeep("yes", "place b1")
    assert (table[0].dinosaurs, table[0].goats, table[0].vp) == (["mutant a1", "mutant b1"], 3, 4)
    assert table.step == "over"


def test_gallimimus_takes_one_card_once_you_have_one():
    table = park("A+gallimimus A", hand="gallimimus*2").play("worker iom", "create gallimimus", "place b1")
    assert (len(table[0].dinosaurs), table[0].hand) == (2, ["gallimimus"])


def test_therizinosaurus_scores_3_more_with_room_for_4():
    assert park("A A / A+therizinosaurus A").upkeep()[0].vp == 3 + 3
    assert park("A A+watchtower / A+therizinosaurus A").upkeep()[0].vp == 3


def test_polymorphic_stands_for_a_card_and_sells_for_4():
    table = park("A", hand="raptor polymorphic").play("worker iom", "create raptor wild", "place a1")
    assert (table[0].dinosaurs, table.boneyard) == (["raptor a1"], ["polymorphic", "raptor"])
    assert park("A", hand="polymorphic*3").refusal("worker iom")
    assert park(hand="polymorphic").play("worker city-center", "sell polymorphic")[0].credits == 4


@pytest.mark.parametrize(("newcomer", "vp"), [("triceratops", 2), ("gallimimus", 2), ("raptor", 0)])
def test_carnotaurus_scores_2_for_a_new_herbivore_or_omnivore(newcomer, vp):
    assert created(newcomer, "A+carnotaurus A B", "c1")[0].vp == vp


def test_compsognathus_grows_by_up_to_2_goats_a_season_to_6_vp():
    table = park("A+compsognathus", goats=9)
    assert table.upkeep("yes", "yes")[0].vp == 3
    assert table.upkeep("yes", "yes")[0].vp == 3 + 5
    assert (table.upkeep("yes")[0].vp, table[0].goats, table.step) == (3 + 5 + 6, 4, "over")


def test_ichthyosaur_brings_4_credits():
    assert created("ichthyosaur", "aquatic-habitat", "a1")[0].credits == 4


def test_megalodon_brings_6_vp():
    assert created("megalodon", "aquatic-habitat", "a1")[0].vp == 6


def test_mosasaur_may_eat_another_dinosaur_for_5_vp_in_place_of_a_goat():
    table = park("aquatic-habitat+mosasaur A+triceratops", goats=1).upkeep("yes")
    assert (table[0].dinosaurs, table[0].goats, table[0].vp) == (["mosasaur a1"], 1, 5 + 2)


def test_spinosaurus_removes_another_dinosaur_or_makes_a_check():
    island = "aquatic-habitat A+triceratops"
    assert created("spinosaurus", island, "a1", "option 1")[0].dinosaurs == ["spinosaurus a1"]
    table = created("spinosaurus", island, "a1", "option 2", dice="3", credits=5)
    assert (len(table[0].dinosaurs), table[0].credits) == (2, 2)


def test_dunkleosteus_turns_up_to_2_fences_into_2_vp_each():
    table = park("aquatic-habitat+dunkleosteus", goats=1, reserve=3).upkeep("yes", "yes")
    assert (table[0].vp, table[0].reserve, table.step) == (2 + 4, 1, "over")


def test_parasaurolophus_scores_1_a_species_at_the_end_if_it_is_settled():
    assert park("A+parasaurolophus A raptor")[0].score == 3 + 2
    assert park("A+parasaurolophus . raptor")[0].score == 0


def test_dimetrodon_scores_2_for_each_aquatic_habitat_next_to_its_space():
    island = "a1:aquatic-habitat a3:aquatic-habitat b1:aquatic-habitat a2:A"
    assert created("dimetrodon", island, "a2")[0].vp == 4


def test_dreadnoughtus_has_the_season_as_its_reputation():
    assert Table(Park("dreadnoughtus"), season=6, elites=True)[0].reputation == 6


def test_pachycephalosaurus_checks_and_scores_3_beside_another_species():
    assert park("A+pachycephalosaurus B+triceratops").upkeep(dice="calm")[0].vp == 3 + 2 + 2
    assert park("A+pachycephalosaurus B+pachycephalosaurus").upkeep()[0].vp == 2 + 2
    assert park("A+pachycephalosaurus brontosaurus").upkeep()[0].vp == 2 + 5


def test_dilophosaurus_brings_2_manipulation_cards():
    assert len(created("dilophosaurus", "A", "a1")[0].manips) == 2


def test_quetzalcoatlus_adds_2_credits_to_the_ferry():
    assert park("biodome+quetzalcoatlus").play("worker ferry")[0].credits == 4 + 2


def test_depth_dragon_turns_a_spare_goat_into_refined_dna():
    table = park("aquatic-habitat+depth-dragon", goats=3).upkeep("yes")
    assert (table[0].goats, table[0].refined, table.step) == (1, 1, "over")
