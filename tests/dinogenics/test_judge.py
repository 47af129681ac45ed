"""How the bots play, and what the judge tells a player."""

import random
from functools import cache
from pathlib import Path

import pytest

import paddock
from paddock.bots import Strong
from paddock.games.dinogenics import judge
from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.features.sets import best_of
from paddock.games.dinogenics.judge.weights import FEATURES, GUESSES
from tests.dinogenics.table import Park, Table, load

IDLE = Park(workers=0)


def choice(table, level="normal"):
    return table.state.name(table.turn, paddock.bot(level, seed=1).choose(table.state, table.turn))


def play_turn(table):
    """The names of the bot's actions, until the next worker is to be sent."""
    played, workers = [], table[0].workers
    while table.step != "turn" or table[0].workers == workers:
        played.append(choice(table))
        table.play(played[-1])
    return played


def finish(state, share=1.0, seed=0):
    """The bot makes this share of the moves, and the rest are random."""
    bot, luck = paddock.bot("normal", seed), random.Random(seed)
    for _ in range(5000):
        if state.is_over:
            break
        (seat,) = state.to_act()
        state.apply(
            seat, bot.choose(state, seat) if luck.random() < share else luck.choice(state.legal(seat))
        )
    return state


# Dinosaurs


def test_its_last_worker_fetches_goats_for_a_hungry_carnivore():
    park = Park("a1:A+tyrannosaurus a2:A a3:A", "triceratops*2", reserve=4, visitors=2, workers=1)
    assert choice(Table(park, IDLE)) == "worker farm"


def test_it_creates_no_carnivore_that_would_go_unfed():
    def table(goats):
        return Table(Park("a1:A", "raptor*2", goats=goats, visitors=2, workers=1), IDLE)

    assert choice(table(goats=1)) == "worker iom"
    assert choice(table(goats=0)) != "worker iom"


def test_it_fences_a_pen_before_it_places_a_dinosaur():
    table = Table(Park("a1:A+triceratops", "stegosaurus*3", reserve=5)).play("worker iom")
    while table.turn == 0:
        table.play(choice(table))
    assert (table.faults(), table[0].reserve) == (["", ""], 0)


def test_it_gets_fences_for_a_set_that_it_cannot_house():
    table = Table(Park("a1:A+triceratops", "ankylosaurus*3", credits=7, workers=2), IDLE, mode="core")
    assert any(action.startswith("fences") for action in play_turn(table))
    play_turn(table)
    assert table.faults() == ["", ""]


def test_a_set_is_worth_less_without_the_fee_to_create_it():
    def sets(box, credits):
        state = Table(Park("a1:A", "triceratops*2", credits=credits), box=box).state
        return Appraisal(Outlook(state, 0, GUESSES)).features(state)["sets"]

    assert sets("house-2", 1) < sets("house-2", 2) < sets("house-1", 2) == sets("house-1", 1)


def test_it_builds_to_escape_the_news():
    def in_the_city(news):
        table = Table(Park(credits=6, vp=30, workers=1), IDLE, box="house-2", season=7, news=news)
        return choice(table.play("worker city-center"))

    assert in_the_city("25") == "build basic-hotel from 1"
    assert in_the_city(None) != "build basic-hotel from 1"


def test_it_mends_a_broken_pen():
    table = Table(Park("a1:A+triceratops", gaps="a1-w", reserve=1))
    assert play_turn(table)[:2] == ["works", "fence a1-w"]


def test_it_leaves_its_fences_alone_when_all_is_well():
    assert choice(Table(Park("a1:A+triceratops", reserve=9)).play("works")) == "done"


def test_short_of_goats_it_feeds_the_one_that_kills():
    table = Table(Park("a1:A+raptor c1:B+carnotaurus c2:B", goats=1, visitors=2)).upkeep()
    assert choice(table) == "dinosaur raptor a1"


# Cards and tiles


def test_it_keeps_the_card_that_completes_a_set():
    table = Table(Park("a1:A a2:A", "stegosaurus*2"))
    table.play("worker site-b", draws="triceratops stegosaurus brontosaurus")
    assert choice(table) == "keep stegosaurus"


