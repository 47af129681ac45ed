"""What the judge tells bots, hints and reviews."""

import random
import re
from statistics import fmean, stdev

import pytest

import paddock
from paddock.bots import Strong
from paddock.games.outback.judge import JUDGE
from paddock.games.outback.judge.openings import UPSETS, Openings
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import NOWHERE, Sketch
from paddock.games.outback.rules.action_tiles import MOVE_FROM, REMOVE, SWAP_FIRST
from paddock.games.outback.rules.scoring import score_trail
from paddock.games.outback.rules.turns import TURN
from tests.outback.table import Table

ROW = "{} ..... ..... ..... ....."
MINE, THEIRS = [["row 1 left"]], [[], ["row 1 left"]]
FOUR_EACH = [
    ["row 1 left", "row 2 left", "row 3 left", "row 4 left"],
    ["column a top", "column b top", "column c top", "column d top"],
]


def decisions(players, seed):
    """Each decision of a game that is played half well and half at random."""
    state, luck = paddock.load("outback", players=players).new(seed), random.Random(seed)
    bots = [paddock.bot("normal", seed), paddock.bot("random", seed)]
    while not state.is_over:
        (seat,) = state.to_act()
        yield state, seat
        state.apply(seat, luck.choice(bots).choose(state, seat))


def share_of_wins(first, second, seeds):
    game, wins = paddock.load("outback", players=2), []
    for seed in range(seeds):
        for own in (0, 1):
            state = game.new(seed)
            bots = [paddock.bot(first if seat == own else second, seed) for seat in (0, 1)]
            while not state.is_over:
                (seat,) = state.to_act()
                state.apply(seat, bots[seat].choose(state, seat))
            wins.append((own in state.winners()) / len(state.winners()))
    return fmean(wins)


def choice(table, bot):
    return table.state.name(0, bot.choose(table.state, 0))


def results(table, name, samples=20):
    state = table.state
    return [table.game.judge.playout(state.sample(0, n), 0, state.parse(0, name)) for n in range(samples)]


def drawn(rows, claims, tile, holds="W."):
    return Table(rows, holds, claims).play("draw", draws=[tile])


@pytest.mark.parametrize("players", [2, 5])
def test_a_full_trail_promises_what_the_rules_score(players):
    game, luck = paddock.load("outback", players=players), random.Random(1)
    tiles, state, outlook = game.tiles, game.new(1), Outlook(game.tiles, players)
    for _ in range(200):
        state.cells = luck.choices([*tiles.in_play, tiles.wild], k=len(state.cells))
        spot = luck.randrange(len(tiles.shown))
        score = score_trail(tiles, outlook.trail(state, spot), tiles.shown[spot])
        assert outlook.promise(state, spot) == score.total


@pytest.mark.parametrize("players", [2, 4])
def test_each_opening_gains_what_it_says_when_the_rules_carry_it_out(players):
    outlook = Outlook(paddock.load("outback", players=players).tiles, players)
    for state, seat in decisions(players, 1):
        rules, board = state.rules, Sketch(outlook, state)
        if state.frames()[-1][0] is not TURN:
            continue
        for effect in UPSETS:
            gain, one, other = Openings(board, seat).choice(effect)
            step, *actions = {
                "move": (MOVE_FROM, rules.move + one, other),
                "swap": (SWAP_FIRST, rules.swap + one, rules.swap + other),
                "remove": (REMOVE, rules.remove + one),
            }[effect]
            if one != NOWHERE:
                after = state.clone()
                after.push(step, seat)
                for action in actions:
                    after.apply(seat, action)
                assert Sketch(outlook, after).lead(seat) - board.lead(seat) == pytest.approx(gain)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_tile_gains_what_its_rating_says_and_the_last_promises_are_the_scores(players):
    game, luck = paddock.load("outback", players=players), random.Random(1)
    outlook = Outlook(game.tiles, players)
    for state, seat in decisions(players, 4):
        board, action = Sketch(outlook, state), luck.choice(state.legal(seat))
        (terms,), (rating,) = game.judge.terms(state, seat, [action]), game.judge.rate(state, seat, [action])
        assert sum(terms.values()) == pytest.approx(rating)
        if action < game.move:
            after = state.clone()
            after.apply(seat, action)
            rivals = terms["rivals' trails"] / game.judge.tables["normal"]["rivals' trails"]
            gain = Sketch(outlook, after).lead(seat) - board.lead(seat)
            assert terms["own trails"] + rivals == pytest.approx(gain)
    first, *others = state.scores()
    assert Sketch(outlook, state).lead(0) == pytest.approx(first - fmean(others))


