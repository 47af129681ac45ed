"""What a Welcome to DinoWorld box may hold."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from paddock.kit import Id, Label, Part
from paddock.kit.extras import (
    BoxFault,
    KeyPath,
    Points,
    StartingPoints,
    clash,
    counted,
    quote,
    suggest,
    written,
)

PLAYER_COUNTS = range(1, 13)

Letter = Annotated[str, written("[A-Za-z]", "one letter from A to Z")]
MapName = Annotated[str, written("[A-Z]", "named by one capital letter")]
Level = Annotated[int, Field(ge=1, le=4)]
Square = Annotated[str, written("[A-Za-z][1-9][0-9]?", "a column's letter and a row's number, such as f12")]
Number = Annotated[str, written("[1-9][0-9]?", "named by a number that the dice can show")]
Exits = Annotated[str, written("[nesw]{1,4}", "a piece's exits from n, e, s and w, such as 'nes'")]
Shape = Annotated[
    str,
    written(
        r"[#.]{1,5}(/[#.]{1,5}){0,4}",
        "at most 5 by 5, with # for a square, . for a gap and / between rows, such as '##/#.'",
    ),
]
Ability = Literal["attraction", "shift-acquisition", "shift-security", "fill-line", "extra-path"]


class Map(Part):
    columns: Annotated[int, Field(ge=4, le=20)]
    rows: Annotated[int, Field(ge=4, le=20)]
    lake: list[Square]
    entrance: Square
    entrance_edge: Literal["n", "e", "s", "w"]
    bands: list[Points]


class Dinosaur(Part):
    title: Label
    letter: Letter
    level: Level
    diet: Literal["herbivore", "carnivore"]
    size: Annotated[int, Field(ge=1, le=20)]
    fame: Points
    limit: Annotated[int, Field(ge=1, le=20)]


class Building(Part):
    title: Label
    letter: Letter
    level: Level
    shape: Shape
    public: bool
    ability: Ability
    fame: Points = 0

    def cells(self) -> list[tuple[int, int]]:
        rows = self.shape.split("/")
        return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]


class Security(Part):
    dice: Annotated[int, Field(ge=1, le=3)]
    panel: dict[Number, str]


class Scoring(Part):
    breakouts: Annotated[list[Points], Field(min_length=1, max_length=8)]
    bands: Annotated[list[Label], Field(min_length=1, max_length=10)]
    starting_points: StartingPoints = Field(default_factory=dict)


class DinoWorldBox(Part):
    maps: Annotated[dict[MapName, Map], Field(min_length=1)]
    dinosaurs: Annotated[dict[Id, Dinosaur], Field(min_length=1)]
    buildings: dict[Id, Building] = Field(default_factory=dict)
    path_guide: Annotated[dict[Number, Exits], Field(max_length=8)]
    security: Security
    scoring: Scoring

    @model_validator(mode="after")
    def _playable(self) -> Self:
        self._check_items()
        for name, sheet in self.maps.items():
            self._check_map(name, sheet)
        faces = len(self.path_guide)
        if faces < 2 or sorted(map(int, self.path_guide)) != list(range(1, faces + 1)):
            raise BoxFault(("path_guide",), "needs a piece for each face of a die: 1, 2 and so on.")
        for face, exits in self.path_guide.items():
            if len(set(exits)) < len(exits):
                raise BoxFault(("path_guide", face), "names an exit twice.")
        if min(self.scoring.breakouts) < 0:
            raise BoxFault(("scoring", "breakouts"), "these points are subtracted, so write no minus sign.")
        dice = self.security.dice
        for total, species in self.security.panel.items():
            at = ("security", "panel", total)
            if not dice <= int(total) <= dice * faces:
                raise BoxFault(at, f"the security dice only total {dice} to {dice * faces}.")
            if species not in self.dinosaurs:
                cause = f"there is no dinosaur {quote(species)}. {suggest(species, self.dinosaurs)}"
                raise BoxFault(at, cause)
        return self

    def _check_items(self) -> None:
        items: list[tuple[str, str, Dinosaur | Building]] = [
            *(("dinosaurs", name, item) for name, item in self.dinosaurs.items()),
            *(("buildings", name, item) for name, item in self.buildings.items()),
        ]
        letters: dict[str, KeyPath] = {}
        levels = {item.level for *_, item in items}
        for table, name, item in items:
            if table == "buildings" and name in self.dinosaurs:
                raise BoxFault((table, name), "a dinosaur has this id too.")
            at = (table, name, "letter")
            if (other := letters.setdefault(item.letter.upper(), at)) != at:
                raise clash(at, other)
            if item.level > 1 and item.level - 1 not in levels:
                raise BoxFault((table, name, "level"), f"nothing has level {item.level - 1}.")
            if isinstance(item, Dinosaur) and item.limit > item.size:
                raise BoxFault((table, name, "limit"), f"a pen of {item.size} can't take so many crosses.")
            if isinstance(item, Building) and not _joined(item.cells()):
                raise BoxFault((table, name, "shape"), "needs squares (#) that are joined by their edges.")
            if isinstance(item, Building) and item.fame and item.ability != "attraction":
                raise BoxFault((table, name, "fame"), "only an attraction scores fame.")

    def _check_map(self, name: str, sheet: Map) -> None:
        def place(key: str, square: str) -> tuple[int, int]:
            x, y = ord(square[0].lower()) - ord("a"), int(square[1:]) - 1
            if x >= sheet.columns or y >= sheet.rows:
                cause = f"{square} is off this {sheet.columns} by {sheet.rows} map."
                raise BoxFault(("maps", name, key), cause, square)
            return x, y

        lake = [place("lake", square) for square in sheet.lake]
        x, y = place("entrance", sheet.entrance)
        if (x, y) in lake:
            raise BoxFault(("maps", name, "entrance"), f"{sheet.entrance} is in the lake.")
        on_border = {"n": y == 0, "e": x == sheet.columns - 1, "s": y == sheet.rows - 1, "w": x == 0}
        if not on_border[sheet.entrance_edge]:
            cause = f"this edge of {sheet.entrance} is not on the border of the map."
            raise BoxFault(("maps", name, "entrance_edge"), cause)
        if len(sheet.bands) != len(self.scoring.bands) - 1 or sheet.bands != sorted(set(sheet.bands)):
            scores = counted(len(self.scoring.bands) - 1, "rising score")
            raise BoxFault(("maps", name, "bands"), f"needs {scores}, one for each band after the first.")


def _joined(cells: list[tuple[int, int]]) -> bool:
    found = cells[:1]
    for x, y in found:
        found += [cell for cell in cells if cell not in found and abs(cell[0] - x) + abs(cell[1] - y) == 1]
    return bool(cells) and len(found) == len(cells)
