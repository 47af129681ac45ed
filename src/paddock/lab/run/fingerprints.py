"""Tells whether two processes would play the same games, which a version number can't.

It reads sources, so the pure and the compiled build agree. Each file is read once, as its code is loaded: a
process goes on running that code, whatever becomes of the files.
"""

import sys
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Final

from paddock.bots import custom, split_name
from paddock.bots.weights import read_weights
from paddock.titles.registry import title_named

Fingerprint = dict[str, str]

_PADDOCK: Final = Path(__file__).parents[2]
# The packages that bear on how a game goes, or on what is counted of it.
_PLAYING: Final = (
    "support",
    "engine",
    "boxes",
    "titles",
    "bots",
    "lab/run",
    "lab/stats",
    "lab/tournament",
    "lab/experiment",
)


def fingerprint(game: str, bots: Sequence[str]) -> Fingerprint:
    return {
        "Python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "Paddock": _of_paddock(),
        f"the game {game}": _of_game(game),
        **{f"the bot {name}": _of_bot(name) for name in bots if ":" in split_name(name)[0]},
        **{f"the weights {file}": _of_weights(file) for _, file in map(split_name, bots) if file},
    }


def difference(theirs: Fingerprint, ours: Fingerprint) -> str:
    """Words the first difference, to follow "has". Empty if there is none."""
    for part, mark in ours.items():
        if theirs.get(part) != mark:
            return f"another version of {part}: {theirs.get(part, 'unknown')}, where this command has {mark}"
    return ""


@cache
def _of_paddock() -> str:
    sources = [path for part in _PLAYING for path in (_PADDOCK / part).rglob("*.py")]
    return f"{version('paddock-games')} with {_digest(sources)}"


@cache
def _of_game(name: str) -> str:
    """A digest of a game's code and data, without its boxes, since a match has its own."""
    title = title_named(name)
    data = [path for path in title.folder.rglob("*") if path.suffix in (".toml", ".json")]
    data = [path for path in data if path.parent != title.folder / "box"]
    return _digest([*title.folder.rglob("*.py"), *data, *_sources(title.game.__module__)])


@cache
def _of_bot(name: str) -> str:
    maker = custom.find(name)
    return _digest([*_sources(name.partition(":")[0]), *_sources(maker.__module__), *custom.files_of(name)])


def _of_weights(file: str) -> str:
    return sha256(repr(read_weights(Path(file)).sets).encode()).hexdigest()[:12]


def _sources(module: str) -> list[Path]:
    """A module's source file, or all of a package's. A compiled module's lies beside it, if anywhere."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None:
        return []
    path = Path(file)
    source = path.with_name(f"{path.name.partition('.')[0]}.py")
    if source.stem == "__init__":
        return list(path.parent.rglob("*.py"))
    return [source if source.is_file() else path]


def _digest(paths: Iterable[Path]) -> str:
    """A hash of these files, less the hidden ones that editors and file managers leave about."""
    files = {path.resolve() for path in paths if path.is_file() and not path.name.startswith(".")}
    return f"code {sha256(b''.join(sorted(map(_mark, files)))).hexdigest()[:12]}"


@cache
def _mark(path: Path) -> bytes:
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest()
