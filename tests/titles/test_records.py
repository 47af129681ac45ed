import json

import pytest

import paddock
from paddock.engine.chance import System, seeded
from paddock.engine.undo import DraftedGame
from paddock.titles.game_spec import open_spec, spec_of
from paddock.titles.records.reading import read_record
from paddock.titles.records.record import make_record, replay


def recorded(game, chance):
    drafted, set_up = DraftedGame.begin(game, chance)
    moves = [set_up]
    while not drafted.state.is_over:
        (seat,) = drafted.state.to_act()
        offered = drafted.question(seat).actions
        drafted, final = drafted.play(seat, ["draw" if "draw" in offered else offered[0]])
        moves += final
    return json.loads(json.dumps(make_record(drafted.state, moves, ["Ann", "Ben"])))


def last_state(record):
    return read_record(json.dumps(record)).state


@pytest.fixture
def record():
    return recorded(paddock.load("outback"), seeded(1))


def test_a_game_with_the_systems_chance_replays_from_its_outcomes():
    record = recorded(paddock.load("outback"), System())
    states = list(replay(last_state(record).game, record["steps"]))
    assert [state.is_over for state in states] == [False] * (len(record["steps"]) - 1) + [True]
    assert states[-1].view(0) == last_state(record).view(0)


def test_a_record_carries_its_box_so_the_file_may_change_or_go(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('box = {game = "outback", extends = "house-1"}\nsetup.tokens.2 = 7', encoding="utf-8")
    record = recorded(paddock.load("outback", box=path), seeded(1))
    path.unlink()
    assert last_state(record).view()["seats"][0]["tokens"] == 7


def test_a_record_resumes_from_its_snapshot_whatever_its_steps_say(record):
    del record["steps"][1:]
    record["rules"] = record["snapshot"]["rules"] = 0
    assert last_state(record).is_over


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"action": "pass"}, "'pass' is not allowed"),
        ({"action": "fly"}, "no action called 'fly'"),
        ({"seat": 1}, "Seat 1 has no decision"),
        ({"outcomes": []}, "bag: the script has run dry"),
        ({"outcomes": ["emu"]}, "'emu' is not possible"),
        ({"outcomes": ["wild", "wild"]}, "less chance than was recorded"),
        ({"events": []}, "another result than was recorded"),
    ],
)
def test_a_replay_that_diverges_says_where_and_why(record, change, cause):
    record["steps"][1] |= change
    with pytest.raises(paddock.BadInput, match=f"diverges at step 1, '(draw|pass|fly)'.*{cause}"):
        list(replay(last_state(record).game, record["steps"]))


def test_a_replay_gives_every_state_before_the_divergence(record):
    record["steps"][9]["action"] = "pass"
    states = []
    with pytest.raises(paddock.BadInput, match="step 9"):
        states.extend(replay(last_state(record).game, record["steps"]))
    assert len({state.to_json() for state in states}) == 9


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "format is 3"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"options": {"players": 9}}, "players must be 2 to 6"),
        ({"box": {}}, "box: a box needs"),
        ({"snapshot": {}}, "snapshot.format: this key is missing"),
        ({"box": None}, "box: should be a table"),
        ({"options": None}, "options: should be a table"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(record, change, cause):
    with pytest.raises(paddock.BadInput, match=cause):
        last_state(record | change)


@pytest.mark.parametrize("key", ["game", "options", "box", "snapshot"])
def test_a_record_that_lacks_a_part_is_refused(record, key):
    del record[key]
    with pytest.raises(paddock.BadInput, match=f"{key}: this key is missing"):
        last_state(record)


def test_a_setup_opens_as_the_same_game():
    game = paddock.load("outback", players=5)
    assert open_spec(spec_of(game)).new(3).to_json() == game.new(3).to_json()
