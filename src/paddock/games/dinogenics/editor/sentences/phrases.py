"""Every phrase that a sentence can have, made from the vocabulary's keys and worded as a card would be."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any, Final, NamedTuple

from paddock.games.dinogenics.box import references, vocabulary
from paddock.games.dinogenics.editor import effects, words
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.editor.sentences.matching import Phrase, words_of
from paddock.games.dinogenics.editor.sentences.reading import Reader
from paddock.kit.extras import Values

# What a count or a limit is worded with. Those words are then taken out again.
_CARRIER: Final[Values] = {"op": "gain", "what": "vp", "n": 2}
_OFFER: Final[Values] = {"op": "may", "cost": _CARRIER, "do": []}
# A value for each optional key that changes the words.
_OPTIONAL: Final[Values] = {"must": True, "times": 2, "price": 1, "most": 3, "rest": "market"}


class Phrases(NamedTuple):
    triggers: list[Phrase]
    modifiers: list[Phrase]
    # Operations that hold others: an offer, a condition, what each rival does.
    holders: list[Phrase]
    actions: list[Phrase]
    counts: list[Phrase]
    caps: list[Phrase]
    repeats: list[Phrase]


def kind_of(part: Values) -> str:
    """What a clause, operation or count is, less its numbers."""
    cost, n = part.get("cost", {}), part.get("n")
    counted = n["count"] if part.get("op") == "if" and isinstance(n, dict) else ""
    own = (part.get(key, "") for key in ("when", "modifier", "op", "count", "what"))
    return " ".join(filter(None, (*own, *part.get("of", ()), cost.get("op"), cost.get("what"), counted)))


@lru_cache(maxsize=16)
def phrases_for(reader: Reader) -> Phrases:
    scope = reader.scope
    clauses = [one for word in _clause_words(scope) for one in _variants(scope, word)]
    # A choice is made of two other phrases, and what is applied by hand has the owner's own words.
    worded = [word for word in scope.operations() if word not in ("choose", "manual")]
    operations = [one for word in worded for one in _variants(scope, word)]
    counts = [count | rate for count in _counts(scope) for rate in ({}, {"per": 2})]
    plain = {"count": "dinos"}
    return Phrases(
        triggers=_worded(reader, (one for one in clauses if "when" in one)),
        modifiers=_worded(reader, (one for one in clauses if "modifier" in one)),
        holders=[
            phrase for phrase in _worded(reader, (op for op in operations if "do" in op)) if phrase.words
        ],
        actions=_worded(reader, (op for op in operations if "do" not in op)),
        counts=[_addition(reader, _CARRIER, {"n": count}, kind_of(count), "cap") for count in counts],
        caps=[_addition(reader, _CARRIER | {"n": plain}, {"n": plain | {"most": 6}}, "cap")],
        repeats=[_addition(reader, _OFFER, {"times": 3}, "repeats")],
    )


def _clause_words(scope: Scope) -> Iterable[str]:
    return () if scope.table == "locations" else scope.clauses([])


def _counts(scope: Scope) -> Iterator[Values]:
    for word in scope.counts():
        yield {"count": word, "least": 1} if word == "fossils" else {"count": word}
        if word in ("dinos", "world", "facilities", "vacancies"):
            yield from ({"count": word, "of": [kind]} for kind in scope.kinds(word))


def _variants(scope: Scope, word: str) -> Iterator[Values]:
    """The word with each choice of what it names, and each of those with one more key or another amount."""
    start = effects.start(scope, word)
    choices: dict[str, list[Any]] = {key: [value] for key, value in start.items()}
    if "do" in start:
        choices["do"] = [[]]
    if "what" in start:
        choices["what"] = list(scope.subjects(word)[1])
    if "at" in start:
        choices["at"] = list(scope.places(word))
    if "cost" in start:
        choices["cost"] = [
            cost for name in scope.costs() for cost in _variants(scope, name) if _is_plain(cost)
        ]
    if "test" in start:
        choices |= {"n": list(_counts(scope)), "test": list(words.TESTS)}
    for chosen in product(*choices.values()):
        plain = dict(zip(choices, chosen, strict=True))
        if plain.get("test") == "at-least":
            plain["least"] = 1
        yield plain
        yield from (plain | change for change in _changes(scope, word, plain))


def _is_plain(cost: Values) -> bool:
    return not isinstance(cost.get("n"), dict) and "of" not in cost


def _changes(scope: Scope, word: str, plain: Values) -> Iterator[Values]:
    optional = effects.KEYS[word][1].split()
    if "do" not in plain:
        yield from ({key: value} for key, value in _OPTIONAL.items() if key in optional)
    if "of" in optional:
        yield from ({"of": [kind]} for kind in scope.kinds(word))
    if plain.get("n") == 0:
        yield {"n": 1}
    if word == "build":
        yield {"n": vocabulary.FREE}
    if word in ("price", "rep"):
        yield {"n": -plain["n"]}
    if word == "lose":
        yield from ({"n": {"count": plain["what"]} | share} for share in ({}, {"per": 2}))


def _worded(reader: Reader, values: Iterable[Values]) -> list[Phrase]:
    """Of values that read alike, only the first is kept."""
    found: dict[str, Phrase] = {}
    for value in values:
        if (text := reader.text([value])) not in found:
            word = value.get("op") or value.get("modifier", "")
            blanks = [path[1:] for path, _ in reader.numbers([value])]
            takes_count = ("n",) in blanks and not references.plain_n(word) and word != "beds"
            said = _words(text.lower().replace("do nothing", ""))
            found[text] = Phrase(value, said, blanks, kind_of(value), "count" if takes_count else "")
    return list(found.values())


def _addition(reader: Reader, to: Values, keys: Values, kind: str, allows: str = "") -> Phrase:
    """The phrase that these keys add to an operation."""
    said = _words(reader.text([to | keys])) - _words(reader.text([to]))
    blanks = [path[1:] for path, _ in reader.numbers([to | keys]) if path[1] in keys]
    return Phrase(keys, said, [path for path in blanks if path != ("n", "times")], kind, allows)


def _words(text: str) -> frozenset[str]:
    return frozenset(word for word in words_of(text) if not word.isdecimal())