@pytest.mark.parametrize("players", [2, 4])
def test_the_spots_that_can_be_claimed_together_are_those_that_the_rules_allow(players):
    outlook = Outlook(paddock.load("outback", players=players).tiles, players)
    for state, _ in decisions(players, 5):
        board, twin, promises = Sketch(outlook, state), state.clone(), []
        # Each token is a newcomer's, who owns no far end.
        while (spot := board.best_spot(twin, players)) != NOWHERE:
            promises.append(board.promise(spot))
            twin.owners[spot] = 0
        assert board.free_promises() == promises


@pytest.mark.parametrize("rows", ["KKKK. WDWED EPTDE TPDWT ..E..", "KK... .W... ..... ...P. ....."])
def test_the_luck_of_a_draw_is_nothing_on_average(rows):
    bag = ["kangaroo", "dingo", "dingo", "wild", "hop", "swap", "swap", "run-away", "new-trail"]
    lucks = []
    for tile in bag:
        table = Table(rows, "..", FOUR_EACH, bag=bag)
        before, draw = table.state.clone(), table.game.draw
        lucks.append(JUDGE.luck(before, 0, draw, table.play("draw", draws=[tile]).state)[0])
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert lucks[bag.index("kangaroo")] > max(lucks[bag.index("dingo")], 0)


@pytest.mark.parametrize("players", [2, 4])
def test_every_feature_of_a_lead_has_a_fitted_weight(players):
    game = paddock.load("outback", players=players)
    examples = JUDGE.tables["leads"].examples(game, game.judge.tables, 1)
    assert {name for example in examples for name in example.features} == game.judge.tables["leads"].keys()


def test_the_forecast_counts_on_a_herd_that_can_grow():
    table = Table(ROW.format("KKK.."), "K.", [["row 1 left"], ["row 5 left"]])
    forecasts = [table.game.judge.forecast(table.state, seat) for seat in (0, 1)]
    assert forecasts[0] > forecasts[1] + 3


@pytest.mark.parametrize("players", [2, 3, 6])
def test_every_prospect_has_a_weight_and_the_forecast_ends_at_the_score(players):
    for state, seat in decisions(players, 2):
        judge, saved = state.game.judge, state.to_json()
        for other in (seat, (seat + 1) % players):
            assert judge.prospects(state, other).keys() <= judge.tables["forecast"].keys()
        assert 0 < judge.time_left(state) <= 1
        assert state.to_json() == saved
    assert judge.time_left(state) == 0
    assert [judge.forecast(state, seat) for seat in range(players)] == state.scores()


def test_easy_takes_a_few_points_where_normal_blocks_a_rival():
    table = drawn("KKKK. ..... D.... ..... .....", [["row 3 left"], ["row 1 left"]], "dingo")
    assert re.fullmatch("place [b-e]3", choice(table, paddock.bot("easy", 1)))
    assert choice(table, paddock.bot("normal", 1)) == "place e1"


def test_easy_claims_the_trail_that_scores_most():
    assert choice(Table("..... WWW.. ..... ..... ....."), paddock.bot("easy", 1)) == "claim row 2 left"


@pytest.mark.lengthy
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_a_level_wins_six_games_in_ten_against_the_one_below(better, worse):
    assert share_of_wins(better, worse, 60) >= 0.6


