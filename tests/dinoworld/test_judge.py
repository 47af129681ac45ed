from statistics import fmean

import pytest

import paddock
from benchmarks import dinoworld_balance as balance
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP, LINE, PEN
from paddock.games.dinoworld.rules.ground import exits_named
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.security import GUARD
from paddock.lab.matches import play_out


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

    def first(self, step, *args):
        self.state.frames(0)[-1:] = [(step, 0, args)]
        # A clone has no cached list of legal actions.
        state = self.state.clone()
        return state.name(0, paddock.bot("normal", seed=1).choose(state, 0))

    def draw_pen(self, species):
        kind, names = self.kinds[species], []
        for _ in range(kind.size):
            names.append(self.first(PEN, kind.index, self.game.ground.named(names)).removeprefix("pen "))
        self.item(species, " ".join(names))


def edited_box(tmp_path, text):
    path = tmp_path / "edited.toml"
    path.write_text(f'[box]\ngame = "dinoworld"\nextends = "house-1"\n{text}')
    return path


def solo_mean(games, **options):
    game, scores = paddock.load("dinoworld", players=1, **options), []
    for seed in range(games):
        state, bot = game.new(seed), paddock.bot("normal", seed=seed)
        while not state.is_over:
            state.apply(0, bot.choose(state, 0))
        scores += state.scores()
    return fmean(scores)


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
def test_a_number_goes_to_whatever_the_box_makes_famous(tmp_path, species):
    park = Park(box=edited_box(tmp_path, f"[dinosaurs.{species}]\nfame = 40\n"))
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
@pytest.mark.parametrize(("name", "least"), [("A", 135), ("B", 125)])
@pytest.mark.lengthy
def test_the_solo_mean_is_high_on_both_maps(name, least, games):
    assert solo_mean(games, map=name) >= least


def test_the_bot_plays_well_on_an_edited_box(tmp_path):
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
    assert solo_mean(6, box=edited_box(tmp_path, text)) >= 135


@pytest.mark.parametrize(("rival", "least"), [(balance.RANDOM, 6), (balance.CARELESS, 5)])
@pytest.mark.lengthy
def test_the_bot_beats_weaker_players_from_either_seat(rival, least):
    assert sum(balance.play((balance.NORMAL, rival), 1, number).won for number in range(6)) >= least


@pytest.mark.parametrize("ability", balance.ABILITIES)
@pytest.mark.lengthy
def test_the_benchmark_can_deny_each_ability(ability):
    def is_used(policy, seed):
        state, player = balance.game_for(1).new(seed), balance.Player(policy, seed)
        sheet = state.sheets[0]
        while not state.is_over:
            state.apply(0, player.choose(state, 0))
        if ability == "fill-line":
            return bool(sheet.lines)
        # Only an escape can cross a building that is not used.
        items = zip(sheet.items, sheet.crosses, strict=True)
        return any(item.kind.ability == ability and crosses > sheet.breakouts for item, crosses in items)

    seed = next(seed for seed in range(50) if is_used(balance.NORMAL, seed))
    assert not is_used(balance.Policy(denied=ability), seed)
