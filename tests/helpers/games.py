"""The names of the installed games, from the registry, and of those that have what a test needs."""

import pytest

import paddock
from paddock.engine.steps import ENDS_TURN
from paddock.titles.judge import Judge
from paddock.titles.registry import titles


def games_where(has_feature):
    return [title.name for title in titles() if has_feature(title)]


def _confirms_turns(title):
    return any(step.mode == ENDS_TURN for step in paddock.load(title.name).steps.values())


GAMES = games_where(lambda title: True)
# Paddock's own games, of which the repository keeps playthroughs, old saves and pinned figures.
BUILT_IN = games_where(lambda title: title.schema.__module__.startswith("paddock.games."))
WITH_DRAFTS = games_where(_confirms_turns)
# No step of Outback's can be undone but the last of a turn.
UNDO_IN_MID_TURN = ["dinoworld", "dinogenics"]
WITH_EDITOR = games_where(lambda title: title.editor)
WITH_FIGURES = games_where(lambda title: (title.folder / "board" / "figures.toml").is_file())
WITH_PADS = games_where(lambda title: title.pads)
WITH_PRINTING = games_where(lambda title: title.printable)
WITH_REASONS = games_where(lambda title: type(paddock.load(title.name).judge).reason is not Judge.reason)

every_game = pytest.mark.parametrize("game", GAMES)
every_game_with_drafts = pytest.mark.parametrize("game", WITH_DRAFTS)


def slow_but(name, names):
    """Parameters of which only `name` is in the default tier."""
    return [pytest.param(each, marks=() if each == name else pytest.mark.slow) for each in names]
