"""Serves static files: compressed once, and for good where the address has their digest.

A file's name is its address without a digest, such as `/static/css/base.css`. A name that goes on with more
files of its kind, such as `/static/css/base.css,css/table.css`, stands for them all, joined.
"""

import gzip
import mimetypes
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from paddock.render.static_folders import DIGEST, STATIC, digest_of, folder_of, static_folder
from paddock.titles.title import Title
from paddock.web.assets.joining import joined_modules, joined_sheets

ROOT: Final = "/static/"
MOST_JOINED: Final = 20
_SITE: Final = Path(__file__).parents[1] / "static"
_DIGEST_IN_ADDRESS: Final = re.compile(f"^{ROOT}{DIGEST}/")
_FOR_GOOD: Final = "public, max-age=31536000, immutable"
# Windows takes these from its registry, where they are often wrong.
_TEXTS: Final = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class File:
    def __init__(self, name: str, body: bytes, digest: str) -> None:
        self.body = body
        self.address = f"{ROOT}{digest}/{name.removeprefix(ROOT)}"
        self.tag = f'W/"{digest}"'
        self.is_text = (ending := PurePosixPath(name).suffix) in _TEXTS
        self.media_type = _TEXTS.get(ending) or mimetypes.guess_type(name)[0] or "application/octet-stream"

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, 6, mtime=0)


def name_at(address: str) -> str:
    return _DIGEST_IN_ADDRESS.sub(ROOT, address)


class StaticFiles:
    """The site's files and each game's. A game that lacks a cover or a style sheet gets a plain one."""

    def __init__(self, titles: Iterable[Title]) -> None:
        folders = [(ROOT, static_folder(STATIC)), (ROOT, static_folder(_SITE))]
        for title in titles:
            place = f"{ROOT}games/{title.name}/"
            folders += [(place, static_folder(_SITE / "fallback")), (place, folder_of(title))]
        self._files = {
            place + name: File(place + name, body, folder.digest)
            for place, folder in folders
            for name, body in folder.files.items()
        }
        self._joined = lru_cache(maxsize=256)(self._join)

    def find(self, name: str) -> File | None:
        return self._files.get(name) or self._joined(name)

    def address_of(self, name: str) -> str:
        file = self.find(name)
        return file.address if file else name

    def text_of(self, name: str) -> str:
        """A single file's text. As in a browser, one that is missing adds nothing."""
        file = self._files.get(name)
        return file.body.decode("utf-8-sig", "replace").replace("\r\n", "\n") if file else ""

    def _join(self, name: str) -> File | None:
        parts = [ROOT + part for part in name.removeprefix(ROOT).split(",")]
        if len(parts) > MOST_JOINED or len(self._files.keys() & parts) < len(parts):
            return None
        if all(part.endswith(".css") for part in parts):
            body = joined_sheets(parts, self.text_of, self.address_of).encode()
        elif all(part.endswith(".js") for part in parts):
            body = joined_modules(parts, self.text_of).encode()
        else:
            return None
        return File(name, body, digest_of([body]))

    async def serve(self, request: Request) -> Response:
        """A page from before an upgrade asks under an old digest. It gets today's file, but not for good."""
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405)
        address = request.scope["path"]
        try:
            file = self.find(name_at(address))
        except ValueError as unjoinable:
            raise HTTPException(404, str(unjoinable)) from None
        if file is None:
            raise HTTPException(404)
        keeping = _FOR_GOOD if address == file.address else "no-cache"
        headers = {"Cache-Control": keeping, "ETag": file.tag, "Vary": "Accept-Encoding"}
        if file.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if file.is_text and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(file.compressed, 200, headers | {"Content-Encoding": "gzip"}, file.media_type)
        return Response(file.body, 200, headers, file.media_type)
