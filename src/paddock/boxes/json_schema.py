"""A game's box file as a JSON Schema, by which editors complete and check it as it is typed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from paddock.boxes.loading import Header, shipped_boxes
from paddock.boxes.origins import ORIGINS
from paddock.boxes.spelling import shape_of

if TYPE_CHECKING:
    from paddock.titles.title import Title

_ORIGIN: Final = {
    "anyOf": [
        {"enum": [origin for origin in ORIGINS if origin != "published"]},
        {"type": "string", "pattern": "^published:.+"},
    ]
}
_ORIGINS: Final = {
    "description": "Where this table's values come from: one origin, or one for each key and a `default`.",
    "anyOf": [_ORIGIN, {"type": "object", "additionalProperties": _ORIGIN}],
}


def json_schema(title: Title) -> dict[str, Any]:
    schema: dict[str, Any] = _loosened(shape_of(title.schema))
    header = Header.model_json_schema()
    header["properties"]["game"] = {"enum": list(dict.fromkeys([title.name, title.label]))}
    for key in ("copy_of", "extends"):
        header["properties"][key] = {"enum": shipped_boxes(title)}
    schema["properties"] = {"box": header} | schema["properties"]
    schema.setdefault("$defs", {})["Origins"] = _ORIGINS
    about = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": f"A box for {title.label}"}
    return schema | about | {"required": ["box"]}


def _loosened(schema: Any) -> Any:
    """The schema with no key required, since a file may hold only differences, and with `origin` allowed."""
    if isinstance(schema, list):
        return [_loosened(inner) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {key: _loosened(inner) for key, inner in schema.items()}
    if loose.get("type") == "object":
        for key in ("required", "minProperties", "maxProperties"):
            loose.pop(key, None)
        loose["properties"] = loose.get("properties", {}) | {"origin": {"$ref": "#/$defs/Origins"}}
        if "propertyNames" in loose:
            loose["propertyNames"] = {"anyOf": [loose["propertyNames"], {"const": "origin"}]}
    if "oneOf" in loose:
        loose["anyOf"] = loose.pop("oneOf")
    return loose
