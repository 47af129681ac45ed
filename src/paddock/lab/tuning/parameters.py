"""The values of a box that a search may change."""

import copy
import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from paddock.boxes.loading import MOST_DEPTH, Box, box_from_values
from paddock.boxes.origins import BoxFault, Value, nest
from paddock.boxes.starting_points import seat_keys
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.toml_text import parse_toml
from paddock.support.words import bare, quote, suggest
from paddock.titles.registry import title_named


class Parameter(NamedTuple):
    """A value to vary. `path` leads to it in the box, and `inner` on into its lists. `now` is its value."""

    path: KeyPath
    inner: tuple[str | int, ...]
    now: Any
    choices: Sequence[Any]

    @property
    def key(self) -> str:
        return ".".join(map(str, (*self.path, *self.inner)))

    @property
    def is_ordered(self) -> bool:
        return _kind(self.now) is float

    def change(self, value: Any) -> float:
        """The size of a change to this value, from 0 for none to 1 for the largest possible."""
        if value == self.now or not self.is_ordered:
            return float(value != self.now)
        ends = self.choices[0], self.choices[-1]
        return float(abs(value - self.now) / max(abs(end - self.now) for end in ends))


def read_parameters(box: Box, texts: Sequence[str]) -> list[Parameter]:
    parameters: list[Parameter] = []
    for text in texts:
        key, _, choices = text.partition("=")
        if not (key.strip() and choices.strip()):
            raise BadInput(f"give KEY=LOW..HIGH or KEY=A,B,C, not {quote(text)}.")
        parameter = _find(box, key)
        for other in parameters:
            if f"{parameter.key}.".startswith(f"{other.key}.") or other.key.startswith(f"{parameter.key}."):
                raise BadInput(f"{max(parameter.key, other.key, key=len)} is varied twice.")
        parameters.append(parameter._replace(choices=_choices(parameter, choices.strip())))
    return parameters


def _unwritten(box: Box) -> dict[KeyPath, Value]:
    """Each seat's starting points, which are none in a box that leaves them out."""
    title = title_named(box.game)
    counts = [count for count in title.players(box) if count > 1] if title.starting_points else []
    return {(*title.starting_points, *key): Value(0, "house") for count in counts for key in seat_keys(count)}


def _find(box: Box, dotted: str) -> Parameter:
    values = _unwritten(box) | box.values
    found: Any = nest(values, with_origins=False)
    steps: list[Any] = []
    for word in dotted.split("."):
        place = ".".join(map(str, steps)) or f"the box {box.name}"
        if not isinstance(found, dict | list):
            raise BadInput(f"{place} is a single value, with no {quote(word)} in it.")
        keys = {bare(str(key)): key for key in (found if isinstance(found, dict) else range(len(found)))}
        if bare(word) not in keys:
            counting = f"Its places are 0 to {len(found) - 1}." if isinstance(found, list) and found else ""
            hint = counting or suggest(word, map(str, keys.values()))
            raise BadInput(f"{place} has no {quote(word)}. {hint}")
        steps.append(keys[bare(word)])
        found = found[steps[-1]]
    if isinstance(found, dict):
        raise BadInput(f"{'.'.join(map(str, steps))} is a table. Add one of its keys. {suggest('', found)}")
    depth = next(depth for depth in range(1, len(steps) + 1) if tuple(steps[:depth]) in values)
    return Parameter(tuple(steps[:depth]), tuple(steps[depth:]), found, ())


def _choices(parameter: Parameter, text: str) -> Sequence[Any]:
    has = f"{parameter.key} is {shown(parameter.now)}, so"
    if isinstance(parameter.now, list) and not text.startswith("["):
        raise BadInput(
            f"{has} name a place in it, such as {parameter.key}.0, or give whole lists in brackets."
        )
    if ends := re.fullmatch(r"([-+]?\d{1,9})\s*\.\.\s*([-+]?\d{1,9})", text, re.ASCII):
        if not parameter.is_ordered:
            raise BadInput(f"{has} it takes choices with commas between them, and no range.")
        if int(ends[1]) > int(ends[2]):
            raise BadInput(f"{parameter.key}: the lower end comes first, as in {ends[2]}..{ends[1]}.")
        return range(int(ends[1]), int(ends[2]) + 1)
    if isinstance(parameter.now, str):
        return list(dict.fromkeys(word.strip().strip("\"'") for word in text.removesuffix(",").split(",")))
    try:
        given = parse_toml(f"choices = [{text}]", parameter.key, MOST_DEPTH)["choices"]
    except BadInput:
        given = []
    if {_kind(value) for value in given} != {_kind(parameter.now)}:
        forms = "whole numbers as LOW..HIGH, or numbers" if parameter.is_ordered else "values of that kind"
        raise BadInput(f"{has} give {forms} with commas between them, not {quote(text)}.")
    unique = [value for at, value in enumerate(given) if value not in given[:at]]
    return sorted(unique) if parameter.is_ordered else unique


def _kind(value: Any) -> type:
    return float if type(value) is int else type(value)


def shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def with_values(box: Box, parameters: Sequence[Parameter], chosen: Sequence[Any]) -> Box:
    """The box with the chosen values. Raises BadInput if the game refuses them."""
    values = dict(box.values)
    for parameter, value in zip(parameters, chosen, strict=True):
        if value != parameter.now:
            whole = holder = [copy.deepcopy(values[parameter.path].value) if parameter.inner else None]
            steps: list[Any] = [0, *parameter.inner]
            for step in steps[:-1]:
                holder = holder[step]
            holder[steps[-1]] = value
            values[parameter.path] = Value(whole[0], "house")
    try:
        return box_from_values(title_named(box.game), box.name, box.sources, values)
    except BoxFault as fault:
        raise BadInput(fault.describe()) from None
