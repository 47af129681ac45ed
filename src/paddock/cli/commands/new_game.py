"""`paddock new-game`."""

import keyword
import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated, Final

import typer

from paddock.cli import files, output
from paddock.support.errors import BadInput
from paddock.support.files import writing
from paddock.support.words import bare, quote
from paddock.titles.registry import GAME_NAME, is_installed

TEMPLATES: Final = Path(__file__).parents[1] / "new_game"
LONGEST_NAME: Final = 40


def new_game(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's name, such as pig or 'Hot Dice'.")],
) -> None:
    """Write a small working game, with its test, in a new folder."""
    short = _short_name(name)
    package = _package_for(short)
    folder = Path(short)
    if folder.exists():
        raise BadInput(f"{folder}: already exists. Choose another name, or move it away.")
    rules = folder / "src" / package / "__init__.py"
    places = {
        "pyproject.toml.txt": folder / "pyproject.toml",
        "rules.py.txt": rules,
        "test.py.txt": folder / "tests" / f"test_{package}.py",
    }
    words = {"name": short, "package": package, "label": short.replace("-", " ").title()}
    for template, path in places.items():
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(words))

    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    python, paddock = join([sys.executable]), os.environ.get("PADDOCK_COMMAND", "paddock")
    output.say(f"Wrote a dice game to make your own. Its rules are in {rules}. Install, test and play it:")
    output.say()
    output.say(f"  {python} -m pip install --editable ./{folder} pytest")
    output.say(f"  {python} -m pytest {folder}")
    output.say(f"  {paddock}")


def _short_name(name: str) -> str:
    short = bare(name)
    if not GAME_NAME.fullmatch(short) or short.endswith("-") or len(short) > LONGEST_NAME:
        raise BadInput(
            f"A game's name is up to {LONGEST_NAME} letters, digits, spaces and dashes, from a letter to a "
            f"letter or digit, not {quote(name)}."
        )
    if is_installed(short):
        raise BadInput(f"There is a game called {quote(short)} already. Choose another name.")
    return short


def _package_for(short: str) -> str:
    """The name to import, which must not hide a module such as `random`."""
    package = short.replace("-", "_")
    is_taken = keyword.iskeyword(package) or package in sys.stdlib_module_names or find_spec(package)
    return f"{package}_game" if is_taken else package
