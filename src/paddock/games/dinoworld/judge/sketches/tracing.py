"""A sheet as a sketch."""

from typing import Final

from paddock.games.dinoworld.judge.sketches.sketch import Pen, Sketch, outline_of
from paddock.games.dinoworld.rules.ground import Ground
from paddock.games.dinoworld.rules.sheet import Sheet

# The chance of connecting an item beside an open end, and the share of it that is left a step further.
CONNECTION: Final = 0.97
CONNECTION_A_STEP: Final = 0.85


def rings_of(ground: Ground, empty: int, reached: int) -> list[int]:
    """The open ends, then the empty squares one step from them, two steps, and so on."""
    rings = []
    ring = (reached | ground.entrance) & empty
    while ring:
        rings.append(ring)
        empty ^= ring
        ring = ground.beside(ring) & empty
    return rings


def traced(sheet: Sheet, hope: float) -> Sketch:
    """An unconnected item gets the fame that it can expect. `hope` falls from 1 to 0 with the rounds left."""
    parts, outline = sheet.parts, outline_of(sheet.parts)
    sketch = Sketch(outline, sheet.empty.bit_count())
    sketch.breakouts, sketch.has_ended = sheet.breakouts, sheet.out_of_room or sheet.is_closed
    for total in sheet.lines:
        sketch.fill_line(outline.lines[total].end)
    for kind, value in zip(parts.kinds, sheet.boxes, strict=True):
        if value:
            sketch.write(value, kind)
    for (kind, squares), crosses in zip(sheet.items, sheet.crosses, strict=True):
        if crosses >= (1 if kind.ability == "attraction" else kind.limit):
            continue
        needs_path = (kind.can_score or kind.is_public) and not squares & sheet.reached
        share = hope * _connection(sheet, squares) if needs_path else 1.0
        if kind.is_pen:
            sketch.pens.append(Pen(kind, kind.limit - crosses, share * kind.fame))
        if kind.can_score:
            sketch.fame += share * kind.fame
        elif share > 1 / 2:
            sketch.uses[outline.roles[kind.index]] += kind.limit - crosses
    return sketch


def _connection(sheet: Sheet, squares: int) -> float:
    ground, chance = sheet.parts.ground, CONNECTION
    around = ground.beside(squares)
    for ring in rings_of(ground, sheet.empty, sheet.reached):
        if ring & around:
            return chance
        chance *= CONNECTION_A_STEP
    return 0.0
