"""Pens, buildings and paths as the page's brushes and stamps, with what each place would mean."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from paddock.games.dinoworld.board.parks import path_name
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.ground import exits_name, includes, squares_in
from paddock.games.dinoworld.rules.sheet import Item, Sheet
from paddock.games.dinoworld.text.forecasts import ENDS
from paddock.kit.extras import Brush, Cue, Remark, Shape, Stamp, counted, listed

UNCONNECTED: Final = "Not connected to the entrance yet."
WALLS_IN: Final = "This walls in your entrance: nothing more could be connected."
# The same few remarks are made of hundreds of places.
_remark: Final = lru_cache(maxsize=1024)(Remark)


def item_tool(sheet: Sheet, kind: Kind, later: Sequence[Kind], first: list[str]) -> Stamp | Brush:
    """The tool that draws an item. `later` is what must still be drawn after it this round."""
    return _brush(sheet, kind, first) if kind.is_pen else _building(sheet, kind, later, first)


def _brush(sheet: Sheet, kind: Kind, first: list[str]) -> Brush:
    ground = sheet.parts.ground
    free = ground.roomy(sheet.empty, kind.size)
    pens = [item for n, item in enumerate(sheet.items) if sheet.crosses[n] < item.kind.limit]
    neighbours = ground.beside(sum(item.squares for item in pens if item.kind.is_pen))
    cues = [
        Cue(ground.names_of(sheet.reached & free), Remark(f"Connected: +{kind.fame}.", rank=1)),
        Cue(ground.names_of(neighbours & free), Remark("It touches a pen, so a breakout would spread.")),
        Cue(ground.names_of(sheet.open_ends), Remark("", warning=WALLS_IN), every=True),
    ]
    return Brush(
        f"{kind.title} pen",
        ground.names_of(free),
        piece=f"pen-{kind.id}",
        icon=kind.id,
        size=kind.size,
        action="pen {}",
        note=UNCONNECTED,
        cues=[cue for cue in cues if cue.squares],
        first=first,
    )


def _building(sheet: Sheet, kind: Kind, later: Sequence[Kind], first: list[str]) -> Stamp:
    ground, shapes = sheet.parts.ground, []
    needs_link = kind.is_public or kind.ability == "attraction"
    later = [other for other in later if sheet.fits(other)]
    for rotation in kind.rotations:
        remarks = {}
        for anchor in squares_in(rotation.anchors(sheet.empty)):
            after, squares = sheet.copy(), rotation.at(anchor)
            after.draw_item(kind, squares)
            warning = _walls_in(sheet, after)
            if not warning and (lost := next((other for other in later if not after.fits(other)), None)):
                warning = f"This leaves no room for the {lost.title}, so {ENDS}."
            if needs_link and squares & sheet.reached:
                note = f"Connected: +{kind.fame}." if kind.fame else "Connected, and ready to use."
                rank = -1 if warning else 1 + after.open_ends.bit_count()
            elif squares & sheet.open_ends:
                note, rank = "It blocks an open end of your paths.", -1
            elif warning:
                note, rank = "", -1
            else:
                continue
            remarks[ground.names[anchor]] = _remark(note, rank, warning)
        degrees = rotation.degrees
        label = f"{kind.title}, turned {degrees}°" if degrees else kind.title
        action = f"build {kind.id} {{}} {degrees}"
        shapes.append(Shape(label, f"{kind.id}-{degrees}", rotation.cells, action, remarks))
    note = UNCONNECTED if needs_link else "It needs no path."
    return Stamp(kind.title, ground.names_of(sheet.empty), shapes, note, first)


def path_tool(sheet: Sheet, rotations: Iterable[int], extra: bool = False) -> Stamp:
    ground, shapes = sheet.parts.ground, []
    beside = squares_in(ground.beside(sheet.paths) & sheet.empty & ~sheet.open_ends)
    loose = {at: sheet.edges_faced(at, sheet.paths) for at in beside}
    ends, unconnected = squares_in(sheet.open_ends), [it for it in sheet.items if not sheet.is_connected(it)]
    for exits in rotations:
        name = exits_name(exits)
        remarks = {ground.names[at]: _path_remark(sheet, unconnected, at, exits) for at in ends}
        for at, facing in loose.items():
            if missed := (facing & ~exits).bit_count():
                remarks[ground.names[at]] = _remark("Not linked to the entrance.", -missed)
        action = f"{'extra' if extra else 'path'} {{}} {name}"
        shapes.append(Shape(path_name(name), f"path-{name}", [(0, 0)], action, remarks))
    label, note = "Extra path" if extra else "Path", "Not linked to the entrance."
    return Stamp(label, ground.names_of(sheet.empty), shapes, note, optional=extra)


def _path_remark(sheet: Sheet, unconnected: list[Item], square: int, exits: int) -> Remark:
    after = sheet.copy()
    after.draw_path(square, exits)
    warning = _walls_in(sheet, after)
    if not includes(after.linked, square):
        return _remark("This way round it is not linked, and blocks an open end.", -1, warning)
    joined = [item.kind.title for item in unconnected if after.is_connected(item)]
    gain = after.score().total - sheet.score().total if joined else 0
    ends = after.open_ends.bit_count()
    connects = f", and connects the {listed(joined)}" if joined else ""
    note = f"Linked{connects}{f': {gain:+}' if gain else ''}. It leaves {counted(ends, 'open end')}."
    # Keeping a way on comes first, then what it connects, then room to branch.
    return _remark(note, 1 if warning else 2 + 10 * (gain + len(joined)) + ends, warning)


def _walls_in(before: Sheet, after: Sheet) -> str:
    return WALLS_IN if before.open_ends and after.empty and not after.open_ends else ""
