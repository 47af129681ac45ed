"""The base of every game's box schema, and Pydantic's complaints in a user's words."""

import re
from typing import Annotated, Any, Final, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from paddock.engine.origins import BoxFault
from paddock.engine.words import quote, suggest

MOST_FAULTS: Final = 100


def written(pattern: str, form: str) -> AfterValidator:
    """Pydantic's own check of a pattern would show the owner the regular expression."""

    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"should be {form}")
        return text

    return AfterValidator(check)


Id = Annotated[
    str, written("[a-z][a-z0-9-]{0,39}", "up to 40 small letters, digits and dashes, from a letter")
]
Label = Annotated[str, Field(min_length=1, max_length=60)]
Points = Annotated[int, Field(ge=-10_000, le=10_000)]


class Part(BaseModel):
    """A table of a box. Its validators raise BoxFault, with the path from the root of the box."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


def check(schema: type[BaseModel], values: dict[str, Any]) -> BaseModel:
    try:
        return schema.model_validate(values)
    except ValidationError as invalid:
        # A mistyped key is also a missing one, and its own message is the helpful one.
        errors = sorted(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    first, *others = (_fault(schema, error) for error in errors[:MOST_FAULTS])
    first.others = others
    raise first


def _fault(schema: type[BaseModel], error: ErrorDetails) -> BoxFault:
    path = tuple(str(key) for key in error["loc"] if not str(key).startswith("["))
    if error["type"] == "extra_forbidden":
        return BoxFault(path, f"unknown key. {suggest(path[-1], _keys_at(schema, path[:-1]))}")
    if error["type"] == "missing":
        return BoxFault(path, "this key is missing. An empty table counts as missing.")
    if error["type"] in ("model_type", "dict_type"):
        return BoxFault(path, f"should be a table; found {quote(error['input'])}.")
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "should")
    found = "" if cause.endswith((".", "?")) else f"; found {quote(error['input'])}."
    return BoxFault(path, f"{cause[0].lower()}{cause[1:]}{found}")


def _keys_at(schema: type[BaseModel], path: tuple[str, ...]) -> list[str]:
    for key in path:
        if key in schema.model_fields:
            schema = _model_in(schema.model_fields[key].annotation) or schema
    return list(schema.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
