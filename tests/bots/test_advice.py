"""What holds of hints and reviews in every game and mode, and in a game with no judge."""

import re
from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random

import pytest

import paddock
from paddock.bots.explaining import chief_causes
from paddock.bots.hints import Teacher
from paddock.boxes.loading import find_box
from paddock.engine.undo import DraftedGame
from paddock.titles.adviser import Cause, Phrases, causes_of
from paddock.titles.judge import Judge
from paddock.titles.plain_board import PlainBoard
from tests.helpers.games import BUILT_IN, GAMES, WITH_REASONS
from tests.helpers.pig import UNJUDGED

NAMES = ["Ann", "Bo", "Cy", "Di"]
BUDGET = 0.05
# How many positions are taken from a game.
POSITIONS = {"dinogenics": 16, "no judge": 6}
USUAL_POSITIONS = 30
SETTINGS = [
    *((name, (("players", 2),)) for name in GAMES),
    ("outback", (("players", 4),)),
    ("dinoworld", (("players", 1),)),
    ("dinogenics", (("players", 3), ("mode", "full"), ("dino", 1))),
    ("dinogenics", (("scenario", "18"),)),
    ("no judge", ()),
]
every_setting = pytest.mark.parametrize("setting", SETTINGS, ids=str)
# Terms that say only that a move got no close look, or that vary the bots' play.
UNSPOKEN = {"passed over", "whim"}


def unjudged():
    return replace(UNJUDGED, board=PlainBoard).open(find_box(UNJUDGED), {"players": 2})


@cache
def positions(setting):
    """Some decisions of each kind from a game of `easy` with a few random moves, and the seat of each."""
    name, options = setting
    game = unjudged() if name == "no judge" else paddock.load(name, **dict(options))
    state, bot, luck, by_step = game.new(1), paddock.bot("easy", 1), Random(1), {}
    while not state.is_over:
        seat = luck.choice(state.to_act())
        actions = state.for_bots(seat)
        if len(actions) > 1:
            by_step.setdefault(state.frame(seat)[0].name, []).append((state.clone(), seat))
        is_random = name == "no judge" or luck.random() < 0.1
        state.apply(seat, luck.choice(actions) if is_random else bot.choose(state, seat))
    # Rare kinds of decision get more than their share.
    shuffled = [luck.sample(own, len(own)) for own in by_step.values()]
    ranked = [((at + 1) / len(own) ** 0.6, it) for own in shuffled for at, it in enumerate(own)]
    ranked.sort(key=lambda pair: pair[0])
    return [it for _, it in ranked[: POSITIONS.get(name, USUAL_POSITIONS)]]


def teacher(state, seat):
    return Teacher(state, seat, NAMES[: state.game.players], BUDGET)


@cache
def hinted(setting):
    return [(state, seat, teacher(state, seat).hints()) for state, seat in positions(setting)]


def random_run(state, seat, luck):
    drafted, final, run = DraftedGame(state), [], []
    while not final and len(run) < 12:
        own = drafted.draft(seat).state
        run.append(own.name(seat, luck.choice(own.for_bots(seat))))
        drafted, final = drafted.play(seat, run[-1:], confirms=False)
    return run


def mistakes(setting):
    """What a review finds of a random move in each position, with the hints there."""
    luck = Random(2)
    for state, seat, hints in hinted(setting):
        reviewer = teacher(state, seat)
        if mistake := reviewer.mistake(reviewer.played(random_run(state, seat, luck)), 2):
            yield mistake, hints


@pytest.mark.lengthy
@every_setting
def test_hints_are_close_to_the_best_say_how_close_and_can_be_played(setting):
    for state, seat, hints in hinted(setting):
        assert len({tuple(sorted(hint.move.actions)) for hint in hints}) == len(hints) > 0
        gaps = [hint.behind for hint in hints]
        assert gaps == sorted(gaps)
        assert gaps[0] == 0 <= gaps[-1] <= state.game.judge.adviser().close
        for hint in hints[1:]:
            assert re.fullmatch(r"About as good\.|(Under a point|About \d points?) behind\.", hint.standing)
        for hint in hints:
            DraftedGame(state).play(seat, hint.move.actions)
            assert hint.reason.endswith(".") or setting[0] not in WITH_REASONS


