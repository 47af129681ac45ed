"""Compiled copies of the package, each in a folder of `.venv` that is named after a hash of its sources."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import time
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from .commands import ROOT, WINDOWS, SetupError, output_of, run, say
from .environment import Environment

PURE = "PADDOCK_PURE"
# An older build may still be serving a table, so the last few stay, with all that were started lately.
KEPT = 4
KEPT_SECONDS = 24 * 3600

_TOOLS = "import importlib.metadata as m, setuptools; print(m.version('mypy'))"
_TRY_OUT = """
import paddock
from paddock.engine import native, registry
assert native.is_compiled()
for title in registry.titles():
    state = paddock.load(title.name).new(1)
    paddock.bot("normal", 1).choose(state, state.to_act()[0])
"""

# Each file's content, by its path from the repository's root.
Sources = dict[Path, bytes]


def has_compiler() -> bool:
    if sys.platform == "win32":
        programs = os.environ.get("PROGRAMFILES(X86)", "")
        return Path(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe").exists()
    # Without Apple's tools, cc is a stub that opens a window.
    if sys.platform == "darwin" and output_of(["xcode-select", "--print-path"]) is None:
        return False
    command = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()
    return shutil.which(command[0]) is not None


def using(build: Path, variables: Mapping[str, str]) -> dict[str, str]:
    """The variables with which Python, and every worker that it starts, imports this build."""
    path = os.pathsep.join(filter(None, [str(build), variables.get("PYTHONPATH")]))
    return {**variables, "PYTHONPATH": path}


class Builds:
    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.folder = environment.folder / "compiled"
        # Kept from one build to the next, so that only what has changed is compiled again.
        self._workshop = self.folder / "workshop"

    def current(self) -> Path | None:
        """The build of the sources as they are now, if there is one."""
        build = self._place(self._sources())
        if not build.is_dir():
            return None
        with suppress(OSError):
            os.utime(build)
        return build

    def make(self) -> Path:
        """The current build, which is compiled first if need be."""
        if build := self.current():
            return build
        if not has_compiler():
            raise SetupError("Compiling needs a C compiler, and none was found. See docs/development.md.")
        say("Compiling Paddock (the first time takes a few minutes)...")
        while True:
            with self._lock() as is_mine:
                if is_mine:
                    return self.current() or self._make(self._sources())
            time.sleep(1)

    def make_in_background(self) -> None:
        """Does nothing without a compiler, during another build, or if these sources have failed before."""
        if self._place(self._sources()).with_suffix(".log").exists() or not has_compiler():
            return
        with self._lock() as is_free:
            if not is_free:
                return
        say("Compiling Paddock in the background, so that its bots are faster from a later start.")
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
        subprocess.Popen(
            [self.environment.python, "-m", "scripts._tools.builds"],
            cwd=self.environment.root,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=not WINDOWS,
            creationflags=flags,
        )

    def _sources(self) -> Sources:
        root = self.environment.root
        paths = [root / "setup.py", root / "uv.lock", *sorted(_files(root / "src" / "paddock"))]
        return {path.relative_to(root): path.read_bytes() for path in paths}

    def _place(self, sources: Sources) -> Path:
        return self.folder / f"build-{self._hash(sources)}"

    def _hash(self, sources: Sources) -> str:
        # pyvenv.cfg names the interpreter, for which alone the extensions are good.
        digest = hashlib.sha256((self.environment.folder / "pyvenv.cfg").read_bytes())
        for path, content in sources.items():
            digest.update(os.fsencode(f"\0{path}\0{len(content)}\0") + content)
        return digest.hexdigest()[:16]

    @contextmanager
    def _lock(self) -> Iterator[bool]:
        """Whether it was free. SQLite's locks work on every system, and end with their process."""
        self.folder.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.folder / "lock", timeout=0)) as database:
            is_free = False
            with suppress(sqlite3.OperationalError):
                database.execute("begin exclusive")
                is_free = True
            yield is_free

    def _make(self, sources: Sources) -> Path:
        """Works from the bytes that were hashed, so an edit in the meantime can't get into the build."""
        build, draft = self._place(sources), self.folder / "draft"
        self._install_tools(sources)
        try:
            extensions = self._compile(sources)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.copytree(self._workshop / "src" / "paddock", draft / "paddock")
            shutil.copytree(extensions, draft, dirs_exist_ok=True)
            command = [str(self.environment.python), "-c", _TRY_OUT]
            run(command, "Paddock was compiled, but that build doesn't work.", using(draft, os.environ))
        except SetupError as error:
            build.with_suffix(".log").write_text(str(error), encoding="utf-8")
            raise
        draft.rename(build)
        self._prune()
        return build

    def _install_tools(self, sources: Sources) -> None:
        packages = tomllib.loads(sources[Path("uv.lock")].decode())["package"]
        locked = [package["version"] for package in packages if package["name"] == "mypy"]
        if (output_of([self.environment.python, "-c", _TOOLS]) or "").strip() not in locked:
            self.environment.install(["compile"])

    def _compile(self, sources: Sources) -> Path:
        workshop = self._workshop
        # The stamp is missing during a build, since one that is cut short may leave half a file.
        stamp = workshop / "tools"
        tools = self._hash({Path("setup.py"): sources[Path("setup.py")]}) + str(
            output_of([self.environment.python, "-c", _TOOLS])
        )
        is_reused = stamp.is_file() and stamp.read_text(encoding="utf-8") == tools
        if not is_reused:
            shutil.rmtree(workshop, ignore_errors=True)
        stamp.unlink(missing_ok=True)
        _mirror(sources, workshop)
        command = [str(self.environment.python), "setup.py", "--quiet", "build_ext", "--build-lib=lib"]
        try:
            run(command, "Paddock could not be compiled.", cwd=workshop)
        except SetupError:
            # mypyc can trip over what it kept from earlier sources. Without a stamp, this starts afresh.
            if not is_reused:
                raise
            return self._compile(sources)
        stamp.write_text(tools, encoding="utf-8")
        return workshop / "lib"

    def _prune(self) -> None:
        for log in self.folder.glob("build-*.log"):
            log.unlink()
        for build in sorted(self.folder.glob("build-*"), key=os.path.getmtime)[:-KEPT]:
            if time.time() - build.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(build, ignore_errors=True)


def _files(folder: Path) -> Iterator[Path]:
    for parent, _, names in os.walk(folder):
        if Path(parent).name != "__pycache__":
            yield from (Path(parent, name) for name in names if not name.startswith("."))


def _mirror(sources: Sources, folder: Path) -> None:
    """An unchanged file keeps its date, by which the compilers know to pass it over."""
    for path in list(_files(folder / "src")):
        if path.relative_to(folder) not in sources:
            path.unlink()
    for name, content in sources.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(19)
    Builds(Environment(ROOT)).make()
