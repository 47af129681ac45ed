"""Respells the keys, ids and words of a file as its schema has them, whatever their case, accents and spaces.

What can't be matched is left for the schema to refuse. A string with a `max_length` is somebody's own text,
and only loses the spaces around it. Any other is a word.
"""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any, TypeAlias

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DictSchema

from paddock.boxes.origins import BoxFault
from paddock.support.key_lines import KeyPath, places
from paddock.support.words import bare, quote

Shape: TypeAlias = dict[str, Any]


class _NamedKeys(GenerateJsonSchema):
    """A JSON Schema generator that avoids `patternProperties`, which lets unfitting keys pass."""

    def dict_schema(self, schema: DictSchema) -> Shape:
        shape = super().dict_schema(schema)
        for pattern, inner in shape.pop("patternProperties", {}).items():
            shape["additionalProperties"] = inner
            shape["propertyNames"] = shape.get("propertyNames", {}) | {"pattern": pattern}
        return shape


@cache
def shape_of(schema: type[BaseModel]) -> Shape:
    return schema.model_json_schema(schema_generator=_NamedKeys)


def keys_at(schema: type[BaseModel], path: KeyPath) -> list[str]:
    """The keys that the table at this path may have."""
    root = shape = shape_of(schema)
    for key in path:
        shape = _of_type(root, shape, "array").get("items") or _inner(_of_type(root, shape, "object"), key)
    return list(_of_type(root, shape, "object").get("properties", ()))


def spelled(word: str, known: Iterable[str]) -> str:
    """The spelling of the one known word that this resembles, or else the word as it is."""
    plain = bare(word)
    alike = {other for other in known if bare(other) == plain}
    return alike.pop() if len(alike) == 1 else word


def _of_type(root: Shape, shape: Shape, kind: str) -> Shape:
    """What a value of this JSON type must be like; empty if nothing is known."""
    if "$ref" in shape:
        return _of_type(root, root["$defs"][shape["$ref"].rpartition("/")[2]], kind)
    options = (_of_type(root, option, kind) for option in shape.get("anyOf") or shape.get("oneOf", ()))
    return shape if shape.get("type") == kind else next(filter(None, options), {})


def _inner(table: Shape, key: str) -> Shape:
    inner = table.get("properties", {}).get(key) or table.get("additionalProperties")
    return inner if isinstance(inner, dict) else {}


def _forms(word: str) -> list[str]:
    return [word.strip(), word.strip().lower(), word.strip().upper(), bare(word)]


class Speller:
    """Respells the file `text`. `known` are its base box's paths, and `extra` are keys of any table."""

    def __init__(
        self, schema: type[BaseModel], text: str, known: Iterable[KeyPath] = (), extra: Iterable[str] = ()
    ) -> None:
        self._root = shape_of(schema)
        self._text = text
        self._extra = list(extra)
        self._known = {(path[:at], bare(key)): key for path in known for at, key in enumerate(path)}
        self._ids: dict[str, set[str]] = {}
        for (_, plain), key in self._known.items():
            self._ids.setdefault(plain, set()).add(key)

    def respell(self, document: dict[str, Any]) -> dict[str, Any]:
        # The first pass learns the file's own ids, to which its earlier lines may refer.
        self._table([document], self._root, ())
        return self._table([document], self._root, ())

    @cached_property
    def _order(self) -> dict[KeyPath, int]:
        order: dict[KeyPath, int] = {}
        for place in places(self._text):
            order.setdefault(place.path, len(order))
        return order

    def _table(self, pieces: list[dict[str, Any]], shape: Shape, at: KeyPath) -> dict[str, Any]:
        """One respelled table from its pieces, such as `[Species.emu]` and `[species.dingo]`, in order."""
        shape = _of_type(self._root, shape, "object")
        if not shape and len(pieces) == 1:
            return pieces[0]
        groups: dict[str, list[tuple[str, Any]]] = {}
        for key, value in (item for piece in pieces for item in piece.items()):
            groups.setdefault(self._key(key, shape, at), []).append((key, value))
        keys = list(groups)
        if len(pieces) > 1:
            keys.sort(key=lambda key: self._order.get(tuple(map(bare, (*at, key))), 0))
        table = {}
        for key in keys:
            spellings, values = zip(*groups[key], strict=True)
            if all(isinstance(value, dict) for value in values):
                table[key] = self._table(list(values), _inner(shape, key), (*at, key))
            elif len(values) > 1:
                both = f"{quote(spellings[0])} and as {quote(spellings[1])}"
                raise BoxFault((*at, key), f"is given twice, as {both}. Keep one.")
            else:
                table[key] = self._value(values[0], _inner(shape, key), (*at, key))
        return table

    def _key(self, key: str, shape: Shape, at: KeyPath) -> str:
        names = [*shape.get("properties", ()), *self._extra]
        if key in names:
            return key
        pattern = shape.get("propertyNames", {}).get("pattern")
        key = spelled(key, names)
        if key in names or not pattern:
            return key
        key = next((form for form in _forms(key) if re.search(pattern, form)), key)
        key = self._known.setdefault((at, bare(key)), key)
        self._ids.setdefault(bare(key), set()).add(key)
        return key

    def _value(self, value: Any, shape: Shape, at: KeyPath) -> Any:
        if isinstance(value, dict):
            return self._table([value], shape, at)
        if isinstance(value, list):
            shape = _of_type(self._root, shape, "array")
            items = shape.get("items")
            if not items or len(value) > shape.get("maxItems", len(value)):
                return value
            return [self._value(item, items, (*at, str(index))) for index, item in enumerate(value)]
        shape = _of_type(self._root, shape, "string")
        if not isinstance(value, str) or not shape:
            return value
        if "maxLength" in shape:
            return value.strip()
        if "enum" in shape:
            return spelled(value, shape["enum"])
        if "pattern" not in shape:
            return bare(value)
        ids = sorted(self._ids.get(bare(value), ()), key=lambda name: (name != value, name))
        return next((form for form in (*ids, *_forms(value)) if re.search(shape["pattern"], form)), value)
