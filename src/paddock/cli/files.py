"""The files that the lab's commands write."""

from pathlib import Path

from paddock.engine.errors import BadInput
from paddock.engine.words import quote


def reserve(flag: str, text: str | None, *endings: str) -> Path | None:
    """A file to write, tried now and not after a night's work. A slip can't replace another kind."""
    if text is None:
        return None
    path = Path(text)
    if path.suffix.lower() not in endings:
        raise BadInput(f"{flag} takes a file whose name ends in {endings[0]}, not {quote(text)}.")
    try:
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.unlink()
    except (OSError, ValueError) as error:
        raise _unwritable(path, error) from None
    return path


def write(path: Path, text: str) -> None:
    try:
        path.write_bytes(text.encode("utf-8", "replace"))
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: Exception) -> BadInput:
    return BadInput(f"{path}: can't be written: {getattr(error, 'strerror', None) or error}.")
