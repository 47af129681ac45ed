"""The list of a game's boxes, and copying, renaming, deleting, downloading and uploading them."""

import asyncio
import re
from typing import Annotated, Final, NamedTuple
from urllib.parse import parse_qsl, urlencode
from urllib.parse import quote as encode

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from paddock.boxes.editing import house_values
from paddock.boxes.loading import MOST_BYTES, base_of, find_box, shipped_boxes
from paddock.support.errors import BadInput
from paddock.tables.errors import NotYourSeat
from paddock.tables.model.names import LONGEST_NAME, clean_name
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.saved_boxes import SavedBox
from paddock.tables.workers.lanes import LONG_JOBS
from paddock.titles.registry import title_named
from paddock.titles.title import Title
from paddock.web.editor import box_jobs
from paddock.web.editor.gallery import LONGEST_OPTIONS
from paddock.web.editor.job_runner import run_in_process
from paddock.web.editor.revisions import editor_of
from paddock.web.http.box_lookup import BoxAt, Offer, may_edit, offers, saved_at
from paddock.web.http.dependencies import FormFields, Me, Service, TitleAt, service_of
from paddock.web.http.guards import read_body, spend
from paddock.web.http.limits import BOXES
from paddock.web.http.rendering import page
from paddock.web.routes.pages import ago

router = APIRouter()
USUAL_NAME: Final = "My copy"


class HouseCount(NamedTuple):
    house: int
    total: int
    base: str


async def _own_box(request: Request, title: TitleAt, ref: str) -> SavedBox:
    if ref in shipped_boxes(title):
        raise NotYourSeat("A box that comes with Paddock never changes. Make your own copy of it.")
    saved = await saved_at(request, title, ref)
    if not await may_edit(request, saved):
        raise NotYourSeat("Only the browser that made this box can change it. Make your own copy of it.")
    return saved


OwnBox = Annotated[SavedBox, Depends(_own_box)]


@router.get("/games/{name}/boxes")
async def boxes(request: Request, title: TitleAt) -> Response:
    return await _boxes_page(request, title)


async def _boxes_page(request: Request, title: Title, error: str = "", typed: str = "") -> Response:
    box_groups = await offers(request, title)
    found = [offer for group in box_groups.values() for offer in group]
    stocks = await asyncio.to_thread(lambda: {offer.ref: _house_count(title, offer) for offer in found})
    data = {"title": title, "box_groups": box_groups, "stocks": stocks, "ago": ago, "usual_name": USUAL_NAME}
    usual = shipped_boxes(title)[-1]
    return page(request, "boxes.html", 422 if error else 200, usual=usual, error=error, typed=typed, **data)


def _house_count(title: Title, offer: Offer) -> HouseCount | None:
    try:
        saved = offer.saved
        box = box_jobs.unchecked(saved.document, offer.name) if saved else find_box(title, offer.ref)
    except BadInput:
        return None
    base = base_of(title, box, saved.base) if saved else offer.ref
    return HouseCount(house_values(box.values), len(box.values), base)


@router.post("/games/{name}/boxes/{ref}/copy")
async def copy(request: Request, source: BoxAt, me: Me, form: FormFields) -> Response:
    typed = form.get("name", "")
    try:
        wanted = clean_name(typed.strip() or USUAL_NAME, ())
    except BadInput as error:
        return await _boxes_page(request, source.title, str(error), typed)
    spend(request, BOXES)
    saved = await service_of(request).query(
        saved_boxes.add, source.title.name, wanted, source.base.name, source.box.json, me
    )
    query = urlencode(parse_qsl(form.get("then", "").removeprefix("?"), keep_blank_values=True))
    return RedirectResponse(_editor(saved) + (f"?{query}" if query else ""), 303)


@router.post("/games/{name}/my-box")
async def open_in_my_box(request: Request, title: TitleAt, me: Me, form: FormFields) -> Response:
    """Opens an entry in my box of this name, or else in my latest, or else in a new copy."""
    editor_of(title)
    service, played = service_of(request), form.get("box", "")
    mine = [box for box in await service.query(saved_boxes.offered_to, title.name, me) if box.holder == me]
    saved = next((box for box in mine if box.name == played), mine[0] if mine else None)
    if saved is None:
        spend(request, BOXES)
        base = find_box(title, played if played in shipped_boxes(title) else None)
        saved = await service.query(saved_boxes.add, title.name, USUAL_NAME, base.name, base.json, me)
    look = {key: form[key][:LONGEST_OPTIONS] for key in ("open", "table", "options") if form.get(key)}
    return RedirectResponse(f"{_editor(saved)}?{urlencode(look)}", 303)


@router.post("/games/{name}/boxes/{ref}/rename")
async def rename(request: Request, title: TitleAt, saved: OwnBox, form: FormFields) -> Response:
    try:
        await service_of(request).query(saved_boxes.rename, saved.id, form.get("name", ""))
    except BadInput as error:
        return await _boxes_page(request, title, f"{saved.name} keeps its name. {error}")
    return RedirectResponse(_editor(saved), 303)


@router.get("/games/{name}/boxes/{ref}/delete")
async def delete_page(request: Request, saved: OwnBox) -> Response:
    return page(request, "delete_box.html", saved=saved)


@router.post("/games/{name}/boxes/{ref}/delete")
async def delete(service: Service, saved: OwnBox) -> Response:
    await service.query(saved_boxes.delete, saved.id)
    return RedirectResponse(f"/games/{saved.game}/boxes", 303)


@router.get("/games/{name}/boxes/{ref}/download")
async def download(request: Request, title: TitleAt, ref: str) -> Response:
    if ref in shipped_boxes(title):
        document, called, base = find_box(title, ref).json, ref, ref
    else:
        saved = await saved_at(request, title, ref)
        document, called, base = saved.document, saved.name, saved.base
    data = await run_in_process(request, box_jobs.as_file, title.name, document, called, base)
    plain = "-".join([title.name, *re.findall(r"\w+", called.lower(), re.ASCII)])
    full = "-".join([title.name, *re.findall(r"\w+", called.lower())])
    attachment = f"attachment; filename={plain}.toml; filename*=UTF-8''{encode(full)}.toml"
    return Response(data, media_type="application/toml", headers={"Content-Disposition": attachment})


@router.post("/api/games/{name}/boxes")
async def upload(request: Request, service: Service, title: TitleAt, me: Me, file: str = "") -> Response:
    spend(request, BOXES)
    filename = _legible(file)[:100] or "box.toml"
    data = await read_body(request, MOST_BYTES)
    called, base, document = await run_in_process(
        request, box_jobs.read_and_try, title.name, data, filename, lane=LONG_JOBS
    )
    if called in shipped_boxes(title):
        called = f"Copy of {called}"
    called = _legible(called)[:LONGEST_NAME].strip() or USUAL_NAME
    saved = await service.query(saved_boxes.add, title.name, called, base, document, me)
    return JSONResponse({"page": _editor(saved)}, 201)


def _editor(saved: SavedBox) -> str:
    """The address of the box's editor, or of the list of boxes for a game that has no editor."""
    return f"/games/{saved.game}/boxes" + (f"/{saved.id}" if title_named(saved.game).editor else "")


def _legible(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()
