import pytest

import paddock
from paddock.bots import LEVELS, frugal
from tests.helpers.games import BUILT_IN, GAMES
from tests.outback.table import Table


def play(game, seed, levels, bot_seed=0):
    state = game.new(seed)
    bots = [frugal(level, bot_seed + seat) for seat, level in enumerate(levels)]
    while not state.is_over:
        seat = state.to_act()[0]
        state.apply(seat, bots[seat].choose(state, seat))
    return state


@pytest.mark.parametrize("games", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_normal_wins_nine_games_in_ten_of_outback_against_random(games):
    game, wins = paddock.load("outback", players=2), 0
    for seed in range(games):
        seat = seed % 2
        levels = ["random", "normal"] if seat else ["normal", "random"]
        winners = play(game, seed, levels, bot_seed=2 * seed).winners()
        wins += (seat in winners) / len(winners)
    assert wins >= 0.9 * games


@pytest.mark.lengthy
@pytest.mark.parametrize("name", [name for name in GAMES if name != "dinogenics"])  # its games are too long
@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_plays_the_same_game_whatever_was_played_before(name, level):
    used, fresh = paddock.load(name, players=2), paddock.load(name, players=2)
    other = play(used, 1, [level] * 2, bot_seed=7).to_json()
    played = play(used, 1, [level] * 2).to_json()
    assert played == play(fresh, 1, [level] * 2).to_json()
    # A tiny game may give a bot no ties for its seed to break.
    assert played != other or name not in BUILT_IN


def test_random_chooses_every_legal_action():
    state, bot = paddock.load("outback").new(1), paddock.bot("random", seed=1)
    assert {bot.choose(state, 0) for _ in range(1000)} == set(state.legal(0))


def choice(table):
    return table.state.name(0, paddock.bot("normal", seed=1).choose(table.state, 0))


def test_normal_claims_the_best_trail_from_the_end_that_doubles():
    assert choice(Table("..... WWWW. ..... ..... .....")) == "claim row 2 left"


def test_normal_completes_its_own_herd():
    table = Table("KKKK. ..... ..... ..... .....", "W.", [["row 1 left"]]).play("draw", draws=["wild"])
    assert choice(table) == "place e1"


def test_normal_spoils_a_rivals_herd():
    table = Table("KKKK. ..... ..... ..... .....", "W.", [[], ["row 1 left"]]).play("draw", draws=["dingo"])
    assert choice(table) == "place e1"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_refuses_to_choose_for_a_seat_that_is_not_acting(level):
    with pytest.raises(paddock.IllegalAction, match="Seat 1 has no decision now"):
        paddock.bot(level).choose(paddock.load("outback").new(1), 1)


@pytest.mark.parametrize(
    ("name", "seed", "message"),
    [
        ("nromal", 1, "Did you mean 'normal'"),
        (None, 1, "no bot called None"),
        ("random", "1", "whole number"),
    ],
)
def test_a_bad_level_or_seed_is_refused(name, seed, message):
    with pytest.raises(paddock.BadInput, match=message):
        paddock.bot(name, seed)
