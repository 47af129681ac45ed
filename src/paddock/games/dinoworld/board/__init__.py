from typing import Any

from paddock.engine.board import Board


class DinoWorldBoard(Board):
    def __init__(self, game: Any) -> None: ...
