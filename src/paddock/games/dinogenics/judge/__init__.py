from paddock.engine.judge import Judge


class DinoGenicsJudge(Judge):
    def __init__(self, game): ...
    def rate(self, s, seat, a):
        return [0.0] * len(a)
