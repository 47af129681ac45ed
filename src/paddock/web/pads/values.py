"""The printed values that a pad asks for, and their way into the player's own box."""

import asyncio
from collections.abc import Sequence
from typing import Final, NamedTuple

from fastapi import Request

from paddock.boxes.editing import Revision
from paddock.boxes.editor import Editor
from paddock.boxes.loading import Box
from paddock.boxes.origins import BoxFault, Value
from paddock.support.errors import BadInput
from paddock.support.key_lines import KeyPath
from paddock.support.words import quote
from paddock.tables.storage import saved_boxes
from paddock.titles.pads import NOT_ON_PAD, Need, whole_number
from paddock.web.http.box_lookup import StoredBox
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import holder, spend
from paddock.web.http.limits import BOXES
from paddock.web.routes.boxes import USUAL_NAME

# The box's schema has closer limits.
_LARGEST: Final = 9_999
# No id of a box looks like this.
_ABSENT: Final = "-"
_HOUSE_STANDS_IN: Final = " House values stand in for those that you left empty."

# The first items of lists, as the player gave them, by their dotted paths. A box has one origin for a whole
# list, so there such a list stays a house value, and the browser keeps these.
Beginnings = dict[str, list[int | str]]


class Field(NamedTuple):
    """A need in a form, with the items of its present value."""

    need: Need
    name: str
    items: list[object]


def fields_of(box: Box, needs: Sequence[Need], origin: str, begun: Beginnings) -> list[Field]:
    """The needs whose values have this origin."""
    found = []
    for path, need in {need.path: need for need in needs}.items():
        if path not in box.values:
            continue
        (value, source), name = box.values[path], ".".join(path)
        items = value[: len(need.parts)] if need.parts else [value]
        if source == "house" and name in begun and begun[name] == items:
            source = "owner"
        if source == origin:
            found.append(Field(need, name, items))
    return found


def beginnings(box: Box, needs: Sequence[Need], typed: dict[str, list[str]]) -> Beginnings:
    """Those of the values just stored in this box that are only the first items of their lists."""
    return {
        name: box.values[need.path].value[: len(need.parts)]
        for need in needs
        if _is_filled(typed.get(name := ".".join(need.path), [])) and _rest_of(box, need)
    }


def _rest_of(box: Box, need: Need) -> list[object]:
    """The items of a list that lie beyond those needed."""
    return list(box.values[need.path].value[len(need.parts) :]) if need.parts else []


def _is_filled(typed: list[str]) -> bool:
    return bool("".join(typed).strip())


async def store(
    request: Request, stored: StoredBox, needs: Sequence[Need], typed: dict[str, list[str]], begun: Beginnings
) -> str:
    """Keeps the values in this box, or in a copy if it isn't the player's. Returns that box's id."""
    saved = stored.saved if stored.may_edit else None
    if saved and saved.draft is not None:
        raise BadInput(f"The box {quote(saved.name)} has a fault. Mend that in its editor first.")
    document = await asyncio.to_thread(_document_with, stored, needs, typed, begun)
    service = service_of(request)
    if saved is None:
        spend(request, BOXES)
        game, base = stored.title.name, stored.base.name
        return (await service.query(saved_boxes.add, game, USUAL_NAME, base, document, holder(request))).id
    if not await service.query(saved_boxes.save, saved.id, saved.revision, document, None):
        raise BadInput("This box was changed somewhere else just now. Please save again.")
    return saved.id


def _document_with(
    stored: StoredBox, needs: Sequence[Need], typed: dict[str, list[str]], begun: Beginnings
) -> str:
    by_name = {".".join(need.path): need for need in needs}
    if not typed.keys() <= by_name.keys():
        raise BadInput(NOT_ON_PAD)
    values: dict[KeyPath, object] = {}
    in_part: dict[KeyPath, Value] = {}
    for need in (by_name[name] for name, items in typed.items() if _is_filled(items)):
        items = _read(need, typed[".".join(need.path)])
        rest = _rest_of(stored.box, need)
        values[need.path] = [*items, *rest] if need.parts else items[0]
        if rest and stored.box.values[need.path].origin == "house":
            in_part[need.path] = Value(values[need.path], "house")
    if not values:
        raise BadInput("Fill in at least one value first.")
    editor = stored.title.editor() if stored.title.editor else Editor()
    revision = Revision(stored.title, editor, stored.base, stored.box, stored.box.values).as_printed(values)
    box = revision.holding({**revision.values, **in_part}).checked
    if isinstance(box, BoxFault):
        label = next((need.label for need in needs if box.path[: len(need.path)] == need.path), None)
        refusal = f"{label}: {box}" if label else box.describe()
        house = fields_of(stored.box, needs, "house", begun)
        is_partial = any(field.need.path not in values for field in house)
        raise BadInput(refusal + _HOUSE_STANDS_IN if is_partial else refusal)
    return box.json


def _read(need: Need, typed: list[str]) -> list[object]:
    if len(typed) != (len(need.parts) or 1):
        raise BadInput(NOT_ON_PAD)
    if not all(item.strip() for item in typed):
        raise BadInput(f"{need.label}: fill in all {len(typed)}, or leave them all empty.")
    if need.absent:
        typed = [item for item in typed if item != _ABSENT]
    if need.choices and not need.choices.keys() >= set(typed):
        raise BadInput(NOT_ON_PAD)
    try:
        return [item if need.choices else whole_number(item, -_LARGEST, _LARGEST) for item in typed]
    except BadInput as error:
        raise BadInput(f"{need.label}: {error}") from None
