"""What the page offers and warns of."""

import re
from dataclasses import replace

from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.games.dinoworld.board import DinoWorldBoard
from paddock.games.dinoworld.board.shapes import outline
from paddock.render.board_renderer import renderer_of
from paddock.render.pictures import ending
from paddock.web.live.page_diff import PageDiff
from tests.dinoworld.rules.test_acquisition import ONE_OPEN
from tests.dinoworld.table import LEVEL_1, Park, Table
from tests.helpers.learning import course, told
from tests.web.live.test_page_diff import table_of

SQUARE = re.compile(r"\b[a-l]\d+\b")


def offers(table):
    return DinoWorldBoard(table.game).offers(table.view(), 0, DraftedGame(table.state).question(0), ["Ann"])


def test_a_grouping_says_what_each_number_gives():
    table = Table(Park(numbers={"G": 4, "P": 3}), level=2).roll(4, 3)
    assert {name: pick.note for name, pick in offers(table).picks.items()} == {
        "take 3 4": "3: Protoceratops and 4: Gift Shop",
        "take 7": "7: Your choice",
    }


def test_new_numbers_that_outnumber_the_boxes_say_so_and_what_each_choice_loses():
    table = Table(Park(numbers=ONE_OPEN), level=2).roll(2, 5)
    assert {name: pick.note for name, pick in offers(table).picks.items()} == {
        "take 2 5": "2: Depot or nothing and 5: Depot or nothing. You have 1 open box for 2 new numbers.",
        "take 7": "7: Depot",
    }
    picks = offers(table.play("take 2 5")).picks
    assert picks["value-5"].note == "Depot. That leaves no box for the 2."
    assert (picks["box-depot"].actions, picks["box-depot"].note) == (
        ["pick 2"],
        "That leaves no box for the 5.",
    )


def test_a_new_number_whose_only_box_has_no_room_is_warned_of():
    table = Table(Park(". ew . ew .", full=True, numbers=ONE_OPEN), level=2).roll(2, 5)
    assert "no room for the Depot" in offers(table).picks["take 7"].warning
    assert "no room for the Depot" in offers(table.play("take 2 5")).picks["value-5"].warning


def test_a_full_tie_has_no_winners_badge_and_is_to_be_played_again():
    state = Table(Park(), Park(), Park("P1x P1x P1x")).state
    html = renderer_of(state.game).draw(ending(state, state.view(), ["Ann", "Ben", "Cat"]))
    assert state.winners() == [0, 1]
    assert (html.count("<small>Tied</small>"), html.count("play again"), html.count("Winner")) == (2, 2, 0)


def test_the_table_says_that_a_full_tie_is_played_again_and_offers_that_game():
    tied = Table(Park(), Park()).state
    table = replace(table_of(tied.game, seeded(1), "ab"), drafted=DraftedGame(tied))
    update = PageDiff(table, "a").update(table)
    assert update["prompt"].endswith("are tied on 0 points. The rulebook says: play again.")
    assert update["rematch"] == "offer"


def test_a_grouping_that_ends_the_game_is_warned_of_and_so_is_its_confirmation():
    table = Table(Park(". . . . .", full=True, numbers={"T": 9, "Q": 4, "G": 5}), level=2).roll(4, 5)
    picks = offers(table).picks
    assert picks["take 4 5"].warning == ""
    assert "no room for the Tyrannosaurus, so the game ends" in picks["take 9"].warning
    assert "the game ends after this round" in offers(table.play("take 9")).warning


def test_an_item_that_leaves_no_square_for_the_path_is_warned_of_before_it_is_drawn():
    table = Table(Park(". . .", full=True, numbers=LEVEL_1)).roll(1)
    assert "no room for all that you must draw" in offers(table).warning


def test_a_security_total_that_closes_the_park_is_warned_of():
    park = Park("P1x P1 P1 . . ns / P2x P2 P2 . . ns / P3x P3 P3 L1 L1 nsw", at="a10")
    table = Table(park).security(5, 6)
    offered = offers(table)
    assert offered.warning == "A total of 11 closes your park and ends the game."
    assert offered.picks["die-0-up"].warning == "A total of 12 closes your park and ends the game."
    assert (offered.picks["die-0-down"].note, offered.picks["die-0-down"].warning) == ("10 hits nothing.", "")


def test_the_rotation_that_connects_ranks_highest_and_one_that_walls_in_is_warned_of():
    table = Table(Park("G1 G1 . / . . ns", at="d11", numbers={"V": 4})).roll(4)
    shapes = offers(table.play("build visitor-center a1 0")).tools[0].shapes
    remarks = {shape.action.split()[-1]: shape.remarks["f11"] for shape in shapes}
    assert {exits for exits, remark in remarks.items() if "Gift Shop: +3" in remark.note} == {"esw", "nsw"}
    assert remarks["nsw"].rank > remarks["nes"].rank > remarks["new"].rank
    assert [exits for exits, remark in remarks.items() if remark.warning] == ["new"]


def test_a_pen_over_every_open_end_is_warned_of():
    (cue,) = [cue for cue in offers(Table(Park(numbers=LEVEL_1)).roll(1)).tools[0].cues if cue.remark.warning]
    assert (cue.squares, cue.every) == (["f12"], True)


def test_an_outline_has_a_loop_for_each_hole_and_passes_corners_that_touch():
    ring = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]
    assert (outline(ring, 2, 4).count("Z"), outline(ring, 2, 4).count("Q")) == (2, 8)
    assert (outline(ring[1:], 2, 4).count("Z"), outline(ring[1:], 2, 4).count("Q")) == (1, 10)


def test_a_phone_turns_to_the_boxes_for_a_new_number_and_back_to_the_park():
    table = Table().roll(3)
    assert offers(table).pane == "numbers"
    assert offers(table.play("assign gift-shop")).pane == "park"


def test_the_guide_names_the_one_move_that_it_accepts():
    kinds = Table().game.parts.by_id
    guides = [told(table)["lesson"] for table in course("dinoworld", "first")]
    asked = [(guide["pages"][-1]["say"], guide["move"]["actions"]) for guide in guides if guide["move"]]
    assert len(asked) > 10
    for words, actions in asked:
        verb, what, *_ = actions[-1].split()
        assert set(SQUARE.findall(words)) == set(SQUARE.findall(" ".join(actions))), words
        if verb == "assign":
            assert [kind.id for kind in kinds.values() if kind.title in words] == [what]
        elif verb == "take":
            assert f"choose the {what}" in words