@pytest.mark.parametrize(
    ("row", "claims", "tile", "action", "reason"),
    [
        ("KKK..", MINE, "kangaroo", "place d1", "Makes four Kangaroos, doubled, on your row 1 (+14)."),
        ("PPPP.", MINE, "wild", "place e1", "Completes five Platypuses on your row 1 (+9)."),
        ("KWEP.", MINE, "dingo", "place e1", "Completes your row 1 with all different animals (+13)."),
        ("KKK..", MINE, "dingo", "place d1", "Only weakens your row 1."),
        ("KKK..", MINE, "dingo", "place d2", "Leaves every claimed trail as good as it was."),
        ("KKK..", MINE, "hop", "move a1", "Moving it to d1 leaves every claimed trail as good as it was."),
        ("KKKW.", MINE, "run-away", "remove d1", "Frees a cell on your row 1 for a better animal."),
        ("KKK..", THEIRS, "dingo", "place d1", "Takes room from three Kangaroos on a rival's row 1."),
        ("KKK..", THEIRS, "kangaroo", "place d1", "Only helps a rival's row 1."),
        (
            "KKK..",
            THEIRS,
            "run-away",
            "remove a1",
            "Breaks up three Kangaroos on a rival's row 1 (-10 for them).",
        ),
        ("KK...", [], "kangaroo", "place c1", "Makes three Kangaroos on row 1, which you can still claim."),
        (
            "K....",
            MINE,
            "new-trail",
            "lift row 1 left",
            "This token can go back to your row 1, as no free spot promises more.",
        ),
    ],
)
def test_a_reason_says_what_the_action_does(row, claims, tile, action, reason):
    table = drawn(ROW.format(row), claims, tile)
    assert table.game.judge.reason(table.state, 0, table.state.parse(0, action)) == reason


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("claim row 2 left", "This trail has three Wombats, doubled (16 points so far)."),
        ("claim row 3 left", "This trail doubles Echidnas, and has 5 empty cells."),
        ("draw", "Of 48 unseen tiles, 13 would score for you and 18 are action tiles."),
        ("play b1", "Makes two Kangaroos, doubled, on your row 1 (+6)."),
    ],
)
def test_a_reason_is_given_for_each_way_to_take_a_turn(action, reason):
    table = Table("K.... WWW.. ..... ..... .....", "KD", MINE)
    assert table.game.judge.reason(table.state, 0, table.state.parse(0, action)) == reason


@pytest.mark.lengthy
def test_every_action_has_a_reason_that_owes_nothing_to_secrets_and_a_price():
    steps, luck = set(), random.Random(1)
    for players, seed in [(2, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6)]:
        for state, seat in decisions(players, seed):
            judge, legal = state.game.judge, state.legal(seat)
            steps.add(state.view()["step"])
            for action in (luck.choice(legal), legal[-1]):
                (reason,) = {judge.reason(state.sample(seat, n), seat, action) for n in range(2)}
                assert re.fullmatch(r"[A-Z][^.]{10,110}\.", reason)
                assert abs(judge.playout(state.sample(seat, 1), seat, action)) < 300
    assert steps == state.game.steps.keys() - {"use", "end-turn"}


def test_a_playout_of_the_last_move_is_the_final_lead():
    table = drawn("KKKK. WWEEP PPDDT TTDDE EWWP*", FOUR_EACH, "kangaroo", holds="**")
    (lead,) = set(results(table, "place e1", 3))
    mine, theirs = table.play("place e1").state.scores()
    assert lead == mine - theirs


def test_playouts_price_a_mistake_with_little_noise():
    table = drawn("KKKK. WDWED EPTDE TPDWT ..E..", FOUR_EACH, "kangaroo")
    costs = [a - b for a, b in zip(results(table, "place e1"), results(table, "place e5"), strict=True)]
    assert 5 < fmean(costs) < 25
    assert stdev(costs) < fmean(costs)


def test_bots_draw_for_the_action_tiles_in_the_bag_rather_than_play_a_hold_tile():
    def table_with(others):
        bag = ["dingo", "devil", *[others] * 5, "platypus", "platypus", "dingo"]
        return Table("KKKW. WWKWD EPTDE TPDET ..E..", "W.", FOUR_EACH, bag=bag)

    swaps, devils = table_with("swap"), table_with("devil")
    assert choice(swaps, paddock.bot("normal", 1)) == choice(swaps, Strong(1, budget=0.25)) == "draw"
    hopeful, plain = (
        table.game.judge.terms(table.state, 0, [table.game.draw])[0] for table in (swaps, devils)
    )
    assert hopeful["action tiles"] > plain["action tiles"] == 0


@pytest.mark.lengthy
@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_plan_compares_a_few_legal_actions(players):
    for state, seat in decisions(players, 3):
        judge, legal, sample = state.game.judge, state.legal(seat), state.sample(seat, 1)
        plan = judge.plan(sample, seat, legal, judge.rate(sample, seat, legal))
        assert 1 <= len(set(plan.actions)) == len(plan.actions) <= 4
        assert set(plan.actions) <= set(legal)
        assert plan.playouts >= 12
