"""What the score pad says, and how it asks for a copy's printed values."""

from collections.abc import Iterator
from typing import Final

from paddock.games.outback.box.schema import OutbackBox
from paddock.kit.extras import Need, counted, listed

BOARD_IS_FULL: Final = "The board is full. To change a tile, tap it first."
NO_TOKEN_LEFT: Final = "{name} has no token left. Tap one to take it off, or choose another player."
BY_NUMBER: Final = "Each kind of animal on a trail scores by its number there, side by side or not."
ALL_DIFFERENT: Final = (
    "The points for all different animals are never doubled. An animal that scores alone adds its own."
)
BEST_WILD: Final = "A Wild is whichever animal scores most. Two owners of a trail may each read it their way."
SHARED_WIN: Final = "Players who tie share the win."

_PICTURE: Final = "pads/animal.html"
_LEFT_OUT_HINT: Final = "Is there an animal whose tiles stay in the box on this side of the board?"
_EDGE_HINT: Final = "{order} between the corners, with your board lying as pictured above. {why}"
_WHY_ALL: Final = (
    "Give them all, even those with no token: the pad draws them next time, so that you can turn your board "
    "to match."
)
_POINTS_HINT: Final = (
    "From your Scoring summary card: the points for 1, 2, 3… on a trail, undoubled. Put 0 for none."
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
        parts = [""] * len(side.without)
        yield Need((*at, "without"), label, parts, animals, _LEFT_OUT_HINT, "None", _PICTURE)
    places = [str(place + 1) for place in range(side.size)]
    for edge in ("top", "bottom", "left", "right"):
        order = "From left to right" if edge in ("top", "bottom") else "From top to bottom"
        label, hint = f"Animals along the {edge} edge", _EDGE_HINT.format(order=order, why=_WHY_ALL)
        yield Need((*at, edge), label, places, animals, hint, picture=_PICTURE)
    corners = ["Top left", "Top right", "Bottom left", "Bottom right"]
    yield Need((*at, "corners"), "Animals in the corners", corners, animals, _WHY_ALL, picture=_PICTURE)
    for name, species in box.species.items():
        yield Need(("species", name, "points"), f"Points for the {species.title}", places, hint=_POINTS_HINT)
    yield Need((*at, "all_different"), f"Points for {side.size} different animals")
    yield Need(("setup", "multiplier"), "What the animal under a token is multiplied by")
    for name, species in box.species.items():
        yield Need(("species", name, "doubles_from"), f"{species.title}: tiles needed for doubling")
