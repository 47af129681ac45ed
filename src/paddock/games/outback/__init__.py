"""Outback Crossing, by Bruce Whitehill."""

from pathlib import Path

from paddock.games.outback.board import OutbackBoard
from paddock.games.outback.board.printing import PRINTABLE
from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.gifts import OutbackGifts
from paddock.games.outback.judge import JUDGE
from paddock.games.outback.measures import OutbackMeasures
from paddock.games.outback.notation import score
from paddock.games.outback.observer import OutbackObserver
from paddock.games.outback.pad import OutbackPad
from paddock.games.outback.rules.game import Outback
from paddock.kit import Migration, Title
from paddock.kit.extras import Editor


def _editor() -> Editor:
    from paddock.games.outback.editor import OutbackEditor

    return OutbackEditor()


TITLE = Title(
    name="outback",
    label="Outback Crossing",
    blurb="Claim trails across the outback, then herd matching animals onto yours and strays onto theirs.",
    credit="Designed by Bruce Whitehill and published by Mücke Spiele.",
    is_unofficial=True,
    rules=2,
    # Version 2 ends the log with each player's score.
    migrations={1: Migration(changes_log=True)},
    order=1,
    folder=Path(__file__).parent,
    schema=OutbackBox,
    players=lambda box: box.parts.player_counts(),
    game=Outback,
    judge=JUDGE,
    board=OutbackBoard,
    score=score,
    pads=(OutbackPad,),
    measures=OutbackMeasures,
    gifts=OutbackGifts,
    starting_points=("setup", "starting_points"),
    observer=OutbackObserver,
    editor=_editor,
    printable=PRINTABLE,
    start_question="Who saw a kangaroo most recently?",
)
