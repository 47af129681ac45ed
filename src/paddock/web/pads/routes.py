"""The list of pads, a pad's page, and the route that answers its taps."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from paddock.render.board_renderer import renderer_of
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.errors import NoSuchBox
from paddock.titles.pads import Pad
from paddock.titles.registry import titles
from paddock.titles.title import Title
from paddock.web.http.box_lookup import Offer, StoredBox, box_at, chosen_box, offers
from paddock.web.http.dependencies import TitleAt
from paddock.web.http.errors import bad_request
from paddock.web.http.guards import holder, read_body
from paddock.web.http.rendering import page, part
from paddock.web.pads import values
from paddock.web.pads.entries import Entries
from paddock.web.pads.values import Beginnings

router = APIRouter()

# Two full games: the present one, and the one that Undo can bring back.
_LARGEST_BODY: Final = 512 * 1024
_MOST_ADDED: Final = 20


class Taps(BaseModel):
    """The entries so far, those to add, and any printed values to keep, by their dotted paths."""

    box: Annotated[str, Field(max_length=100)] = ""
    entries: list[str] = Field(default_factory=list)
    added: Annotated[list[str], Field(max_length=_MOST_ADDED)] = Field(default_factory=list)
    values: dict[str, list[str]] | None = None
    begun: Beginnings = Field(default_factory=dict)


async def _pad(title: TitleAt, pad: str) -> type[Pad]:
    for kind in title.pads:
        if kind.name == pad:
            return kind
    raise HTTPException(404, f"{title.label} has no pad called {quote(pad)}.")


async def _taps(request: Request) -> Taps:
    try:
        return Taps.model_validate_json(await read_body(request, _LARGEST_BODY))
    except ValidationError as invalid:
        raise bad_request(invalid) from None


PadAt = Annotated[type[Pad], Depends(_pad)]
TapsSent = Annotated[Taps, Depends(_taps)]


@router.get("/pads")
async def pads(request: Request) -> Response:
    return page(request, "pads/list.html", titles=[title for title in titles() if title.pads])


@router.get("/games/{name}/pads/{pad}")
async def pad_page(request: Request, title: TitleAt, kind: PadAt) -> Response:
    return page(request, "pads/page.html", title=title, pad=kind, most_added=_MOST_ADDED)


@router.post("/games/{name}/pads/{pad}")
async def answer(request: Request, title: TitleAt, kind: PadAt, taps: TapsSent) -> Response:
    boxes = await offers(request, title)
    stored, refusal = await _box(request, title, taps.box, boxes)
    entries = Entries(partial(kind, title, stored.box), taps.entries, kind.lasting)
    begun = taps.begun
    if taps.values is not None:
        try:
            needs = await asyncio.to_thread(lambda: entries.pad.page().needs)
            ref = await values.store(request, stored, needs, taps.values, begun)
            stored = await box_at(request, title, ref)
            begun = begun | values.beginnings(stored.box, needs, taps.values)
            boxes = await offers(request, title)
            entries = Entries(partial(kind, title, stored.box), taps.entries, kind.lasting)
        except BadInput as error:
            refusal = str(error)

    def work() -> dict[str, Any]:
        refusals = [refusal]
        for entry in taps.added:
            try:
                entries.add(entry)
            except BadInput as error:
                refusals.append(str(error))
        return _drawn(stored, entries, begun) | {"refusal": refusals[-1], "begun": begun}

    drawn = await asyncio.to_thread(work)
    drawn["regions"]["box"] = part("pads/box.html", stored=stored, boxes=boxes)
    return JSONResponse(drawn | {"box": stored.ref, "entries": entries.kept, "isBlank": entries.is_blank})


async def _box(
    request: Request, title: Title, ref: str, boxes: dict[str, list[Offer]]
) -> tuple[StoredBox, str]:
    """The box asked for, or else the player's own latest. With it comes a word if the first has gone."""
    own = next((offer.ref for group in boxes.values() for offer in group if offer.is_mine), None)
    try:
        stored, word = await chosen_box(request, title, ref or own), ""
    except (NoSuchBox, BadInput):
        stored = await chosen_box(request, title)
        word = f"This pad's box can't be opened any more, so it now uses {quote(stored.box.name)}."
    # The server's owner may edit anyone's box, but a pad keeps values only in the player's own.
    is_mine = stored.saved is not None and stored.saved.holder == holder(request)
    return replace(stored, may_edit=is_mine), word


def _drawn(stored: StoredBox, entries: Entries, begun: Beginnings) -> dict[str, Any]:
    try:
        shown = entries.pad.page()
    except BadInput as error:
        return {"step": "", "news": "", "regions": _regions(misfit=str(error))}
    draw = renderer_of(shown.game).render
    house = values.fields_of(stored.box, shown.needs, "house", begun)
    is_asking = bool(house) and not entries.accepts_house_values
    result = None if is_asking else shown.result
    entered = values.fields_of(stored.box, shown.needs, "owner", begun)
    about = {"stored": stored, "draw": draw}
    asking = part(
        "pads/asking.html", house=house, is_asking=is_asking, has_result=bool(shown.result), **about
    )
    regions = _regions(
        misfit=entries.misfit,
        body=draw(shown.body.template, shown.body.data),
        asking=asking,
        result=draw(result.template, result.data) if result else "",
        entered=part("pads/entered.html", entered=entered, **about),
    )
    return {"step": shown.step, "news": shown.news, "regions": regions}


def _regions(
    misfit: str, body: str = "", asking: str = "", result: str = "", entered: str = ""
) -> dict[str, str]:
    problem = part("pads/misfit.html", misfit=misfit)
    return {"misfit": problem, "body": body, "asking": asking, "result": result, "entered": entered}
