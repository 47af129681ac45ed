"""The `paddock box` commands."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from paddock.boxes.origins import ORIGINS, Value
from paddock.cli import files, output
from paddock.cli.options import AsJson, BoxName, GameName
from paddock.cli.progress import bar
from paddock.support.errors import BadInput
from paddock.support.files import writing
from paddock.support.progress import reporting_to
from paddock.support.words import counted
from paddock.titles.registry import title_named

BoxPath = Annotated[str, typer.Argument(metavar="PATH", help="The box's TOML file.")]


def export(
    game: GameName,
    path: BoxPath,
    box: BoxName = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write a whole box, with origins, as one TOML file."""
    from paddock.boxes.loading import find_box
    from paddock.boxes.writing import box_as_toml

    components = find_box(title_named(game), box)
    data = box_as_toml(title_named(components.game), components).encode("utf-8", "replace")
    target = Path(path)
    with writing(target):
        if target.is_dir():
            raise BadInput(f"{path}: is a folder. Name a file, such as my-box.toml.")
        try:
            with target.open("wb" if force else "xb") as file:
                file.write(data)
        except FileExistsError:
            raise files.in_the_way(target) from None
    output.say(f"Wrote the box {components.name} to {path}.")


def check(path: BoxPath) -> None:
    """Load a box and play a game with it at every setting."""
    from paddock.boxes.loading import read_box
    from paddock.lab.run.box_smoke_test import try_box

    box = read_box(Path(path), title_named)
    title = title_named(box.game)
    try:
        total = len(list(title.every_setting(box)))
        with bar("Trial games", total) as show, reporting_to(lambda now: show(round(now.done * total))):
            games = try_box(title, box)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    output.say(f"{path}: the box {box.name} for {title.label} is fine.")
    output.say(f"A random game ran to its end at every setting ({counted(games, 'game')}).")
    origins = Counter(value.origin.partition(":")[0] for value in box.values.values())
    output.say_columns([("Origin", "Values"), *((origin, str(origins[origin])) for origin in ORIGINS)], "<>")


def diff(
    game: GameName,
    old: Annotated[str, typer.Argument(metavar="OLD", help="A box's name, or the path of its file.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Another.")],
    as_json: AsJson = False,
) -> None:
    """List the values and origins in which two boxes differ."""
    from paddock.boxes.loading import changed_values, find_box

    before, after = (find_box(title_named(game), wanted) for wanted in (old, new))
    changes = changed_values(before, after)
    if as_json:
        rows = [(key, *(value and value._asdict() for value in pair)) for key, pair in changes.items()]
        output.say_json({"changes": [dict(zip(("key", "old", "new"), row, strict=True)) for row in rows]})
    elif changes:
        output.say_columns(
            [("Key", old, new), *((key, *map(_shown, pair)) for key, pair in changes.items())], "<<<"
        )
    elif before.digest != after.digest:
        output.say("The values are the same, but in another order, so a seed gives another game.")
    else:
        output.say("The boxes are the same.")


def _shown(value: Value | None) -> str:
    return "none" if value is None else f"{json.dumps(value.value, ensure_ascii=False)} ({value.origin})"


def schema(game: GameName) -> None:
    """Print the JSON Schema of a game's box files, for editors."""
    from paddock.boxes.json_schema import json_schema

    output.say_json(json_schema(title_named(game)))
