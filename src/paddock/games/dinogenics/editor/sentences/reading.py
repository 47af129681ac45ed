"""Words for an effect that is still being edited, and where in those words its numbers stand."""

import copy
import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Final

from pydantic import ValidationError

from paddock.games.dinogenics.box import schema
from paddock.games.dinogenics.box.vocabulary import Clause, Count, Operation, Way
from paddock.games.dinogenics.editor.menus import table
from paddock.games.dinogenics.editor.scope import Scope
from paddock.games.dinogenics.text.terms import sentence
from paddock.games.dinogenics.text.wording import Wording
from paddock.kit.extras import Blank, KeyPath, Values, get, put

# A number that no box can hold, so that it can be found again in the words.
_MARKER: Final = 9876
_NUMERAL: Final = re.compile(r"\b(\d+|once|twice)\b", re.IGNORECASE)
_OFTEN: Final = {"once": 1, "twice": 2}
_NUMBER_KEYS: Final = ("n", "keep", "price", "per", "least", "most", "times", "beyond")


class Reader:
    """Words the effects of one table. Its `scope` has only a box's names, which are all that it needs."""

    def __init__(self, scope: Scope) -> None:
        self.scope, names = scope, scope.box
        places = {
            key: schema.Location.model_construct(title=place["title"], do=_unchecked(place["do"]))
            for key, place in names["locations"].items()
        }
        titled: Values = {
            name: {key: schema.Component.model_construct(**one) for key, one in names[name].items()}
            for name in ("species", "facilities")
        }
        scoring = schema.Scoring.model_construct(**names["scoring"])
        self._wording = Wording(
            schema.DinoGenicsBox.model_construct(locations=places, scoring=scoring, **titled)
        )

    def text(self, entries: list[Values]) -> str:
        """The words of some clauses, or of some operations."""
        if entries and "op" in entries[0]:
            return sentence(self._wording.ops(_unchecked(entries)))
        return self._wording.effect(_unchecked(entries), self.scope.table)

    def numbers(self, entries: list[Values]) -> list[tuple[KeyPath, re.Match[str]]]:
        """Each number that the text shows and that can change alone: its path, and its place there."""
        shown, found = list(_NUMERAL.finditer(self.text(entries))), {}
        for path, number in _numbers(entries, ()):
            marked = copy.deepcopy(entries)
            put(marked, path, -_MARKER if number < 0 else _MARKER)
            numerals = _NUMERAL.findall(self.text(marked))
            if len(numerals) == len(shown) and str(_MARKER) in numerals:
                at = numerals.index(str(_MARKER))
                if _value_of(shown[at][0]) == abs(number):
                    found[at] = path
        return [(found[at], shown[at]) for at in sorted(found)]


def reader_for(scope: Scope) -> Reader:
    names: Values = {
        name: {key: {"title": one.get("title") or key} for key, one in table(scope.box, name).items()}
        for name in ("species", "facilities", "locations")
    }
    for key, species in table(scope.box, "species").items():
        names["species"][key]["role"] = species.get("role", "species")
    for key, place in table(scope.box, "locations").items():
        names["locations"][key]["do"] = [{"op": step["op"]} for step in place["do"]]
    names["scoring"] = {"credits_per": get(scope.box, ("scoring", "credits_per"))}
    return _reader(json.dumps(names), scope.table)


@lru_cache(maxsize=16)
def _reader(names: str, table_name: str) -> Reader:
    return Reader(Scope(json.loads(names), table_name))


def stand_in(blank: int) -> int:
    """A number for wording an empty blank. Each has its own, since words may leave out one that repeats."""
    return _MARKER - 1 - blank


def reading(scope: Scope, entries: list[Values]) -> list[str | Blank]:
    """An effect's text, with a blank in place of each of its numbers."""
    reader, entries = reader_for(scope), copy.deepcopy(entries)
    empty = [path for path, _ in _numbers(entries, ()) if isinstance(get(entries, path), str)]
    for at, path in enumerate(empty):
        put(entries, path, -stand_in(at) if get(entries, path).startswith("-") else stand_in(at))
    try:
        text, numbers = reader.text(entries), reader.numbers(entries)
    except KeyError:
        return ["It names something that is not in the box."]
    except ValidationError:
        return ["It has a fault, which is marked below."]
    pieces: list[str | Blank] = []
    end = 0
    for count, (path, shown) in enumerate(numbers, 1):
        is_negative = (get(entries, path) or 0) < 0
        number = "_" if path in empty else str(_value_of(shown[0]))
        blank = Blank(".".join(path), f"Blank {count}", number, is_negative, usual=1)
        pieces += [text[end : shown.start()], blank]
        if often := _OFTEN.get(shown[0].lower()):
            pieces.append(" time" if often == 1 else " times")
        end = shown.end()
    return [*pieces, text[end:]]


def _value_of(numeral: str) -> int:
    return _OFTEN.get(numeral.lower()) or int(numeral)


def _numbers(value: Any, at: KeyPath) -> Iterator[tuple[KeyPath, int]]:
    """Each number's path and value. A count that gives no `times` has 1, and so has what is no number."""
    if isinstance(value, dict):
        for key, inner in ({"times": 1} | value if "count" in value else value).items():
            if key in _NUMBER_KEYS and not isinstance(inner, dict):
                yield (*at, key), inner if isinstance(inner, int) else 1
            else:
                yield from _numbers(inner, (*at, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _numbers(inner, (*at, str(index)))


def _unchecked(value: Any) -> Any:
    """Plain data as the parts of a box, whatever faults it has."""
    if isinstance(value, list):
        return [_unchecked(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    kinds: dict[str, Any] = {"op": Operation, "count": Count, "when": Clause, "modifier": Clause}
    kind = next((kind for key, kind in kinds.items() if key in value), Way)
    return _empty(kind).model_copy(update={key: _unchecked(inner) for key, inner in value.items()})


@lru_cache
def _empty(kind: Any) -> Any:
    """A part with only its defaults. Copying it is some ten times as quick as constructing another."""
    return kind.model_construct()
