"""Welcome to DinoWorld in the box editor."""

from typing import Any

from paddock.games.dinoworld.editor import charts, items, maps
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.kit import Box, Region
from paddock.kit.extras import Editor, KeyPath, Kind, Use, Values, get


class DinoWorldEditor(Editor):
    kinds = (
        Kind(("maps",), "Maps", maps.form, noun="map", blank=maps.new, new_id=maps.new_id),
        Kind(("dinosaurs",), "Dinosaurs", items.dinosaur_form, noun="dinosaur", blank=items.new_dinosaur),
        Kind(("buildings",), "Buildings", items.building_form, noun="building", blank=items.new_building),
        Kind(("path_guide",), "Dice and scoring", charts.guide_form, label="Path guide"),
        Kind(("security",), "Dice and scoring", charts.security_form, label="Security panel"),
        Kind(("scoring",), "Dice and scoring", charts.scoring_form, label="Breakouts and solo titles"),
    )

    def face(self, game: DinoWorld, entry: KeyPath) -> Region | None:
        if get(game.box.parts.model_dump(include={entry[0]}), entry) is None:
            return None
        return Region("editor.html", {"table": entry[0], "id": entry[-1]})

    def setting(self, box: Box, entry: KeyPath) -> dict[str, Any]:
        return {"map": entry[-1]} if entry[0] == "maps" and entry[-1] in box.parts.maps else {}

    def uses(self, box: Box) -> dict[str, Use]:
        """The map and the dice are met in every round, an item from its level on, and scoring at the end."""
        levels = {("dinosaurs", name): kind.level for name, kind in box.parts.dinosaurs.items()}
        levels |= {("buildings", name): kind.level for name, kind in box.parts.buildings.items()}
        always = [("path_guide",), ("security",), *sorted(levels, key=levels.__getitem__), ("scoring",)]
        return {name: Use(f"Map {name}", [("maps", name), *always], {"map": name}) for name in box.parts.maps}

    def settle(self, box: Values, entry: KeyPath) -> None:
        items.settle(box)
        charts.settle(box)
        for sheet in box.get("maps", {}).values():
            maps.settle(box, sheet)
