"""Finds the rows of phrases that best account for what was typed, even a few letters of some words."""

import re
from collections.abc import Mapping, Sequence
from heapq import nlargest
from operator import itemgetter
from typing import Final, NamedTuple

from paddock.kit.extras import KeyPath, Values, fold

_MOST_TYPED: Final = 24
_KEPT: Final = 24
_KEPT_ALIKE: Final = 8
_KEPT_UNASKED: Final = 4
_LONGEST_RUN: Final = 18
SMALL_WORDS: Final = frozenset(
    {"a", "an", "and", "at", "for", "from", "have", "in", "is", "it", "its", "of", "one", "or"}
    | {"that", "the", "this", "to", "you", "your"}
    | {"card", "cards", "must", "token", "tokens", "turn", "with"}
)
_SAME_AS: Final = {"once": "1", "twice": "2", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
# Words of a printed card, and those of ours that they may stand for.
_AKIN: Final = {
    **dict.fromkeys(("all", "each", "every"), ("per", "all", "each", "every")),
    "everyone": ("every", "player", "players"),
    **dict.fromkeys(("collect", "earn", "get", "receive", "score", "take"), ("gain", "draw")),
    **dict.fromkeys(("discard", "remove", "return"), ("lose", "discard")),
    **dict.fromkeys(("highest", "largest"), ("most", "largest")),
    **dict.fromkeys(("additional", "extra", "more"), ("extra", "more")),
    **dict.fromkeys(("cheaper", "fewer"), ("less",)),
    **dict.fromkeys(("after", "when", "whenever"), ("after", "when", "whenever")),
    "can": ("may",),
    "destroy": ("demolish", "remove"),
    "lose": ("minus",),
    "steal": ("take", "rival"),
    **dict.fromkeys(("coin", "dollar", "money"), ("credit", "credits")),
    **dict.fromkeys(("opponent", "other"), ("rival", "rivals")),
    "buy": ("build",),
    "spend": ("pay",),
    "gain": ("draw",),
    "facility": ("tile",),
}
_SPELLINGS: Final = (
    (r"(?<!\w)[-\N{MINUS SIGN}](?=\d)", " minus "),
    (r"\b(victory )?points?\b", "vp"),
    (r"\$ ?(\d+)", r"\1 credits"),
    (r"n['\N{RIGHT SINGLE QUOTATION MARK}]t\b|\b(cannot|never)\b", " not"),
    (r"['\N{RIGHT SINGLE QUOTATION MARK}]s\b", ""),
    (r"\bdiscount\b", "less"),
)

# Points for explaining one typed word or number, and against each phrase and each of its words not typed.
_WORD: Final = 10.0
_WHOLE_WORD: Final = 1.5
_SMALL_WORD: Final = 0.5
_NUMBER: Final = 8.0
_PHRASE: Final = 6.0
_UNTYPED_WORD: Final = 1.2
# The share of its points that a word gets if the same phrase has explained it already.
_AGAIN: Final = 0.5
# How far a row may be behind the best, and still be worth showing.
_BEHIND: Final = 10.0

# The typed words from one index up to another.
Run = tuple[int, int]


class Phrase(NamedTuple):
    """A part of a sentence. `blanks` lead to the numbers in its `value`, in the order of its words."""

    value: Values
    words: frozenset[str]
    blanks: Sequence[KeyPath]
    # What it is counted as, among the effects of a box.
    kind: str
    # The slot that may follow only phrases such as this.
    allows: str = ""


class Slot(NamedTuple):
    """A place in a sentence. One with a `cue` follows that word; a dependent one, a phrase that allows it."""

    name: str
    phrases: Sequence[Phrase]
    is_needed: bool = False
    is_dependent: bool = False
    cue: str = ""


class Filled(NamedTuple):
    slot: str
    phrase: Phrase
    numbers: tuple[int, ...] = ()


class Match(NamedTuple):
    points: float
    row: tuple[Filled, ...]


def words_of(text: str) -> list[str]:
    plain = fold(text)
    for theirs, ours in _SPELLINGS:
        plain = re.sub(theirs, ours, plain)
    return [_SAME_AS.get(word, word) for word in re.findall(r"[0-9]{1,4}|[^\W\d_]+", plain)]


def matches(text: str, patterns: Sequence[Sequence[Slot]], favour: Mapping[str, float]) -> list[Match]:
    """Rows that follow any of the patterns, the best first. `favour` adds points for a kind of phrase."""
    search = _Search(words_of(text)[:_MOST_TYPED], favour)
    found = sorted((match for slots in patterns for match in search.rows(slots)), key=lambda m: -m.points)
    return [match for match in found if match.points > max(found[0].points - _BEHIND, 0)]


def stands_for(typed: str, words: frozenset[str]) -> bool:
    """Whether a typed word is one of these, the start of one, or akin to one."""
    return typed in words or _worth(typed, words) >= _WORD


def _worth(typed: str, words: frozenset[str]) -> float:
    if typed in SMALL_WORDS:
        return _SMALL_WORD if typed in words else 0.0
    stem = typed.removesuffix("s") if len(typed) > 3 else typed
    if words.intersection((typed, stem, f"{stem}s", f"{stem.removesuffix('y')}ies", *_AKIN.get(stem, ()))):
        return _WORD + _WHOLE_WORD
    return _WORD if any(word.startswith(stem) for word in words - SMALL_WORDS) else 0.0


def _cost(phrase: Phrase) -> float:
    """What "now" adds to a sentence is nothing, so it is free."""
    return _PHRASE + _UNTYPED_WORD * len(phrase.words - SMALL_WORDS) if phrase.words else 0.0


class _Search:
    """A beam search in which each slot in turn takes a run of the typed words. Some may be left out."""

    def __init__(self, typed: list[str], favour: Mapping[str, float]) -> None:
        self._typed, self._favour = typed, favour
        self._fillings: dict[str, dict[Run, list[Match]]] = {}

    def rows(self, slots: Sequence[Slot]) -> list[Match]:
        # For each number of words, the best rows that take no more than those.
        so_far = [[Match(0.0, ())] for _ in range(len(self._typed) + 1)]
        for slot in slots:
            if slot.name not in self._fillings:
                self._fillings[slot.name] = self._best_fillings(slot)
            grown = [[] if slot.is_needed else list(rows) for rows in so_far]
            for (start, end), fillings in self._fillings[slot.name].items():
                befores = [
                    m for m in so_far[start] if not slot.is_dependent or m.row[-1].phrase.allows == slot.name
                ]
                for rank, before in enumerate(befores, 1):
                    grown[end] += [
                        Match(before.points + filling.points, before.row + filling.row)
                        for filling in fillings[: _KEPT // rank]
                    ]
            for end, rows in enumerate(grown):
                so_far[end] = _best([*rows, *(so_far[end - 1] if end else ())])
        return so_far[-1]

    def _best_fillings(self, slot: Slot) -> dict[Run, list[Match]]:
        """For each run of typed words, the phrases that explain it best."""
        typed = self._typed
        # Phrases that the same words fit differ only in what they cost, so few of each group can win.
        groups: dict[tuple[tuple[float, ...], int], list[tuple[float, Phrase]]] = {}
        for phrase in slot.phrases:
            worths = tuple(_worth(word, phrase.words) for word in typed)
            if slot.is_needed or max(worths) >= _WORD:
                cost = _cost(phrase) - self._favour.get(phrase.kind, 0)
                groups.setdefault((worths, len(phrase.blanks)), []).append((-cost, phrase))
        found: dict[Run, list[tuple[float, Phrase, list[int]]]] = {}
        for (worths, blanks), group in groups.items():
            best = nlargest(_KEPT_ALIKE if any(worths) else _KEPT_UNASKED, group, key=itemgetter(0))
            for start, end in self._runs(slot, worths, blanks):
                explained = dict(zip(typed[start:end], worths[start:end], strict=True)).values()
                if slot.is_needed or max(explained) >= _WORD:
                    numbers = [int(word) for word in typed[start:end] if word.isdecimal()][:blanks]
                    points = sum(explained) + _AGAIN * (sum(worths[start:end]) - sum(explained))
                    points += _NUMBER * len(numbers) + (_WORD if slot.cue else 0)
                    found.setdefault((start, end), []).extend((points + own, p, numbers) for own, p in best)
        return {
            run: [
                Match(points, (Filled(slot.name, phrase, tuple(numbers)),))
                for points, phrase, numbers in nlargest(_KEPT // 2, some, key=itemgetter(0))
            ]
            for run, some in found.items()
        }

    def _runs(self, slot: Slot, worths: Sequence[float], blanks: int) -> list[Run]:
        """The runs that begin and end with something that a phrase explains. A needed one may take none."""
        typed = self._typed
        known = [at for at, word in enumerate(typed) if worths[at] >= _WORD or (blanks and word.isdecimal())]
        starts = [at for at, word in enumerate(typed) if word == slot.cue] if slot.cue else known
        runs = [(start, last + 1) for start in starts for last in known if 0 <= last - start < _LONGEST_RUN]
        return runs + [(at, at) for at in range(len(typed) + 1) if slot.is_needed and not any(worths)]


def _best(found: list[Match]) -> list[Match]:
    """The best, of which no two have the same phrases and numbers."""
    distinct: dict[object, Match] = {}
    for match in sorted(found, key=itemgetter(0), reverse=True):
        distinct.setdefault(tuple((id(one.phrase), one.numbers) for one in match.row), match)
        if len(distinct) == _KEPT:
            break
    return list(distinct.values())
