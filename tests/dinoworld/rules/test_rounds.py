"""Rules W1, W2, W15, W33, W34 and W39: how a game starts, goes round and ends."""

import pytest

import paddock
from tests.dinoworld.table import LEVEL_1, LEVEL_2, LEVEL_3, Park, Table

TWO_ESCAPED = "P1x P1x P1x . P2x P2x P2x / . / "


@pytest.mark.parametrize("players", [1, 12])
@pytest.mark.parametrize("name", ["A", "B"])
def test_w1_each_player_starts_with_a_blank_sheet_of_the_same_map(players, name):
    view = paddock.load("dinoworld", players=players, map=name).new(1).view()
    blank = {"boxes": {}, "items": [], "paths": {}, "lines": [], "breakouts": 0, "out_of_room": False}
    assert (view["map"], view["sheets"]) == (name, [blank | {"score": 0}] * players)


def test_w1_a_player_draws_only_on_their_own_sheet():
    table = Table(Park(), Park()).roll(1).play("assign protoceratops", "pen a1 a2 a3")
    table.play("assign gift-shop", "build gift-shop a1 0", seat=1)
    assert (table.drawn(0), table.drawn(1)) == (["protoceratops a1 a2 a3"], ["gift-shop a1 b1"])


@pytest.mark.parametrize(("name", "lowest"), [("A", [60, 110, 150, 185]), ("B", [50, 100, 140, 175])])
def test_w1_a_solo_score_falls_in_a_band(name, lowest):
    bands = ["Roadside Stop", "Local Park", "Regional Draw", "National Treasure", "World Wonder"]
    band = Table(map=name).game.parts.band
    assert [band(points - 1) for points in lowest] == bands[:-1]
    assert [band(points) for points in lowest] == bands[1:]


def test_w2_everyone_starts_at_once_at_level_1():
    state = paddock.load("dinoworld", players=3).new(1)
    view = state.view()
    assert (state.to_act(), view["round"], view["level"], view["map"]) == ([0, 1, 2], 1, 1, "A")


def test_w2_a_round_is_acquisition_then_paths_then_security():
    table = Table().roll(1).play("assign protoceratops", "pen a1 a2 a3", "path b1 ns", dice=[6, 6])
    kinds = [event["kind"] for event in table.state.events]
    assert kinds == ["roll", "assign", "item", "path", "security-roll", "damage", "roll"]


def test_w2_a_seed_gives_the_same_dice_whatever_is_played():
    def rolls(bot_seed):
        state, bot = paddock.load("dinoworld").new(7), paddock.bot("random", seed=bot_seed)
        state.events = []
        while state.view()["round"] < 9:
            state.apply(0, bot.choose(state, 0))
        dice = [(event["kind"], event["facts"].get("dice")) for event in state.events]
        return [faces[: 1 if kind == "roll" else 2] for kind, faces in dice if faces], state.view()["sheets"]

    (first, one_park), (second, other_park) = rolls(1), rolls(2)
    assert (first, len(first)) == (second, 16)
    assert one_park != other_park


def test_w15_one_players_last_box_raises_the_level_for_all_from_the_next_round():
    table = Table(Park(numbers={"P": 1, "C": 2, "V": 3}), Park()).roll(4)
    table.play("build gift-shop a1 0", "path c1 nes")
    assert (table.view(1)["level"], "depot" in table.legal("assign", seat=1)) == (1, False)
    table.play("assign gift-shop", "build gift-shop a1 0", "path c1 nes", seat=1)
    assert (table.view(1)["level"], table.view(1)["dice"]) == (2, [5, 5])
    assert {"protoceratops", "depot"} <= table.play("take 10", seat=1).legal("assign", seat=1)


