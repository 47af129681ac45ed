"""The games on which the environments are tested."""

import pytest

from paddock.boxes.loading import find_box
from paddock.titles.registry import titles
from tests.helpers.games import BUILT_IN, GAMES

USUAL = [
    ("outback", {"players": 3}),
    ("dinoworld", {}),
    ("dinoworld", {"players": 2, "map": "B"}),
    ("dinogenics", {"scenario": 18, "players": 1}),
    ("dinogenics", {"mode": "full", "players": 3, "dino": 1}),
    *((game, {}) for game in GAMES if game not in BUILT_IN),
]
EVERY = [(title.name, options) for title in titles() for options in title.every_setting(find_box(title))]


def _cases(settings, mark):
    return [
        pytest.param(game, options, marks=mark, id="-".join(map(str, [mark.name, game, *options.values()])))
        for game, options in settings
    ]


usual = pytest.mark.parametrize(("game", "options"), _cases(USUAL, pytest.mark.lengthy))
every = pytest.mark.parametrize(
    ("game", "options"), _cases(USUAL, pytest.mark.lengthy) + _cases(EVERY, pytest.mark.slow)
)
