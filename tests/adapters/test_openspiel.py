"""OpenSpiel's own checks and its ISMCTS bot pass on every game, and a player learns only what it may."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from open_spiel.python.observation import make_observation

import paddock
from benchmarks import ismcts
from paddock.adapters import observe, openspiel
from paddock.adapters.openspiel import load
from paddock.conformance import THOROUGH
from paddock.engine.chance import Chance
from paddock.titles import registry
from tests.dinogenics.edits import BY_HAND, edited
from tests.helpers.games import BUILT_IN, GAMES
from tests.toys.bazaar import title as toy_title

pytestmark = pytest.mark.lengthy

SETTINGS = [
    ("outback", {"players": 2}),
    ("outback", {"players": 3}),
    ("dinoworld", {"players": 1, "reward": "score"}),
    ("dinoworld", {"players": 3}),
    ("dinogenics", {"players": 2}),
    ("dinogenics", {"players": 3, "mode": "wild", "dino": 1}),
    ("dinogenics", {"players": 2, "mode": "full", "dino": 1}),
    ("dinogenics", {"players": 1, "scenario": 18}),
    ("bazaar", {"players": 3}),
    *((game, {}) for game in GAMES if game not in BUILT_IN),
]
every_game = pytest.mark.parametrize(("name", "options"), SETTINGS, ids=str)


@pytest.fixture(autouse=True)
def with_a_game_from_elsewhere(monkeypatch):
    named, toy = registry.title_named, toy_title()
    monkeypatch.setattr(registry, "title_named", lambda name: toy if name == toy.name else named(name))


def move(state, luck):
    if state.is_chance_node():
        state.apply_action(luck.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(luck.choice(state.legal_actions()))


def nodes(game, seed=1):
    state, luck = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        move(state, luck)
    yield state


def decisions(game, seed=1):
    return (state for state in nodes(game, seed) if state.current_player() >= 0)


def take(state, text):
    state.apply_action(state.string_to_action(text))


def knows(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


def test_every_game_is_tried():
    assert {name for name, _ in SETTINGS} > {title.name for title in registry.titles()}
    assert THOROUGH.longest_game == openspiel.MOST_DECISIONS


@every_game
def test_random_sim_test_passes_with_serialization(name, options):
    pyspiel.random_sim_test(load(name, **options), num_sims=1, serialize=True, verbose=False)


@every_game
def test_ismcts_chooses_throughout_a_game(name, options):
    game, luck = load(name, **options), np.random.RandomState(1)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, luck, max_length=20), 1.4, 12, random_state=luck)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
    for number, state in enumerate(decisions(game)):
        if number % 29 == 0:
            assert bot.step(state) in state.legal_actions()


@every_game
def test_a_resampled_state_is_the_same_to_its_player(name, options):
    game, luck = load(name, **options), random.Random(1)
    for number, state in enumerate(decisions(game)):
        if number % 7 == 0:
            seat = luck.randrange(game.num_players())
            other = state.resample_from_infostate(seat, luck.random)
            assert knows(other, seat) == knows(state, seat)
            assert other.current_player() == state.current_player()
            assert other.legal_actions(seat) == state.legal_actions(seat)
            move(other, luck)


class Echo(Chance):
    """Passes each outcome on to an OpenSpiel state, which must be waiting for it."""

    def __init__(self, state, luck):
        self.state, self.luck = state, luck

    def pick(self, stream, options, key=-1):
        index = self.luck.randrange(len(options))
        if len(set(options)) > 1:
            assert self.state.is_chance_node()
            take(self.state, f"{stream.name}: {stream.faces[options[index]]}")
        return index

    def clone(self):
        return self


@every_game
def test_with_the_same_luck_it_is_paddocks_own_game(name, options):
    rules = registry.load(name, **{key: value for key, value in options.items() if key != "reward"})
    theirs, luck = load(name, **options).new_initial_state(), random.Random(1)
    ours = rules.blank(Echo(theirs, luck))
    ours.begin()
    while not ours.is_over:
        seat = theirs.current_player()
        assert (seat, theirs.legal_actions()) == (ours.to_act()[0], sorted(ours.legal(seat)))
        action = luck.choice(theirs.legal_actions())
        theirs.apply_action(action)
        ours.apply(seat, action)
    seats, winners = range(rules.sitters), ours.winners()
    assert theirs.get_game().num_players() == rules.sitters
    assert theirs.observation_tensor(0) == observe(ours, 0)["observation"].tolist()
    shares = [(seat in winners) / max(len(winners), 1) for seat in seats]
    assert theirs.returns() == (ours.scores() if "reward" in options else shares)


def test_a_chance_node_has_the_odds_of_the_bag():
    rules, state = paddock.load("outback", players=2), load("outback", players=2).new_initial_state()
    state.apply_action(0)
    copies = Counter(rules.tiles.ids[tile] for tile in rules.all_tiles if tile in rules.tiles.animals)
    for drawn in ("wild", next(iter(copies))):
        odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
        assert odds == {f"bag: {tile}": n / copies.total() for tile, n in copies.items() if n}
        take(state, f"bag: {drawn}")
        copies[drawn] -= 1


def test_a_later_seat_learns_nothing_of_an_earlier_seats_steps():
    start = next(s for n, s in enumerate(decisions(load("dinoworld", players=2))) if n > 60 and first_step(s))
    lengths, worlds = set(), set()
    for seed in range(12):
        state, luck = start.clone(), random.Random(seed)
        while state.current_player() == 0:
            move(state, luck)
            assert knows(state, 1) == knows(start, 1)
        lengths.add(state.move_number())
        worlds.add(str(state.resample_from_infostate(1, lambda: 0.5)))
    assert len(lengths) > 1
    assert len(worlds) == 1


def first_step(state):
    return state.current_player() == 0 and '"step":"group"' in state.observation_string(0)


def test_a_player_recalls_what_its_view_no_longer_shows():
    start = next(decisions(load("outback", players=2)))
    one, other = start.clone(), start.clone()
    for text in ("row 1 left", "row 2 left", "row 3 left", "row 4 left"):
        take(one, f"claim {text}")
    for text in ("row 1 left", "row 4 left", "row 3 left", "row 2 left"):
        take(other, f"claim {text}")
    for seat in (0, 1):
        assert one.observation_string(seat) == other.observation_string(seat)
        assert one.information_state_string(seat) != other.information_state_string(seat)


def test_a_rivals_tile_is_secret_and_is_resampled():
    game = load("outback", players=2)
    *dealt, _ = next(decisions(game)).history()
    state = game.new_initial_state()
    for action in dealt:
        state.apply_action(action)
    worlds = [state.child(action) for action in state.legal_actions()]
    assert len({world.information_state_string(0) for world in worlds}) == 1
    assert len({world.information_state_string(1) for world in worlds}) == len(worlds) > 1
    luck = random.Random(1)
    samples = [worlds[0].resample_from_infostate(0, luck.random) for _ in range(10)]
    assert len({sample.information_state_string(1) for sample in samples}) > 1
    with pytest.raises(paddock.BadInput, match="chance node"):
        state.resample_from_infostate(0, luck.random)


def test_copies_play_on_alike_from_any_node():
    game = load("dinogenics", players=3, dino=1)
    for number, state in enumerate(nodes(game)):
        if number % 97 == 0:
            saved = pyspiel.serialize_game_and_state(game, state)
            copies = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
            ends = []
            for twin in (*copies, pyspiel.deserialize_game_and_state(saved)[1]):
                luck = random.Random(1)
                for _ in range(10):
                    if not twin.is_terminal():
                        move(twin, luck)
                ends.append((str(twin), twin.history(), knows(twin, 0), knows(twin, 1)))
            assert ends == ends[:1] * 4
            assert pyspiel.serialize_game_and_state(game, state) == saved


def test_an_edited_box_travels_with_its_game(tmp_path):
    box = edited(tmp_path, *BY_HAND)
    game = load("dinogenics", box=box, players=2)
    box.unlink()
    pyspiel.random_sim_test(pickle.loads(pickle.dumps(game)), num_sims=1, serialize=True, verbose=False)
    state = next(s for s in decisions(game) if "worker farm" in map(s.action_to_string, s.legal_actions()))
    take(state, "worker farm")
    assert list(map(state.action_to_string, state.legal_actions())) == ["done"]
    with pytest.raises(paddock.IllegalAction, match="by hand"):
        state.apply_action(game.num_distinct_actions() - 1)


@pytest.mark.parametrize(
    ("name", "options", "total"),
    [
        ("outback", {"players": 3}, 1),
        ("outback", {"players": 3, "reward": "score"}, None),
        ("dinoworld", {"players": 1}, None),
        ("dinogenics", {"players": 3, "dino": 1}, None),
    ],
)
def test_utilities_have_a_constant_sum_only_where_players_share_the_win(name, options, total):
    game = load(name, **options)
    assert game.utility_sum() == total
    assert (game.get_type().utility == pyspiel.GameType.Utility.CONSTANT_SUM) == bool(total)


def test_an_observation_has_named_parts():
    game = load("outback", players=2)
    observation = make_observation(game)
    observation.set_from(next(decisions(game)), 1)
    assert observation.dict["turn"].tolist() == [0, 1]


def test_bad_input_is_named_and_changes_nothing():
    with pytest.raises(paddock.BadInput, match="Did you mean 'score'"):
        load("outback", reward="scores")
    with pytest.raises(paddock.BadInput, match="players must be"):
        load("outback", players=1)
    for number, state in zip(range(12), nodes(load("outback", players=2)), strict=False):
        before = str(state)
        with pytest.raises(paddock.IllegalAction):
            state.apply_action(5000)
        assert (str(state), len(state.history())) == (before, number)


def test_the_benchmark_gives_ismcts_as_much_time_as_strong():
    results = [ismcts.Result(1, 10, 3.0, 1.0, 10), ismcts.Result(0.5, 0, 1.0, 3.0, 30)]
    assert ismcts.level_simulations(results) == 20
    assert "wins 75%" in ismcts.report(results)
    played = ismcts.play(load("outback", players=2), number=1, budget=0, simulations=2)
    assert played.win == 1
    assert played.lead > 0


@pytest.mark.process
def test_a_missing_extra_says_how_to_install_it():
    code = "import sys; sys.modules['pyspiel'] = None; import paddock.adapters.openspiel"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=False)
    last = done.stderr.splitlines()[-1]
    assert last.startswith("ModuleNotFoundError")
    assert 'pip install ".[openspiel]"' in last
