"""DinoGenics, by Richard Keene, with Controlled Chaos and New Arrivals."""

from pathlib import Path

from paddock.games.dinogenics import options
from paddock.games.dinogenics.board import DinoGenicsBoard
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.companion.pad import DinoCompanion
from paddock.games.dinogenics.gifts import DinoGenicsGifts
from paddock.games.dinogenics.judge import JUDGE
from paddock.games.dinogenics.measures import DinoGenicsMeasures
from paddock.games.dinogenics.migrations import MIGRATIONS
from paddock.games.dinogenics.observer import DinoGenicsObserver
from paddock.games.dinogenics.pads.scoring import DinoGenicsPad
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.kit import Title
from paddock.kit.extras import Automa, Editor


def _editor() -> Editor:
    from paddock.games.dinogenics.editor import DinoGenicsEditor

    return DinoGenicsEditor()


TITLE = Title(
    name="dinogenics",
    label="DinoGenics",
    blurb="Send out workers, collect DNA and build the park that everyone visits. Mind the fences.",
    credit="Designed by Richard Keene and published by Ninth Haven Games.",
    is_unofficial=True,
    rules=2,
    migrations=MIGRATIONS,
    order=3,
    folder=Path(__file__).parent,
    schema=DinoGenicsBox,
    players=options.players,
    options=options.options,
    settle=options.settle,
    settings=options.settings,
    automa=Automa("DiNO", option="dino"),
    trials="scenario",
    game=DinoGenics,
    judge=JUDGE,
    board=DinoGenicsBoard,
    pads=(DinoGenicsPad, DinoCompanion),
    measures=DinoGenicsMeasures,
    gifts=DinoGenicsGifts,
    starting_points=("setup", "starting_points"),
    observer=DinoGenicsObserver,
    editor=_editor,
)
