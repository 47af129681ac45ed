"""The bots of release 78698fd, to play against: `--bots normal,benchmarks.release_bots:Normal`.

They run in a process of their own, on a copy of a commit that has their judges and today's rules.
"""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar, Final, SupportsIndex

from paddock.bots import Bot
from paddock.engine.build import is_compiled
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.titles.game_spec import spec_of

COMMIT: Final = "497acaa"
HERE: Final = Path(__file__).parent


def release_build() -> Path:
    """That commit's package, compiled if this one is. It is made once, inside the environment."""
    build = Path(sys.prefix) / f"release-{COMMIT}-{'compiled' if is_compiled() else 'pure'}"
    if not build.exists():
        with TemporaryDirectory(dir=sys.prefix) as folder:
            checkout, archive = Path(folder), Path(folder) / "commit.zip"
            subprocess.run(["git", "archive", f"--output={archive}", COMMIT], cwd=HERE.parent, check=True)
            shutil.unpack_archive(archive, checkout)
            if is_compiled():
                command = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib=src"]
                subprocess.run(command, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
            (checkout / "src").rename(build)
    return build


class _Server:
    def __init__(self) -> None:
        self._game: Game | None = None
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(HERE / "release_server.py")],
            env={**os.environ, "PYTHONPATH": str(release_build())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(self, state: State, **request: object) -> tuple[str, float]:
        """An action's name, and the CPU time that it took to choose."""
        assert self._process.stdout is not None
        if state.game is not self._game:
            self._game = state.game
            print(json.dumps({"setup": spec_of(state.game)[:3]}), file=self._process.stdin)
        print(json.dumps({"state": state.to_json(), **request}), file=self._process.stdin, flush=True)
        action, seconds = json.loads(self._process.stdout.readline())
        return action, seconds


@cache
def _server() -> _Server:
    return _Server()


class Released(Bot):
    """A level of the release. `seconds` is the CPU time for which it has thought."""

    level: ClassVar[str]

    def __init__(self, seed: SupportsIndex | None = None, budget: float = 1.0) -> None:
        super().__init__(seed)
        self._budget, self.seconds = budget, 0.0

    def _choose(self, state: State, seat: int, actions: list[int]) -> int:
        seed = self._random.getrandbits(64)
        name, seconds = _server().ask(state, seat=seat, level=self.level, seed=seed, budget=self._budget)
        self.seconds += seconds
        return state.parse(seat, name)


class Easy(Released):
    level = "easy"


class Normal(Released):
    level = "normal"


class Strong(Released):
    level = "strong"
