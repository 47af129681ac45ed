"""Finds the box that a request names: one that ships with Paddock, or one that somebody has saved."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

from fastapi import Depends
from starlette.requests import HTTPConnection
from starlette.responses import Response

from paddock.boxes.loading import Box, base_of, box_from_document, find_box, shipped_boxes
from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.tables.errors import NoSuchBox
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.saved_boxes import SavedBox
from paddock.titles.game_spec import open_spec, spec_of
from paddock.titles.title import Title
from paddock.web.editor import box_jobs
from paddock.web.editor.job_runner import run_in_process
from paddock.web.http.dependencies import TitleAt, is_owner, service_of
from paddock.web.http.guards import COOKIE_SECONDS, holder


@dataclass(frozen=True)
class StoredBox:
    """An opened box, shipped or saved, and whether this browser may change it."""

    title: Title
    # A shipped box's name or a saved box's id, and never a path.
    ref: str
    box: Box
    saved: SavedBox | None = None
    may_edit: bool = False

    @cached_property
    def base(self) -> Box:
        """The shipped box that it started from. The stored name may be only the default of its day."""
        if self.saved is None:
            return self.box
        return find_box(self.title, base_of(self.title, self.box, self.saved.base))

    @property
    def is_default(self) -> bool:
        return self.ref == shipped_boxes(self.title)[-1]


class Offer(NamedTuple):
    """A box in a list, which need not be opened."""

    ref: str
    name: str
    saved: SavedBox | None = None
    is_mine: bool = False


async def offers(request: HTTPConnection, title: Title) -> dict[str, list[Offer]]:
    """The boxes that this browser is offered, under their headings."""
    me = holder(request)
    found = await service_of(request).query(saved_boxes.offered_to, title.name, me)
    saved = [Offer(box.id, box.name, box, box.holder == me) for box in found]
    box_groups = {
        "Your boxes": [offer for offer in saved if offer.is_mine],
        "From this server's owner": [offer for offer in saved if not offer.is_mine],
        "From Paddock" if title.is_unofficial else "With the game": [
            Offer(name, name) for name in reversed(shipped_boxes(title))
        ],
    }
    return {heading: group for heading, group in box_groups.items() if group}


async def box_at(request: HTTPConnection, title: TitleAt, ref: str) -> StoredBox:
    if ref in shipped_boxes(title):
        return StoredBox(title, ref, find_box(title, ref))
    saved = await saved_at(request, title, ref)
    box = await asyncio.to_thread(_opened, title, saved.document, saved.name)
    return StoredBox(title, ref, box, saved, await may_edit(request, saved))


BoxAt = Annotated[StoredBox, Depends(box_at)]


async def chosen_box(request: HTTPConnection, title: Title, ref: str | None = None) -> StoredBox:
    """The box of `ref`; or the one that this browser last played, if it is still there; or the default."""
    if ref:
        return await box_at(request, title, ref)
    if last := request.cookies.get(_cookie(title)):
        with suppress(NoSuchBox, BadInput):
            return await box_at(request, title, last)
    return await box_at(request, title, shipped_boxes(title)[-1])


def remember_box(response: Response, played: StoredBox) -> None:
    """Sets the cookie of the last box played. The default has none, as a later Paddock may have another."""
    if played.is_default:
        response.delete_cookie(_cookie(played.title))
    else:
        response.set_cookie(_cookie(played.title), played.ref, COOKIE_SECONDS, httponly=True)


def _cookie(title: Title) -> str:
    return f"paddock_box_{title.name}"


async def playable(request: HTTPConnection, stored: StoredBox, game: Game) -> Game:
    """The game for a new table. A saved box must first last through a random one."""
    setup = spec_of(game)
    if stored.saved is None:
        return open_spec(setup)
    await run_in_process(request, box_jobs.try_setup, setup)
    return await asyncio.to_thread(open_spec, setup)


async def saved_at(request: HTTPConnection, title: Title, ref: str) -> SavedBox:
    """A saved box's row. It doesn't open the box, which may be damaged."""
    if not (ref.isascii() and ref.isalnum()):
        raise NoSuchBox
    saved = await service_of(request).query(saved_boxes.one, ref)
    if saved.game != title.name:
        raise NoSuchBox
    return saved


async def may_edit(request: HTTPConnection, saved: SavedBox) -> bool:
    return saved.holder == holder(request) or await is_owner(request)


@lru_cache(maxsize=32)
def _opened(title: Title, document: str, name: str) -> Box:
    return box_from_document(title, box_jobs.unchecked(document, name).document())
