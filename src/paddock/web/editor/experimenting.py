"""The editor's "Too strong?" button: an experiment's form, its progress and its report."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Annotated, Any, Final, NamedTuple
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from paddock.boxes.editor import Editor, Use
from paddock.lab.experiment.background import BackgroundExperiment, run_in_worker
from paddock.lab.run.background import Status
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted, quote
from paddock.tables.errors import NotYourSeat
from paddock.titles.game_spec import GameSpec
from paddock.titles.gifts import Gift
from paddock.web.editor.background import Job, Jobs
from paddock.web.editor.changes import path_of
from paddock.web.editor.comparing import report_response
from paddock.web.http.box_lookup import BoxAt, StoredBox
from paddock.web.http.dependencies import FormFields
from paddock.web.http.guards import spend
from paddock.web.http.limits import COMPARISONS
from paddock.web.http.rendering import page

# The most games, and the seconds after which it makes do with fewer.
ALONE: Final = 5_000, 120
WITH_FAMILY: Final = 5_000, 600
MOMENTS: Final = range(1, 13)


class ExperimentJob(Job[BackgroundExperiment, Status]):
    noun = "experiment"


class Offer(NamedTuple):
    """A gift of a box, what its game counts moments in, and the ways to play that use it."""

    key: str
    gift: Gift
    unit: str
    settings: dict[str, Use]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.experiments = Jobs[ExperimentJob]()
    yield
    app.state.experiments.close()


router = APIRouter(prefix="/games/{name}/boxes/{ref}/experiment", lifespan=_lifespan)


async def _own_box(stored: BoxAt) -> StoredBox:
    if not stored.may_edit:
        raise NotYourSeat("To run an experiment, make your own copy of this box.")
    return stored


OwnBox = Annotated[StoredBox, Depends(_own_box)]


@router.get("")
async def experiment_page(request: Request, stored: OwnBox, give: str = "") -> Response:
    return _page(request, stored, await asyncio.to_thread(_offer, stored, give))


@router.post("")
async def start(request: Request, stored: OwnBox, form: FormFields, give: str = "") -> Response:
    offer, jobs = await asyncio.to_thread(_offer, stored, give), _jobs(request)
    try:
        require("lab", "To run experiments, this server", "scipy", "matplotlib")
        wanted = _read(stored, offer, form)
    except BadInput as error:
        return _page(request, stored, offer, 422, str(error))
    job = jobs.of(stored.ref)
    if job and job.is_running and job.request._replace(seed=wanted.seed) == wanted:
        return _to_page(stored, give)
    if rival := jobs.rival(stored.ref):
        refusal = "Another box has an experiment running, and this server does one at a time."
        return _page(request, stored, offer, 429, f"{refusal} {rival.time_left(rival.request.seconds)}")
    spend(request, COMPARISONS)
    jobs.add(stored.ref, ExperimentJob(run_in_worker, wanted, Status(), stored.box.digest, wanted.seconds))
    return _to_page(stored, give)


@router.post("/stop")
async def stop(request: Request, stored: OwnBox, give: str = "") -> Response:
    if job := _jobs(request).of(stored.ref):
        job.stopping.set()
    return _to_page(stored, give)


@router.get("/progress")
async def progress(request: Request, stored: OwnBox) -> Response:
    return JSONResponse(_progress(_jobs(request).of(stored.ref)))


@router.get("/report")
async def report(request: Request, stored: OwnBox) -> Response:
    job = _jobs(request).of(stored.ref)
    if not (job and job.news.report):
        raise HTTPException(404, "This box has no experiment's report now. Start one from a component.")
    return report_response(request, job.news.report)


def _offer(stored: StoredBox, key: str) -> Offer:
    title = stored.title
    uses = (title.editor() if title.editor else Editor()).uses(stored.box)
    using = {name: use for name, use in uses.items() if path_of(key) in use.entries}
    settings = using or {"": Use("The usual game", (), {})}
    gifts = title.gifts(title.open(stored.box, dict(next(iter(settings.values())).options)))
    if key not in gifts.offered:
        raise HTTPException(404, f"This box has no component {quote(key)} that can be given to a seat.")
    return Offer(key, gifts.offered[key], gifts.unit, settings)


def _read(stored: StoredBox, offer: Offer, form: Mapping[str, str]) -> BackgroundExperiment:
    use, moments = offer.settings.get(form.get("use", "")), {str(at): at for at in MOMENTS}
    if use is None or form.get("at") not in moments:
        raise BadInput("Choose one of the settings and moments on offer. The box may have changed.")
    setup = GameSpec(stored.title.name, json.dumps(use.options), stored.box.json)
    with_family, pays = form.get("what") == "family", form.get("price") == "paid"
    size = WITH_FAMILY if with_family else ALONE
    seed = secrets.randbelow(10**9)
    return BackgroundExperiment(setup, offer.key, with_family, moments[form["at"]], pays, seed, *size)


def _jobs(request: Request) -> Jobs[ExperimentJob]:
    jobs: Jobs[ExperimentJob] = request.app.state.experiments
    return jobs


def _editor(stored: StoredBox) -> str:
    return f"/games/{stored.title.name}/boxes/{stored.ref}"


def _to_page(stored: StoredBox, key: str) -> Response:
    return RedirectResponse(f"{_editor(stored)}/experiment?{urlencode({'give': key})}", 303)


def _page(
    request: Request, stored: StoredBox, offer: Offer, status: int = 200, refusal: str = ""
) -> Response:
    job = _jobs(request).of(stored.ref)
    if refusal or (job and job.request.key != offer.key):
        job = None
    options = json.loads(job.request.setup.options) if job else None
    data = {
        "stored": stored,
        "editor": _editor(stored),
        "offer": offer,
        "moments": MOMENTS,
        "options": options,
    }
    return page(
        request, "editor/experiment.html", status, job=job, now=_progress(job), refusal=refusal, **data
    )


def _progress(job: ExperimentJob | None) -> dict[str, Any] | None:
    if job is None or not job.is_running:
        return None
    news = job.news
    doing = "Stopping…" if job.stopping.is_set() else job.time_left(job.request.seconds)
    text = f"{counted(news.games, 'game')} with and without. {doing}" if news.games else "Setting up…"
    return {"done": news.done, "text": text, "setting": ""}
