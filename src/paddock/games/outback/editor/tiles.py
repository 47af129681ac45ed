"""The forms of animal, Wild and action tiles."""

from paddock.games.outback.editor.sides import longest
from paddock.games.outback.text.tips import EFFECTS
from paddock.kit.extras import Control, Menu, Number, Series, Text, Values, counted

NAME = Text("title", "Name")
COPIES = Number("copies", "Tiles in the box")


def species_form(box: Values, species: Values) -> list[Control]:
    return [
        NAME,
        COPIES,
        Series(
            "points",
            "Points",
            lambda key, _: Number(key, counted(int(key) + 1, "tile")),
            inline=True,
            hint="The total for so many of this animal on one trail.",
        ),
        Menu(
            "doubles_from",
            "Multiplied from",
            {n: counted(n, "tile") for n in range(1, 9)},
            hint="How many a trail needs before a token on this animal multiplies its points.",
        ),
        Text("letter", "Letter", size="letter", hint="Stands for it in a typed position."),
    ]


def new_species(box: Values) -> Values:
    points = [n * n - 1 for n in range(1, longest(box) + 1)]
    return {"title": "", "copies": 5, "points": points, "doubles_from": 2}


def wild_form(box: Values, wild: Values) -> list[Control]:
    return [NAME, COPIES]


def action_form(box: Values, action: Values) -> list[Control]:
    times = {1: "Once", 2: "Twice"} | {n: f"{n} times" for n in range(3, 6)}
    return [NAME, COPIES, Menu("effect", "What you do", EFFECTS), Menu("times", "How often", times)]


def new_action(box: Values) -> Values:
    return {"title": "", "copies": 2, "effect": "move", "times": 1}
