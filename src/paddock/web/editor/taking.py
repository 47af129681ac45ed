"""Taking sections from another owner's box: the page, what would change, and the change itself.

The server keeps nothing between the two steps. The page sends the link or the file again.
"""

import asyncio
import json
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Annotated, Final

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup

from paddock.boxes.editing import Revision, house_values
from paddock.boxes.loading import MOST_BYTES, Box, box_from_document, find_box
from paddock.boxes.schema import plain_cause
from paddock.boxes.taking import taken
from paddock.lab.report import changes as report
from paddock.render.faces import Faces
from paddock.support.errors import BadInput
from paddock.support.words import printable, quote
from paddock.tables.errors import NoSuchBox
from paddock.web.editor import box_jobs
from paddock.web.editor.changes import Change, check_fits
from paddock.web.editor.history import step_from
from paddock.web.editor.job_runner import run_in_process
from paddock.web.editor.revisions import check_is_mine, revision_of, store
from paddock.web.http.box_lookup import BoxAt, box_at, offers
from paddock.web.http.guards import read_body, spend
from paddock.web.http.limits import BORROWINGS
from paddock.web.http.rendering import page, part

router = APIRouter()

_ELSEWHERE: Final = "For a box on another Paddock, ask its owner to download it, and choose the file here."


@dataclass(frozen=True)
class _Section:
    """What taking one section would do. `checked` counts the house values that it would settle."""

    name: str
    changes: list[tuple[report.Change, Markup, Markup]]
    checked: int
    mine_replaced: int


async def _theirs(request: Request, stored: BoxAt, link: str = "", file: str = "") -> Revision:
    """The other box. A link is only read for its id, and is never followed."""
    check_is_mine(stored)
    spend(request, BORROWINGS)
    title = stored.title
    if file:
        data = await read_body(request, MOST_BYTES)
        base, document = await run_in_process(request, box_jobs.read, title.name, data, printable(file[:60]))
        box = await asyncio.to_thread(box_from_document, title, json.loads(document))
    else:
        ref = link.strip().rpartition("/boxes/")[2].partition("?")[0].partition("#")[0].partition("/")[0]
        try:
            other = await box_at(request, title, ref[:100])
        except NoSuchBox:
            raise BadInput(f"This server has no box of {title.label} at that link. {_ELSEWHERE}") from None
        box, base = other.box, other.base.name
    return Revision(title, revision_of(stored).editor, find_box(title, base), box, box.values)


Theirs = Annotated[Revision, Depends(_theirs)]


@router.get("/games/{name}/boxes/{ref}/take")
async def take_page(request: Request, stored: BoxAt) -> Response:
    check_is_mine(stored)
    revision_of(stored)
    offered = [offer for group in (await offers(request, stored.title)).values() for offer in group]
    others = [offer for offer in offered if offer.saved and offer.ref != stored.ref]
    return page(request, "editor/take.html", stored=stored, others=others)


@router.post("/games/{name}/boxes/{ref}/take/differences")
async def differences(stored: BoxAt, theirs: Theirs) -> Response:
    mine = _sound(revision_of(stored))

    def draw() -> Markup:
        sections, seen = _sections(mine, theirs), _seen(mine, theirs)
        return part("editor/differences.html", name=theirs.sound.name, sections=sections, seen=seen)

    return JSONResponse({"html": await asyncio.to_thread(draw)})


@router.post("/games/{name}/boxes/{ref}/take")
async def take(
    request: Request,
    stored: BoxAt,
    theirs: Theirs,
    seen: str = "",
    section: Annotated[list[str] | None, Query(max_length=100)] = None,
) -> Response:
    mine = _sound(revision_of(stored))
    if seen != _seen(mine, theirs):
        raise BadInput("One of the boxes has changed since you saw the differences. Look at them again.")
    after = await asyncio.to_thread(_with_sections, mine, theirs, section or [])
    assert stored.saved
    await store(
        request, stored.ref, after, Change(do="edit", revision=stored.saved.revision), step_from(mine, "")
    )
    return JSONResponse({"page": f"/games/{stored.title.name}/boxes/{stored.ref}?show=changed"})


def _sound(mine: Revision) -> Revision:
    if mine.faults:
        raise BadInput("Your box's latest changes have a fault. Mend that in the editor first.")
    return mine


def _seen(mine: Revision, theirs: Revision) -> str:
    return sha256((mine.sound.json + theirs.sound.json).encode()).hexdigest()[:16]


def _with_sections(mine: Revision, theirs: Revision, sections: list[str]) -> Revision:
    after = taken(mine, theirs, sections)
    if after.values == mine.values:
        raise BadInput("Tick at least one section.")
    check_fits(after)
    for fault in after.faults:
        entry = after.entry_at(fault.path)
        where = f"{quote(entry.title)}, under {entry.kind.section}" if entry else "the box"
        advice = "Those sections may need another too."
        raise BadInput(
            f"Nothing was taken, since there would be a fault in {where}. {plain_cause(fault)} {advice}"
        )
    return after


def _sections(mine: Revision, theirs: Revision) -> list[_Section]:
    """Each section that would change, as it would be if all were taken."""
    names = list(dict.fromkeys(kind.section for kind in mine.editor.kinds))
    after = taken(mine, theirs, names)
    is_sound = isinstance(after.checked, Box)
    new = after.checked if isinstance(after.checked, Box) else replace(mine.sound, values=after.values)
    was, now = (
        Faces(mine.title, mine.editor, box) for box in (mine.sound, new if is_sound else theirs.sound)
    )

    def pictured(change: report.Change) -> tuple[report.Change, Markup, Markup]:
        has_face = not change.is_removed and (is_sound or change.path in theirs.entries)
        return (
            change,
            Markup() if change.is_added else was.face(change.path),
            now.face(change.path) if has_face else Markup(),
        )

    changes = report.changes_between(mine.title, mine.sound, new)
    sections = []
    for name in names:
        old, merged = (
            {p: v for e in box.entries.values() if e.kind.section == name for p, v in e.values.items()}
            for box in (mine, after)
        )
        replaced = [
            p
            for p, v in old.items()
            if v.origin == "owner" and (p not in merged or merged[p].value != v.value)
        ]
        if old != merged:
            own = [pictured(change) for change in changes if change.section == name]
            sections.append(
                _Section(name, own, max(house_values(old) - house_values(merged), 0), len(replaced))
            )
    return sections
