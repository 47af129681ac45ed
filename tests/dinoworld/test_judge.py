from itertools import product
from random import Random
from statistics import fmean

import pytest

import paddock
from paddock.bots import Strong
from paddock.engine.chance import Scripted
from paddock.games.dinoworld.judge import JUDGE
from paddock.games.dinoworld.judge.ratings import PASSED_OVER
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.ground import exits_named
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.security import GUARD
from paddock.lab.run.matches import play_out


class Park:
    """A solo sheet, drawn by the test, on which the bot takes one step."""

    def __init__(self, level=1, box=None, **boxes):
        self.game = paddock.load("dinoworld", box, players=1)
        self.state = self.game.new(1)
        self.state.level = level
        self.sheet, self.kinds = self.state.sheets[0], self.game.parts.by_id
        for name, value in boxes.items():
            self.sheet.boxes[self.kinds[name].index] = value

    def paths(self, **pieces):
        for square, exits in pieces.items():
            self.sheet.draw_path(self.game.ground.numbers[square], exits_named(exits))

    def item(self, name, squares, crosses=0):
        self.sheet.draw_item(self.kinds[name], self.game.ground.named(squares.split()))
        self.sheet.crosses[-1] = crosses

    def at(self, step, *args):
        self.state.frames(0)[-1:] = [(step, 0, args)]
        # A clone has no cached list of legal actions.
        return self.state.clone()

    def first(self, step, *args, level="normal"):
        state = self.at(step, *args)
        return state.name(0, paddock.bot(level, seed=1).choose(state, 0))

    def reason(self, action, step, *args):
        state = self.at(step, *args)
        return self.game.judge.reason(state, 0, state.parse(0, action))

    def worth(self, action, step, *args):
        """The mean of some playouts, with nothing left to do after this step."""
        self.state.frames(0)[1:] = [(step, 0, args)]
        state = self.state.clone()
        return fmean(self.game.judge.playout(state.sample(0, n), 0, state.parse(0, action)) for n in range(4))

    def draw_pen(self, species):
        kind, names = self.kinds[species], []
        for _ in range(kind.size):
            names.append(self.first(PEN, kind.index, self.game.ground.named(names)).removeprefix("pen "))
        self.item(species, " ".join(names))


def solo_mean(games, **options):
    game, scores = paddock.load("dinoworld", players=1, **options), []
    for seed in range(games):
        state, bot = game.new(seed), paddock.bot("normal", seed=seed)
        while not state.is_over:
            state.apply(0, bot.choose(state, 0))
        scores += state.scores()
    return fmean(scores)


def decisions(game, seed, slips=0.0):
    """Each position of a game of `normal` with some random moves, and the seat that is about to act."""
    state, bot, luck = game.new(seed), paddock.bot("normal", seed=seed), Random(seed)
    while not state.is_over:
        seat = luck.choice(state.to_act())
        yield state, seat
        state.apply(
            seat, luck.choice(state.legal(seat)) if luck.random() < slips else bot.choose(state, seat)
        )


def mean_lead(bot, rival, games):
    game, leads = paddock.load("dinoworld", players=2), []
    for seed in range(games):
        state, seat = game.new(seed), seed % 2
        play_out(state, {seat: bot(seed), 1 - seat: paddock.bot(rival, seed=seed + games)})
        leads.append(state.scores()[seat] - state.scores()[1 - seat])
    return fmean(leads)


def test_the_last_open_box_goes_to_the_number_that_suits_it_and_the_hint_says_so():
    taken = {kind.id: 7 + kind.index for kind in Park().kinds.values() if kind.id != "hotel"}
    park = Park(level=3, **taken)
    park.paths(f12="ns")
    assert park.first(PICK, 1, 6, 6) == "pick 6"
    assert park.reason("take 1 6 6", GROUP, 1, 6, 6).endswith("and nothing for the 1.")


def test_the_first_path_is_linked_to_the_entrance_and_leads_on():
    park = Park()
    assert park.first(PATHS, 1) == "path f12 ns"


def test_a_path_turns_towards_an_unconnected_pen():
    park = Park(level=3)
    park.paths(f12="ns")
    park.item("brachiosaurus", "b11 c11 d11 e11 b12 c12 d12 e12")
    assert park.first(PATHS, 4) in ("path f11 nsw", "path f11 esw")


def test_a_pen_leaves_the_last_open_end_alone():
    park = Park()
    park.paths(f12="ns")
    park.draw_pen("compsognathus")
    assert park.sheet.open_ends


def test_a_pen_is_connected_when_there_are_ends_to_spare():
    park = Park(level=2)
    park.paths(f12="nesw", f11="nesw", f10="nesw")
    park.draw_pen("stegosaurus")
    assert park.sheet.score().total == park.kinds["stegosaurus"].fame


