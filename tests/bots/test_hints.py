"""The search, hints and outlooks, in every game."""

from random import Random

import pytest

import paddock
from benchmarks import ladder
from paddock.bots.hints import Teacher, outlook
from paddock.bots.search import ranked
from paddock.titles.board import Brush, Button, Offers, Pick, Shape, Stamp
from paddock.titles.find_offer import Offered, offered
from paddock.titles.judge import Judge, Plan
from tests.helpers.games import GAMES

NAMES = ["Ann", "Bo"]


def random_game(name, players=2, seed=1):
    state, bot = paddock.load(name, players=players).new(seed), paddock.bot("random", seed)
    while not state.is_over:
        seat = state.to_act()[0]
        yield state, seat
        state.apply(seat, bot.choose(state, seat))
    yield state, None


class Misled(Judge):
    """It rates the actions in order, but playouts favour the fourth."""

    def __init__(self, trust):
        self.trust, self.playouts = trust, []

    def rate(self, sample, seat, actions):
        self.best = actions[3]
        return [-float(place) for place in range(len(actions))]

    def plan(self, sample, seat, actions, ratings):
        return Plan(actions[:4], 40, self.trust)

    def playout(self, sample, seat, action):
        self.playouts.append((sample.to_json(), action))
        return float(action == self.best)


@pytest.mark.parametrize(("trust", "place"), [(0.0, 3), (100.0, 0)])
def test_a_search_keeps_to_its_budget_and_weighs_playouts_against_ratings(trust, place):
    state = paddock.load("outback").new(1)
    judge = state.game.judge = Misled(trust)
    actions = state.legal(0)
    order = list(ranked(state, 0, actions, Random(1), 1.0))
    assert (order[0], order[4:], sorted(order)) == (actions[place], actions[4:], sorted(actions))
    assert len(judge.playouts) == 40
    assert len({sample for sample, _ in judge.playouts}) == 5 + 10


def test_a_hint_rates_the_moves_once(monkeypatch):
    state, rated = paddock.load("outback").new(1), []
    judge = state.game.judge = Misled(0.0)
    monkeypatch.setattr(judge, "rate", lambda *asked: rated.append(asked) or Misled.rate(judge, *asked))
    advice, *_ = Teacher(state, 0, NAMES).hints()
    assert advice.move.actions == [state.name(0, state.legal(0)[3])]
    assert [actions for _, _, actions in rated].count(state.legal(0)) == 1


OFFERS = Offers(
    picks={"a1": Pick(["fence a1"], "Fence"), "b1": Pick(["fence a1", "place b1"], "House", "goat")},
    buttons=[Button("Finish", ["done"])],
    tools=[
        Brush("Pen", ["a1", "a2", "a3"], "pen", "", 2, "pen {}", first=["pick 5"]),
        Stamp("Shop", ["c1"], [Shape("Shop, turned", "shop-90", [(0, 0)], "build {} 90")]),
    ],
)


@pytest.mark.parametrize(
    ("run", "gesture"),
    [
        (["fence a1", "done"], ("Fence", ["fence a1"], ["a1"], "")),
        (["fence a1", "place b1", "done"], ("House", ["fence a1", "place b1"], ["b1"], "goat")),
        (["done"], ("Finish", ["done"], [], "")),
        (["build c1 90"], ("Shop, turned, on c1", ["build c1 90"], ["c1"], "shop-90", ((0, 0),))),
        (
            ["pick 5", "pen a2", "pen a1", "done"],
            ("Pen on a1 and a2", ["pick 5", "pen a2", "pen a1"], ["a2", "a1"], "pen"),
        ),
        (["pick 5", "pen a2"], ("Pick 5", ["pick 5"], [], "")),
    ],
)
def test_a_run_of_actions_begins_with_the_longest_gesture_on_the_board(run, gesture):
    assert offered(OFFERS, run) == Offered(*gesture)


@pytest.mark.parametrize("name", GAMES)
def test_chances_add_up_and_end_with_the_winner(name):
    for number, (state, seat) in enumerate(random_game(name)):
        if number % 20 == 0:
            assert sum(outlook(state)) == pytest.approx(1)
        if seat is None:
            assert [seat for seat, chance in enumerate(outlook(state)) if chance] == state.winners()


def test_a_lone_players_outlook_ends_at_the_score():
    *_, (state, _) = random_game("dinoworld", players=1)
    assert outlook(state) == state.scores()


@pytest.mark.parametrize(("wins", "games"), [([1.0], 20), ([0.0], 20), ([1.0, 1.0, 1.0, 0.0, 0.0], 100)])
def test_the_ladder_stops_when_the_answer_is_clear(wins, games):
    def run(rung, numbers):
        return [ladder.Result(wins[number % len(wins)], 0, 0, 0.0) for number in numbers]

    assert len(ladder.climb(ladder.Rung("outback", ("easy", "random")), run, 100)) == games


def test_the_ladder_counts_the_first_level_in_either_seat():
    rung = ladder.Rung("outback", ("normal", "random"))
    assert [ladder.play(rung, number).lead > 0 for number in range(4)] == [True] * 4
