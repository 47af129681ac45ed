"""The public Python API, used well and badly."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import paddock
from paddock import BadInput, IllegalAction

GAME = paddock.load("outback", players=3)


class Index:
    """An integer that is not an int, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def played(state, decisions=10_000):
    bot = paddock.bot("random", seed=1)
    for _ in range(decisions):
        for seat in state.to_act():
            state.apply(seat, bot.choose(state, seat))
        if state.is_over:
            break
    return state


def test_the_documented_example_plays_a_game():
    game = paddock.load("outback", players=3)
    state = game.new(seed=1)
    bot = paddock.bot("normal", seed=2)
    assert state.to_act() == [0]
    while not state.is_over:
        seat = state.to_act()[0]
        action = bot.choose(state, seat)
        assert action in state.legal(seat)
        assert state.parse(seat, state.name(seat, action)) == action
        state.apply(seat, action)
    scores = state.scores()
    assert state.winners() == [seat for seat in range(3) if scores[seat] == max(scores)]
    assert json.loads(json.dumps(state.view(seat))) == state.view(seat)
    assert state.view(seat=None) == state.view()
    assert state.clone().to_json() == game.from_json(state.to_json()).to_json() == state.to_json()
    assert state.sample(seat, seed=3).view(seat) == state.view(seat)


def test_importing_and_playing_load_no_web_or_storage_library():
    code = "import sys, paddock; paddock.load('outback').new(1).view(); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "paddock.games.outback" in loaded
    assert not loaded & {"fastapi", "starlette", "uvicorn", "jinja2", "httpx", "sqlalchemy", "typer", "rich"}


def test_seeds_tell_games_apart_and_an_unseeded_game_has_none_to_leak():
    assert len({json.dumps(GAME.new(seed).view(0)) for seed in (0, 1, -1, 2**70)}) == 4
    assert len({GAME.new().to_json() for _ in range(3)}) == 3
    assert json.loads(GAME.new().to_json())["chance"] == {"source": "system"}


def test_a_save_plays_on_exactly_in_a_game_that_was_loaded_afresh():
    state = played(GAME.new(5), 20)
    loaded = paddock.load("outback", players=3).from_json(state.to_json())
    assert played(loaded).to_json() == played(state).to_json()


def test_a_sample_has_fresh_luck_and_no_history():
    state = GAME.new(5)
    state.events = []
    sample = played(state, 5).sample(0, seed=5)
    assert sample.events is None
    assert json.loads(sample.to_json())["chance"]["key"] != json.loads(state.to_json())["chance"]["key"]
    assert len({state.sample(0).to_json(), state.sample(0).to_json()}) == 2


def test_changing_a_list_of_legal_actions_changes_nothing():
    state = GAME.new(1)
    legal = state.legal(0)
    state.legal(0).clear()
    state.to_act().clear()
    assert (state.legal(0), state.to_act()) == (legal, [0])
    assert legal


def test_names_parse_whatever_their_case_and_spacing():
    state = GAME.new(1)
    assert state.name(0, state.parse(0, "  Claim  ROW 1\tleft\n")) == "claim row 1 left"


def test_integers_of_other_types_serve_as_actions_and_seeds():
    state, plain = GAME.new(Index(1)), GAME.new(1)
    state.apply(0, Index(state.parse(0, "draw")))
    plain.apply(0, plain.parse(0, "draw"))
    assert state.to_json() == plain.to_json()


DRAW, PASS = GAME.action_named("draw"), GAME.action_named("pass")
REFUSED = [
    ("apply", (0, "draw"), IllegalAction, "Turn text into an action with parse"),
    ("apply", (0, None), IllegalAction, "An action is an int, not None"),
    ("apply", (0, float(DRAW)), IllegalAction, "An action is an int"),
    ("apply", (0, [DRAW]), IllegalAction, "An action is an int"),
    ("apply", (0, -1), IllegalAction, "no action -1"),
    ("apply", (0, 10**6), IllegalAction, "no action 1000000"),
    ("apply", (0, PASS), IllegalAction, "'pass' is not allowed. You may pass only when"),
    ("apply", (0, GAME.action_named("keep")), IllegalAction, "The question is: Draw a tile"),
    *[("apply", (seat, DRAW), IllegalAction, "has no decision now") for seat in (1, -1, 3, None, "0", [0])],
    ("parse", (0, "fly"), IllegalAction, "no action called 'fly'"),
    ("parse", (0, "x" * 10_000), IllegalAction, r"^.{0,130}$"),
    ("parse", (0, DRAW), IllegalAction, "no action called"),
    ("parse", (0, "pass"), IllegalAction, "You may pass only when"),
    ("parse", (1, "draw"), IllegalAction, "Seat 1 has no decision now"),
    ("name", (0, -1), IllegalAction, "no action -1"),
    *[("view", (seat,), BadInput, "seats are 0 to 2") for seat in (-1, 3, "0", 0.5)],
    ("sample", (3, 1), BadInput, "seats are 0 to 2"),
    ("sample", (0, "1"), BadInput, "A seed is a whole number"),
]


