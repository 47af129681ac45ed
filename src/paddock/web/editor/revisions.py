"""Opens a stored box for editing, and stores its next revision."""

import asyncio
from functools import cache
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request

from paddock.boxes.editing import Revision
from paddock.boxes.editor import Editor
from paddock.boxes.loading import Box
from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat
from paddock.tables.storage import saved_boxes
from paddock.titles.title import Title
from paddock.web.editor.changes import Change, as_text, from_text
from paddock.web.editor.history import History, Step
from paddock.web.http.box_lookup import StoredBox
from paddock.web.http.dependencies import service_of

OVERTAKEN: Final = (
    "This box was changed somewhere else, so your last change was not made. It now shows as it is."
)

history: Final = History()


@cache
def editor_of(title: Title) -> Editor:
    if title.editor is None:
        raise HTTPException(404, f"{title.label} has no editor. Download its box and change the file.")
    return title.editor()


def revision_of(stored: StoredBox) -> Revision:
    draft = stored.saved.draft if stored.saved and stored.may_edit else None
    values = stored.box.values if draft is None else from_text(draft)
    return Revision(stored.title, editor_of(stored.title), stored.base, stored.box, values)


def check_is_mine(stored: StoredBox) -> None:
    if not stored.may_edit:
        raise NotYourSeat("This box isn't yours to change. Make a copy of it first.")


async def store(request: Request, ref: str, after: Revision, change: Change, step: Step) -> None:
    """Stores what a change made of a box, and notes the way back."""
    document, draft = await asyncio.to_thread(_to_store, after)
    if not await service_of(request).query(saved_boxes.save, ref, change.revision, document, draft):
        raise BadInput(OVERTAKEN)
    history.note(ref, change, step)


def _to_store(box: Revision) -> tuple[str, str | None]:
    """Its last sound state, and its draft if it has a fault."""
    if isinstance(box.checked, Box):
        return box.checked.json, None
    return box.sound.json, as_text(box.values)
