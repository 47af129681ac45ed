"""What the lab measures in a game of Welcome to DinoWorld."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.position import Position
from paddock.kit import Component, Event, Figure, Measured, Measures

# About 25 to 40 minutes at a table.
USUAL_ROUNDS: Final = range(14, 25)


class DinoWorldMeasures(Measures):
    def __init__(self, game: DinoWorld) -> None:
        super().__init__(game)
        kinds, top = game.parts.kinds, game.parts.top_level
        self.unit = "round"
        self.endings = {"out-of-room": "A park is out of room", "closed": "A park is closed by breakouts"}
        self.components = {
            kind.id: Component("Dinosaurs drawn" if kind.is_pen else "Buildings drawn", kind.title)
            for kind in sorted(kinds, key=lambda kind: not kind.is_pen)
        }
        self.figures = {
            "usual-length": Figure("Pace", f"Games of {USUAL_ROUNDS[0]} to {USUAL_ROUNDS[-1]} rounds", True),
            "top-level": Figure("Pace", f"Games that reach level {top}", True),
            "top-level-rounds": Figure("Pace", f"Rounds at level {top}, once it is reached"),
            "breakouts": Figure("Parks", "Breakouts a sheet"),
            **{f"copies.{kind.id}": Figure("Copies drawn on a sheet", kind.title) for kind in kinds},
        }

    def measure(self, state: Position, events: Sequence[Event], decisions: int) -> Measured:
        parts, sheets = state.rules.parts, state.sheets
        level, top_rounds = 1, 0
        for event in events:
            level += event["kind"] == "level"
            top_rounds += event["kind"] == "roll" and level == parts.top_level
        copies = Counter(item.kind.id for sheet in sheets for item in sheet.items)
        endings = {
            "out-of-room": any(sheet.out_of_room for sheet in sheets),
            "closed": any(sheet.is_closed for sheet in sheets),
        }
        return Measured(
            length=state.round,
            endings=[key for key, happened in endings.items() if happened],
            taken=[{item.kind.id for item in sheet.items} for sheet in sheets],
            figures={
                "usual-length": (int(state.round in USUAL_ROUNDS), 1),
                "top-level": (int(top_rounds > 0), 1),
                "top-level-rounds": (top_rounds, int(top_rounds > 0)),
                "breakouts": (sum(sheet.breakouts for sheet in sheets), len(sheets)),
                **{f"copies.{kind.id}": (copies[kind.id], len(sheets)) for kind in parts.kinds},
            },
        )