@pytest.mark.lengthy
@every_setting
def test_hints_owe_nothing_to_secrets_or_to_chance(setting):
    for state, seat, hints in hinted(setting)[::2]:
        sent = state.game.from_json(state.sample(seat, 5).to_json())
        assert teacher(sent, seat).hints() == hints


@pytest.mark.lengthy
@every_setting
def test_the_next_hint_keeps_to_the_plan_unless_something_new_is_seen(setting):
    followed = 0
    for state, seat, hints in hinted(setting):
        for hint in (hints[0], *hints[1:][-1:]):
            drafted, final = DraftedGame(state).play(seat, hint.move.actions, confirms=False)
            if not final:
                followed += 1
                following = teacher(drafted.draft(seat).state, seat).hints()[0]
                assert hint.move.actions + following.plan == hint.plan
    assert followed or setting[0] not in ("dinogenics", "dinoworld")


@pytest.mark.lengthy
@every_setting
def test_a_review_finds_no_fault_with_a_hint(setting):
    for state, seat, hints in hinted(setting):
        reviewer = teacher(state, seat)
        played = reviewer.played(hints[-1].plan)
        assert played == hints[-1].move
        assert reviewer.mistake(played, 2) is None


@pytest.mark.lengthy
@every_setting
def test_a_review_prefers_the_first_hint_and_has_words_for_every_feature(setting, monkeypatch):
    wordless = set()

    def noting(one, other, weights, phrases):
        wordless.update({*one, *other} - phrases.keys() - UNSPOKEN)
        return causes_of(one, other, weights, phrases)

    if setting[0] in BUILT_IN:
        words = import_module(f"paddock.games.{setting[0]}.text.advice")
        monkeypatch.setattr(words, "causes_of", noting, raising=False)
    found = list(mistakes(setting))
    for mistake, hints in found:
        assert mistake.better == hints[0].move
        assert re.fullmatch(r"[A-Z].{8,200}\.", mistake.loss)
    assert wordless == set()
    if setting[0] in BUILT_IN:
        assert sum(bool(mistake.causes) for mistake, _ in found) > len(found) / 3


def test_a_cause_is_named_only_if_the_causes_account_for_the_difference():
    causes = [Cause("a", -6.0, ""), Cause("b", -1.0, ""), Cause("c", -5.0, ""), Cause("d", 2.0, "")]
    assert [cause.name for cause in chief_causes(causes, -12.0)] == ["a", "c"]
    assert chief_causes(causes, -106.0) == chief_causes(causes, 3.0) == []


@pytest.mark.parametrize("weight", [2.0, -2.0])
def test_words_follow_a_features_amount_whatever_the_sign_of_its_weight(weight):
    phrases = {"beds": Phrases("room", "has more beds", "has fewer beds")}
    found = causes_of({"beds": 5.0}, {"beds": 2.0}, {"beds": weight}, phrases)
    assert found == [Cause("room", 3 * weight, "has more beds")]


def with_pot(pot):
    state = unjudged().new(1)
    state.pot = pot
    return state


def test_with_no_judge_a_hint_names_a_sure_gain_and_a_review_makes_up_no_cause():
    reviewer = Teacher(with_pot(70), 0, NAMES[:2])
    (hint,) = reviewer.hints()
    assert (hint.move.actions, hint.reason) == (["bank"], "Scores 70 points at once.")
    mistake = reviewer.mistake(reviewer.played(["roll"]), 8)
    assert (mistake.causes, mistake.loss) == ([], "Does worse when the bot plays on from both moves.")


def test_a_judges_own_reason_is_the_hints():
    class Talker(Judge):
        def reason(self, sample, seat, action):
            return f"It is time to {sample.name(seat, action)}."

    state = with_pot(70)
    state.game.judge = Talker()
    hint = Teacher(state, 0, NAMES[:2]).hints()[0]
    assert hint.reason == f"It is time to {hint.move.actions[0]}."
