"""The values that the players read off their copy, which the pad keeps from one game to the next."""

from typing import Final

from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.companion.questions import Question
from paddock.games.dinogenics.companion.real_mainland import PRICES
from paddock.games.dinogenics.dino.mainland import SECTORS
from paddock.games.dinogenics.text.companion_terms import PRINTED_VALUES

# Answers by the kind of question and its subject, which is a component's key or a seat's number from 1.
Printed = dict[tuple[str, ...], str]

VERB: Final = "printed"


def subject_of(question: Question) -> str:
    """What a question is about, if its answer holds in every game. A nameless tile's doesn't."""
    return question.about[0] if question.kind in PRINTED_VALUES and len(question.about) == 1 else ""


def entry_for(question: Question, moves: int, answer: str) -> str:
    """The pad's entry that gives this answer. One that lasts also says what it was about."""
    subject, said = subject_of(question), f"{moves} {question.kind} {answer}"
    return f"{VERB} {said} {subject}" if subject else f"answer {said}"


def is_answer(kind: str, value: str) -> bool:
    return kind in PRINTED_VALUES and value in (SECTORS if kind == "sector" else map(str, PRICES))


def in_words(box: DinoGenicsBox, printed: Printed) -> list[str]:
    titles = {
        f"{table}.{name}": part.title
        for table, parts in box.components().items()
        for name, part in parts.items()
    }
    return [
        PRINTED_VALUES[kind].format(subject=titles.get(subject, subject), value=value)
        for (kind, subject), value in printed.items()
    ]
