"""The pages that belong to no table: home, past games, and the server's health."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from paddock.support.words import counted
from paddock.tables.club import club_tables, daily
from paddock.tables.club import games as club_games
from paddock.tables.club.games import Finisher
from paddock.tables.club.membership import Club
from paddock.tables.errors import StorageFailure
from paddock.tables.history import summaries
from paddock.tables.history.summaries import Summary
from paddock.tables.service import TableService
from paddock.tables.storage import damage, listings
from paddock.titles.registry import faults, titles
from paddock.titles.title import Option
from paddock.web.http.box_lookup import StoredBox, chosen_box
from paddock.web.http.club_access import my_club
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
    data["hidden"] = await service.query(listings.count_hidden, me)
    data["all_bests"] = await standing_bests(request, chosen)
    club = data["club"] = await my_club(request)
    data |= await _club_news(service, club, me) if club else {}
    return page(request, "home.html", 200, games=games, turns=turns, is_owner=await is_owner(request), **data)


async def _club_news(service: TableService, club: Club, me: str) -> dict[str, Any]:
    today = club.today()
    days = [await service.query(daily.day_of, title.name, today, me, today) for title in daily.daily_titles()]
    return {
        "open_tables": len(await service.query(club_tables.listed_ids)),
        "has_sheet_to_play": any(day.mine is None for day in days),
    }


def _trials(stored: StoredBox) -> Option | None:
    return next((it for it in stored.title.options(stored.box) if it.name == stored.title.trials), None)


@router.get("/past")
async def past(request: Request, service: Service, me: Me) -> Response:
    tables = await service.query(listings.held_by, me, True, skip_of(request))
    ids = [table.id for table in tables]
    known = await service.query(summaries.stored, ids)
    # One query a table, so that other tables' moves needn't wait for them all.
    found = {each: known.get(each) or await service.query(summaries.make, each) for each in ids}
    return page(
        request,
        "past.html",
        summaries=found,
        finishers={table.id: _finishers(table.names, found[table.id]) for table in tables},
        verdicts=await service.query(club_games.verdicts, ids),
        is_member=bool(await my_club(request)),
        **listing_data(tables, request),
    )


def _finishers(names: list[str], summary: Summary | None) -> list[Finisher]:
    """A game's results, best first. A table that has lost a seat since it was summed up has none."""
    if summary is None or len(summary.places) != len(names):
        return []
    ranked = sorted(summary.places, key=lambda result: result.place)
    return [Finisher(names[it.seat], it.score, it.place, it.has_won, it.has_resigned) for it in ranked]


def labels() -> dict[str, str]:
    return {title.name: title.label for title in titles()}


def skip_of(request: Request) -> int:
    skip = request.query_params.get("skip", "")
    return int(skip) if skip.isascii() and skip.isdecimal() and len(skip) < 9 else 0


def listing_data(tables: list[listings.Listing], request: Request) -> dict[str, Any]:
    return {
        "tables": [(table, ago(table.updated)) for table in tables],
        "labels": labels(),
        "older": skip_of(request) + len(tables) if len(tables) == listings.PAGE else 0,
    }


@router.api_route("/health", methods=["GET", "HEAD"])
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
