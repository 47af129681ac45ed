"""Puts the routes together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.routing import request_response

from paddock.tables.errors import Damaged, TooMany
from paddock.tables.service import TableService
from paddock.titles.registry import faults, titles
from paddock.web.api import routes as api_routes
from paddock.web.assets.files import StaticFiles
from paddock.web.editor import comparing, experimenting, taking, training
from paddock.web.editor import routes as editor_routes
from paddock.web.http.compression import Compress
from paddock.web.http.errors import STATUS
from paddock.web.http.guards import Guard
from paddock.web.http.identity import Identify
from paddock.web.http.limits import Limits
from paddock.web.http.network import Network
from paddock.web.http.progress import ShowProgress
from paddock.web.http.rendering import refusal
from paddock.web.live import table_socket
from paddock.web.pads import routes as pad_routes
from paddock.web.routes import (
    boxes,
    club,
    daily,
    invitations,
    leaving,
    lessons,
    me,
    new_table,
    notices,
    owner,
    pages,
    playing_on,
    printing,
    replays,
    restoring,
    reviews,
    rules,
    same_dice,
    table_pages,
    table_settings,
)


def create_app(service: TableService, network: Network) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await service.start()
        yield
        await network.close()
        await service.stop()

    # FastAPI's documentation pages load from other hosts.
    app = FastAPI(
        title="Paddock", version=version("paddock-games"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.service = service
    app.state.network = network
    app.state.limits = Limits()
    app.state.files = StaticFiles(titles())
    # The first added is the innermost. An event holds an answer's body, which must not yet be compressed.
    app.add_middleware(ShowProgress)
    app.add_middleware(Compress)
    app.add_middleware(Identify, service=service)
    app.add_middleware(Guard, limits=app.state.limits, names=network.names, public=network.public)
    for error in (*STATUS, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.include_router(api_routes.router)
    for routes in (
        boxes,
        club,
        comparing,
        experimenting,
        daily,
        taking,
        training,
        editor_routes,
        invitations,
        leaving,
        lessons,
        me,
        restoring,
        table_socket,
        table_settings,
        new_table,
        notices,
        owner,
        pad_routes,
        pages,
        playing_on,
        printing,
        replays,
        reviews,
        rules,
        same_dice,
        table_pages,
    ):
        app.include_router(routes.router, include_in_schema=False)

    for fault in faults():
        logging.getLogger(__name__).warning("%s", fault)
    app.mount("/static", request_response(app.state.files.serve))
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    else:
        status, message = STATUS[type(error)], str(error)
        headers = {"Retry-After": str(error.wait)} if isinstance(error, TooMany) and error.wait else None
    damaged = request.path_params.get("table_id") if isinstance(error, Damaged) else None
    response = refusal(request, status, message, damaged)
    response.headers.update(headers or {})
    return response
