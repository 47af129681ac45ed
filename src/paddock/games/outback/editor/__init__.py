"""Outback Crossing in the box editor."""

from collections.abc import Collection
from typing import Any

from paddock.games.outback.editor import sides, tiles
from paddock.games.outback.rules.game import Outback
from paddock.kit import Box, Region
from paddock.kit.extras import Editor, KeyPath, Kind, Use, Values, free_letter, get, listed


class OutbackEditor(Editor):
    kinds = (
        Kind(("species",), "Animal tiles", tiles.species_form, noun="animal", blank=tiles.new_species),
        Kind(("wild",), "Animal tiles", tiles.wild_form, label="Wild tiles"),
        Kind(("actions",), "Action tiles", tiles.action_form, noun="action tile", blank=tiles.new_action),
        Kind(("sides",), "The board", sides.form, noun="board side", blank=sides.new, new_id=sides.new_id),
        Kind(("setup",), "The board", sides.setup_form, label="Setting up"),
    )

    def face(self, game: Outback, entry: KeyPath) -> Region | None:
        if get(game.box.parts.model_dump(include={entry[0]}), entry) is None:
            return None
        return Region("editor.html", {"table": entry[0], "id": entry[-1]})

    def setting(self, box: Box, entry: KeyPath) -> dict[str, Any]:
        side = box.parts.sides.get(entry[-1]) if entry[0] == "sides" else None
        return {"players": min(side.players)} if side else {}

    def uses(self, box: Box) -> dict[str, Use]:
        """The board is met in every turn, and a tile as often as it is in the bag."""
        copies: dict[KeyPath, int] = {
            ("species", name): kind.copies for name, kind in box.parts.species.items()
        }
        copies |= {("actions", name): kind.copies for name, kind in box.parts.actions.items()}
        copies[("wild",)] = box.parts.wild.copies
        by_copies = sorted(copies, key=lambda path: -copies[path])
        uses = {}
        for name, side in box.parts.sides.items():
            label = f"{listed(map(str, sorted(side.players)), 'or')} players"
            left_out = [("species", animal) for animal in side.without]
            used = [("sides", name), ("setup",), *(path for path in by_copies if path not in left_out)]
            uses[name] = Use(label, used, self.setting(box, ("sides", name)))
        return uses

    def give_way(self, box: Values, house: Collection[KeyPath]) -> None:
        for name, side in box["sides"].items():
            for edge in sides.EDGES:
                if ("sides", name, edge) in house:
                    side[edge] = ["" if animal in side["without"] else animal for animal in side[edge]]
            sides.fit_edges(box, side)

    def settle(self, box: Values, entry: KeyPath) -> None:
        species = box.get("species", {}).values()
        for animal in species:
            animal.setdefault("letter", free_letter(animal["title"], species))
            missing = sides.longest(box) - len(animal["points"])
            animal["points"] += animal["points"][-1:] * missing
        for name, side in box.get("sides", {}).items():
            sides.fit_edges(box, side)
            if entry == ("sides", name):
                sides.seat_players(box, side)
