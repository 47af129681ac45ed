import pytest

from tests.helpers.editing import Owner


@pytest.fixture
def owner():
    return Owner("outback")


def test_a_new_animal_takes_the_first_free_letter_of_its_name(owner):
    assert owner[owner.add("species", "Koala")]["letter"] == "O"


def test_a_larger_side_gets_more_ends_and_every_animal_more_points(owner):
    top = owner["sides.large.top"]
    owner.set("sides.large", "Grid", 7)
    assert owner["sides.large.top"] == [*top, "devil"]
    assert owner["species.emu.points"] == [0, 3, 8, 15, 24, 35, 35]
    assert owner.faults == ["sides.large"]
    owner.set("wild", "Tiles in the box", 14)
    assert owner.faults == []


def test_a_smaller_side_loses_its_last_ends_and_no_points(owner):
    owner.set("sides.large", "Grid", 4)
    assert owner["sides.large.left"] == ["kangaroo", "wombat", "echidna", "platypus"]
    assert len(owner["species.emu.points"]) == 6
    assert owner.faults == []


def test_a_removed_animal_leaves_the_board(owner):
    owner.add("species", "Koala")
    owner.remove("species.emu")
    assert owner["sides.small.without"] == []
    assert owner["sides.large.left"][-1] == "koala"
    assert owner.faults == []


def test_a_number_of_players_moves_to_the_side_that_takes_it_and_gets_tokens(owner):
    owner.set("sides.large", "Players", 4, 5, 6, 8)
    assert (owner["sides.small.players"], owner["sides.large.players"]) == ([2, 3], [4, 5, 6, 8])
    assert owner["setup.tokens"] == {"2": 4, "3": 3, "4": 3, "5": 3, "6": 3, "8": 3}
    assert owner.faults == []


def test_sides_can_be_added_until_each_number_of_players_has_its_own(owner):
    for _ in range(5):
        owner.add("sides")
    assert sorted(side["players"] for side in owner["sides"].values()) == [[n] for n in range(2, 9)]
    assert owner.faults == []


def test_a_side_uses_only_its_own_animals(owner):
    small, large = owner.now.editor.uses(owner.now.base).values()
    assert (small.label, large.options) == ("2, 3 or 4 players", {"players": 5})
    assert set(large.entries) - set(small.entries) == {("sides", "large"), ("species", "emu")}


def test_faces_follow_the_forms(owner):
    owner.set("actions.hop", "How often", 3)
    owner.set("sides.large", "Top left", "emu")
    assert "to an empty cell, 3 times." in owner.face("actions.hop")
    assert 'aria-label="Diagonal a1: Emu"' in owner.face("sides.large")


def test_an_animal_that_is_put_back_takes_its_ends_from_one_that_was_added(owner):
    before = owner["sides"]
    owner.add("species", "Koala")
    assert "at no trail's end" in owner.face("species.koala")
    owner.remove("species.kangaroo")
    assert "under your token" in owner.face("species.koala")
    owner.restore("species.kangaroo")
    assert owner["sides"] == before


def test_a_tip_is_the_owners_once_all_that_it_tells_is(owner):
    def origin():
        game = owner.now.title.open(owner.now.checked, {})
        return game.title.board(game).tips()["kangaroo"].origin

    owner.set("species.kangaroo", "Tiles in the box", 6)
    assert origin() == "house"
    owner.set("species.kangaroo", "2 tiles", 4)
    assert origin() == "owner"
