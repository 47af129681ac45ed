"""What each kind of tile says about itself, written from the box."""

from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.rules.game import Outback
from paddock.kit import Tip
from paddock.kit.extras import listed

EFFECTS = {
    "move": "Move any tile on the board to an empty cell",
    "swap": "Exchange two different tiles on the board",
    "remove": "Return any tile on the board to the bag",
    "draw": "Take a random animal tile from the bag and place it",
    "token": "Lift one of your tokens and put it on a free spot",
}


def _caveat(game: Outback, species: str) -> str:
    """Marks a guessed number of tiles, where the tip's own mark, which is for its points, would not."""
    points, copies = (game.box.origin("species", species, key) for key in ("points", "copies"))
    return ", by our guess" if copies == "house" and points != "house" else ""


def catalogue(game: Outback) -> dict[str, Tip]:
    box: OutbackBox = game.box.parts
    origin, side, size = game.box.origin, game.tiles.side, game.grid.size
    tips = {
        name: Tip(
            species.title,
            f"A trail with 1 to {size} of them scores {listed(map(str, species.points[:size]), 'or')}."
            f" The game has {species.copies}{_caveat(game, name)}.",
            origin("species", name, "points"),
            f"species.{name}",
        )
        for name, species in box.species.items()
    }
    for name, action in box.actions.items():
        times = f", {action.times} times" if action.times > 1 else ""
        text = f"{EFFECTS[action.effect]}{times}. The game has {action.copies}."
        tips[name] = Tip(action.title, text, origin("actions", name), f"actions.{name}")
    return tips | {
        "wild": Tip(
            box.wild.title, "Counts as whichever animal pays best, on each trail.", origin("wild"), "wild"
        ),
        "?": Tip("Hold tile", "An animal tile that only its owner has seen."),
        "spot": Tip(
            "Spot",
            f"With a token here, this animal's points are multiplied by {box.setup.multiplier}.",
            origin("sides", side, ("left", "right", "top", "bottom", "corners")),
            f"sides.{side}",
        ),
        "all-different": Tip(
            "All different",
            f"A full trail with no animal repeated earns {game.tiles.all_different}.",
            origin("sides", side, "all_different"),
            f"sides.{side}",
        ),
    }
