"""Questions for the players, and the source of chance that asks them what was drawn or rolled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from paddock.games.dinogenics.companion.known_box import KnownBox
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Chance, Stream
from paddock.kit.extras import NOBODY

YES: Final = "yes"
NO: Final = "no"
NONE: Final = "none"
_ASKED_STREAMS: Final = {"dna": "dna", "edna": "edna", "rampage die": "rampage", "upkeep die": "upkeep"}


@dataclass(frozen=True)
class Question:
    """`about` holds keys of components, or other words for its text. With no `options` it takes a number."""

    kind: str
    seat: int
    options: tuple[str, ...]
    about: tuple[str, ...] = ()


class Unanswered(Exception):
    """Stops a step, which is run again from its start once the question has an answer."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class Players(Chance):
    """The people at the real table, as the position's source of chance. Only DiNO's decks are left to `luck`.

    `noted` is what they have said that still holds. It is cloned with the position.
    """

    def __init__(self, known: KnownBox, luck: Chance, noted: dict[tuple[Any, ...], Any]) -> None:
        self.known, self.noted, self._luck = known, noted, luck
        self._seat = NOBODY
        self._answers: Sequence[str] = ()
        self._asked: list[tuple[Question, str]] = []

    def begin_step(self, seat: int, answers: Sequence[str]) -> None:
        self._seat, self._answers, self._asked = seat, answers, []

    def ask(self, kind: str, seat: int, options: Iterable[object], *about: str) -> str:
        """The next of the step's answers. A question with one option is not asked."""
        question = Question(kind, seat, tuple(map(str, options)), about)
        if len(question.options) == 1:
            return question.options[0]
        if len(self._asked) == len(self._answers):
            raise Unanswered(question)
        answer = self._answers[len(self._asked)]
        self._asked.append((question, answer))
        return answer

    def ask_once(self, kind: str, seat: int, options: Iterable[object], *about: str) -> str:
        """Asks for something printed, whose answer holds for the whole game."""
        if (kind, *about) not in self.noted:
            self.noted[kind, *about] = self.ask(kind, seat, options, *about)
        return str(self.noted[kind, *about])

    def forget(self, *kinds: str) -> None:
        self.noted = {key: fact for key, fact in self.noted.items() if key[0] not in kinds}

    def pick(self, stream: Stream, options: Sequence[int], key: int = -1) -> int:
        if stream.name == "manip":
            return 0
        if stream.name not in _ASKED_STREAMS:
            return self._luck.pick(stream, options, key)
        kind, faces = _ASKED_STREAMS[stream.name], [stream.faces[option] for option in options]
        earlier = [answer for question, answer in self._asked if question.kind == kind]
        # A few DiNOs can hold every eDNA card between them.
        offered = [*dict.fromkeys(faces), *([NONE] if kind == "edna" else [])]
        return faces.index(self.ask(kind, self._seat, offered, *earlier))

    def clone(self) -> Chance:
        return Players(self.known, self._luck.clone(), self.noted.copy())


def players_at(state: Position) -> Players:
    assert isinstance(state.chance, Players)
    return state.chance
