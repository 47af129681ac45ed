"""Reads text files the way people's editors really save them, and says why one can't be read or written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from paddock.support.errors import BadInput
from paddock.support.words import normalized

# With ASCII among them, sound UTF-8 is taken at once, and is not weighed against the others.
_ENCODINGS: Final = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path, most_bytes: int) -> str:
    return as_text(read_bytes(path, most_bytes), str(path), most_bytes)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """A file's bytes, up to one past the limit, which is enough to tell that it is too large."""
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
    """A file's bytes as text, with its encoding detected and its line endings made "\\n"."""
    from charset_normalizer import from_bytes  # slow to import

    if most_bytes is not None and len(data) > most_bytes:
        raise BadInput(f"{name}: is larger than the limit of {most_bytes // 1024} KB.")
    # At the usual threshold, a short file with a few accented capitals in a row counts as noise.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=4, preemptive_behaviour=False).best()
    if found is None or "\0" in str(found):
        raise BadInput(f"{name}: is not a text file. Save it as plain text, in UTF-8.")
    # Text copied from a web page has no-break spaces, which look like spaces and which TOML refuses.
    text = re.sub("[\u00a0\u2007\u202f]", " ", str(found).lstrip("\ufeff"))
    # DOS editors end a file with Ctrl-Z.
    return normalized("NFC", text).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
