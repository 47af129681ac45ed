"""The editor's page, and the route that takes its changes."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from paddock.boxes.editing import Revision
from paddock.support.errors import BadInput
from paddock.support.words import listed
from paddock.web.editor import batches
from paddock.web.editor.changes import Change, changed, path_of
from paddock.web.editor.gallery import LONGEST_OPTIONS, Look
from paddock.web.editor.history import Step, step_from
from paddock.web.editor.regions import regions
from paddock.web.editor.revisions import OVERTAKEN, check_is_mine, history, revision_of, store
from paddock.web.http.box_lookup import BoxAt
from paddock.web.http.errors import bad_request
from paddock.web.http.guards import read_body
from paddock.web.http.rendering import page

router = APIRouter()

_MOST_NAMED = 5
_LONGEST_SEARCH = 300


async def _look(
    use: str = "",
    show: str = "",
    find: str = "",
    open: str = "",
    guide: str = "",
    table: str = "",
    options: str = "",
) -> Look:
    look = Look(use[:100], show[:100], find[:100], open[:100], bool(guide))
    return replace(look, table=table[:100], options=options[:LONGEST_OPTIONS]) if table.isalnum() else look


async def _change(request: Request) -> Change:
    try:
        return Change.model_validate_json(await read_body(request))
    except ValidationError as invalid:
        raise bad_request(invalid) from None


LookAsked = Annotated[Look, Depends(_look)]
ChangeSent = Annotated[Change, Depends(_change)]


@router.get("/games/{name}/boxes/{ref}")
async def editor_page(request: Request, ref: str, stored: BoxAt, look: LookAsked) -> Response:
    number = stored.saved.revision if stored.saved else 0
    box = revision_of(stored)
    drawn = await asyncio.to_thread(regions, stored, box, look, history.last(ref, number), True)
    return page(request, "editor/page.html", stored=stored, revision=number, regions=drawn)


@router.post("/games/{name}/boxes/{ref}/changes")
async def change_box(
    request: Request, ref: str, change: ChangeSent, stored: BoxAt, look: LookAsked
) -> Response:
    look = replace(look, worked_on=change.worked_on)
    notice = news = ""
    box, number = revision_of(stored), stored.saved.revision if stored.saved else 0
    if change.do == "look":
        look = replace(look, searching=change.control, words="".join(change.given)[:_LONGEST_SEARCH])
    else:
        check_is_mine(stored)
        try:
            box, look, news = await _make(request, ref, box, look, change, number)
            number += 1
        except BadInput as error:
            notice = str(error)
    drawn = await asyncio.to_thread(regions, stored, box, look, history.last(ref, number), False)
    return JSONResponse(
        {"revision": number, "open": look.open, "notice": notice, "news": news, "regions": drawn}
    )


async def _make(
    request: Request, ref: str, box: Revision, look: Look, change: Change, number: int
) -> tuple[Revision, Look, str]:
    """Makes and stores a change. With the box and the look comes any news of what else it changed."""
    if change.revision != number:
        raise BadInput(OVERTAKEN)
    last, typing = history.last(ref, number), history.continued_by(ref, change)

    def work() -> tuple[Revision, Look, str, Step]:
        if change.do == "undo":
            step = _to_undo(box, last, look)
            after = step.taken_back(box)
            # A guide has gone on since, so it goes back too.
            seen = replace(look, open=step.entry) if look.guide else look
            return after, seen, _news_of_undoing(box, after, step, seen), step
        if change.do in ("paste", "confirm"):
            after, seen, news = (batches.paste if change.do == "paste" else batches.confirm)(
                box, look, change
            )
            return after, seen, news, step_from(box, change.entry)
        # The 1 on the way to 12 was never meant, so neither it nor what followed from it may stay.
        before = typing.taken_back(box) if typing else box
        after, added = changed(before, change)
        entry = ".".join(added) if added else change.entry
        seen = replace(look, open=entry) if added else look
        return after, seen, _news_of(change, before, after), step_from(before, entry)

    after, look, news, step = await asyncio.to_thread(work)
    await store(request, ref, after, change, step)
    return after, look, news


def _to_undo(box: Revision, last: Step | None, look: Look) -> Step:
    if last is None:
        raise BadInput("There is nothing to undo.")
    form = box.entries.get(path_of(look.open))
    if form and form.values and look.open != last.entry and not look.guide:
        raise BadInput("The last change was to something else. Close this form to undo it.")
    return last


def _news_of(change: Change, before: Revision, after: Revision) -> str:
    others = [entry.title for entry in after.changed_since(before) if entry.path != path_of(change.entry)]
    if not others:
        return ""
    cause = "Removing it" if change.do == "remove" else "That"
    return f"{cause} also changed {_some(others)}. Undo takes all of that back."


def _news_of_undoing(before: Revision, after: Revision, step: Step, look: Look) -> str:
    """Names what has changed out of sight."""
    own = after.entries.get(path_of(step.entry)) or before.entries.get(path_of(step.entry))
    touched = [*([own] if own else []), *(e for e in after.changed_since(before) if e is not own)]
    unseen = [entry.title for entry in touched if entry.path != path_of(look.open)]
    return f"Undo took back a change to {_some(unseen)}." if unseen else ""


def _some(titles: list[str]) -> str:
    if len(titles) <= _MOST_NAMED:
        return listed(titles)
    return listed([*titles[: _MOST_NAMED - 1], f"{len(titles) - _MOST_NAMED + 1} others"])
