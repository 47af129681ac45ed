"""The sentences on offer for what was typed: rows of phrases, put together as sound effects."""

import copy
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import log1p
from typing import Final

from pydantic import ValidationError

from paddock.games.dinogenics.box.vocabulary import Clause
from paddock.games.dinogenics.editor.menus import table
from paddock.games.dinogenics.editor.scope import Scope, tables_in
from paddock.games.dinogenics.editor.sentences.fitting import says
from paddock.games.dinogenics.editor.sentences.matching import Filled, Phrase, Slot, matches, words_of
from paddock.games.dinogenics.editor.sentences.phrases import Phrases, kind_of, phrases_for
from paddock.games.dinogenics.editor.sentences.reading import Reader, reader_for, stand_in
from paddock.kit.extras import Sentence, Values, get, put

_EVERYONE: Final = re.compile(r"\b((all|each|every|the|any) players?|players|everyone)\b(?!')", re.I)
_LASTING: Final = re.compile(r"\b(for the rest of the|until the end of the|this) (season|round)\b", re.I)
# Turns of phrase on printed cards, and how ours say the same.
_IDIOMS: Final = (
    (r"\b(a|an|one) (?=credit|vp|victory|goat|fence|visitor|scandal|e?dna|manip|less|fewer|more)", "1 "),
    (r"\b(?:destroy|remove|tear)s?(?: down)? (\w+ )?fences?", r"lose \1fences reserve first"),
    (r"\bdna(?: cards?)? costs?\b", "market cost"),
    (
        r"\b(?:dinosaur|carnivore)s (?:eat|need) (\w+) (?:(?:less|fewer) goats?|goats? (?:less|fewer))",
        r"feeding carnivores get \1 free goats",
    ),
)
_MOST_FOUND: Final = 4
_LONGEST_BY_HAND: Final = 300
_WITH_EFFECTS: Final = (
    "locations",
    "species",
    "facilities",
    "specialists",
    "manipulations",
    "news",
    "tokens",
)
# How much more an effect counts as a model if it is on a component of the same kind.
_ALIKE: Final = 4
_FAVOUR: Final = 0.8


def find(scope: Scope, typed: str) -> list[Sentence]:
    """The sentences that say what was typed, then the words to apply by hand. With none, a list."""
    reader, favour = reader_for(scope), _favour(scope)
    phrases = phrases_for(reader)
    if not words_of(typed):
        return _distinct(reader, _plain_rows(phrases, favour))
    words = _in_our_words(scope, typed)
    rows = (match.row for match in matches(words, _patterns(phrases), favour))
    by_hand = {"op": "manual", "text": " ".join(typed.split())[:_LONGEST_BY_HAND]}
    last = _distinct(reader, iter([(Filled("action", Phrase(by_hand, frozenset(), (), "")),)]))
    return _distinct(reader, rows, _MOST_FOUND, words) + [one._replace(is_verbatim=True) for one in last]


def _in_our_words(scope: Scope, typed: str) -> str:
    words = " ".join(typed.split())
    for theirs, ours in _IDIOMS:
        words = re.sub(theirs, ours, words, flags=re.I)
    # News lasts a season and happens to every player anyway. To say so again would repeat it for each.
    return _LASTING.sub("", _EVERYONE.sub("you", words)) if scope.table == "news" else words


def _favour(scope: Scope) -> dict[str, float]:
    """Points for the phrases that this box uses most."""
    used = Counter[str]()
    for name in _WITH_EFFECTS:
        for entry in table(scope.box, name).values():
            for part in tables_in(entry.get("effect") or entry.get("do")):
                used[kind_of(part)] += _ALIKE if name == scope.table else "when" not in part
    return {kind: _FAVOUR * log1p(count) for kind, count in used.items()}


def _patterns(phrases: Phrases) -> list[list[Slot]]:
    amount = [Slot("count", phrases.counts, is_dependent=True), Slot("cap", phrases.caps, is_dependent=True)]
    holder = Slot("holder", phrases.holders)
    body = [
        holder,
        holder,
        Slot("action", phrases.actions, is_needed=True),
        *amount,
        Slot("and", phrases.actions),
        Slot("or", phrases.actions, cue="or"),
        Slot("repeats", phrases.repeats),
    ]
    if not phrases.triggers:
        return [body]
    when = Slot("trigger", phrases.triggers, is_needed=True)
    modifier = [Slot("modifier", phrases.modifiers, is_needed=True), *amount]
    # A card may say when at either end of its sentence, and a condition too.
    return [[when, *body], [*body, holder, when], modifier]


