"""Finds the box that a request names: one that ships with Paddock, or one that somebody has saved."""

import asyncio
import json
from dataclasses import dataclass, replace
from functools import lru_cache

from starlette.requests import HTTPConnection

from paddock.engine.boxes import Box, box_from_document, find_box, shipped_boxes
from paddock.engine.title import Title
from paddock.tables import shelf
from paddock.tables.errors import NoSuchBox
from paddock.tables.shelf import SavedBox
from paddock.web.context import hall_of, is_owner, title_at
from paddock.web.guards import holder


@dataclass(frozen=True)
class Shelved:
    title: Title
    # A shipped box's name or a saved box's id, and never a path.
    ref: str
    box: Box
    saved: SavedBox | None = None
    may_edit: bool = False

    @property
    def base(self) -> Box:
        """The shipped box that it started from."""
        return find_box(self.title, self.saved.base) if self.saved else self.box


async def box_at(request: HTTPConnection, name: str, ref: str) -> Shelved:
    title = title_at(name)
    if ref in shipped_boxes(title):
        return Shelved(title, ref, find_box(title, ref))
    saved = await saved_at(request, title, ref)
    box = await asyncio.to_thread(_opened, title, saved.document, saved.name)
    return Shelved(title, ref, box, saved, await may_edit(request, saved))


async def saved_at(request: HTTPConnection, title: Title, ref: str) -> SavedBox:
    """It doesn't open the box, which may be damaged."""
    if not (ref.isascii() and ref.isalnum()):
        raise NoSuchBox
    saved = await hall_of(request).stored(shelf.one, ref)
    if saved.game != title.name:
        raise NoSuchBox
    return saved


async def may_edit(request: HTTPConnection, saved: SavedBox) -> bool:
    return saved.holder == holder(request) or await is_owner(request)


@lru_cache(maxsize=32)
def _opened(title: Title, document: str, name: str) -> Box:
    return replace(box_from_document(title, json.loads(document)), name=name)
