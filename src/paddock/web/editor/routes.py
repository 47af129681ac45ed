"""The editor's page, and the route that takes its changes."""

import asyncio
from dataclasses import replace
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from paddock.engine.boxes import Box
from paddock.engine.editor import Editor
from paddock.engine.errors import BadInput
from paddock.engine.revising import Revision
from paddock.engine.title import Title
from paddock.engine.words import listed
from paddock.tables import shelf
from paddock.tables.errors import NotYourSeat
from paddock.web.context import hall_of
from paddock.web.editor.changes import Change, History, as_text, changed, from_text
from paddock.web.editor.gallery import Look
from paddock.web.editor.regions import regions
from paddock.web.guards import read_body
from paddock.web.refusals import bad_request
from paddock.web.rendering import page
from paddock.web.shelf import Shelved, box_at

router = APIRouter()
_history = History()

_OVERTAKEN = "This box was changed somewhere else, so your last change was not made. It now shows as it is."


@router.get("/games/{name}/boxes/{ref}")
async def editor_page(request: Request, name: str, ref: str) -> Response:
    shelved, look = await box_at(request, name, ref), _look(request)
    number = shelved.saved.revision if shelved.saved else 0
    can_undo = _history.before(ref, number) is not None
    box = _revision(shelved)
    drawn = await asyncio.to_thread(regions, shelved, box, look, can_undo, True)
    return page(request, "editor/page.html", shelved=shelved, revision=number, regions=drawn)


@router.post("/games/{name}/boxes/{ref}/changes")
async def change_box(request: Request, name: str, ref: str) -> Response:
    try:
        change = Change.model_validate_json(await read_body(request))
    except ValidationError as invalid:
        raise bad_request(invalid) from None
    shelved, look = await box_at(request, name, ref), replace(_look(request), worked_on=change.worked_on)
    notice = news = ""
    box, number = _revision(shelved), shelved.saved.revision if shelved.saved else 0
    if change.do != "look":
        if not shelved.may_edit:
            raise NotYourSeat("This box isn't yours to change. Make a copy of it first.")
        try:
            before, (box, look) = box, await _make(request, ref, box, look, change, number)
            number += 1
            if change.do == "remove" and (others := [entry.title for entry in box.changed_since(before)]):
                news = f"Removing it also changed {listed(others)}. Undo takes all of that back."
        except BadInput as error:
            notice = str(error)
    can_undo = _history.before(ref, number) is not None
    drawn = await asyncio.to_thread(regions, shelved, box, look, can_undo, False)
    return JSONResponse(
        {"revision": number, "open": look.open, "notice": notice, "news": news, "regions": drawn}
    )


async def _make(
    request: Request, ref: str, box: Revision, look: Look, change: Change, number: int
) -> tuple[Revision, Look]:
    if change.revision != number:
        raise BadInput(_OVERTAKEN)
    earlier = _history.before(ref, number)

    def work() -> tuple[Revision, Look, str, str | None, str]:
        if change.do != "undo":
            after, added = changed(box, change)
        elif earlier is None:
            raise BadInput("There is nothing to undo.")
        else:
            after, added = box.holding(from_text(earlier)), None
        is_sound = isinstance(after.checked, Box)
        document = (after.checked if isinstance(after.checked, Box) else after.sound).json
        seen = replace(look, open=".".join(added)) if added else look
        return after, seen, document, None if is_sound else as_text(after.values), as_text(box.values)

    after, look, document, draft, before = await asyncio.to_thread(work)
    if not await hall_of(request).stored(shelf.save, ref, number, document, draft):
        raise BadInput(_OVERTAKEN)
    _history.note(ref, change, before)
    return after, look


def _look(request: Request) -> Look:
    asked = request.query_params
    return Look(*(asked.get(key, "")[:100] for key in ("use", "show", "find", "open")))


def _revision(shelved: Shelved) -> Revision:
    draft = shelved.saved.draft if shelved.saved and shelved.may_edit else None
    values = shelved.box.values if draft is None else from_text(draft)
    return Revision(shelved.title, _editor(shelved.title), shelved.base, shelved.box, values)


@cache
def _editor(title: Title) -> Editor:
    if title.editor is None:
        raise HTTPException(404, f"{title.label} has no editor. Download its box and change the file.")
    return title.editor()
