"""What a run keeps on disk, so that it can be taken up again by the same code."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final, TypeVar

from platformdirs import user_state_path

from paddock.lab.run.fingerprints import difference, fingerprint
from paddock.support.errors import BadInput
from paddock.support.files import writing
from paddock.support.processes import on_ctrl_c

T = TypeVar("T")

SAVE_SECONDS: Final = 30


def lab_folder() -> Path:
    return Path(os.environ.get("PADDOCK_LAB") or user_state_path("paddock", appauthor=False) / "lab")


class Checkpoint:
    """A JSON file in the lab's folder, marked with the code of this game and these bots."""

    def __init__(self, name: str, game: str, bots: Sequence[str]) -> None:
        self.path = lab_folder() / f"{name}.json"
        self._code = fingerprint(game, bots)

    def read(self, restore: Callable[[Any], T], settings: str) -> T:
        """What `restore` makes of the file. `settings` lists what its name was made from."""
        try:
            saved = json.loads(self.path.read_text(encoding="utf-8"))
            restored, change = restore(saved), difference(saved["code"], self._code)
        except FileNotFoundError:
            raise BadInput(
                f"--resume: no stopped run has these settings. Give the same {settings} as before. "
                "A run that has finished can't be extended."
            ) from None
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadInput(f"--resume: {self.path} can't be read: {error}. Start the run again.") from None
        if change:
            raise BadInput(
                f"--resume: that run had {change}. Go back to that version, or start the run again."
            )
        return restored

    def write(self, saved: dict[str, Any]) -> None:
        save_whole(self.path, json.dumps(saved | {"code": self._code}))

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


def save_whole(path: Path, text: str) -> None:
    """Replaces a file at one stroke, so that a crash leaves the old one."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        unfinished.write_text(text, encoding="utf-8")
        unfinished.replace(path)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so that the sums and the files agree."""
    caught: list[int] = []
    with on_ctrl_c(lambda number, _: caught.append(number)):
        yield
    if caught:
        signal.raise_signal(signal.SIGINT)
