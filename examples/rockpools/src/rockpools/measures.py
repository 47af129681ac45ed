"""What the lab reports of a finished game."""

from collections.abc import Sequence

from paddock.kit import Component, Event, Figure, Measured, Measures
from rockpools.rules import RockPools, Shore


class PoolsMeasures(Measures):
    def __init__(self, game: RockPools) -> None:
        super().__init__(game)
        self.unit = "turn"
        self.components = {key: Component("Wishes", shell.title) for key, shell in game.shells.items()}
        self.figures = {"scoop": Figure("Shells", "Shells in a scoop")}

    def measure(self, state: Shore, events: Sequence[Event], decisions: int) -> Measured:
        wishes = [[wish] for wish in state.view()["wishes"]]
        scooped = sum(map(len, state.buckets))
        return Measured(state.turns, taken=wishes, figures={"scoop": (scooped, state.turns)})
