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


def at_a_roll_of_8(lives):
    """The 8 hits a sound pen, and a 9 would hit a Stegosaurus with so many lives. A Lookout has one use."""
    park = Park(level=3)
    park.paths(f12="nesw", f11="nesw")
    panel = park.game.parts.panel
    park.item(panel[8].id, " ".join(f"{column}1" for column in "abcdefgh"[: panel[8].size]))
    park.item(panel[9].id, "a12 b12 c12 d12 e12", crosses=panel[9].limit - lives)
    park.item("lookout", "g12 h12 i12", crosses=park.kinds["lookout"].limit - 1)
    park.state.guarding, park.state.security_dice = True, (4, 4)
    return teacher(park, GUARD, 4, 4)


def test_no_hint_spends_the_last_lookout_to_do_more_damage():
    reviewer = at_a_roll_of_8(lives=2)
    assert reviewer.played(["shift 4 up"]).actions == ["shift 4 up"]
    assert ["shift 4 up"] not in [hint.move.actions for hint in reviewer.hints()]
