"""Paddock: one rules engine behind a browser table, bots and a balance lab.

The names below are public, with the modules that docs/api.md names. All else is private and may change.
"""

from paddock import adapters
from paddock.bots import Bot, bot
from paddock.engine.display import DISPLAY as _DISPLAY
from paddock.engine.errors import IllegalAction
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.render.pictures import Picture as _Picture
from paddock.support.errors import BadInput
from paddock.titles.records.recorded_game import read_record
from paddock.titles.registry import load

_DISPLAY.picture = _Picture

__all__ = ["BadInput", "Bot", "Game", "IllegalAction", "State", "adapters", "bot", "load", "read_record"]
