"""The forms of dinosaurs and buildings."""

from paddock.games.dinoworld.text.tips import ABILITIES
from paddock.kit.extras import Cell, Control, Flag, Grid, Menu, Number, Text, Values, free_letter

WIDEST = 5
NAME = Text("title", "Name")
LETTER = Text("letter", "Letter", size="letter", hint="Marks it on a paper or typed sheet.")
LEVEL = Menu("level", "Opens at", {n: f"Level {n}" for n in range(1, 5)})


def dinosaur_form(box: Values, dinosaur: Values) -> list[Control]:
    diets = {"herbivore": "Herbivore", "carnivore": "Carnivore"}
    return [
        NAME,
        LEVEL,
        Number("size", "Pen size", hint="The squares that each pen covers."),
        Number("fame", "Fame", hint="What each pen scores, if it is connected and has not broken out."),
        Number("limit", "Cross limit", hint="It breaks out when its pen has so many crosses."),
        Menu("diet", "Diet", diets, hint="Decides from which end its security lines are filled."),
        LETTER,
    ]


def new_dinosaur(box: Values) -> Values:
    return {"title": "", "level": 1, "diet": "herbivore", "size": 4, "fame": 6, "limit": 2}


def building_form(box: Values, building: Values) -> list[Control]:
    built = _squares(building)

    def cell(x: int, y: int) -> Cell:
        marks, state = ("paint-wall", "Built") if (x, y) in built else ("paint-grass", "Empty")
        return Cell(marks, f"{state}, column {x + 1}, row {y + 1}")

    abilities = {name: short for name, (short, _) in ABILITIES.items()}
    is_attraction = building["ability"] == "attraction"
    return [
        NAME,
        LEVEL,
        Grid(
            "shape",
            "Shape",
            [[cell(x, y) for x in range(WIDEST)] for y in range(WIDEST)],
            {"paint-wall": "Building"},
            _paint,
            hint="Click or drag to add squares, and again to take them away. Players may turn it.",
        ),
        Menu("ability", "What it does", abilities, hint=ABILITIES[building["ability"]][1]),
        *([Number("fame", "Fame", usual=0)] if is_attraction else []),
        Flag("public", "Public", hint="It works only while a path connects it to the entrance."),
        LETTER,
    ]


def new_building(box: Values) -> Values:
    return {"title": "", "level": 1, "shape": "##", "public": True, "ability": "attraction", "fame": 3}


def settle(box: Values) -> None:
    items = [*box.get("dinosaurs", {}).values(), *box.get("buildings", {}).values()]
    for item in items:
        item.setdefault("letter", free_letter(item["title"], items))
        if item.get("ability", "attraction") != "attraction" and item.get("fame") != 0:
            item.pop("fame", None)


def _squares(building: Values) -> set[tuple[int, int]]:
    rows = building["shape"].split("/")
    return {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}


def _paint(building: Values, brush: str, squares: list[tuple[int, int]]) -> None:
    """Adds a stroke's squares to the shape, or takes them away if its first square is already built."""
    built = _squares(building)
    built = built - set(squares) if squares[0] in built else built | set(squares)
    columns, rows = (range(max((square[axis] for square in built), default=0) + 1) for axis in (0, 1))
    building["shape"] = "/".join("".join("#" if (x, y) in built else "." for x in columns) for y in rows)
