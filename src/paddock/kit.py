"""All that a game in another package may import from Paddock. It is public: see docs/own-game.md."""

from paddock.engine.board import Board, Button, Line, Offers, Pick, Region, Tip, View
from paddock.engine.boxes import Box
from paddock.engine.boxschema import Id, Label, Part
from paddock.engine.chance import Chance, Stream
from paddock.engine.conformance import Nonconformity, conform
from paddock.engine.drafts import Question
from paddock.engine.errors import BrokenState
from paddock.engine.events import Event
from paddock.engine.game import Game
from paddock.engine.judge import Judge
from paddock.engine.measures import Component, Figure, Measured, Measures
from paddock.engine.migrations import Migration
from paddock.engine.state import State
from paddock.engine.steps import Args, Decision, Step, TurnEnd
from paddock.engine.title import Option, Title
from paddock.engine.zones import Zones

__all__ = [
    "Args",
    "Board",
    "Box",
    "BrokenState",
    "Button",
    "Chance",
    "Component",
    "Decision",
    "Event",
    "Figure",
    "Game",
    "Id",
    "Judge",
    "Label",
    "Line",
    "Measured",
    "Measures",
    "Migration",
    "Nonconformity",
    "Offers",
    "Option",
    "Part",
    "Pick",
    "Question",
    "Region",
    "State",
    "Step",
    "Stream",
    "Tip",
    "Title",
    "TurnEnd",
    "View",
    "Zones",
    "conform",
]