def test_dice_are_added_for_a_far_better_item():
    park = Park(level=3, protoceratops=4, compsognathus=5, brachiosaurus=9)
    park.paths(f12="nesw", f11="nesw")
    assert park.first(GROUP, 4, 5) == "take 9"


@pytest.mark.parametrize("species", ["protoceratops", "compsognathus"])
def test_a_number_goes_to_whatever_the_box_makes_famous(edited, species):
    park = Park(box=edited(f"[dinosaurs.{species}]\nfame = 40\n"))
    park.paths(f12="nesw")
    assert park.first(ASSIGN, 6) == f"assign {species}"


@pytest.mark.parametrize(
    ("species", "squares", "lines", "line"),
    [
        ("tyrannosaurus", "e12 d12 c12 e11 d11 c11", (2, 3, 4), "line top"),
        ("brachiosaurus", "e12 d12 c12 b12 e11 d11 c11 b11", (2, 3, 4, 5, 6, 7, 8, 11, 12), "line bottom"),
    ],
)
def test_a_line_is_filled_to_guard_a_damaged_pen(species, squares, lines, line):
    park = Park(level=3)
    park.paths(f12="nesw")
    park.item(species, squares, crosses=1)
    park.sheet.lines = lines
    assert park.first(LINE) == line


def test_a_lookout_is_used_to_stop_an_escape():
    park = Park(level=3)
    park.paths(f12="nesw")
    park.item("tyrannosaurus", "e12 d12 c12 e11 d11 c11", crosses=1)
    park.item("lookout", "g12 h12")
    park.state.guarding, park.state.security_dice = True, (4, 4)
    assert park.first(GUARD, 4, 4).startswith("shift 4")


def test_ratings_ignore_what_a_rival_has_drawn_since_the_roll():
    game = paddock.load("dinoworld", players=2)
    state, bot = game.new(3), paddock.bot("normal", seed=3)
    while not state.is_over:
        if state.to_act() == [0, 1]:
            actions = state.legal(0)
            before = game.title.judge(game).rate(state.clone(), 0, actions)
            ahead = state.clone()
            ahead.sheets[1].empty, ahead.sheets[1].out_of_room = 0, True
            assert game.title.judge(game).rate(ahead, 0, actions) == before
        seat = state.to_act()[0]
        state.apply(seat, bot.choose(state, seat))


@pytest.mark.lengthy
def test_bots_at_one_table_give_their_numbers_to_different_items():
    game, alike = paddock.load("dinoworld", players=2), 0
    for seed in range(6):
        state = game.new(seed)
        play_out(state, {seat: paddock.bot("normal", seed=2 * seed + seat) for seat in range(2)})
        alike += state.sheets[0].boxes == state.sheets[1].boxes
    assert alike <= 2


@pytest.mark.parametrize("games", [8, pytest.param(300, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("name", "least"), [("A", 200), ("B", 190)])
@pytest.mark.lengthy
def test_the_solo_mean_is_high_on_both_maps(name, least, games):
    assert solo_mean(games, map=name) >= least


def test_the_bot_plays_well_on_an_edited_box(edited):
    text = """
        [maps.A]
        columns = 14
        rows = 10
        entrance = "n5"
        entrance_edge = "e"
        [dinosaurs.tyrannosaurus]
        fame = 2
        [dinosaurs.stegosaurus]
        fame = 24
    """
    assert solo_mean(6, box=edited(text)) >= 135


def test_a_beginner_connects_a_pen():
    park = Park(level=3)
    park.paths(f12="ns")
    park.item("brachiosaurus", "b11 c11 d11 e11 b12 c12 d12 e12")
    assert park.first(PATHS, 4, level="easy") in ("path f11 nsw", "path f11 esw")


@pytest.mark.parametrize(("level", "below", "games"), [("easy", "random", 4), ("normal", "easy", 12)])
@pytest.mark.lengthy
def test_a_level_leads_the_one_below(level, below, games):
    assert mean_lead(lambda seed: paddock.bot(level, seed=seed), below, games) > 15


def test_a_forecast_starts_near_a_usual_score_and_ends_at_the_real_one():
    game = paddock.load("dinoworld", players=1)
    start = game.new(2)
    end = start.clone()
    play_out(end, {0: paddock.bot("normal", seed=2)})
    assert 190 < game.judge.forecast(start, 0) < 270
    assert game.judge.forecast(end, 0) == end.scores()[0]
    assert game.judge.time_left(start) > 0.85
    assert game.judge.time_left(end) == 0


def test_walling_in_the_entrance_ruins_a_forecast():
    free, walled = Park(), Park()
    free.item("compsognathus", "a12 b12 c12")
    walled.item("compsognathus", "e12 f12 g12")
    assert walled.game.judge.forecast(walled.state, 0) < free.game.judge.forecast(free.state, 0) - 80


def test_every_prospect_has_a_fitted_weight_and_changes_nothing():
    game, names = paddock.load("dinoworld", players=2, map="B"), set()
    for state, seat in decisions(game, 1):
        if state.round % 3 == 0:
            before = state.to_json()
            names.update(game.judge.prospects(state, seat), game.judge.prospects(state, 1 - seat))
            assert 0 <= game.judge.time_left(state) <= 1
            assert state.to_json() == before
    assert names <= set(game.judge.tables["forecast"])


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("path f11 nsw", "Connects the Tyrannosaurus (+26) and leaves 1 open end."),
        ("path f11 ns", "Extends your paths and leaves 1 open end."),
        ("path f11 ne", "Puts the piece aside, unlinked, and leaves no open end."),
        ("path a1 ns", "Puts the piece aside, unlinked, and leaves 1 open end."),
    ],
)
def test_the_reason_for_a_path_is_true_of_a_poor_one_too(action, reason):
    park = Park(level=3)
    park.paths(f12="ns")
    park.item("tyrannosaurus", "e12 d12 c12 e11 d11 c11")
    assert park.reason(action, PATHS, 1, 2, 4) == reason


