"""What the score pad says, and how it asks for a copy's printed values."""

from collections.abc import Iterator
from typing import Final

from paddock.games.outback.box.schema import OutbackBox
from paddock.games.outback.rules.grid import Grid
from paddock.kit.extras import Need, counted, listed

BOARD_IS_FULL: Final = "The board is full. To change a tile, tap it first."
NO_TOKEN_LEFT: Final = "{name} has no token left. Tap one to take it off, or choose another player."
_LEFT_OUT_HINT: Final = "Is there an animal whose tiles stay in the box on this side of the board?"
_EDGE_HINT: Final = "With your board lying as it does above. Lift any token to look under it."
_POINTS_HINT: Final = (
    "From your Scoring summary card: the points for so many on one trail, before any doubling."
)


def next_tile(cell: str | None) -> str:
    return f"Next is {cell}." if cell else "The board is full."


def tokens_left(name: str, tokens: int) -> str:
    return f"{name} has {counted(tokens, 'token')} left."


def too_many(animal: str, count: int, copies: int) -> str:
    return f"You have entered {count} {animal} tiles, and the game has {copies}. Please check them."


def still_empty(cells: list[str]) -> str:
    which = listed(cells) if len(cells) < 5 else counted(len(cells), "cell")
    return f"The claimed trails have no tile on {which}, so this is only the score so far."


def needs(box: OutbackBox, side_name: str) -> Iterator[Need]:
    """Every value that a score on this side can rest on, in the order in which to ask."""
    side, at = box.sides[side_name], ("sides", side_name)
    animals = {name: species.title for name, species in box.species.items()}
    if side.without:
        label = f"Left out with {listed(map(str, side.players), 'or')} players"
        yield Need((*at, "without"), label, ["Animal"] * len(side.without), animals, _LEFT_OUT_HINT, "None")
    rows = [f"Row {row + 1}" for row in range(side.size)]
    columns = [f"Column {cell[0]}" for cell in Grid(side.size).cells[: side.size]]
    for edge, parts in (("top", columns), ("bottom", columns), ("left", rows), ("right", rows)):
        yield Need((*at, edge), f"Animals along the {edge} edge", parts, animals, _EDGE_HINT)
    corners = ["Top left", "Top right", "Bottom left", "Bottom right"]
    yield Need((*at, "corners"), "Animals in the corners", corners, animals, _EDGE_HINT)
    for name, species in box.species.items():
        counts = [str(count + 1) for count in range(len(species.points))]
        yield Need(("species", name, "points"), f"{species.title}: points", counts, hint=_POINTS_HINT)
    yield Need((*at, "all_different"), f"Points for {side.size} different animals")
    yield Need(("setup", "multiplier"), "What the animal under a token is multiplied by")
    for name, species in box.species.items():
        yield Need(("species", name, "doubles_from"), f"{species.title}: tiles needed for doubling")
