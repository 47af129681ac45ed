"""A map's form: its size, a grid to paint its lake and entrance on, and its solo scores."""

from string import ascii_lowercase, ascii_uppercase

from paddock.kit.extras import Cell, Control, Grid, Menu, Number, Series, Values

SIZES = {n: str(n) for n in range(4, 21)}
EDGES = {"n": "Top", "e": "Right", "s": "Bottom", "w": "Left"}
BRUSHES = {"paint-lake": "Lake", "paint-grass": "Grass", "paint-gate": "Entrance"}
BAND_STEP = 25


def form(box: Values, sheet: Values) -> list[Control]:
    lake, entrance = set(map(_place, sheet["lake"])), _place(sheet["entrance"])

    def cell(x: int, y: int) -> Cell:
        brush = "paint-gate" if (x, y) == entrance else "paint-lake" if (x, y) in lake else "paint-grass"
        facing = f" opens-{sheet['entrance_edge']}" if (x, y) == entrance else ""
        ruler = (ascii_lowercase[x] if y == 0 else "") + (str(y + 1) if x == 0 else "")
        return Cell(brush + facing, f"{BRUSHES[brush]} on {_name(x, y)}", ruler)

    titles = box["scoring"]["bands"]
    return [
        Menu("columns", "Squares across", SIZES),
        Menu("rows", "Squares down", SIZES),
        Menu("entrance_edge", "Entrance side", EDGES),
        Grid(
            "lake",
            "Lake and entrance",
            [[cell(x, y) for x in range(sheet["columns"])] for y in range(sheet["rows"])],
            BRUSHES,
            _paint,
            also=("entrance",),
            hint="Choose what to draw, then click or drag. The entrance stays on the border.",
        ),
        Series(
            "bands",
            "Solo scores",
            lambda key, _: Number(key, titles[int(key) + 1] or f"Title {int(key) + 2}"),
            inline=True,
            hint="The lowest score that earns each title when you play this map alone.",
        ),
    ]


def new(box: Values) -> Values:
    bands = next((list(sheet["bands"]) for sheet in box.get("maps", {}).values()), [])
    return {"columns": 12, "rows": 12, "lake": [], "entrance": "f12", "entrance_edge": "s", "bands": bands}


def new_id(box: Values) -> str:
    return next((name for name in ascii_uppercase if name not in box.get("maps", {})), "Z")


def settle(box: Values, sheet: Values) -> None:
    """Keeps the entrance on its side, the lake on the map and out of its way, and a score for each title."""
    right, bottom = sheet["columns"] - 1, sheet["rows"] - 1
    x, y = map(min, _place(sheet["entrance"]), (right, bottom))
    entrance = {"n": (x, 0), "e": (right, y), "s": (x, bottom), "w": (0, y)}[sheet["entrance_edge"]]
    if entrance != _place(sheet["entrance"]):
        sheet["entrance"] = _name(*entrance)
    free = {(x, y) for x in range(right + 1) for y in range(bottom + 1)} - {entrance}
    sheet["lake"] = [square for square in sheet["lake"] if _place(square) in free]

    scores, wanted = sheet["bands"], max(len(box["scoring"]["bands"]) - 1, 0)
    del scores[wanted:]
    while len(scores) < wanted:
        scores.append(max((score for score in scores if isinstance(score, int)), default=0) + BAND_STEP)


def _paint(sheet: Values, brush: str, squares: list[tuple[int, int]]) -> None:
    if brush == "paint-gate":
        x, y = squares[-1]
        gaps = {"n": y, "e": sheet["columns"] - 1 - x, "s": sheet["rows"] - 1 - y, "w": x}
        edge = min(gaps, key=lambda edge: (gaps[edge], edge != sheet["entrance_edge"]))
        sheet.update(entrance=_name(x, y), entrance_edge=edge)
    else:
        lake = set(map(_place, sheet["lake"]))
        lake = lake | set(squares) if brush == "paint-lake" else lake - set(squares)
        sheet["lake"] = [_name(x, y) for x, y in sorted(lake, key=lambda square: square[::-1])]


def _name(x: int, y: int) -> str:
    return f"{ascii_lowercase[x]}{y + 1}"


def _place(square: str) -> tuple[int, int]:
    return ascii_lowercase.index(square[0].lower()), int(square[1:]) - 1
