"""The printed values that a pad asks for, and their way into the player's own box."""

import asyncio
from collections.abc import Sequence
from typing import Final, NamedTuple

from fastapi import Request

from paddock.boxes.editing import Revision
from paddock.boxes.editor import Editor
from paddock.boxes.loading import Box
from paddock.boxes.origins import BoxFault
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


class Field(NamedTuple):
    """A need in a form, with the items of its present value."""

    need: Need
    name: str
    items: list[object]


def fields_of(box: Box, needs: Sequence[Need], origin: str) -> list[Field]:
    """The needs whose values have this origin."""
    found = []
    for path, need in {need.path: need for need in needs}.items():
        if path in box.values and box.values[path].origin == origin:
            value = box.values[path].value
            found.append(Field(need, ".".join(path), value if need.parts else [value]))
    return found


async def store(
    request: Request, stored: StoredBox, needs: Sequence[Need], typed: dict[str, list[str]]
) -> str:
    """Keeps the values in this box, or in a copy if it isn't the player's. Returns that box's id."""
    saved = stored.saved if stored.may_edit else None
    if saved and saved.draft is not None:
        raise BadInput(f"The box {quote(saved.name)} has a fault. Mend that in its editor first.")
    document = await asyncio.to_thread(_document_with, stored, needs, typed)
    service = service_of(request)
    if saved is None:
        spend(request, BOXES)
        game, base = stored.title.name, stored.base.name
        return (await service.query(saved_boxes.add, game, USUAL_NAME, base, document, holder(request))).id
    if not await service.query(saved_boxes.save, saved.id, saved.revision, document, None):
        raise BadInput("This box was changed somewhere else just now. Please save again.")
    return saved.id


def _document_with(stored: StoredBox, needs: Sequence[Need], typed: dict[str, list[str]]) -> str:
    by_name = {".".join(need.path): need for need in needs}
    if not typed.keys() <= by_name.keys():
        raise BadInput(NOT_ON_PAD)
    values: dict[KeyPath, object] = {
        by_name[name].path: _read(by_name[name], items)
        for name, items in typed.items()
        if "".join(items).strip()
    }
    if not values:
        raise BadInput("Fill in at least one value first.")
    editor = stored.title.editor() if stored.title.editor else Editor()
    box = (
        Revision(stored.title, editor, stored.base, stored.box, stored.box.values).as_printed(values).checked
    )
    if isinstance(box, BoxFault):
        label = next((need.label for need in needs if box.path[: len(need.path)] == need.path), None)
        refusal = f"{label}: {box}" if label else box.describe()
        is_partial = any(field.need.path not in values for field in fields_of(stored.box, needs, "house"))
        raise BadInput(refusal + _HOUSE_STANDS_IN if is_partial else refusal)
    return box.json


def _read(need: Need, typed: list[str]) -> object:
    if len(typed) != (len(need.parts) or 1):
        raise BadInput(NOT_ON_PAD)
    if not all(item.strip() for item in typed):
        raise BadInput(f"{need.label}: fill in all {len(typed)}, or leave them all empty.")
    if need.absent:
        typed = [item for item in typed if item != _ABSENT]
    if need.choices and not need.choices.keys() >= set(typed):
        raise BadInput(NOT_ON_PAD)
    try:
        items = [item if need.choices else whole_number(item, -_LARGEST, _LARGEST) for item in typed]
    except BadInput as error:
        raise BadInput(f"{need.label}: {error}") from None
    return items if need.parts else items[0]
