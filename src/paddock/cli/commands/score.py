"""`paddock score`."""

from pathlib import Path
from typing import Annotated, Final

import typer

from paddock.cli import output
from paddock.cli.options import AsJson, BoxName, GameName
from paddock.support.errors import BadInput
from paddock.support.files import read_text
from paddock.titles.registry import title_named
from paddock.titles.title import Tally

MOST_BYTES: Final = 64 * 1024


def score(
    game: GameName,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The position or sheet, as plain text.")],
    box: BoxName = None,
    as_json: AsJson = False,
) -> None:
    """Score a position typed in from a real table."""
    from paddock.boxes.loading import find_box

    title = title_named(game)
    if title.score is None:
        raise BadInput(f"{title.label} has no notation for positions, so it can't be scored from a file.")
    components = find_box(title, box)
    text = read_text(Path(file), MOST_BYTES)
    try:
        tally = title.score(components, text)
    except BadInput as error:
        raise BadInput(f"{file}{',' if str(error).startswith('line ') else ':'} {error}") from None
    if as_json:
        output.say_json(
            {"scores": tally.scores, **tally.details, "box": components.name, "notes": tally.notes}
        )
    else:
        _show(tally)


def _show(tally: Tally) -> None:
    rows: list[tuple[str, str, str, str]] = []
    for player, total in tally.scores.items():
        rows += [(who, what, str(points), how) for who, what, how, points in tally.rows if who == player]
        rows += [(player, "total", str(total), ""), ("", "", "", "")]
    # A lone sheet needs no column of names.
    first = 1 if len(tally.scores) == 1 else 0
    output.say_columns([row[first:] for row in rows], "<<><"[first:])
    for note in tally.notes:
        output.say(note)
