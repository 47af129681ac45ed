"""Welcome to DinoWorld on a page."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from paddock.games.dinoworld.board import shapes
from paddock.games.dinoworld.board.diagram import with_diagram
from paddock.games.dinoworld.board.offers import Offering
from paddock.games.dinoworld.board.parks import KEPT_SHEETS, Park, path_name, percent, sheet_of
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import exits_name
from paddock.games.dinoworld.rules.groupings import groupings
from paddock.games.dinoworld.rules.saving import sheet_to_data
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.games.dinoworld.text.forecasts import caution, gives, panel_lines, security_outcome
from paddock.games.dinoworld.text.log import line_for
from paddock.games.dinoworld.text.tips import ABILITIES, catalogue, table_of
from paddock.kit import Board, Line, Offers, Question, Region, Tip, View
from paddock.kit.extras import outline, starting_points_in_words

# The items that the sprite has drawings of. Any other gets a plain one, its letter and a spare colour.
DRAWN = (
    *("protoceratops", "compsognathus", "stegosaurus", "velociraptor", "brachiosaurus", "tyrannosaurus"),
    *("visitor-center", "gift-shop", "security", "depot", "lookout", "hotel"),
)
SPARE_COLOURS = 6
_panel_lines = lru_cache(maxsize=KEPT_SHEETS)(panel_lines)


class DinoWorldBoard(Board):
    def __init__(self, game: DinoWorld) -> None:
        self._game = game
        self._parts = game.parts

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        def region(name: str, *keys: str, **more: Any) -> Region:
            return Region(f"{name}.html", {key: view[key] for key in keys} | more)

        mine = view["mine"]
        own = mine or sheet_to_data(Sheet(self._parts))
        work = view["work"] or {"step": None, "pen": [], "drawing": None}
        standing = mine and {key: mine[key] for key in ("breakouts", "score")}
        if mine:
            unfinished = work["drawing"] if work["pen"] else None
            main = region("sheet", mine=mine, pen=work["pen"], drawing=unfinished)
        else:
            main = region("gallery", "sheets", names=names)
        regions = {
            "sheet": main,
            "status": region("status", "round", "level", mine=standing, me=seat),
            "tray": region("tray", "dice", "phase", "security_dice", "level", own=own, work=work),
            "catalogue": region("catalogue", "level", boxes=own["boxes"], drawing=work["drawing"]),
            "security": region("security", "security_dice", lines=_panel_lines(sheet_of(self._parts, own))),
        }
        for rival, sheet in enumerate(view["sheets"]):
            data = {"seat": rival, "name": names[rival], "sheet": sheet if mine and rival != seat else None}
            regions[f"rival-{rival}"] = Region("rival.html", data)
        return regions

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        offers = Offering(sheet_of(self._parts, view["mine"]), view, question).offers
        offers.warning = self.caution(view, seat)
        return offers

    def caution(self, view: View, seat: int) -> str:
        now = sheet_of(self._parts, view["mine"])
        walls_in = not now.open_ends and bool(sheet_of(self._parts, view["sheets"][seat]).open_ends)
        return caution(now, view["work"], walls_in)

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line | None:
        return line_for(self._parts, event, names)

    def result(self, view: View, names: Sequence[str]) -> dict[str, Any]:
        players = [{"seat": n, "name": names[n], "sheet": sheet} for n, sheet in enumerate(view["sheets"])]
        return {"players": players, "round": view["round"]}

    def text(self, view: View) -> str:
        sheets = [with_diagram(self._parts, sheet) for sheet in view["sheets"]]
        mine = view["mine"] and with_diagram(self._parts, view["mine"])
        return outline(view | {"sheets": sheets, "mine": mine})

    def tips(self) -> dict[str, Tip]:
        return catalogue(self._game)

    def constants(self) -> dict[str, Any]:
        game, parts = self._game, self._parts
        art = {kind.id: _art(kind) for kind in parts.kinds}
        added = [name for name in game.box.parts.dinosaurs if name not in DRAWN]
        return {
            "box": game.box.parts,
            "origin_of": game.box.origin,
            "table_of": table_of,
            "parts": parts,
            "ground": parts.ground,
            "players_count": game.players,
            "starting_points": game.starting_points,
            "starting_rules": list(starting_points_in_words(game.box.parts.scoring.starting_points)),
            "art": art,
            "colours": art | {name: f"spare-{n % SPARE_COLOURS}" for n, name in enumerate(added)},
            "abilities": ABILITIES,
            "shapes": shapes,
            "park_of": partial(Park, parts),
            "sheet_of": partial(sheet_of, parts),
            "blank_parks": self._blank_parks,
            "exits_name": exits_name,
            "path_name": path_name,
            "percent": percent,
            "groupings": lambda dice: groupings(tuple(dice)),
            "gives": gives,
            "security_outcome": security_outcome,
        }

    def _blank_parks(self) -> list[Park]:
        box = self._game.box.parts
        maps = [Components(box, name) for name in box.maps]
        return [Park(parts, sheet_to_data(Sheet(parts))) for parts in maps]


def _art(kind: Kind) -> str:
    return kind.id if kind.id in DRAWN else "dinosaur" if kind.is_pen else "building"