def test_it_builds_beds_for_the_visitors_who_are_coming():
    table = Table(Park("a1:A+stegosaurus a2:A", credits=4)).play("worker city-center")
    assert choice(table) == "build basic-hotel from 1"


@pytest.mark.parametrize(("scandals", "card"), [(0, "private-investor"), (2, "cover-up")])
def test_it_plays_the_manipulation_card_that_does_most(scandals, card):
    # With its last worker, since before then a Scandal can wait.
    park = Park(hand="cover-up private-investor", scandals=scandals, workers=1)
    table = Table(park, IDLE, season=7).play("worker uplink")
    assert choice(table) == f"play {card}"


def test_it_clears_a_scandal_before_the_end():
    assert choice(Table(Park(scandals=1, workers=1), IDLE, season=7)) == "worker agency"


def test_it_flips_a_strengthening_token_first():
    assert choice(Table(Park(training="sales-rep", workers=1), IDLE, season=7)) == "use sales-rep"


def test_it_trains_late_in_the_game_only_for_a_scenario():
    def at_the_hq(**options):
        park = Park(credits=9, vp=50, training="greeter liaison negotiator sales-rep", workers=1)
        table = Table(park, season=7, display="fence-crew", **options).play("worker hq")
        return choice(table)

    assert at_the_hq(scenario="18") == "train"
    assert at_the_hq() != "train"


def test_it_keeps_the_cards_that_a_scenario_asks_for():
    park = Park("a1:A+raptor c1:B c2:B", "pterodactyl", goats=9, reserve=8)
    table = Table(park, scenario="H2").play("worker site-b", draws="stegosaurus raptor ankylosaurus")
    assert choice(table) == "keep raptor"


def test_the_best_of_a_draw_is_worth_what_counting_the_cases_gives():
    cards = [(4.0, 0.5), (1.0, 0.5)]
    assert best_of(cards, drawn=2, kept=1) == pytest.approx((4 + 4 + 4 + 1) / 4)
    assert best_of(cards, drawn=2, kept=2) == pytest.approx(5)


# Whole games


def test_its_ratings_do_not_depend_on_cards_that_it_cannot_see():
    def ratings(rivals_hand):
        state = Table(Park("a1:A", "raptor stegosaurus*2", credits=3), Park(hand=rivals_hand)).state
        return state.game.judge.rate(state.sample(0, seed=1), 0, state.legal(0))

    assert ratings("raptor*7 cover-up") == ratings("stegosaurus*7 night-shift")


@pytest.mark.parametrize(
    "options", [{"mode": "core"}, {"mode": "wild"}, {"mode": "full", "elites": True}], ids=str
)
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 12))])
@pytest.mark.lengthy
def test_it_finishes_a_game_in_which_half_the_moves_are_random(options, seed):
    state = finish(load(players=2 + seed % 4, **options).new(seed), share=0.5, seed=seed)
    state.audit()
    assert state.is_over


@pytest.mark.parametrize("scenario", ["H1", "H2", "18"])
@pytest.mark.lengthy
def test_it_passes_each_scenario_within_three_tries(scenario):
    assert any(finish(load(scenario=scenario).new(seed)).winners() for seed in range(3))


def test_it_beats_random_play_by_far():
    state, bots = load(players=2).new(1), [paddock.bot("random", 1), paddock.bot("normal", 1)]
    while not state.is_over:
        (seat,) = state.to_act()
        state.apply(seat, bots[seat].choose(state, seat))
    assert state.scores()[1] > max(state.scores()[0] + 50, 100)


def test_a_position_is_described_by_named_features():
    state = Table(Park("a1:A+raptor", workers=1, scandals=1)).state
    features = Appraisal(Outlook(state, 0, GUESSES)).features(state)
    assert features.keys() <= FEATURES.keys()
    assert features["hunger"] > 0 > features["scandals"]


def terms(table, name):
    state = table.state
    legal = state.legal(0)
    return state.game.judge.terms(state.sample(0, 1), 0, legal)[legal.index(state.parse(0, name))]


def test_it_sees_what_the_last_space_at_the_farm_denies_a_rival():
    def at_the_farm(goats):
        return terms(Table(Park(), Park("a1:A+raptor", goats=goats)), "worker farm")

    assert at_the_farm(goats=0)["rivals' hunger"] > at_the_farm(goats=1)["rivals' hunger"] == 0


