"""The page on which the bots are trained on a saved box, and its weights."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from paddock.bots.weights import MOST_BYTES
from paddock.lab.run.background_training import BackgroundTraining, TrainingStatus, run_in_worker
from paddock.support.errors import BadInput
from paddock.support.optional import require
from paddock.support.words import counted
from paddock.tables.errors import NotYourSeat, StorageFailure
from paddock.tables.storage import trained_weights
from paddock.tables.storage.trained_weights import Trained
from paddock.titles.game_spec import GameSpec
from paddock.titles.weights_file import WeightsFile
from paddock.web.editor import box_jobs
from paddock.web.editor.background import Job, Jobs
from paddock.web.editor.job_runner import run_in_process
from paddock.web.http.box_lookup import BoxAt, StoredBox
from paddock.web.http.dependencies import FormFields, Service, check_owner, is_owner, service_of
from paddock.web.http.guards import read_body, spend
from paddock.web.http.limits import BOXES, TRAININGS
from paddock.web.http.rendering import page

# The seconds of each length that is on offer.
LENGTHS: Final = {"5 minutes": 300, "30 minutes": 1800}
# On a busy server it may take this many times as long.
MOST_DELAY: Final = 3

_PAGE: Final = "/games/{name}/boxes/{ref}/train"


class TrainingJob(Job[BackgroundTraining, TrainingStatus]):
    """A training, which stores what it keeps. `setting` is the label of what is being trained."""

    noun = "training"

    def __init__(
        self, request: BackgroundTraining, digest: str, setting: str, save: Callable[[Trained], None]
    ) -> None:
        self.setting, self._save = setting, save
        super().__init__(run_in_worker, request, TrainingStatus(), digest, MOST_DELAY * request.seconds)

    def _finish(self) -> None:
        try:
            if self.news.weights:
                self._save(Trained(self.digest, self.news.weights))
        except StorageFailure as error:
            self.news = TrainingStatus(problem=f"The new weights could not be stored. {error}")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.trainings = Jobs[TrainingJob]()
    yield
    app.state.trainings.close()


router = APIRouter(lifespan=_lifespan)


async def _own_box(stored: BoxAt) -> StoredBox:
    if not stored.may_edit:
        raise NotYourSeat("To train the bots, make your own copy of this box.")
    return stored


OwnBox = Annotated[StoredBox, Depends(_own_box)]


@router.get(_PAGE)
async def train_page(request: Request, stored: OwnBox) -> Response:
    return await _page(request, stored)


@router.post(_PAGE)
async def start(request: Request, service: Service, stored: OwnBox, form: FormFields) -> Response:
    settings, loop = await _settings(request, stored), asyncio.get_running_loop()
    try:
        require("lab", "To train bots, this server", "numpy", "scipy")
        if form.get("set") not in settings or form.get("length") not in LENGTHS:
            raise BadInput("Choose one of the settings and lengths on offer. The box may have changed.")
    except BadInput as error:
        return await _page(request, stored, 422, str(error))
    earlier = await service.query(trained_weights.closest, stored.ref, stored.box.digest)
    jobs = _jobs(request)
    if (job := jobs.of(stored.ref)) and job.is_running:
        return _to_page(stored)
    if rival := jobs.rival(stored.ref):
        refusal = "The bots are training on another box, and this server trains on one at a time."
        return await _page(request, stored, 429, f"{refusal} {rival.time_left(rival.request.seconds)}")
    spend(request, TRAININGS)

    def save(trained: Trained) -> None:
        saving = service.query(trained_weights.save, stored.ref, trained)
        asyncio.run_coroutine_threadsafe(saving, loop).result()

    # Weights for other values were never tried on these, so the bots don't play by them, or start from them.
    weights = earlier.document if earlier and earlier.digest == stored.box.digest else ""
    label, options = settings[form["set"]]
    setup = GameSpec(stored.title.name, options, stored.box.json)
    training = BackgroundTraining(setup, weights, secrets.randbelow(10**9), LENGTHS[form["length"]])
    jobs.add(stored.ref, TrainingJob(training, stored.box.digest, label, save))
    return _to_page(stored)


@router.post(f"{_PAGE}/stop")
async def stop(request: Request, stored: OwnBox) -> Response:
    if (job := _jobs(request).of(stored.ref)) and job.is_running:
        _jobs(request).drop(stored.ref)
    return _to_page(stored)


@router.post(f"{_PAGE}/forget")
async def forget(request: Request, service: Service, stored: OwnBox) -> Response:
    _jobs(request).drop(stored.ref)
    await service.query(trained_weights.forget, stored.ref)
    return _to_page(stored)


@router.get(f"{_PAGE}/progress")
async def progress(request: Request, stored: OwnBox) -> Response:
    return JSONResponse(_progress(_jobs(request).of(stored.ref)))


@router.get(f"{_PAGE}/weights")
async def download(service: Service, stored: OwnBox) -> Response:
    trained = await service.query(trained_weights.closest, stored.ref, stored.box.digest)
    if trained is None:
        raise HTTPException(404, "The bots have not been trained on this box.")
    attachment = f"attachment; filename={stored.title.name}-weights.toml"
    return Response(
        trained.document, media_type="application/toml", headers={"Content-Disposition": attachment}
    )


@router.post(f"/api{_PAGE}/weights", include_in_schema=False)
async def upload(request: Request, service: Service, stored: OwnBox, file: str = "") -> Response:
    """Only the server's owner may, since a file can make bots and hints as bad as its writer likes."""
    await check_owner(request)
    spend(request, BOXES)
    filename = "".join(filter(str.isprintable, file))[:100] or "weights.toml"
    data = await read_body(request, MOST_BYTES)
    document = await run_in_process(request, box_jobs.read_weights, stored.title.name, data, filename)
    _jobs(request).drop(stored.ref)
    await service.query(trained_weights.save, stored.ref, Trained(stored.box.digest, document))
    return JSONResponse({"page": _address(stored)}, 201)


def _jobs(request: Request) -> Jobs[TrainingJob]:
    jobs: Jobs[TrainingJob] = request.app.state.trainings
    return jobs


def _address(stored: StoredBox) -> str:
    return _PAGE.format(name=stored.title.name, ref=stored.ref)


def _to_page(stored: StoredBox) -> Response:
    return RedirectResponse(_address(stored), 303)


async def _settings(request: Request, stored: StoredBox) -> dict[str, tuple[str, str]]:
    return await run_in_process(request, box_jobs.settings_to_train, stored.title.name, stored.box.json)


async def _page(request: Request, stored: StoredBox, status: int = 200, refusal: str = "") -> Response:
    job, settings = _jobs(request).of(stored.ref), await _settings(request, stored)
    now = _progress(job)
    trained = await service_of(request).query(trained_weights.closest, stored.ref, stored.box.digest)
    sets = WeightsFile.from_toml(trained.document).sets if trained else {}
    return page(
        request,
        "editor/train.html",
        status,
        stored=stored,
        here=_address(stored),
        job=job,
        now=now,
        refusal=refusal,
        settings={name: label for name, (label, _) in settings.items()},
        lengths=LENGTHS,
        has_weights=trained is not None,
        is_current=trained is not None and trained.digest == stored.box.digest,
        trained_for=[label for name, (label, _) in settings.items() if name in sets],
        may_upload=await is_owner(request),
    )


def _progress(job: TrainingJob | None) -> dict[str, Any] | None:
    if job is None or not job.is_running:
        return None
    news = job.news
    played = f"{counted(news.games, 'game')} played. {job.time_left(job.request.seconds)}"
    return {"done": news.done, "text": played if news.games else "Setting up…", "setting": job.setting}
