"""A view of DinoGenics as numbers: the mainland, each park, and what is being asked."""

from paddock.games.dinogenics.observer.mainland import Mainland
from paddock.games.dinogenics.observer.parks import Minds, Parks
from paddock.games.dinogenics.observer.questions import Questions
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.kit import View
from paddock.kit.extras import Floats, Observer


class DinoGenicsObserver(Observer):
    version = 2

    def __init__(self, game: DinoGenics) -> None:
        super().__init__(game)
        self._mainland, self._parks = Mainland(self, game), Parks(self, game)
        self._questions = Questions(self, game)
        self._minds = Minds(self, game) if game.automata else None

    def fill(self, out: Floats, view: View, seat: int) -> None:
        rows = [self.relative(other, seat) for other in self.seats]
        self._mainland.fill(out, view, rows)
        for park, row in zip(view["seats"], rows, strict=True):
            self._parks.fill(out, park, row)
        self._questions.fill(out, view, rows)
        if self._minds:
            self._minds.fill(out, view, rows)