def test_the_reason_for_a_square_speaks_of_the_whole_pen():
    park = Park(level=2)
    park.paths(f12="nesw")
    kind = park.kinds["stegosaurus"].index
    assert park.reason("pen e12", PEN, kind, 0).startswith(
        "Is part of a pen that connects the Stegosaurus (+10)"
    )
    assert "path pieces from a connection" in park.reason("pen a1", PEN, kind, 0)


def test_the_reasons_for_numbers_name_what_they_give():
    park = Park(level=3, protoceratops=4, tyrannosaurus=9)
    park.paths(f12="nesw")
    park.item("visitor-center", "g12 h12 g11")
    rex = "the Tyrannosaurus (26 fame on 6 squares)"
    assert park.reason("take 9", GROUP, 4, 5) == f"Gives {rex}."
    assert park.reason("take 4 4", GROUP, 4, 4) == "Gives the Protoceratops (4 fame on 3 squares) twice."
    assert park.reason("pick 9", PICK, 4, 9).startswith(f"Gives {rex} first")
    assert park.reason("shift 3 up", GROUP, 3, 5).startswith("Lets you take ")
    assert "a number that under 1% of rolls of 3 dice offer" in park.reason("assign hotel", ASSIGN, 18)


def test_the_reasons_for_security_say_what_is_saved():
    park = Park(level=3)
    park.paths(f12="nesw")
    park.item("tyrannosaurus", "e12 d12 c12 e11 d11 c11", crosses=1)
    park.item("lookout", "g12 h12")
    park.sheet.lines = (2, 3, 4)
    assert park.reason("line top", LINE) == (
        "Guards your Tyrannosaurus pen from a total of 5, which comes on 11% of rolls."
    )
    park.state.guarding, park.state.security_dice = True, (4, 4)
    assert park.reason("shift 4 up", GUARD, 4, 4) == (
        "Makes the total 9, which does no damage. Left alone, the 8 lets 1 dinosaur escape (-28)."
    )


@pytest.mark.parametrize(
    ("players", "name", "slips"), [(1, "A", 0.0), (1, "B", 1.0), (3, "B", 0.1), (12, "A", 0.5)]
)
@pytest.mark.lengthy
def test_any_action_has_a_reason_and_a_price(players, name, slips):
    game, luck = paddock.load("dinoworld", players=players, map=name), Random(0)
    for state, seat in decisions(game, 5, slips):
        if luck.random() < 1 / players:
            action = luck.choice(state.legal(seat))
            reason = game.judge.reason(state.sample(seat, 1), seat, action)
            assert reason[0].isupper()
            assert reason.endswith(".")
            assert reason == game.judge.reason(state.sample(seat, 2), seat, action)
            assert abs(game.judge.playout(state.sample(seat, 1), seat, action)) < 500


def test_a_playout_prices_a_missed_connection_and_a_wall():
    park = Park(level=3)
    park.paths(f12="nesw", f11="ns", f10="nesw", f9="nesw")
    hotel = park.kinds["hotel"].index
    connected, far = (park.worth(f"build hotel {at} 0", BUILD, hotel) for at in ("g11", "a1"))
    assert 5 < connected - far < 25
    park = Park()
    assert park.worth("path f12 ns", PATHS, 1) - park.worth("path f12 ew", PATHS, 1) > 100


