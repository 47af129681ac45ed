"""Effects that are applied by hand."""

import random
from functools import partial

import pytest

import paddock
from paddock.bots import LEVELS, frugal
from paddock.bots.hints import Teacher
from paddock.conformance import QUICK, conform
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.games.dinogenics.rules.effects.manual_steps import MOST_DINOSAURS
from paddock.games.dinogenics.rules.effects.op_manual import MOST_STEPS
from paddock.render.board_renderer import renderer_of
from tests.dinogenics.edits import BY_HAND, edited
from tests.dinogenics.table import Park, Table, load
from tests.dinogenics.test_board import NAMES, offers, region

MANUAL = '{ op = "manual", text = "Do it." }'


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return edited(tmp_path_factory.mktemp("boxes"), *BY_HAND)


@pytest.fixture
def at_farm(box):
    return lambda *parks, **more: Table(*parks, box=box, **more).play("worker farm")


def log(table):
    board = renderer_of(table.game).board
    return [board.line(event, NAMES).text for event in table.heard(seat=1)]


def test_the_text_is_the_owners_and_says_that_it_is_applied_by_hand(box):
    text = load(box).wording.text
    assert text("locations", "farm") == "Apply by hand: “Gain <b>2</b> goats & a dinosaur”."
    assert text("facilities", "museum") == "At game end, apply by hand: “Score your fossils”."
    assert text("manipulations", "black-market") == "Your rivals each apply by hand: “Count your dinosaurs!”."


@pytest.mark.parametrize(
    ("operation", "cause"),
    [
        ('{ op = "manual" }', "manual needs text"),
        ('{ op = "manual", text = "  " }', "at least 1 character"),
        (f'{{ op = "manual", text = "{"x" * 301}" }}', "at most 300 characters"),
        ('{ op = "repair", text = "x" }', "repair takes no text"),
    ],
)
def test_a_bad_text_is_refused(tmp_path, operation, cause):
    with pytest.raises(paddock.BadInput, match=cause):
        paddock.load("dinogenics", edited(tmp_path, f"locations.farm.do = [{operation}]"))


def test_only_a_box_with_a_manual_effect_has_its_actions_and_they_come_last(box):
    usual, ours = load(mode="full"), load(box, mode="full")
    assert ours.actions[: len(usual.actions)] == usual.actions
    assert {name.split()[0] for name in ours.actions[len(usual.actions) :]} == {"hand", "spawn", "lift"}
    assert usual.by_hand() == []


def test_only_components_in_play_are_named(box):
    core = ["Black Market", "Farm", "Museum", "Raptor"]
    assert load(box, mode="core").by_hand() == core
    assert load(box, mode="full").by_hand() == sorted([*core, "Megalodon", "Pilot"])


def test_goods_and_cards_change_hands_and_each_step_is_logged(at_farm):
    table = at_farm(Park(hand="raptor stegosaurus", credits=1), boneyard="triceratops")
    table.play("hand gain credit 5", "hand pay credit 1", "hand draw manip 1")
    table.play("hand discard dna 1", "discard raptor", "hand take boneyard", "take triceratops", "done")
    assert (table[0].credits, table[0].hand, len(table[0].manips)) == (5, ["stegosaurus", "triceratops"], 1)
    assert table.turn == 1
    assert log(table)[1:] == [
        "Ann began to apply Farm by hand.",
        "Ann gained 5 credits by hand.",
        "Ann paid 1 credit by hand.",
        "Ann chose to draw 1 Manipulation card by hand.",
        "Ann drew 1 Manipulation card.",
        "Ann chose to discard 1 DNA card by hand.",
        "Ann discarded Raptor.",
        "Ann chose to take a card from the Boneyard by hand.",
        "Ann took Triceratops from the Boneyard.",
        "Ann finished Farm: “Gain <b>2</b> goats & a dinosaur”.",
    ]


def test_a_step_that_cannot_be_taken_says_why(at_farm):
    table = at_farm(Park(credits=4))
    assert table.refusal("hand pay credit 5").endswith("You need 5 credits.")
    assert table.refusal("hand repair facility").endswith("You have no facility to repair.")
    assert table.refusal("hand move dinosaur").endswith("You have nothing to move.")


def test_a_discount_leaves_a_payment_by_hand_whole(tmp_path):
    sale = 'news.N10.effect = [{ modifier = "price", what = "any", n = -1 }]'
    table = Table(Park(credits=3), box=edited(tmp_path, *BY_HAND, sale), news="N10")
    assert table.play("worker farm", "hand pay credit 1")[0].credits == 2


def test_dinosaurs_are_placed_moved_and_removed(at_farm):
    table = at_farm(Park("c1:A a4:B")).play("hand place dinosaur", "spawn triceratops", "place c1")
    table.play("hand move dinosaur", "move triceratops c1", "place a4", "done")
    assert table[0].dinosaurs == ["triceratops a4"]
    assert (table.play("hand remove dinosaur")[0].dinosaurs, table.step) == ([], "manual")


def test_a_facility_is_placed_free_and_keeps_its_damage_when_it_moves(at_farm):
    table = at_farm(Park(), stacks=["biodome museum"]).play("hand place facility", "build biodome from 2")
    table.play("site a1", "hand damage facility", "hand move facility", "lift a1", "site b2")
    assert table[0].facilities == {"b2": "biodome!"}
    assert log(table)[-1] == "Ann moved the Biodome from a1 to b2."
    assert table.play("hand repair facility")[0].facilities == {"b2": "biodome"}
    assert table.play("hand remove facility")[0].facilities == {}


