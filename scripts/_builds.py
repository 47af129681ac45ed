"""Compiled copies of the package, each in a folder of `.venv` that is named after a hash of its sources.

Run in `.venv` with a checkout's path, this file compiles that checkout.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from _environment import PYTHON, ROOT, VENV, run, say, sync

BUILDS = VENV / "compiled"
# An older build may still be serving a table, so the last few stay, with all that were started lately.
KEPT = 4
KEPT_SECONDS = 24 * 3600


def folder_for(checkout: Path = ROOT) -> Path:
    """Where the build of a checkout's present sources is, or would be."""
    digest = hashlib.sha256()
    for path in [checkout / "setup.py", checkout / "uv.lock", *sorted(checkout.glob("src/paddock/**/*"))]:
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
            digest.update(os.fsencode(path.relative_to(checkout)))
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return BUILDS / f"build-{digest.hexdigest()[:16]}"


def make(checkout: Path = ROOT) -> Path:
    """The build of a checkout's present sources, which is compiled first if need be."""
    while not folder_for(checkout).is_dir():
        sync("compile")
        say("Compiling Paddock (that takes a few minutes)...")
        failure = "Paddock could not be compiled. It needs a C compiler: see docs/development.md."
        run(PYTHON, __file__, checkout, failure=failure)
    return folder_for(checkout)


def use(build: Path) -> None:
    """Makes every Python that is started from now on, and its workers, import this build."""
    build.touch()
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(build), os.environ.get("PYTHONPATH")]))


def _compile(checkout: Path) -> None:
    build, draft = folder_for(checkout), BUILDS / "draft"
    if build.is_dir():
        return
    extensions = _build_extensions(checkout)
    shutil.rmtree(draft, ignore_errors=True)
    shutil.copytree(checkout / "src/paddock", draft / "paddock", ignore=shutil.ignore_patterns(".*", "*.pyc"))
    shutil.copytree(extensions, draft, dirs_exist_ok=True)
    # After an edit in the meantime, the extensions might not match the sources beside them.
    if folder_for(checkout) == build:
        draft.rename(build)
        build.touch()


def _build_extensions(checkout: Path) -> Path:
    """Runs mypyc from nothing. Its incremental builds can succeed, and then fail to import."""
    cache = checkout / "build"
    shutil.rmtree(cache, ignore_errors=True)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib=build/extensions"]
    done = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        # mypyc's warnings would crowd its errors out.
        sys.exit("\n".join(line for line in done.stdout.splitlines() if ": warning: " not in line))
    return cache / "extensions"


def _prune() -> None:
    for build in sorted(BUILDS.glob("build-*"), key=os.path.getmtime)[:-KEPT]:
        if time.time() - build.stat().st_mtime > KEPT_SECONDS:
            shutil.rmtree(build, ignore_errors=True)


if __name__ == "__main__":
    from filelock import FileLock

    with FileLock(BUILDS / "compiling.lock"):
        _compile(Path(sys.argv[1]))
        _prune()
