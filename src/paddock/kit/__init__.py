"""What a game imports from Paddock. It is public: see docs/own-game.md. `extras` has provisional names."""

from paddock.boxes.loading import Box
from paddock.boxes.schema import Id, Label, Part
from paddock.conformance import Nonconformity, conform
from paddock.engine.chance import Chance, Stream
from paddock.engine.errors import BrokenState
from paddock.engine.events import Event
from paddock.engine.game import Game
from paddock.engine.migrations import Migration
from paddock.engine.state import State
from paddock.engine.steps import Args, Decision, Step, TurnEnd
from paddock.engine.undo import Question
from paddock.engine.zones import Zones
from paddock.titles.board import Board, Button, Line, Offers, Pick, Region, Tip, View
from paddock.titles.judge import Judge
from paddock.titles.measures import Component, Figure, Measured, Measures
from paddock.titles.title import Option, Title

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
