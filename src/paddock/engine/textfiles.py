"""Reads text files the way people's editors really save them, and says why one can't be read or written."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paddock.engine.errors import BadInput


def read_text(path: Path, most_bytes: int) -> str:
    return as_text(read_bytes(path, most_bytes), str(path), most_bytes)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """Just enough to tell that a file is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        cause = "it is a folder" if path.is_dir() else getattr(error, "strerror", None) or error
        raise BadInput(f"{path}: can't be read: {cause}.") from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BadInput:
        raise
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: can't be written: {getattr(error, 'strerror', None) or error}.") from None


def as_text(data: bytes, name: str, most_bytes: int | None = None) -> str:
    if most_bytes is not None and len(data) > most_bytes:
        raise BadInput(f"{name}: is larger than the limit of {most_bytes // 1024} KB.")
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise BadInput(f"{name}: is not a text file. Save it as plain text, in UTF-8.")
    # Text copied from a web page has no-break spaces, which look like spaces and which TOML refuses.
    text = re.sub("[\u00a0\u2007\u202f]", " ", text)
    # DOS editors end a file with Ctrl-Z.
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data.count(0) * 3 > len(data):
        return data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")
    try:
        return data.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252")
