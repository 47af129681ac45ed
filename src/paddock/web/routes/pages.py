"""The pages that belong to no table: home, past games, and the server's health."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from paddock.support.words import counted
from paddock.tables.errors import StorageFailure
from paddock.tables.storage import damage, listings
from paddock.titles.registry import faults, titles
from paddock.titles.title import Option
from paddock.web.http.box_lookup import StoredBox, chosen_box
from paddock.web.http.dependencies import Me, Service, is_owner
from paddock.web.http.rendering import page
from paddock.web.routes.personal_bests import standing_bests

router = APIRouter()


@router.get("/")
async def home(request: Request, service: Service, me: Me) -> Response:
    chosen = [await chosen_box(request, title) for title in titles()]
    games = {it.title.name: (it.title, it.title.players(it.box), it, _trials(it)) for it in chosen}
    tables = await service.query(listings.held_by, me, False, skip_of(request))
    turns = sum(table.my_turn for table in tables)
    data = listing_data(tables, request) | {"faults": faults()}
    data["all_bests"] = await standing_bests(request, chosen)
    return page(request, "home.html", 200, games=games, turns=turns, is_owner=await is_owner(request), **data)


def _trials(stored: StoredBox) -> Option | None:
    return next((it for it in stored.title.options(stored.box) if it.name == stored.title.trials), None)


@router.get("/past")
async def past(request: Request, service: Service, me: Me) -> Response:
    tables = await service.query(listings.held_by, me, True, skip_of(request))
    return page(request, "past.html", **listing_data(tables, request))


def skip_of(request: Request) -> int:
    skip = request.query_params.get("skip", "")
    return int(skip) if skip.isascii() and skip.isdecimal() and len(skip) < 9 else 0


def listing_data(tables: list[listings.Listing], request: Request) -> dict[str, Any]:
    return {
        "tables": [(table, ago(table.updated)) for table in tables],
        "labels": {title.name: title.label for title in titles()},
        "older": skip_of(request) + len(tables) if len(tables) == listings.PAGE else 0,
    }


@router.get("/health")
async def health(service: Service) -> Response:
    try:
        watch = await service.query(damage.watch_of)
        if watch and (fault := await asyncio.to_thread(watch.fault)):
            raise StorageFailure(f"The database can't be trusted: {fault}.")
    except StorageFailure as error:
        return JSONResponse({"status": "failing", "detail": str(error)}, 503)
    return JSONResponse({"status": "ok"})


def ago(moment: float) -> str:
    seconds = time.time() - moment
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"