def test_it_sees_that_a_location_with_room_can_wait_but_not_for_its_last_worker():
    assert (
        terms(Table(Park(credits=5, workers=2), Park()), "worker city-center")["a space that will keep"] < 0
    )
    assert "a space that will keep" not in terms(
        Table(Park(credits=5, workers=1), Park()), "worker city-center"
    )


def test_a_search_plays_by_the_weights_that_it_is_given():
    state = Table(Park("a1:A+raptor", goats=9, workers=1), IDLE).state
    tables = state.game.judge.tables

    def lead(worth):
        changed = judge.JUDGE.judge(
            state.game, {**tables, "normal": {**tables["normal"], "goats left over": worth}}
        )
        return changed.playout(state.sample(0, 1), 0, state.parse(0, "rest"))

    assert lead(5.0) > lead(1.0) + 4


@pytest.mark.parametrize(
    ("options", "sets"),
    [
        ({"players": 2}, "core-two"),
        ({"players": 3, "mode": "wild"}, "wild-many wild-two core-many core-two"),
        ({"scenario": "18"}, "scenario-18 full-two core-two"),
        ({"dino": 1, "mode": "full"}, "full-dino full-two core-two"),
    ],
)
def test_a_setting_falls_back_on_the_sets_most_like_it(options, sets):
    assert judge.JUDGE.sets(load(**options)) == sets.split()


def test_the_judge_names_no_component():
    parts = load(players=2, mode="full").parts
    source = "".join(path.read_text(encoding="utf-8") for path in Path(judge.__file__).parent.glob("*.py"))
    # The HQ's operation has its location's name.
    assert {part.id for part in parts.by_key.values() if f'"{part.id}"' in source} <= {"hq"}


# The other levels

SETTINGS = [
    {"players": 2, "mode": "core"},
    {"players": 3, "mode": "full", "dino": 1},
    {"scenario": "18"},
]


def lead_of(bot, rival, seed):
    state, bots = load(players=2, mode="core").new(seed), [bot, rival] if seed % 2 else [rival, bot]
    while not state.is_over:
        (seat,) = state.to_act()
        state.apply(seat, bots[seat].choose(state, seat))
    return state.scores()[bots.index(bot)] - state.scores()[bots.index(rival)]


@cache
def decisions(**options):
    """The positions of a game with some random moves, each with its seat and two of its actions."""
    state, bot, luck, found = load(**options).new(1), paddock.bot("normal", 1), random.Random(1), []
    while not state.is_over:
        (seat,) = state.to_act()
        actions = [bot.choose(state, seat), luck.choice(state.legal(seat))]
        found.append((state.clone(), seat, actions))
        state.apply(seat, actions[luck.random() < 0.2])
    return found


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_the_other_levels_feed_a_hungry_carnivore_too(level):
    park = Park("a1:A+tyrannosaurus a2:A a3:A", "triceratops*2", reserve=4, visitors=2, workers=1)
    assert choice(Table(park, IDLE), level) == "worker farm"


@pytest.mark.lengthy
def test_easy_beats_random():
    assert lead_of(paddock.bot("easy", 1), paddock.bot("random", 1), 1) > 50


@pytest.mark.slow
def test_normal_beats_easy():
    assert sum(lead_of(paddock.bot("normal", 1), paddock.bot("easy", 1), seed) for seed in range(4)) > 0


@pytest.mark.slow
def test_strong_beats_normal():
    # Its lead is about a quarter of one game's spread, so fewer games would say little.
    assert sum(lead_of(Strong(seed), paddock.bot("normal", seed), seed) for seed in range(24)) > 0


@pytest.mark.slow
def test_strong_passes_the_training_scenario():
    state, bot = load(scenario="18").new(1), Strong(1, 0.25)
    while not state.is_over:
        state.apply(0, bot.choose(state, 0))
    assert state.winners()


def playout(table, name):
    state = table.state
    return state.game.judge.playout(state.sample(table.turn, 1), table.turn, state.parse(table.turn, name))


def test_a_playout_prices_a_carnivore_left_hungry():
    table = Table(Park("a1:A+tyrannosaurus a2:A a3:A", visitors=2, workers=1), IDLE)
    assert playout(table, "worker farm") > playout(table, "worker ferry") + 5


