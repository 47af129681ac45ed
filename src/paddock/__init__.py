"""Paddock: one rules engine behind a browser table, bots and a balance lab.

The names below are public, with the modules that docs/api.md names. All else is private and may change.
"""

from paddock.bots import Bot, bot
from paddock.engine.errors import BadInput, IllegalAction
from paddock.engine.game import Game
from paddock.engine.registry import load
from paddock.engine.state import State

__all__ = ["BadInput", "Bot", "Game", "IllegalAction", "State", "bot", "load"]
