"""Rates the moves of Welcome to DinoWorld for bots."""

from paddock.engine.judge import Judge
from paddock.engine.state import State
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.position import Position


class DinoWorldJudge(Judge):
    def __init__(self, game: DinoWorld) -> None:
        self._game = game

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        assert isinstance(sample, Position)
        return [0.0 for _ in actions]
