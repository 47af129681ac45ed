"""Tests choose their games by feature, so a feature that went missing would silently drop its tests."""

import tomllib
from pathlib import Path

from tests.helpers.games import BUILT_IN, WITH_DRAFTS, WITH_EDITOR, WITH_FIGURES, WITH_PRINTING, WITH_REASONS


def test_the_built_in_games_are_found_with_their_features():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    assert set(BUILT_IN) == set(project["project"]["entry-points"]["paddock.games"])
    assert set(BUILT_IN) <= set(WITH_DRAFTS) & set(WITH_EDITOR) & set(WITH_FIGURES) & set(WITH_REASONS)
    assert {"outback", "dinoworld"} <= set(WITH_PRINTING)