def test_an_end_effect_is_applied_before_the_game_is_over(box):
    table = Table(Park("d1:museum"), Park("d1:basic-hotel"), box=box, season=7).next_season()
    before = table.state.scores()
    assert (table.turn, table.prompt) == (0, "Museum: apply its effect by hand.")
    assert table.play("hand gain vp 5", "done").step == "over"
    assert table.state.scores() == [before[0] + 5, before[1]]


def test_an_encore_repeats_an_end_effect_by_hand(tmp_path):
    box = edited(tmp_path, *BY_HAND, 'locations.ferry.do = [{ op = "encore" }]')
    table = Table(Park(specialists="pilot"), box=box).play("worker ferry")
    assert table.prompt == "Pilot: apply its effect by hand."


def test_effects_that_set_each_other_off_share_one_allowance_of_steps(at_farm):
    table = at_farm(Park()).play("hand place dinosaur", "spawn raptor", "place a1")
    assert table.prompt.startswith("Raptor")
    assert table.play(*["hand gain goat 1"] * (MOST_STEPS - 1)).legal() == {"done"}
    assert table.play("done").legal() == {"done"}
    assert table.prompt == f"Farm: one effect can take only {MOST_STEPS} steps by hand."


def test_a_crowded_park_takes_no_more_dinosaurs_by_hand(at_farm):
    assert not at_farm(Park(f"a1:triceratops*{MOST_DINOSAURS - 1}")).refusal("hand place dinosaur")
    assert at_farm(Park(f"a1:triceratops*{MOST_DINOSAURS}")).refusal("hand place dinosaur")


def test_a_step_can_be_undone_until_it_draws_a_card(at_farm):
    state = at_farm(Park()).state
    state.chance = seeded(0)
    drafted, final = DraftedGame(state).play(0, ["hand gain vp 5"])
    assert (final, drafted.draft(0).state.scores()[0]) == ([], 5)
    assert drafted.undo(0).draft(0).state.scores()[0] == 0
    assert len(drafted.play(0, ["hand draw dna 1"])[1]) == 2


def test_a_game_is_saved_in_the_middle_of_a_step(at_farm):
    table = at_farm(Park("a1:biodome")).play("hand gain goat 1", "hand move facility", "lift a1")
    loaded = table.game.from_json(table.state.to_json())
    for state in (loaded, table.state):
        state.apply(0, state.parse(0, "site b2"))
    assert loaded.view(0) == table.view(0)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("steps", [[], ["hand place dinosaur"]])
def test_every_bot_skips(at_farm, level, steps):
    state = at_farm(Park("c1:A")).play(*steps).state
    assert {state.name(0, paddock.bot(level, seed).choose(state, 0)) for seed in range(5)} == {"done"}


def test_a_search_sees_no_gain_in_it(tmp_path):
    box = edited(tmp_path, f"locations.farm.do = [{MANUAL}]", 'locations.ferry.do = [{ op = "repair" }]')
    state = Table(Park("c1:A"), box=box).state.sample(0, 0)
    actions = [state.parse(0, "worker farm"), state.parse(0, "worker ferry")]
    by_hand, idle = state.game.judge.rate(state, 0, actions)
    assert by_hand == idle


def test_a_hint_skips_and_a_review_finds_no_fault(at_farm):
    teacher = Teacher(at_farm(Park(vp=5)).state, 0, NAMES)
    (hint,) = teacher.hints()
    assert (hint.move.actions, "by hand" in hint.reason) == (["done"], True)
    assert teacher.mistake(teacher.played(["hand pay vp 5"]), 2) is None


def test_dino_skips(box):
    table = Table(Park(hand="black-market"), box=box, dino=1).play("worker uplink", "play black-market")
    assert "Bo skipped what Black Market does by hand." in log(table)
    assert table.heard("manual") == []


def test_the_player_gets_the_controls_and_the_others_the_text(at_farm):
    table, text = at_farm(Park(credits=3)), "Gain &lt;b&gt;2&lt;/b&gt; goats &amp; a dinosaur."
    assert text in region(table, "manual")
    assert (region(table, "manual", 1), region(table, "reminder")) == ("", "")
    assert text in region(table, "reminder", 1)
    assert text in region(table.play("hand place dinosaur"), "reminder")


@pytest.mark.lengthy
def test_every_step_is_offered_on_the_page_and_has_its_lines(at_farm):
    park = Park("c1:A+triceratops a1:biodome d1:basic-hotel!", "raptor*2", credits=9, reserve=2)
    table, luck = at_farm(park, market="raptor", boneyard="raptor", display="liaison"), random.Random(0)
    start, renderer = table.state, renderer_of(table.game)
    for first in sorted(table.legal() - {"done"}):
        table.state = start.sample(0, 0)
        table.state.events, action = [], first
        while True:
            table.state.apply(0, table.state.parse(0, action))
            offered = offers(table)
            page = "".join(map(renderer.draw, renderer.board.regions(table.view(0), 0, NAMES).values()))
            assert all(page.count(f'data-target="{target}"') == 1 for target in offered.picks)
            runs = [offer.actions for offer in (*offered.picks.values(), *offered.buttons)]
            assert {run[0] for run in runs} == table.legal()
            if table.step == "manual":
                break
            action = luck.choice(sorted(table.legal() - {"done"}) or ["done"])
        assert "by hand" in log(table)[1]


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"mode": "core"}, {"mode": "full", "dino": 1}], ids=str)
def test_a_box_with_manual_effects_conforms(box, options):
    conform(load(box, **options), [0], QUICK, [partial(frugal, level) for level in LEVELS])
