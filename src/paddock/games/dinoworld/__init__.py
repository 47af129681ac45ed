"""Welcome to DinoWorld, the print-and-play game by James O'Connor."""

from pathlib import Path

from paddock.games.dinoworld.board import DinoWorldBoard
from paddock.games.dinoworld.board.printing import PRINTABLE, map_option
from paddock.games.dinoworld.box.schema import PLAYER_COUNTS, DinoWorldBox
from paddock.games.dinoworld.gifts import DinoWorldGifts
from paddock.games.dinoworld.judge import JUDGE
from paddock.games.dinoworld.luck import luck
from paddock.games.dinoworld.measures import DinoWorldMeasures
from paddock.games.dinoworld.migrations import MIGRATIONS
from paddock.games.dinoworld.notation import score
from paddock.games.dinoworld.observer import DinoWorldObserver
from paddock.games.dinoworld.pads.dice import DicePad
from paddock.games.dinoworld.pads.score import DinoWorldPad
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.kit import Title
from paddock.kit.extras import Editor


def _editor() -> Editor:
    from paddock.games.dinoworld.editor import DinoWorldEditor

    return DinoWorldEditor()


TITLE = Title(
    name="dinoworld",
    label="Welcome to DinoWorld",
    blurb="Everyone draws a park from the same dice. Link your pens to the gate, and hope they hold.",
    credit="Designed by James O'Connor, as a print-and-play game in 2017.",
    is_unofficial=True,
    rules=2,
    migrations=MIGRATIONS,
    order=2,
    folder=Path(__file__).parent,
    schema=DinoWorldBox,
    players=lambda box: PLAYER_COUNTS,
    options=lambda box: [map_option(box)],
    game=DinoWorld,
    judge=JUDGE,
    board=DinoWorldBoard,
    score=score,
    pads=(DinoWorldPad, DicePad),
    luck=luck,
    measures=DinoWorldMeasures,
    gifts=DinoWorldGifts,
    starting_points=("scoring", "starting_points"),
    observer=DinoWorldObserver,
    editor=_editor,
    printable=PRINTABLE,
    replays_ties=True,
)