@pytest.mark.parametrize(
    ("level", "numbers", "after"),
    [
        (1, [{"P": 1, "C": 2, "V": 3}, {"G": 4}], 1),
        (1, [LEVEL_1, LEVEL_1], 2),
        (2, [LEVEL_1], 2),
        (2, [LEVEL_2], 3),
        (3, [LEVEL_1 | LEVEL_2 | LEVEL_3], 3),
    ],
    ids=["not between two sheets", "by one only", "not for a lower level", "despite blanks below", "the top"],
)
def test_w15_the_level_rises_when_one_sheet_has_all_its_boxes(level, numbers, after):
    table = Table(*(Park(numbers=own) for own in numbers), level=level).security(5, 5)
    assert table.view()["level"] == after


def test_w33_a_lack_of_room_ends_the_game_for_all_after_the_security_phase():
    table = Table(Park(".", full=True, numbers={"G": 1}), Park("R1 R1 R1 R1", numbers={"G": 1})).roll(1)
    table.play("path a1 ns")
    assert table.state.to_act() == [1]
    table.play("build gift-shop a3 0", "path c3 ns", seat=1, dice=[3, 4])
    assert (table.state.is_over, table.crosses(1)) == (True, {"R1": 1})
    assert table.heard("end") == [{"kind": "end", "seat": -1, "out_of_room": [0], "closed": []}]


@pytest.mark.parametrize(("dice", "over"), [((3, 4), True), ((5, 5), False)])
def test_w33_a_third_breakout_ends_the_game_and_a_second_does_not(dice, over):
    assert Table(Park(), Park(TWO_ESCAPED + "R1x R1 R1 R1")).security(*dice).state.is_over == over


def test_w34_a_closed_park_takes_no_further_step_while_the_others_finish_the_phase():
    guarded = Park(". . . R1 R1 R1 R1 / es L1 L1", "f11")
    table = Table(Park(TWO_ESCAPED + "R1x R1 R1 R1 G1 G1"), guarded).security(3, 4)
    assert (table.state.to_act(), table.crosses()["G1"]) == ([1], 1)
    assert table.play("accept", seat=1).heard("end")[0]["closed"] == [0]


def test_w34_a_closed_park_is_scored_and_can_win():
    closing = Park(TWO_ESCAPED + "R1x R1 R1 R1 / . / . . . . . es T1 T1 T1 T1 T1 T1", "a8")
    state = Table(Park("es G1 G1", "f12"), closing).security(3, 4).state
    assert (state.scores(), state.winners()) == ([3, 11], [1])


def test_w39_the_steps_come_in_order():
    park = Park("D1 D1 . . . . . . R1 R1 R1 R1 / . . . V1 V1 . L1 / . . . . V1 esw L1", "a10")
    table, steps = Table(park, level=2).roll(1, 2), []
    acquisition = ["take 1 2", "pick 2", "assign security", "build security a1 0", "line top"]
    acquisition += ["assign protoceratops", "pen b1", "pen c1", "pen d1"]
    for action in [*acquisition, "path a2 ns", "path b2 ne"]:
        steps.append(table.view()["work"]["step"])
        table.play(action)
    assert " ".join(steps) == "group pick assign build line assign pen pen pen path path"
    assert table.play("done", dice=[3, 4]).view()["work"]["step"] == "guard"


def test_w39_a_step_with_one_choice_is_taken_automatically():
    table = Table(Park(numbers={"P": 1, "C": 2, "V": 3})).roll(6)
    assert (table.sheet()["boxes"]["gift-shop"], table.verbs()) == (6, {"build"})


def test_w39_each_roll_waits_for_everyone():
    park = Park(". . . R1 R1 R1 R1 / es L1 L1", "f11", numbers=LEVEL_1)
    table = Table(park, park).roll(6).play("path a1 nesw", seat=1)
    assert (table.state.to_act(), table.view()["phase"]) == ([0], "drawing")
    table.play("path a1 nesw", dice=[3, 4]).play("accept")
    assert (table.state.to_act(), table.view()["phase"], table.view()["round"]) == ([1], "security", 1)
    assert table.play("accept", seat=1).view()["round"] == 2
