"""Blunders whose cause is known, and moves that no hint may offer."""

from paddock.bots.hints import Teacher
from paddock.games.dinoworld.rules.acquisition import PEN
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.security import GUARD
from tests.dinoworld.test_judge import Park


def teacher(park, step, *args):
    park.state.frames(0)[1:] = [(step, 0, args)]
    return Teacher(park.state.clone(), 0, ["Ann"], 0.2)


def mistake(reviewer, *actions):
    return reviewer.mistake(reviewer.played(actions), 4)


def test_a_pen_on_the_last_way_out_is_blamed_for_that():
    park = Park()
    park.paths(f12="ns")
    reviewer = teacher(park, PEN, park.kinds["compsognathus"].index, 0)
    found = mistake(reviewer, "pen f11", "pen f10", "pen f9")
    assert (found.causes, sorted(found.played.targets)) == (["way out"], ["f10", "f11", "f9"])
    assert found.loss == "Covers your paths' last way out, so nothing more can be connected."
    assert found.gain == "Keeps a way out for your paths."
    assert found.cost > 50
    assert reviewer.hints()[0].reason.startswith("Keeps your last way out free")


def test_a_path_that_turns_into_a_pen_is_blamed_for_the_way_out():
    park = Park()
    park.paths(f12="ns")
    park.item("compsognathus", "f10 f9 f8")
    found = mistake(teacher(park, PATHS, 1), "path f11 ns")
    assert found.loss == "Closes your paths' last way out, so nothing more can be connected."


def at_a_roll_of_8(is_failing):
    """The 8 hits a sound or a failing pen, and a 9 would let a Stegosaurus out. A Lookout has one use."""
    park = Park(level=3)
    park.paths(f12="nesw", f11="nesw")
    panel = park.game.parts.panel
    park.item(panel[8].id, "a11 b11 c11 d11 e11 a10", crosses=panel[8].limit - 1 if is_failing else 0)
    park.item(panel[9].id, "g11 h11 i11 j11 k11", crosses=panel[9].limit - 1)
    park.item("lookout", "g12 h12 i12", crosses=park.kinds["lookout"].limit - 1)
    # In the last round, a pen that is saved stays saved.
    park.sheet.out_of_room = is_failing
    park.state.guarding, park.state.security_dice = True, (4, 4)
    return teacher(park, GUARD, 4, 4)


def test_no_hint_spends_the_last_lookout_to_do_more_damage():
    reviewer = at_a_roll_of_8(is_failing=False)
    assert reviewer.played(["shift 4 up"]).actions == ["shift 4 up"]
    assert ["shift 4 up"] not in [hint.move.actions for hint in reviewer.hints()]


def test_a_breakout_that_a_shift_would_have_stopped_is_the_cause():
    found = mistake(at_a_roll_of_8(is_failing=True), "accept")
    assert (found.better.actions, "break" in found.loss) == (["shift 4 down"], True)
