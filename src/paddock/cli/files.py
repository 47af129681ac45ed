"""The files that commands write."""

from pathlib import Path
from tempfile import TemporaryFile

from paddock.support.errors import BadInput
from paddock.support.files import writing
from paddock.support.words import quote


def reserve(flag: str, text: str | None, *endings: str) -> Path | None:
    """Checks now, and not after a night's work, that a file can be written and has the right ending."""
    if text is None:
        return None
    path = Path(text)
    if path.suffix.lower() not in endings:
        raise BadInput(f"{flag} takes a file whose name ends in {endings[0]}, not {quote(text)}.")
    with writing(path):
        is_new = not path.exists()
        path.open("ab").close()
        if is_new:
            path.unlink()
    return path


def reserve_folder(flag: str, text: str | None) -> Path | None:
    """Makes the folder if need be, and checks that it takes files."""
    if text is None:
        return None
    if not text.strip():
        raise BadInput(f"{flag} is empty. Give it a folder, or leave it out.")
    path = Path(text)
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path).close()
    return path


def in_the_way(path: Path) -> BadInput:
    return BadInput(f"{path}: already exists. Choose another name, or add --force to replace it.")


def write(path: Path, text: str) -> None:
    with writing(path):
        path.write_bytes(text.encode("utf-8", "replace"))