@pytest.mark.parametrize(("method", "args", "error", "message"), REFUSED, ids=lambda value: repr(value)[:24])
@pytest.mark.parametrize("asked_first", [False, True])
def test_a_bad_call_gets_one_clear_message_and_changes_nothing(asked_first, method, args, error, message):
    state = GAME.new(1)
    if asked_first:
        state.legal(0)
    with pytest.raises(error, match=message):
        getattr(state, method)(*args)
    assert (state.to_json(), state.legal(0)) == (GAME.new(1).to_json(), GAME.new(1).legal(0))


def test_no_action_is_taken_after_the_end():
    with pytest.raises(IllegalAction, match="The game is over"):
        played(GAME.new(1)).apply(0, DRAW)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("outbak", {}, "Did you mean 'outback'"),
        (None, {}, "no game called None"),
        *[("outback", {"players": n}, "players must be 2 to 6") for n in (1, 7, "two", 2.5, True, None)],
        ("outback", {"player": 2}, "no option 'player'. Did you mean 'players'"),
        ("outback", {"box": "house-0"}, "no box or file called 'house-0'"),
        ("outback", {"box": 1}, "A box is a name or a path"),
        ("outback", {"box": "no/such.toml"}, "can't be read"),
    ],
)
def test_a_bad_game_option_or_box_is_refused(name, options, message):
    with pytest.raises(BadInput, match=message):
        paddock.load(name, **options)


@pytest.mark.parametrize("seed", ["1", 1.5, [1]])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(BadInput, match="A seed is a whole number"):
        GAME.new(seed)


@pytest.mark.parametrize("name", ["dinoworld", "dinogenics"])
def test_a_state_saved_with_an_earlier_default_box_loads_unless_another_box_was_named(name):
    saved = paddock.load(name, box="house-1").new(seed=1).to_json()
    assert paddock.load(name).from_json(saved).to_json() == saved
    with pytest.raises(BadInput, match="saved with box"):
        paddock.load(name, box="house-2").from_json(saved)


@pytest.mark.parametrize("text", ["", "{", "null", "[]", "{}", "[" * 100_000, None, 7, b"\xff"], ids=range(9))
def test_what_is_no_save_is_refused(text):
    with pytest.raises(BadInput, match="saved state"):
        GAME.from_json(text)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 99}, "format is 99"),
        ({"game": "chess"}, "saved with game 'chess'"),
        ({"options": {"players": 2}}, "saved with options"),
        ({"box": "0" * 16}, "saved with box"),
        ({"zones": {"pools": {"bag": []}, "cards": {}}}, "tiles are not those of the box"),
        ({"stack": [["dance", 0]]}, "damaged"),
        ({"stack": [["turn", 7]]}, "saved state"),
        ({"stack": [["turn", -1]]}, "saved state"),
        ({"stack": [["use", 0, 8, 1]]}, "saved state"),
        ({"stack": [["move-to", 0, 99]]}, "saved state"),
        ({"stack": [["place", 0, 1]]}, "saved state"),
        ({"own_stacks": [[]]}, "saved state"),
        ({"own_stacks": [[], [], []]}, "saved state"),
    ],
)
def test_a_damaged_save_is_refused_when_it_is_loaded(change, message):
    with pytest.raises(BadInput, match=message):
        GAME.from_json(json.dumps(json.loads(GAME.new(1).to_json()) | change))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.data())
def test_a_save_with_any_one_value_changed_is_refused_or_can_be_shown(data):
    saved = table = json.loads(played(GAME.new(2), 9).to_json())
    while True:
        key = data.draw(st.sampled_from(list(table) if isinstance(table, dict) else range(len(table))))
        if not isinstance(table[key], dict | list) or not table[key] or data.draw(st.integers(0, 4)) == 4:
            break
        table = table[key]
    table[key] = data.draw(st.sampled_from([None, -1, 99, 1e999, "", "wild", [], {}, [[]], True]))
    try:
        state = GAME.from_json(json.dumps(saved))
    except BadInput:
        return
    assert [len(state.view(seat)["seats"]) for seat in (0, 1, 2, None)] == [3] * 4
    assert state.is_over or state.legal(state.to_act()[0])