def _plain_rows(phrases: Phrases, favour: dict[str, float]) -> Iterator[Sequence[Filled]]:
    """A sentence for each word of the vocabulary and each good that it takes, the most used first."""
    gain = Filled("action", phrases.actions[0])
    rows = [
        *([Filled("action", phrase)] for phrase in phrases.actions),
        *([Filled("modifier", phrase)] for phrase in phrases.modifiers),
        *([Filled("holder", phrase), gain] for phrase in phrases.holders),
        *([Filled("trigger", phrase), gain] for phrase in phrases.triggers),
    ]
    seen = set()
    for row in sorted(rows, key=lambda row: (len(row), -favour.get(row[0].phrase.kind, 0))):
        first = row[0].phrase
        word = first.kind.split()[0]
        kind = first.kind if row[0].slot == "action" and word in ("gain", "lose", "pay") else word
        if kind not in seen:
            seen.add(kind)
            yield row
    yield [gain, Filled("or", phrases.actions[1])]


def _distinct(
    reader: Reader, rows: Iterator[Sequence[Filled]], most: int | None = None, saying: str = ""
) -> list[Sentence]:
    found: dict[str, Sentence] = {}
    for row in rows:
        if _is_sound(reader.scope, _effect(row, lambda usual: usual)):
            text = _with_blanks(reader, row)
            actions = [filled.phrase.words for filled in row if filled.slot in ("action", "and", "or")]
            if says(text, saying, actions):
                effect = _effect(row, _empty)
                entries = effect["do"] if reader.scope.table == "locations" else [effect]
                found.setdefault(text, Sentence(text, entries))
        if len(found) == most:
            break
    return list(found.values())


def _with_blanks(reader: Reader, row: Sequence[Filled]) -> str:
    markers: list[int] = []

    def marked(usual: int) -> int:
        markers.append(stand_in(len(markers)))
        return -markers[-1] if usual < 0 else markers[-1]

    text = reader.text([_effect(row, marked)])
    for marker in markers:
        text = text.replace(str(marker), "_")
    return text


def _empty(usual: int) -> str:
    """No number, so that the box has a fault until its owner gives one."""
    return "-" if usual < 0 else ""


def _effect(row: Sequence[Filled], unfilled: Callable[[int], int | str]) -> Values:
    """The row as one clause. A blank with no number gets what `unfilled` makes of its usual one."""
    clause: Values = {"when": "now", "do": []}
    holders: list[Values] = []
    steps: list[Values] = []
    last: Values = {}
    for filled in row:
        value = _with_numbers(filled, unfilled)
        match filled.slot:
            case "trigger":
                clause = value
            case "modifier":
                clause = last = value
            case "holder":
                holders.append(value)
            case "action" | "and":
                steps.append(last := value)
            case "or":
                steps = [{"op": "choose", "options": [{"do": steps}, {"do": [value]}]}]
            case "count":
                last["n"] = value["n"] | {"times": last["n"]}
            case "cap":
                last["n"]["most"] = value["n"]["most"]
            case "repeats":
                (holders or steps)[-1].update(value)
    for holder in sorted(holders, key=lambda holder: holder["op"] == "if"):
        steps = [holder | {"do": steps}]
    return clause | {"do": steps} if steps else clause


def _with_numbers(filled: Filled, unfilled: Callable[[int], int | str]) -> Values:
    value, given = copy.deepcopy(filled.phrase.value), iter(filled.numbers)
    for path in filled.phrase.blanks:
        usual, number = get(value, path) or 1, next(given, None)
        put(value, path, unfilled(usual) if number is None else -number if usual < 0 else number)
    return value


def _is_sound(scope: Scope, clause: Values) -> bool:
    try:
        Clause.model_validate(clause)
    except ValidationError:
        return False
    holders = [part for part in tables_in(clause) if "do" in part]
    return all(scope.inside(part.get("op", "")).fits(step) for part in holders for step in part["do"])
