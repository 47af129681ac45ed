from paddock.engine.board import Board


class DinoGenicsBoard(Board):
    def __init__(self, game): ...
