"""A tournament's schedule and ratings."""

from collections import Counter
from math import log, sqrt
from random import Random

import pytest
from scipy.stats import t

import paddock
from paddock.lab.tournament.ratings import MEAN, SCALE, ratings
from paddock.lab.tournament.schedule import Schedule
from paddock.lab.tournament.standings import Standings
from paddock.titles.game_spec import spec_of


def schedule(bots, players, seed=1):
    return Schedule(spec_of(paddock.load("outback", players=players)), ("random",) * bots, seed)


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (5, 2), (5, 3), (2, 3), (3, 6), (4, 6)])
def test_in_a_lap_every_bot_has_every_seat_equally_often_and_no_line_up_comes_twice(bots, players):
    plan = schedule(bots, players)
    seated = Counter(pair for game in range(plan.line_ups * players) for pair in enumerate(plan.seated(game)))
    assert (len(seated), len(set(seated.values()))) == (bots * players, 1)
    assert len({tuple(sorted(plan.line_up(deal))) for deal in range(plan.line_ups)}) == plan.line_ups


def test_a_huge_field_draws_its_line_ups():
    assert len(set(schedule(200, 6).line_up(0))) == 6


def test_the_games_of_a_deal_share_their_luck():
    first, second, third, _ = schedule(2, 2).play(range(4)).merits
    assert first == second != third


def test_two_bots_get_the_textbook_log_odds_and_error():
    standings = Standings.empty(2)
    for won in [1] * 300 + [0] * 100:
        standings.add_deal([[(0, [won, 0]), (1, [1 - won, 0])]])
    best, _ = ratings(standings)
    assert best.value == pytest.approx(MEAN + SCALE * log(300.5 / 100.5) / 2, abs=0.1)
    error = SCALE * sqrt(1 / 300.5 + 1 / 100.5) / 2
    assert best.high - best.value == pytest.approx(t.ppf(0.975, 399) * error, abs=0.2)


def test_a_clean_sweep_is_finite_and_uncertain():
    standings = Standings.empty(2)
    for _ in range(50):
        standings.add_deal([[(0, [1, 9]), (1, [0, 0])]] * 2)
    best, worst = ratings(standings)
    assert worst.high < MEAN < best.low < best.value - 200


@pytest.mark.parametrize("players", [2, 4])
def test_the_intervals_hold_planted_ratings_about_19_times_in_20_though_seats_share_luck(players):
    """A strength plus Gumbel noise follows the model. Here a bot's noise is the same all through a deal."""
    strengths, luck, plan, held = [0.9, 0.1, -0.3, -0.7], Random(1), schedule(4, players), 0
    line_ups = [plan.line_up(deal) for deal in range(48)]
    for _ in range(100):
        standings = Standings.empty(4)
        for line_up in line_ups:
            finish = [(bot, [0, strengths[bot] - log(luck.expovariate(1))]) for bot in line_up]
            standings.add_deal([finish] * players)
        for rating, strength in zip(ratings(standings), strengths, strict=True):
            held += rating.low <= MEAN + SCALE * strength <= rating.high
    assert 0.92 <= held / 400 <= 0.985
