"""The base of every game's box schema, and Pydantic's complaints in a user's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from paddock.boxes.origins import BoxFault
from paddock.boxes.spelling import keys_at
from paddock.support.key_lines import KeyPath
from paddock.support.words import closest, quote, suggest

MOST_FAULTS: Final = 100
MISSING: Final = "this key is missing, or is an empty table."


@dataclass(frozen=True)
class _Written:
    pattern: str
    form: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, handler(source))

    def __get_pydantic_json_schema__(self, core: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return handler(core) | {"pattern": f"^(?:{self.pattern})$", "description": f"Should be {self.form}."}

    def _check(self, text: str) -> str:
        if not re.fullmatch(self.pattern, text):
            raise ValueError(f"should be {self.form}")
        return text


def written(pattern: str, form: str) -> object:
    """A check that text fits a pattern. Its error gives `form`, where Pydantic's would show the pattern."""
    return _Written(pattern, form)


Id = Annotated[
    str, written("[a-z][a-z0-9-]{0,39}", "up to 40 small letters, digits and dashes, from a letter")
]
Label = Annotated[str, Field(min_length=1, max_length=60)]
Points = Annotated[int, Field(ge=-10_000, le=10_000)]


class Part(BaseModel):
    """A table of a box. Its validators raise BoxFault, with the path from the root of the box."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    def doubts(self) -> Iterator[BoxFault]:
        """A whole box's values that can be played, but are probably slips. Only a file is refused."""
        return iter(())


def check(schema: type[BaseModel], values: dict[str, Any]) -> BaseModel:
    try:
        return schema.model_validate(values)
    except ValidationError as invalid:
        # A mistyped key is also a missing one, and its own message is the helpful one.
        errors = sorted(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    first, *others = (_fault(schema, error) for error in errors[:MOST_FAULTS])
    first.others = others
    raise first


def plain_cause(fault: BoxFault) -> str:
    """A fault in plain words, without the value found, which the form shows."""
    text = re.sub(r"; found .*", ".", str(fault), flags=re.DOTALL)
    text = text.replace("less than or equal to", "at most").replace("greater than or equal to", "at least")
    text = text.replace("should have at least 1 character", "can't be empty")
    text = re.sub(r"^(string|list|dictionary) | after validation", "", text)
    return text[0].upper() + text[1:]


def _path(location: tuple[int | str, ...]) -> KeyPath:
    """Pydantic's location of an error as a path, without the tags of unions and its own `[key]`."""
    return tuple(key for key in map(str, location) if not re.fullmatch(r"\[[a-z]+\]", key))


def _fault(schema: type[BaseModel], error: ErrorDetails) -> BoxFault:
    path, given = _path(error["loc"]), quote(error["input"])
    if error["type"] == "extra_forbidden":
        *table, key = (*_path(error["loc"][:-1]), str(error["loc"][-1]))
        keys = keys_at(schema, tuple(table))
        if key != "origin" and closest(key, [*keys, "origin"]) == "origin":
            keys.append("origin")
        return BoxFault((*table, key), f"unknown key. {suggest(key, keys)}")
    if error["type"] == "literal_error" and isinstance(error["input"], str):
        words = re.findall("'([^']+)'", error["ctx"]["expected"])
        if close := closest(error["input"], words):
            return BoxFault(path, f"there is no {given} here. Did you mean {close!r}?")
    if error["type"] == "missing":
        return BoxFault(path, MISSING)
    if error["type"] in ("model_type", "dict_type"):
        return BoxFault(path, f"should be a table; found {given}.")
    if error["type"] == "int_type" and re.fullmatch(r"'\s*-?\d+\s*'", given):
        return BoxFault(path, f"should be a valid integer; found {given}. Leave out the quotes.")
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
    found = "" if cause.endswith((".", "?")) else f"; found {given}."
    return BoxFault(path, f"{cause[0].lower()}{cause[1:]}{found}")
