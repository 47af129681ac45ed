"""Files to upload: a box that is slow to check, and large files that are to be refused."""

import json
from collections.abc import Iterator
from random import Random
from string import ascii_uppercase
from typing import Final

_LARGEST_MAP: Final = """
columns = 20
rows = 20
lake = []
entrance = "a1"
entrance_edge = "w"
bands = [30, 60, 90, 120]
"""
_HEAD: Final = '[box]\ngame = "dinoworld"\nextends = "house-2"\n'


def box_with_maps(count: int) -> bytes:
    """A sound DinoWorld box, whose check plays a game on each map at every number of players."""
    return "".join([_HEAD, *(f"[maps.{name}]{_LARGEST_MAP}" for name in ascii_uppercase[:count])]).encode()


def no_records(size: int) -> Iterator[bytes]:
    yield from _other_files(size)
    yield _filled(b"[", b"[],", b"[]]", size)
    yield _filled(b'{"format": 1, "game": "outback", "steps": [', b"0,", b"0]}", size)
    yield json.dumps({f"key {number}": number for number in range(size // 24)}).encode()
    yield _filled(b'{"format": 1, "game": "', "é".encode(), b'"}', size)


def no_boxes(size: int) -> Iterator[bytes]:
    yield from _other_files(size)
    yield _filled(f"{_HEAD}[maps.A]\nbands = [".encode(), b"1,", b"1]", size)
    yield "".join([_HEAD, *(f"key{number} = 1\n" for number in range(size // 14))]).encode()


def _other_files(size: int) -> Iterator[bytes]:
    yield Random(1).randbytes(size)
    for encoding in ("utf-8", "cp1252", "utf-16-le"):
        yield _filled(b"", "Zoë;12;“café”;3,5\r\n".encode(encoding), b"", size)


def _filled(head: bytes, piece: bytes, tail: bytes, size: int) -> bytes:
    return head + piece * ((size - len(head) - len(tail)) // len(piece)) + tail
