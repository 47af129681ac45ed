"""A sketch has its own copy of the rules that need no map. These hold it to the real ones."""

from random import Random
from statistics import fmean

import pytest

import paddock
from paddock.games.dinoworld.judge.sketches.dice import offer_of
from paddock.games.dinoworld.judge.sketches.habits import habits_for
from paddock.games.dinoworld.judge.sketches.playing import dice_for, play_out, practice
from paddock.games.dinoworld.judge.sketches.sketch import ROLES, Sketch, outline_of
from paddock.games.dinoworld.judge.sketches.tracing import traced
from paddock.games.dinoworld.rules.breakouts import strike
from tests.dinoworld.table import Park, Table
from tests.dinoworld.test_judge import decisions, solo_mean

BOXES = ["house-2", "house-3"]
# With no luck, an escape in a sketch damages no other pen.
ALONE = 0


def follow(sketch, event):
    """Does to the sketch what an event says was done to the sheet."""
    parts, facts = sketch.outline.parts, event["facts"]
    if event["kind"] == "assign":
        sketch.write(facts["value"], parts.by_id[facts["item"]])
    elif event["kind"] == "item":
        sketch.draw_item(parts.by_id[facts["item"]])
    elif event["kind"] == "line":
        sketch.fill_line(sketch.outline.lines[facts["total"]].end)
    elif event["kind"] == "path":
        sketch.draw_paths(1)


def pens_of(sketch):
    return sorted((pen.kind.id, pen.lives) for pen in sketch.pens)


@pytest.mark.parametrize("box", BOXES)
@pytest.mark.parametrize("seed", range(4))
def test_a_sketch_that_makes_a_parks_moves_keeps_its_numbers_room_lines_and_level(box, seed):
    game, luck = paddock.load("dinoworld", box, players=1), Random(seed)
    state, parts = game.new(seed), game.parts
    sheet, bot = state.sheets[0], paddock.bot("easy", seed)
    sketch = Sketch(outline_of(parts), sheet.empty.bit_count())
    # Whether an item fits in the last of the room is a matter of the map.
    while not state.is_over and sketch.room >= max(sketch.outline.least_room):
        state.events, level, round_number = [], state.level, state.round
        state.apply(0, luck.choice(state.legal(0)) if luck.random() < 0.3 else bot.choose(state, 0))
        for event in state.events:
            if event["kind"] == "roll" and level < parts.top_level:
                assert sketch.has_filled(level) == (len(event["facts"]["dice"]) > level)
                level = len(event["facts"]["dice"])
            follow(sketch, event)
        assert (sketch.room, sketch.boxes) == (sheet.empty.bit_count(), sheet.boxes)
        assert sketch.open_boxes(state.level) == sheet.open_boxes(state.level)
        for value in range(1, len(sketch.kind_for)):
            assert sketch.kind_for[value] is sheet.kind_for(value)
        for total in parts.odds:
            assert sketch.exposed(total) is (None if total in sheet.lines else parts.panel[total])
    assert round_number > 5


@pytest.mark.parametrize("name", Table(box="house-3").game.parts.by_id)
def test_an_item_brings_a_sketch_what_it_brings_a_park_once_connected(name):
    table = Table(Park("nesw", "f12"), box="house-3")
    sheet, parts = table.state.sheets[0], table.game.parts
    sketch, kind = traced(sheet, 0.0), parts.by_id[name]
    sketch.draw_item(kind)
    sheet.draw_item(
        kind, parts.ground.named(f"f{11 - n}" if n < 4 else f"g{15 - n}" for n in range(kind.size))
    )
    assert (sketch.score(), sketch.room) == (sheet.score().total, sheet.empty.bit_count())
    for ability in ("shift-acquisition", "shift-security", "extra-path"):
        assert sketch.uses[ROLES.index(ability)] == kind.limit * len(sheet.usable(ability))
    assert pens_of(sketch) == [(name, kind.limit)] * kind.is_pen


@pytest.mark.parametrize("box", BOXES)
def test_a_security_roll_does_to_a_sketch_what_it_does_to_a_park_without_cascades(box):
    game, seen = paddock.load("dinoworld", box, players=1), set()
    for seed in range(5):
        sheets = {state.round: state.sheets[0].copy() for state, _ in decisions(game, seed, slips=0.3)}
        for sheet in sheets.values():
            # So that some parks are one escape from closing.
            sheet.breakouts = max(sheet.breakouts, seed % 3)
            for total in game.parts.odds:
                sketch, after = traced(sheet, 0.0), sheet.copy()
                escapes = strike(after, sheet.threatened(total))
                if any(escape.damaged for escape in escapes):
                    continue
                if species := sketch.exposed(total):
                    sketch.strike(species, ALONE)
                assert (sketch.score(), sketch.breakouts) == (after.score().total, after.breakouts)
                assert sketch.has_ended == (after.is_closed or after.out_of_room)
                assert pens_of(sketch) == pens_of(traced(after, 0.0))
                seen.add((bool(escapes), after.is_closed))
    assert seen >= {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize("seed", range(12))
def test_a_roll_offers_a_sketch_what_the_rules_allow(seed):
    dice = Random(seed).choices(range(1, 7), k=1 + seed % 3)

    def rolled():
        return Table(Park("V1 V1 . / V1 . . / ne ew sw", "d10"), level=len(dice)).roll(*dice)

    def takes(table):
        return {tuple(map(int, reversed(values.split()))) for values in table.legal("take")}

    offer = offer_of(tuple(sorted(dice)), 6)
    shifted = [takes(rolled().play(f"shift {shift}")) for shift in rolled().legal("shift")]
    assert set(offer.plain) == takes(rolled())
    assert set(offer.shifted) == set().union(*shifted) - takes(rolled())


@pytest.mark.parametrize(("games", "within"), [(20, 35), pytest.param(300, 12, marks=pytest.mark.slow)])
@pytest.mark.lengthy
def test_sketches_score_like_real_parks(games, within):
    game = paddock.load("dinoworld", players=1)
    habits, dice = habits_for(game.parts, game.judge.tables["numbers"]), dice_for(1, 10 * games)
    parks = [traced(game.new(0).shown[0], 1.0) for _ in range(10 * games)]
    for number, park in enumerate(parks):
        play_out([park], habits, 1, dice, number)
    assert fmean(park.score() for park in parks) == pytest.approx(solo_mean(games), abs=within)


@pytest.mark.parametrize("players", [1, 12])
def test_practice_prefers_the_trained_weights_to_a_love_of_escapes(players):
    game = paddock.load("dinoworld", players=players)
    trained = game.judge.tables
    reckless = {"numbers": {**trained["numbers"], "escape": -500.0, "pens protected": -1.0}}
    assert practice(game, trained, trained, 1) == 0
    assert practice(game, trained, reckless, 1) == pytest.approx(-practice(game, reckless, trained, 1))
    assert practice(game, trained, reckless, 1) > 0
