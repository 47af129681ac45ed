"""Compiles the hot modules with mypyc. All other settings are in pyproject.toml.

A wheel is compiled if it can be, unless PADDOCK_PURE is set. An editable install never is.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/paddock")
ENGINE = (
    "engine/chance", "engine/game", "engine/int_lists", "engine/state", "engine/steps", "engine/undo",
    "engine/zones", "titles/judge", "titles/observer",
)  # fmt: skip
# The parts for which no move waits. Any other folder of a game, but for the judge's, goes with its rules.
LEFT_OUT = ("audit", "board", "box", "companion", "editor", "lessons", "pads", "text")


def libraries() -> dict[str, list[Path]]:
    """Each library's modules."""
    found = {"engine": [PACKAGE / f"{name}.py" for name in ENGINE], "bots": _modules_in(PACKAGE / "bots")}
    for game in _folders(PACKAGE / "games"):
        rules = [path for folder in _folders(game) if folder.name != "judge" for path in _modules_in(folder)]
        found[f"{game.name}_rules"] = [*rules, *game.glob("observer.py")]
        found[f"{game.name}_judge"] = _modules_in(game / "judge")
    return {name: modules for name, modules in found.items() if modules}


def _folders(place: Path) -> list[Path]:
    return sorted(path for path in place.iterdir() if path.is_dir() and path.name not in LEFT_OUT)


def _modules_in(folder: Path) -> list[Path]:
    modules = folder.rglob("*.py")
    return sorted(path for path in modules if path.stem not in LEFT_OUT and path.parent.name != "training")


def extensions(folder: Path) -> list[Extension]:
    from mypyc.build import mypycify

    # The libraries lie beside the package, since mypyc finds each module's folder from theirs.
    groups = [([str(path) for path in paths], f"_paddock_{name}") for name, paths in libraries().items()]
    options = [
        "--config-file=",
        f"--cache-dir={folder / 'mypy'}",
        "--follow-imports=silent",
        "--ignore-missing-imports",
    ]
    made = mypycify(
        [*options, *(path for paths, _ in groups for path in paths)],
        separate=groups,
        target_dir=str(folder / "c"),
        # Level 3 runs no faster, and takes far longer to build.
        opt_level="2",
        debug_level="0",
    )
    for extension in made:
        # A newer compiler's new warning is no reason to go without.
        extension.extra_compile_args = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        if sys.platform == "linux":
            # Compiled code calls into Python at every turn, and this spares each call a jump.
            extension.extra_compile_args.append("-fno-plt")
    return made


class BuildWithoutStale(build_ext):
    """Leaves no extension from an earlier build, where it would hide its module's source."""

    def run(self) -> None:
        super().run()
        self.remove_all_but(self.get_outputs())

    def remove_all_but(self, outputs: list[str]) -> None:
        for path in set(Path(self.build_lib).glob("**/*")) - set(map(Path, outputs)):
            if path.suffix in (".so", ".pyd"):
                path.unlink()


class BuildAllOrNone(BuildWithoutStale):
    """Falls back to pure Python as a whole. `optional=True` would drop linked extensions one by one."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            _stay_pure(error)
            self.extensions = []
            self.remove_all_but([])


def _stay_pure(cause: BaseException) -> None:
    print(f"Paddock could not be compiled, and will run as pure Python: {cause!r}", file=sys.stderr)


def wheel() -> None:
    # Not in ./build, from which setuptools would pack whatever an earlier build had left.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            modules = [] if os.environ.get("PADDOCK_PURE") else extensions(Path(folder))
        except (Exception, SystemExit) as error:
            _stay_pure(error)
            modules = []
        setup(
            ext_modules=modules,
            cmdclass={"build_ext": BuildAllOrNone},
            options={"build": {"build_base": folder}},
        )


if "bdist_wheel" in sys.argv:
    wheel()
elif "build_ext" in sys.argv:
    # scripts/compiled.py asks for this.
    setup(ext_modules=extensions(Path("build")), cmdclass={"build_ext": BuildWithoutStale})
else:
    setup()
