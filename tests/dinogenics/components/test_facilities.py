"""Each facility and Large Facility: its figures, seen in play, and its effect."""

import pytest

from tests.dinogenics.table import Park, Table

# Sector, cost and end VP.
TILES = {
    "basic-hotel": ("C", 4, 1),
    "medium-hotel": ("C", 6, 2),
    "large-hotel": ("C", 8, 3),
    "biodome": ("P", 4, 1),
    "triceratops-observatory": ("P", 6, 0),
    "stegosaurus-monument": ("C", 5, 0),
    "patent-center": ("C", 2, 2),
    "dna-archive": ("C", 4, 0),
    "petting-zoo": ("P", 5, 0),
    "park-mascots": ("P", 3, 1),
    "watchtower": ("P", 2, 2),
    "security-hub": ("C", 4, 3),
    "genetics-facility": ("C", 5, 1),
    "gene-grafting-lab": ("C", 3, 1),
    "restaurant": ("C", 4, 2),
    "concession-stand": ("C", 3, 1),
    "gift-shop": ("C", 4, 1),
    "museum": ("C", 5, 5),
    "news-studio": ("C", 6, 1),
    "recycling-center": ("C", 3, 1),
    "cloning-facility": ("C", 6, 1),
    "goat-farm": ("P", 3, 1),
    "fence-workshop": ("P", 2, 1),
    "tyrannosaurus-statue": ("P", 5, 1),
    "fishery": ("P", 3, 1),
    "dig-site": ("P", 4, 1),
    "campground": ("P", 3, 0),
    "hatchery": ("P", 4, 1),
    "feeding-arena": ("P", 4, 1),
    "press-office": ("C", 5, 2),
}
LARGE = {
    "aquatic-habitat": ("P", 2, 0),
    "vip-suite": ("CP", 5, 2),
    "excavation-camp": ("P", 5, 0),
    "safari-ride": ("P", 4, 0),
    "dinosaur-hall": ("C", 9, 0),
    "processing-plant": ("C", 2, 2),
    "private-airport": ("P", 5, 1),
    "auditorium": ("C", 4, 0),
    "training-center": ("C", 3, 0),
    "beach-resort": ("C", 8, 2),
    "grand-aviary": ("P", 6, 2),
    "goat-ranch": ("P", 5, 1),
}


def park(island, **more):
    return Table(Park(island, **more))


def bought(tile, own, *rivals):
    if tile in LARGE:
        table = Table(own, *rivals, large="" if tile == "aquatic-habitat" else tile)
        return table.play("worker hq", f"large {tile}")
    stack = 1 if tile == "basic-hotel" else 2
    table = Table(own, *rivals, stacks=[tile] if stack == 2 else [])
    return table.play("worker city-center", f"build {tile} from {stack}")


def end_bonus(tile, table):
    """What the tile adds to the score, beyond its own VP."""
    score = table[0].score
    own = table.state.parks[0]
    own.replace_tile(next(built for built in own.tiles if built.kind.id == tile), None)
    return score - table[0].score - (TILES | LARGE)[tile][2]


@pytest.mark.parametrize("tile", TILES | LARGE)
def test_a_tile_has_its_sector_its_cost_and_its_vp(tile):
    sector, cost, vp = (TILES | LARGE)[tile]
    table = bought(tile, Park(credits=10))
    sectors = "".join(sorted({"P" if space < "d" else "C" for space in table.legal("site")}))
    assert (sectors, 10 - table[0].credits) == (sector, cost)
    assert park(f"{'e2' if sector == 'C' else 'a1'}:{tile}")[0].score == vp


@pytest.mark.parametrize(
    ("tile", "space", "beds", "reputation"),
    [
        ("basic-hotel", "e2", 2, 0),
        ("medium-hotel", "e2", 3, 0),
        ("large-hotel", "e2", 4, 0),
        ("campground", "a1", 2, 0),
        ("vip-suite", "e2", 2, 0),
        ("beach-resort", "e2", 3, 1),
        ("park-mascots", "a1", 0, 1),
        ("news-studio", "e2", 0, 2),
        ("tyrannosaurus-statue", "a1", 0, 1),
        ("museum", "e2", 0, 0),
    ],
)
def test_a_tile_adds_its_beds_and_reputation_until_it_is_damaged(tile, space, beds, reputation):
    sound, damaged = park(f"{space}:{tile}")[0], park(f"{space}:{tile}!")[0]
    assert (sound.beds, sound.reputation) == (2 + beds, reputation)
    assert (damaged.beds, damaged.reputation, damaged.score) == (2, 0, 0)


