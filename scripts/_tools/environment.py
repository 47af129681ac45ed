"""Makes `.venv` and fills it from `uv.lock`."""

import hashlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .commands import WINDOWS, SetupError, output_of, run, say

UV_VERSION = "0.13.15"

_NO_VENV = (
    "Python could not make an environment with pip in it. It needs its venv and ensurepip modules:\n"
    "on Debian or Ubuntu, run `sudo apt install python{}.{}-venv`; "
    "elsewhere, install Python from https://www.python.org/downloads/."
).format(*sys.version_info[:2])
_IS_USABLE = "import sys; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)"


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.program("python")
        self._stamp = self.folder / "paddock-stamp"
        self._birthplace = self.folder / "paddock-location"

    def program(self, name: str) -> Path:
        return self.folder / "Scripts" / f"{name}.exe" if WINDOWS else self.folder / "bin" / name

    def is_current(self) -> bool:
        """Whether the last install still holds. Starts no process and needs no network."""
        installed = self.python.exists() and self.program("paddock").exists()
        return installed and _read(self._stamp) == self._fingerprint()

    def install(self, groups: Sequence[str] = ()) -> None:
        """Add the locked packages, with these dependency groups. Other packages stay."""
        if not self.is_current():
            say(f"Setting Paddock up in {self.folder} (the first time takes a minute or so)...")
        if not self._is_usable():
            self._create()
        self._birthplace.write_bytes(self._location())
        self._install_uv()
        sync = self.uv("sync", "--frozen", "--inexact", "--no-default-groups", "--extra=lab")
        sync += [f"--group={group}" for group in groups]
        if not self.program("paddock").exists():
            sync.append("--reinstall-package=paddock-games")
        run(sync, "Paddock's dependencies could not be installed.", self.variables())
        self._stamp.write_bytes(self._fingerprint())

    def uv(self, *arguments: str) -> list[str | Path]:
        options = ["--system-certs", "--no-python-downloads", f"--python={self.python}"]
        return [self.python, "-m", "uv", *arguments, *options, f"--project={self.root}"]

    def variables(self) -> dict[str, str]:
        """The caller's variables, as if this environment were the active one."""
        return {
            **os.environ,
            "VIRTUAL_ENV": str(self.folder),
            "UV_PROJECT_ENVIRONMENT": str(self.folder),
            "PATH": os.pathsep.join([str(self.python.parent), *os.get_exec_path()]),
        }

    def _is_usable(self) -> bool:
        # A moved or copied environment still runs, but its commands point at the old place.
        moved = _read(self._birthplace) not in (b"", self._location())
        return not moved and output_of([self.python, "-c", _IS_USABLE]) is not None

    def _create(self) -> None:
        if self.folder.is_symlink():
            raise SetupError(f"{self.folder} links to an environment that doesn't work. Remove the link.")
        # The running interpreter may be the very one that is about to be cleared away.
        python = getattr(sys, "_base_executable", sys.executable)
        if output_of([python, "-c", "import venv"]) is None:
            raise SetupError(_NO_VENV)
        run(
            [python, "-m", "venv", "--clear", "--without-pip", self.folder],
            f"{self.folder} could not be made. Paddock needs to be in a folder that you can write to.",
        )

    def _install_uv(self) -> None:
        if UV_VERSION in (output_of([self.python, "-m", "uv", "--version"]) or "").split():
            return
        pip: list[str | Path] = [self.python, "-m", "pip", "--disable-pip-version-check"]
        if output_of([*pip, "--version"]) is None:
            run([self.python, "-m", "ensurepip"], _NO_VENV)
        options = ["--force-reinstall", "--no-user", "--only-binary=:all:", "--retries=2"]
        run(
            [*pip, "install", *options, f"uv=={UV_VERSION}"],
            f"The installer, uv, could not be installed. If this keeps happening, delete {self.folder}.",
        )

    def _location(self) -> bytes:
        return os.fsencode(self.folder.resolve())

    def _fingerprint(self) -> bytes:
        parts = [(self.root / name).read_bytes() for name in ("uv.lock", "pyproject.toml")]
        parts += [os.fsencode(part) for part in (self.root, sys.base_prefix, sys.version)]
        return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
