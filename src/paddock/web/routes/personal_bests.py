"""The bests that the home page shows: those made with the values that some box has today."""

import asyncio
from collections.abc import Iterable
from functools import lru_cache

from starlette.requests import HTTPConnection

from paddock.boxes.loading import box_from_document, find_box, shipped_boxes
from paddock.support.errors import BadInput
from paddock.tables.history import personal_bests
from paddock.tables.history.personal_bests import Best
from paddock.tables.storage import saved_boxes
from paddock.titles.title import Title
from paddock.web.editor import box_jobs
from paddock.web.http.box_lookup import StoredBox
from paddock.web.http.dependencies import service_of
from paddock.web.http.guards import holder


async def standing_bests(
    request: HTTPConnection, chosen: Iterable[StoredBox]
) -> dict[str, list[tuple[Best, str]]]:
    """By game, each best with the name that its box has now."""
    everything = await service_of(request).query(personal_bests.bests_of, holder(request))
    found = {}
    for stored in chosen:
        own = [best for best in everything if best.game == stored.title.name]
        names = await _box_names(request, stored, own)
        found[stored.title.name] = [(best, names[best.digest]) for best in own if best.digest in names]
    return found


async def _box_names(request: HTTPConnection, chosen: StoredBox, made: list[Best]) -> dict[str, str]:
    """The boxes' names, by digest. A box is opened only while some best still lacks one."""
    title, names = chosen.title, {chosen.box.digest: chosen.box.name}
    for name in reversed(shipped_boxes(title)):
        if any(best.digest not in names for best in made):
            names.setdefault((await asyncio.to_thread(find_box, title, name)).digest, name)
    # A guest's score was made with a box of the host's.
    for keeper in dict.fromkeys([holder(request), *(best.host for best in made if best.digest not in names)]):
        if keeper and any(best.digest not in names for best in made):
            for saved in await service_of(request).query(saved_boxes.offered_to, title.name, keeper):
                names.setdefault(await asyncio.to_thread(_digest_of, title, saved.document), saved.name)
    return names


@lru_cache(maxsize=128)
def _digest_of(title: Title, document: str) -> str:
    """A saved box's digest; empty if it can't be opened."""
    try:
        return box_from_document(title, box_jobs.unchecked(document, "box").document()).digest
    except BadInput:
        return ""
