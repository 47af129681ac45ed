"""Folders of static files, and addresses that change whenever a file in one does."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Final

from paddock.titles.title import Title

STATIC: Final = Path(__file__).parent / "static"
DIGEST: Final = "[0-9a-f]{12}"


def digest_of(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


class StaticFolder:
    """A folder as it was when read, so that an edit can't be served under the digest of what it replaced.

    Its files share one digest, which lets them name each other by relative addresses.
    """

    def __init__(self, path: Path) -> None:
        found = {file.relative_to(path).as_posix(): file for file in path.rglob("[!.]*") if file.is_file()}
        self.files = {name: found[name].read_bytes() for name in sorted(found)}
        self.digest = digest_of(part for name, data in self.files.items() for part in (name.encode(), data))


@cache
def static_folder(path: Path) -> StaticFolder:
    return StaticFolder(path)


def folder_of(title: Title) -> StaticFolder:
    return static_folder(title.folder / "board" / "static")


def game_address(title: Title) -> str:
    return f"/static/{folder_of(title).digest}/games/{title.name}"


def shared_address(name: str) -> str:
    """The address of a file that every board shares."""
    return f"/static/{static_folder(STATIC).digest}/{name}"