@pytest.mark.parametrize(
    ("tile", "space", "species", "room"),
    [
        ("biodome", "a1", "pterodactyl", 2),
        ("grand-aviary", "a1", "pterodactyl", 3),
        ("aquatic-habitat", "a1", "plesiosaurus", 2),
        ("vip-suite", "e2", "raptor", 1),
    ],
)
def test_an_enclosure_settles_as_many_as_it_has_room_for(tile, space, species, room):
    def has_room(held):
        table = park(f"{space}:{tile}+{species}*{held}")
        spaces = table.state.parks[0].habitats.places(table.game.parts.species_named[species])
        assert table.faults() == [""] * held
        return bool(spaces >> table.game.island.numbers[space] & 1)

    assert (has_room(room - 1), has_room(room)) == (True, False)


def test_triceratops_observatory_brings_one_and_scores_every_one_in_the_game():
    table = bought("triceratops-observatory", Park("A", credits=6), Park("triceratops*2 raptor"))
    assert table.play("site c4", "place a1")[0].dinosaurs == ["triceratops a1"]
    assert end_bonus("triceratops-observatory", table) == 3


def test_stegosaurus_monument_pays_everyone_for_the_builders_own_and_scores_4_each():
    table = bought("stegosaurus-monument", Park("stegosaurus*2", credits=5), Park("stegosaurus"))
    assert (table.play("site e2")[0].credits, table[1].credits) == (2, 2)
    assert end_bonus("stegosaurus-monument", table) == 8


@pytest.mark.parametrize(("owned", "credits"), [("raptor e3:basic-hotel", 1), ("triceratops", 0)])
def test_patent_center_earns_when_a_rival_adds_what_its_owner_has(owned, credits):
    owner = Park(f"{owned} e2:patent-center")
    assert bought("basic-hotel", Park(credits=4), owner).play("site e2")[1].credits == credits
    table = Table(Park(hand="raptor*2"), owner).play("worker iom", "create raptor", "place a1")
    assert table[1].credits == credits


def test_dna_archive_scores_each_species_with_2_cards_in_the_boneyard():
    table = Table(Park("e2:dna-archive"), boneyard="raptor*2 triceratops*5 stegosaurus polymorphic*2")
    assert end_bonus("dna-archive", table) == 2


def test_petting_zoo_scores_2_for_each_species_of_two_or_more():
    assert park("brontosaurus*3 A+gallimimus*2 A c4:petting-zoo a4:B+mutant").upkeep()[0].vp == 15 + 2 + 2 + 4


@pytest.mark.parametrize(("tile", "space", "calmed"), [("watchtower", "c4", 1), ("security-hub", "e2", 2)])
def test_a_guard_calms_its_number_of_dice_each_season(tile, space, calmed):
    table = park(f"A+raptor*3 A A {space}:{tile}")
    table.upkeep(dice="calm " * (3 - calmed) + "maul " * calmed)
    table.upkeep(dice="slash " * (calmed + 1))
    assert (len(table.heard("guard")), table.step) == (calmed, "wreck")


def test_genetics_facility_lets_any_two_cards_stand_for_one():
    table = park("A e2:genetics-facility", hand="raptor stegosaurus*2")
    table.play("worker iom", "create raptor pair", "place a1")
    assert (table[0].dinosaurs, table[0].hand) == (["raptor a1"], [])


def test_gene_grafting_lab_sells_a_third_card_at_site_a_for_a_goat():
    table = park("e2:gene-grafting-lab", goats=2).play("worker site-a", "yes")
    assert (len(table[0].hand), table[0].goats, table.turn) == (3, 1, 1)


@pytest.mark.parametrize(("visitors", "credits"), [(2, 0), (5, 1), (6, 2)])
def test_restaurant_earns_1_for_every_3_visitors(visitors, credits):
    assert park("e2:restaurant e3:large-hotel", visitors=visitors).upkeep()[0].credits == credits


def test_concession_stand_earns_1():
    assert park("e2:concession-stand").upkeep()[0].credits == 1


def test_gift_shop_scores_1_for_every_2_species():
    assert park("brontosaurus*2 A+triceratops B+mutant e2:gift-shop").upkeep()[0].vp == 10 + 2 + 2 + 1


def test_recycling_center_draws_a_card_after_the_iom():
    table = park("e2:recycling-center", hand="raptor*2")
    assert table.play("worker iom", "create raptor", "place a1", draws="stegosaurus")[0].hand == [
        "stegosaurus"
    ]


def test_cloning_facility_sells_a_boneyard_card_for_2():
    table = Table(Park("e2:cloning-facility", credits=5), boneyard="raptor*2").upkeep("yes", "take raptor")
    assert (table[0].hand, table[0].credits, table.step) == (["raptor"], 3, "over")


