"""DinoGenics as numbers: the mainland, each park, and what is being asked."""

from typing import ClassVar

from paddock.games.dinogenics.observer.mainland import Mainland
from paddock.games.dinogenics.observer.parks import Minds, Parks
from paddock.games.dinogenics.observer.questions import Questions
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.kit.extras import Numbers, Observer


class DinoGenicsObserver(Observer):
    version: ClassVar[int] = 2

    def __init__(self, game: DinoGenics) -> None:
        super().__init__(game)
        self._mainland, self._parks = Mainland(self, game), Parks(self, game)
        self._questions = Questions(self, game)
        self._minds = Minds(self, game) if game.automata else None

    def fill(self, out: Numbers, state: DinoGenicsState, seat: int) -> None:
        """A position and its frames hold no secret. All that is hidden is in the zones."""
        rows = [self.relative(other, seat) for other in range(state.rules.players)]
        self._mainland.fill(out, state, seat, rows)
        self._parks.fill(out, state, seat, rows)
        self._questions.fill(out, state, rows)
        if self._minds is not None:
            self._minds.fill(out, state, rows)
