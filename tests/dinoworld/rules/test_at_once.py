"""Rules W39 and W40 at a table: everyone plays at once, with undo, and nobody sees ahead of the dice."""

from itertools import combinations

import pytest

import paddock
from paddock.engine.events import seen_by
from paddock.engine.undo import DraftedGame
from tests.dinoworld.table import LEVEL_1, Park, Table

# Whole turns on a roll of 1.
SHOP = ["assign gift-shop", "build gift-shop g12 0", "path f12 ns", "confirm"]
CENTER = ["assign visitor-center", "build visitor-center a1 0", "path c1 ew", "confirm"]
GUARDED = Park(". . . R1x R1 R1 R1 / es L1 L1", "f11")


def sit(table):
    return DraftedGame(table.state.clone())


def play(drafted, seat, *actions):
    for action in actions:
        drafted, _ = drafted.play(seat, [action])
    return drafted


def seen(drafted, seat):
    question = None if seat is None else drafted.question(seat)
    return drafted.draft(seat).state.view(seat), question


@pytest.fixture(scope="module")
def start():
    return sit(Table(Park(), Park()).roll(1))


def test_w39_seats_interleave_in_any_order_to_the_same_end(start):
    ends = set()
    for mine in combinations(range(8), 4):
        drafted, turns = start, [iter(SHOP), iter(CENTER)]
        for moment in range(8):
            seat = int(moment not in mine)
            drafted = play(drafted, seat, next(turns[seat]))
        ends.add(drafted.state.to_json())
    assert ends == {play(play(start, 0, *SHOP), 1, *CENTER).state.to_json()}
    assert drafted.state.view()["round"] == 2


@pytest.mark.parametrize("steps", [2, 4], ids=["a draft", "a confirmed turn"])
def test_my_undo_leaves_a_neighbours_steps_alone(start, steps):
    alone = play(start, 1, *CENTER[:steps])
    undone = play(play(start, 0, SHOP[0]), 1, *CENTER[:steps])
    undone = play(undone, 0, *SHOP[1:3]).undo(0).undo(0).undo(0)
    assert [seen(undone, seat) for seat in (0, 1)] == [seen(start, 0), seen(alone, 1)]
    assert len(seen(undone, 1)[0]["mine"]["items"]) == 1


def test_undo_gives_back_a_shift_and_its_cross():
    before = sit(Table(GUARDED, GUARDED).security(3, 4))
    shifted = play(before, 0, "shift 4 up")
    assert seen(shifted, 0)[0]["work"]["dice"] == [3, 5]
    assert seen(shifted.undo(0), 0) == seen(before, 0)


def test_a_pen_sent_in_one_stroke_is_undone_whole(start):
    assigned = play(start, 0, "assign protoceratops")
    painted, _ = assigned.play(0, ["pen a1", "pen a2", "pen a3"])
    assert seen(painted, 0)[0]["mine"]["items"][0]["squares"] == ["a1", "a2", "a3"]
    assert seen(painted.undo(0), 0) == seen(assigned, 0)


def test_the_last_player_may_still_undo_because_the_dice_wait_for_a_confirm(start):
    waiting = play(play(start, 1, *CENTER), 0, *SHOP[:3])
    assert (waiting.question(0).actions, seen(waiting, 0)[0]["security_dice"]) == (["confirm"], [])
    assert waiting.undo(0).question(0).step == "path"


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("confirms", [True, False])
def test_undo_never_passes_a_roll(seat, confirms):
    park = Park(GUARDED.diagram, GUARDED.at, numbers=LEVEL_1)
    table = Table(park, park).roll(6)
    table.state.chance.outcomes[:0] = ["3", "4"]
    drafted = sit(table)
    for action, phase in [("path a1 nesw", "security"), ("accept", "drawing")]:
        for who in (0, 1):
            drafted, _ = drafted.play(who, [action, "confirm"] if confirms else [action], confirms)
        assert drafted.state.view()["phase"] == phase
        with pytest.raises(paddock.IllegalAction, match="nothing to undo"):
            drafted.undo(seat)


def test_a_list_of_actions_cannot_run_on_past_a_roll():
    with pytest.raises(paddock.IllegalAction, match="must end its list"):
        sit(Table().roll(1)).play(0, [*SHOP, "assign protoceratops"])


@pytest.mark.parametrize("viewer", [1, None], ids=["a rival", "a spectator"])
def test_w40_others_see_a_sheet_as_it_stood_at_the_latest_roll(start, viewer):
    drafted = start
    for action in SHOP:
        drafted, final = drafted.play(0, [action])
        assert seen(drafted, viewer) == seen(start, viewer)
    events = [event for move in final for event in move["events"]]
    assert [seen_by(event, viewer) for event in events] == [None] * 3
    rolled = play(drafted, 1, *CENTER)
    assert seen(rolled, viewer)[0]["sheets"][0] == seen(drafted, 0)[0]["mine"] != seen(start, 0)[0]["mine"]


def test_w40_the_security_roll_shows_the_drawing_and_the_next_roll_the_damage():
    table = Table(Park("R1x R1 R1 R1", numbers=LEVEL_1), Park(GUARDED.diagram, "f11", numbers=LEVEL_1)).roll(
        6
    )
    table.play("path a3 nesw").play("path a3 nesw", seat=1, dice=[3, 4])
    rival = table.view(1)["sheets"][0]
    assert (rival["paths"], rival["breakouts"], table.sheet(0)["breakouts"]) == ({"a3": "nesw"}, 0, 1)
    table.play("accept", seat=1)
    assert table.view(1)["sheets"][0]["breakouts"] == 1
    assert [(news["paths"], news["escaped"]) for news in table.heard("rival", 1)] == [
        (1, []),
        (0, ["velociraptor"]),
    ]
    assert [escape["seat"] for escape in table.heard("escape", 1)] == [1]


def test_w40_being_out_of_room_is_secret_until_the_next_roll():
    before = sit(Table(Park(". .", full=True), Park()).roll(1))
    stuck = play(before, 0, "assign protoceratops", "path a1 ns", "confirm")
    assert seen(stuck, 0)[0]["mine"]["out_of_room"]
    assert [seen(stuck, viewer) for viewer in (1, None)] == [seen(before, viewer) for viewer in (1, None)]
    assert stuck.state.sample(1, seed=1).to_json() == before.state.sample(1, seed=1).to_json()
    assert seen(play(stuck, 1, *CENTER), 1)[0]["sheets"][0]["out_of_room"]


def test_w40_a_lack_of_room_that_comes_with_the_roll_is_told_only_to_its_player():
    table = Table(Park(".", full=True, numbers={"P": 1}), Park()).roll(1)
    assert [len(table.heard("no-room", seat)) for seat in (0, 1, None)] == [1, 0, 0]
    assert not table.view(1)["sheets"][0]["out_of_room"]


def test_w40_a_sample_does_not_know_the_dice_to_come():
    state, rolls = paddock.load("dinoworld").new(1), set()
    for seed in range(8):
        twin = state.sample(0, seed)
        while not twin.view()["security_dice"]:
            twin.apply(0, twin.legal(0)[0])
        rolls.add(tuple(twin.view()["security_dice"]))
    assert len(rolls) > 3
