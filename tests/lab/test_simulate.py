from fractions import Fraction

import pytest

import paddock
from paddock.engine.setups import setup_of
from paddock.lab import matches
from paddock.lab.matches import Match, Totals, play_games
from paddock.lab.simulate import simulate, wilson


def match(*bots, seed=1):
    return Match(setup_of(paddock.load("outback", players=len(bots))), bots, seed)


def test_seats_rotate_and_every_game_has_its_own_luck(monkeypatch):
    seats, starts = [], set()

    def watch(state, players):
        seats.extend(seat for seat, bot in players.items() if type(bot) is type(paddock.bot("normal")))
        starts.add(state.to_json())

    monkeypatch.setattr(matches, "play_out", watch)
    play_games(match("random", "normal", "random"), range(6))
    play_games(match("random", "normal", "random", seed=2), range(6))
    assert seats == [1, 2, 0] * 4
    assert len(starts) == 12


def test_results_follow_the_bot_and_a_shared_win_is_split():
    totals = Totals.zero(3)
    totals.count(seats=[1, 2, 0], scores=[9, 9, 4], winners=[0, 1])
    assert totals == Totals(1, [Fraction(1, 2), 0, Fraction(1, 2)], [9, 4, 9])


def test_a_game_may_have_no_winner():
    totals = Totals.zero(1)
    totals.count(seats=[0], scores=[7], winners=[])
    assert totals == Totals(1, [0], [7])


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    low, high = wilson(wins / games, games)
    assert (low, high) == pytest.approx(interval, abs=5e-5)
    assert 0 <= low <= wins / games <= high <= 1


def test_a_tiny_run_starts_no_workers(monkeypatch):
    monkeypatch.setattr("paddock.lab.simulate.play_in_pool", lambda *args: pytest.fail("started workers"))
    monkeypatch.setattr("paddock.lab.simulate.cores", lambda: 8)
    monkeypatch.setattr("paddock.lab.simulate._SECONDS_ALONE", 60)
    played = []
    simulate(match("random", "random"), 5, progress=played.append)
    assert played == [1, 2, 3, 4, 5]


@pytest.mark.process
def test_the_report_is_the_same_for_any_number_of_workers(tmp_path, monkeypatch):
    box = tmp_path / "own.toml"
    box.write_text('[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 3')
    own = Match(setup_of(paddock.load("outback", box, players=3)), ("random", "normal", "normal"), 7)
    box.unlink()
    alone = simulate(own, 67, workers=1)
    assert simulate(own, 67, workers=2) == alone
    monkeypatch.setattr("paddock.lab.simulate._SECONDS_ALONE", 0.1)
    assert simulate(own, 67) == alone