@pytest.mark.parametrize(("tile", "goats"), [("goat-farm", 1), ("goat-ranch", 2)])
def test_a_ration_is_eaten_first_and_never_kept(tile, goats):
    assert park(f"A+raptor*3 A A c4:{tile}", goats=3).upkeep()[0].goats == goats
    assert park(f"A+mutant A c4:{tile}", goats=1).upkeep()[0].goats == 1


def test_fence_workshop_gives_2_fences_and_then_1_a_season():
    table = bought("fence-workshop", Park(credits=2)).play("site a1")
    assert (table[0].reserve, table.upkeep()[0].reserve) == (2, 3)


def test_tyrannosaurus_statue_scores_4_for_each_of_yours():
    table = Table(Park("tyrannosaurus*2 raptor tyrannosaurus-statue"), Park("tyrannosaurus"))
    assert end_bonus("tyrannosaurus-statue", table) == 8


@pytest.mark.parametrize(("others", "left"), [("", 1), ("plesiosaurus", 2), ("plesiosaurus*2", 2)])
def test_fishery_feeds_a_goat_for_each_of_up_to_2_aquatic_dinosaurs(others, left):
    assert (
        park(f"aquatic-habitat+megalodon aquatic-habitat+{others} fishery", goats=3).upkeep()[0].goats == left
    )


@pytest.mark.parametrize(("option", "card"), [("option 1", "raptor"), ("option 2", "megalodon")])
def test_dig_site_draws_a_dna_or_an_edna_card_each_season(option, card):
    assert park("dig-site").next_season(option, draws=card)[0].hand == [card]


def test_dig_site_asks_nothing_in_a_game_without_edna():
    table = Table(Park("dig-site"), mode="wild").next_season()
    assert (len(table[0].hand), table.step) == (1, "turn")


def test_hatchery_scores_2_for_a_new_dinosaur():
    assert park("A hatchery", hand="raptor*2").play("worker iom", "create raptor", "place a1")[0].vp == 2


@pytest.mark.parametrize(("carnivores", "credits"), [(2, 2), (4, 3)])
def test_feeding_arena_earns_1_for_each_of_up_to_3_carnivores(carnivores, credits):
    table = park(f"A A / A+compsognathus*{carnivores} A brontosaurus c4:feeding-arena")
    assert table.upkeep()[0].credits == credits


def test_press_office_clears_a_scandal_for_2_credits():
    table = park("e2:press-office", credits=3, scandals=2).next_season("yes")
    assert (table[0].scandals, table[0].credits, table.step) == (1, 3 + 2 - 2, "turn")
    assert park("e2:press-office", credits=3).next_season().step == "turn"


def test_excavation_camp_keeps_1_of_3_cards_each_season():
    table = park("excavation-camp").next_season("keep raptor", draws="raptor stegosaurus pterodactyl")
    assert (table[0].hand, table.boneyard) == (["raptor"], ["pterodactyl", "stegosaurus"])


def test_safari_ride_scores_2_for_each_dinosaur_in_a_habitat_beside_it():
    table = park("biodome+pterodactyl B+raptor . / safari-ride A A+triceratops*2")
    assert end_bonus("safari-ride", table) == 6


def test_dinosaur_hall_scores_reputation():
    assert end_bonus("dinosaur-hall", park("A+raptor e2:dinosaur-hall", promotions=1)) == 3


def test_processing_plant_changes_a_card_after_site_a():
    table = park("e2:processing-plant").play("worker site-a", draws="raptor stegosaurus")
    table.play("yes", "discard raptor", draws="pterodactyl")
    assert (table[0].hand, table.boneyard) == (["pterodactyl", "stegosaurus"], ["raptor"])


def test_private_airport_is_one_space_for_its_owner_that_reaches_a_full_location():
    table = Table(Park("private-airport", hand="cover-up", credits=1), Park(sent="ferry"))
    assert {"uplink", "outsource"} & table.play("worker private-airport").legal("visit") == set()
    assert table.play("visit ferry")[0].credits == 5
    assert table.refusal("worker private-airport")
    assert table.play("rest").refusal("worker private-airport")


@pytest.mark.parametrize(("visitors", "vp"), [(3, 3), (4, 6 + 1)])
def test_auditorium_scores_1_for_every_4_visitors(visitors, vp):
    assert park("e2:auditorium e3:basic-hotel", visitors=visitors).upkeep()[0].vp == vp


def test_training_center_takes_1_off_training_and_scores_each_token():
    table = Table(Park("e2:training-center", credits=4, training="liaison"), display="negotiator")
    assert table.play("worker hq", "train", dice="3")[0].credits == 4 - (3 + 1 - 1)
    assert end_bonus("training-center", table) == 2