def test_a_playout_is_the_final_score_when_the_park_closes():
    park = Park(level=3)
    park.paths(f12="nesw")
    park.item("tyrannosaurus", "e12 d12 c12 e11 d11 c11", crosses=1)
    park.item("lookout", "g12 h12")
    park.sheet.breakouts, park.state.guarding, park.state.security_dice = 2, True, (4, 4)
    assert park.worth("accept", GUARD, 4, 4) == pytest.approx(-15)
    assert park.worth("shift 4 up", GUARD, 4, 4) > 0


def test_a_playout_does_not_depend_on_those_before_it():
    game = paddock.load("dinoworld", players=2)
    for state, seat in decisions(game, 4):
        if state.round == 7 and len(state.legal(seat)) > 1:
            for action in state.legal(seat)[:2]:
                judges = (game.judge, game.title.judge(game))
                assert len({judge.playout(state.sample(seat, 1), seat, action) for judge in judges}) == 1


@pytest.mark.parametrize("species", ["protoceratops", "compsognathus"])
def test_the_search_gives_a_number_to_whatever_the_box_makes_famous(edited, species):
    park = Park(level=2, box=edited(f"[dinosaurs.{species}]\nfame = 60\n"))
    park.paths(f12="nesw")
    state = park.at(ASSIGN, 6)
    assert state.name(0, Strong(1, budget=0.25).choose(state, 0)) == f"assign {species}"


@pytest.mark.slow
def test_a_small_search_leads_normal():
    assert mean_lead(lambda seed: Strong(seed, budget=0.05), "normal", 16) > 11


@pytest.mark.parametrize("players", [1, 3])
def test_a_rating_is_the_sum_of_its_named_terms(players):
    game, luck, steps = paddock.load("dinoworld", players=players), Random(1), set()
    for state, seat in decisions(game, 2, slips=0.05):
        step, legal = state.frames(seat)[-1][0], state.legal(seat)
        if step not in steps or luck.random() < 0.1:
            steps.add(step)
            actions = luck.sample(legal, min(len(legal), 6))
            terms = game.judge.terms(state.sample(seat, 1), seat, actions)
            ratings = game.judge.rate(state.sample(seat, 1), seat, actions)
            assert [sum(own.values()) for own in terms] == pytest.approx(ratings)
    assert steps >= {GROUP, ASSIGN, PEN, BUILD, PATHS}


def test_a_building_on_the_last_open_end_has_a_term_for_that():
    park = Park(level=3)
    park.paths(f12="ns")
    state = park.at(BUILD, park.kinds["security"].index)
    actions = [state.parse(0, f"build security {square} 0") for square in ("f11", "a1")]
    wall, aside = park.game.judge.terms(state, 0, actions)
    assert wall["no way out"] < -10
    assert aside["no way out"] == 0
    assert PASSED_OVER not in wall


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("name", ["A", "B"])
@pytest.mark.lengthy
def test_no_way_out_is_lost_while_a_quarter_of_the_map_is_empty(players, name):
    game = paddock.load("dinoworld", players=players, map=name)
    for seed in range(4):
        for state, seat in decisions(game, seed):
            sheet = state.sheets[seat]
            assert sheet.open_ends or sheet.empty.bit_count() < len(game.ground.names) / 4


def test_a_beginner_is_no_harder_for_training():
    game = paddock.load("dinoworld", players=2)
    untrained = JUDGE.judge(game, {name: table.guesses for name, table in JUDGE.tables.items()})
    for state, seat in decisions(game, 1):
        if state.round == 6:
            judges, legal = (game.judge, untrained), state.legal(seat)
            first, second = (judge.glance(state.sample(seat, 1), seat, legal) for judge in judges)
            assert first == second


def test_practice_at_layout_prefers_weights_that_connect_the_pens():
    game = paddock.load("dinoworld", players=2)
    trained = game.judge.tables
    careless = {**trained, "layout": {**trained["layout"], "connected": -10.0, "within reach": -10.0}}
    assert JUDGE.tables["layout"].practice(game, trained, careless, 1) > 50


def test_the_luck_of_a_security_roll_is_nothing_on_average():
    lucks = {}
    for dice in product(range(1, 7), repeat=2):
        park = Park(level=3)
        park.paths(f12="nesw")
        park.item("tyrannosaurus", "e12 d12 c12 e11 d11 c11")
        park.state.frames(0)[1:] = [(PATHS, 0, (1,))]
        before, after = park.state.clone(), park.state.clone()
        after.chance = Scripted([*map(str, dice), *"111"])
        action = after.parse(0, "path f11 ns")
        after.apply(0, action)
        (lucks[dice],) = JUDGE.luck(before, 0, action, after)
    assert fmean(lucks.values()) == pytest.approx(0, abs=1e-9)
    assert lucks[4, 4] < 0 < lucks[1, 1]
