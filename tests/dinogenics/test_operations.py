"""No cell of the table of operations is empty: each row is used as a box, a player, a bot and DiNO use it."""

import math
import random
from functools import cache

import pytest

from paddock.boxes.loading import box_from_document, find_box
from paddock.engine.steps import NOBODY, RUNS
from paddock.games.dinogenics import TITLE
from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.dino import play
from paddock.games.dinogenics.editor.effects import start
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.judge.features.effects import Effects
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.weights import GUESSES
from paddock.games.dinogenics.operations import OPERATIONS
from paddock.games.dinogenics.rules.effects.interpreter import run
from paddock.games.dinogenics.rules.model.goods import CREDIT
from paddock.games.dinogenics.text.wording import Wording

pytestmark = pytest.mark.parametrize("word", operation_kinds())
PERSON, DINO = 0, 1


@cache
def game_with_every_operation():
    """They are all in the effect of the Raptor, as the editor first offers them."""
    document = find_box(TITLE).document()
    scope = Scope(document, "species")
    operations = [start(scope, word) for word in operation_kinds()]
    document["species"]["raptor"]["effect"] = [{"when": "score", "do": operations}]
    return TITLE.open(box_from_document(TITLE, document), {"players": 2, "mode": "full", "dino": 1})


def node_for(word):
    (trigger,) = game_with_every_operation().parts.species_named["raptor"].triggers["score"]
    return next(node for node in trigger.do if node.written.op == word)


def first_turn():
    """The person and DiNO each have a dinosaur, and some credits."""
    game = game_with_every_operation()
    state = game.new(1)
    while state.frame(PERSON)[0].name != "turn":
        state.apply(PERSON, state.legal(PERSON)[0])
    for seat in (PERSON, DINO):
        state.parks[seat].goods[CREDIT] += 5
        play_out(state, seat, node_for("spawn"))
    return state


def play_out(state, seat, node):
    """Run one operation for a seat, with every question answered at random."""
    depth, luck = len(state.frames()), random.Random(1)
    state._asked = NOBODY  # It remembers the legal actions of the question that now has to wait.
    run(state, seat, [node], me=0)
    state.resume(seat)
    while len(state.frames()) > depth:
        step, asked, args = state.frames()[-1]
        assert step.prompt(state, asked, args)
        assert step.fits(args)
        state.apply(asked, luck.choice(state.legal(asked)))


def test_it_has_one_row(word):
    assert [kind.step.name for kind in OPERATIONS].count(word) == 1


def test_the_editor_offers_it_in_a_group(word):
    group, _, name = operation_kinds()[word].label.partition(": ")
    assert group
    assert name


@pytest.mark.parametrize("is_alone", [False, True])
def test_it_has_words(word, is_alone):
    phrase = Wording(game_with_every_operation().values, is_alone=is_alone).op(node_for(word).written)
    assert len(phrase.split()) > 1
    assert not set(phrase) & set("{}")


def test_a_bot_can_price_it(word):
    state = first_turn()
    assert math.isfinite(Effects(Outlook(state, PERSON, GUESSES), state).worth([node_for(word)], 0, 1.0))


def test_dino_has_an_answer_if_it_asks(word):
    kind = operation_kinds()[word]
    assert kind.dino is not (play.declines if kind.step.mode == RUNS else play.like_anyone)


@pytest.mark.parametrize("seat", [PERSON, DINO])
def test_it_runs_to_its_end(word, seat):
    state = first_turn()
    play_out(state, seat, node_for(word))
    assert state.frame(PERSON)[0].name == "turn"
    state.audit()