def test_a_playout_sees_that_an_errand_can_wait():
    table = Table(Park("a1:A+tyrannosaurus a2:A a3:A", visitors=2, workers=3), IDLE)
    assert playout(table, "worker ferry") > playout(table, "worker farm") - 2


def test_a_playout_counts_what_a_move_denies_a_rival():
    rival = Park("a1:A+tyrannosaurus a2:A a3:A", credits=0, visitors=2, workers=1)
    table = Table(Park(workers=1), rival, season=7)
    assert playout(table, "worker farm") > playout(table, "worker ferry") + 5


def test_a_plan_searches_a_few_moves_and_no_habit():
    def searched(state):
        legal, judge = state.legal(0), state.game.judge
        return judge.plan(state.sample(0, 1), 0, legal, judge.rate(state.sample(0, 1), 0, legal)).actions

    assert 2 <= len(searched(Table(Park(credits=3)).state)) <= 4
    assert len(searched(Table(Park(reserve=9)).play("works").state)) == 1


@pytest.mark.parametrize("options", SETTINGS, ids=str)
@pytest.mark.lengthy
def test_a_playout_ends_at_every_kind_of_decision(options):
    seen = set()
    for state, seat, actions in decisions(**options):
        kind = state.frame(seat)[0].name, state.upkeep, state.season == state.game.last_season
        if kind not in seen:
            seen.add(kind)
            assert abs(state.game.judge.playout(state.sample(seat, 1), seat, actions[1])) < 1000


# Forecasts


@pytest.mark.parametrize("options", SETTINGS, ids=str)
@pytest.mark.lengthy
def test_forecasts_close_in_on_every_final_score(options):
    game, forecasts, times = load(**options), [], []
    weights, state, bot = game.judge.tables["forecast"], game.new(1), paddock.bot("normal", 1)
    while not state.is_over:
        (seat,) = state.to_act()
        saved = state.to_json()
        assert all(game.judge.prospects(state, s).keys() <= weights.keys() for s in range(game.players))
        forecasts.append([game.judge.forecast(state, s) for s in range(game.players)])
        times.append(game.judge.time_left(state))
        assert state.to_json() == saved
        state.apply(seat, bot.choose(state, seat))
    assert forecasts[0] == pytest.approx(state.scores(), abs=70)
    assert forecasts[-1] == pytest.approx(state.scores(), abs=15, rel=0.1)
    assert times == sorted(times, reverse=True)
    assert (times[0], game.judge.time_left(state)) == (1, 0)


# Reasons


def reason(table, name):
    state = table.state
    return state.game.judge.reason(state.sample(table.turn, 1), table.turn, state.parse(table.turn, name))


@pytest.mark.parametrize(
    ("park", "action", "text"),
    [
        (Park("a1:A+raptor"), "worker farm", "Gets the goats that your Raptor needs this season."),
        (Park("a1:A+raptor", goats=5), "worker farm", "Gets 3 goats for later feeding."),
        (Park("a1:A", "raptor*2", goats=1), "worker iom", "Lets you create a Raptor, worth 4 VP a season."),
        (Park(), "worker site-a", "Draws new cards for your hand."),
        (Park(), "rest", "Gains 1 credit to spend."),
    ],
)
def test_a_reason_names_what_the_move_does_for_this_park(park, action, text):
    assert reason(Table(park), action) == text


def test_a_reason_is_true_of_a_poor_move():
    table = Table(Park("a1:A a2:A", "stegosaurus*2"))
    table.play("worker site-b", draws="triceratops stegosaurus brontosaurus")
    assert reason(table, "keep stegosaurus") == "Completes a set of Stegosaurus DNA."
    assert reason(table, "keep brontosaurus").startswith("Gets Brontosaurus DNA, making 1 of the")


@pytest.mark.parametrize("options", SETTINGS, ids=str)
@pytest.mark.lengthy
def test_every_move_has_a_short_reason_that_owes_nothing_to_the_sample(options):
    for state, seat, actions in decisions(**options):
        for action in set(actions):
            (text,) = {state.game.judge.reason(state.sample(seat, n), seat, action) for n in range(2)}
            assert text[0].isupper()
            assert text.endswith(".")
            assert len(text) < 130
