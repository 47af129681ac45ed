"""The editor's Compare button, and the page of its progress and report."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from paddock.boxes.loading import Box
from paddock.lab.run.background_compare import BackgroundCompare, CompareStatus, run_in_worker
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted
from paddock.tables.errors import NotYourSeat
from paddock.web.editor.background import Job, Jobs
from paddock.web.http.box_lookup import BoxAt, StoredBox
from paddock.web.http.dependencies import FormFields
from paddock.web.http.guards import spend
from paddock.web.http.limits import COMPARISONS
from paddock.web.http.rendering import page, theme_of

# Games with each box, and the seconds after which it makes do with fewer.
FIRST: Final = 2_000, 120
MORE: Final = 10_000, 300

_NOT_YOURS: Final = "To compare, make your own copy of this box and change it."
_REPORT_POLICY: Final = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'self'"
)


class Comparison(Job[BackgroundCompare, CompareStatus]):
    noun = "comparison"


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.comparer = Jobs[Comparison]()
    yield
    app.state.comparer.close()


router = APIRouter(prefix="/games/{name}/boxes/{ref}/compare", lifespan=_lifespan)


def why_not(stored: StoredBox, box: Box) -> str:
    """Why this box can't be compared with its base; empty if it can."""
    if not stored.may_edit:
        return _NOT_YOURS
    if box.digest == stored.base.digest:
        return f"This box plays exactly as {stored.base.name} does. Change a value, and then compare."
    return ""


async def _own_box(stored: BoxAt) -> StoredBox:
    if not stored.may_edit:
        raise NotYourSeat(_NOT_YOURS)
    return stored


OwnBox = Annotated[StoredBox, Depends(_own_box)]


@router.get("")
async def compare_page(request: Request, stored: OwnBox) -> Response:
    return _page(request, stored)


@router.post("")
async def start(request: Request, stored: OwnBox, form: FormFields) -> Response:
    comparer = _comparer(request)
    box, setting, job = stored.box, form.get("use", "")[:100], comparer.of(stored.ref)
    try:
        if why := why_not(stored, box):
            raise BadInput(why)
        require("lab", "To compare boxes, this server", "scipy", "matplotlib")
    except BadInput as error:
        return _page(request, stored, 422, refusal=str(error))
    is_same = job and job.digest == box.digest and setting in ("", job.request.setting, job.news.setting)
    if job and is_same and (job.is_running or (job.news.report and "more" not in form)):
        return _to_page(stored)
    if rival := comparer.rival(stored.ref):
        left = rival.time_left(rival.request.seconds)
        refusal = f"Another box is being compared, and this server does one at a time. {left}"
        return _page(request, stored, 429, refusal=refusal, again=form)
    spend(request, COMPARISONS)
    comparison = BackgroundCompare(
        stored.title.name, stored.base.name, box.json, setting, secrets.randbelow(10**9), *FIRST
    )
    if job and is_same and job.news.report:
        comparison = job.request._replace(games=MORE[0], seconds=MORE[1], tally=job.news.tally)
    started = Comparison(run_in_worker, comparison, CompareStatus(), box.digest, comparison.seconds)
    comparer.add(stored.ref, started)
    return _to_page(stored)


@router.post("/stop")
async def stop(request: Request, stored: OwnBox) -> Response:
    if job := _comparer(request).of(stored.ref):
        job.stopping.set()
    return _to_page(stored)


@router.get("/progress")
async def progress(request: Request, stored: OwnBox) -> Response:
    job = _comparer(request).of(stored.ref)
    return JSONResponse(_progress(job) if job and job.is_running else None)


@router.get("/report")
async def report(request: Request, stored: OwnBox) -> Response:
    job = _comparer(request).of(stored.ref)
    if not (job and job.news.report):
        raise HTTPException(404, "This box has no report now. Press Compare in its editor.")
    return report_response(request, job.news.report)


def report_response(request: Request, html: str) -> Response:
    """A report of the lab's, in the visitor's theme and under a policy of its own."""
    if theme := theme_of(request):
        html = html.replace("<html", f'<html style="color-scheme: {theme}"', 1)
    return HTMLResponse(html.encode("utf-8", "replace"), headers={"Content-Security-Policy": _REPORT_POLICY})


def _comparer(request: Request) -> Jobs[Comparison]:
    comparer: Jobs[Comparison] = request.app.state.comparer
    return comparer


def _editor(stored: StoredBox) -> str:
    return f"/games/{stored.title.name}/boxes/{stored.ref}"


def _to_page(stored: StoredBox) -> Response:
    return RedirectResponse(f"{_editor(stored)}/compare", 303)


def _page(request: Request, stored: StoredBox, status: int = 200, **refused: Any) -> Response:
    job = None if refused else _comparer(request).of(stored.ref)
    now = _progress(job) if job and job.is_running else None
    data = {"stored": stored, "editor": _editor(stored), "job": job, "now": now}
    return page(request, "editor/compare.html", status, **data | {"refusal": "", "again": None} | refused)


def _progress(job: Comparison) -> dict[str, Any]:
    news = job.news
    played = f"{counted(news.games, 'game')} with each box."
    if news.is_drawing or job.stopping.is_set():
        text = f"{played} {'Drawing the report' if news.is_drawing else 'Stopping'}…"
    else:
        text = (
            "Setting up…" if news.seconds_left is None else f"{played} {job.time_left(job.request.seconds)}"
        )
    return {"done": news.done, "text": text, "setting": news.settings.get(news.setting, "")}
