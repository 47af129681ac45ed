"""A sheet as a sketch, and the points that the sketch leaves out."""

from math import log1p, sqrt

from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.sketches.habits import Habits
from paddock.games.dinoworld.judge.sketches.sketch import Pen, Sketch
from paddock.games.dinoworld.judge.weights import USUAL
from paddock.kit.extras import Features


def traced(outlook: Outlook, habits: Habits, is_last: bool = False) -> Sketch:
    """The sheet as a sketch. An unconnected item has the fame that it can expect: none in the last round."""
    sheet, beside = outlook.sheet, outlook.parts.ground.beside
    sketch = Sketch(habits, sheet.empty.bit_count())
    sketch.breakouts, sketch.has_ended = sheet.breakouts, sheet.out_of_room or sheet.is_closed
    sketch.blank = [kind for kind, value in enumerate(sheet.boxes) if not value]
    sketch.filled = [len([total for total in end if total in sheet.lines]) for end in habits.ends]
    for index, value in enumerate(sheet.boxes):
        if value:
            sketch.kinds[value] = index
    rings = Layout(outlook).rings(sheet.empty, sheet.reached)
    hope = 0.0 if is_last or sketch.has_ended else USUAL["connection"] * (1 + outlook.future) / 2
    for (kind, squares), crosses in zip(sheet.items, sheet.crosses, strict=True):
        if crosses >= (1 if kind.ability == "attraction" else kind.limit):
            continue
        share = 1.0
        if not squares & sheet.reached:
            steps = [step for step, ring in enumerate(rings) if ring & beside(squares)]
            share = hope * USUAL["connection a step"] ** steps[0] if steps else 0.0
        if kind.is_pen:
            sketch.pens.append(Pen(kind.index, kind.limit - crosses, share * kind.fame))
        if kind.can_score:
            sketch.fame += share * kind.fame
        elif share > 1 / 2 or not kind.is_public:
            sketch.uses[habits.roles[kind.index]] += kind.limit - crosses
    return sketch


def beyond_a_sketch(outlook: Outlook) -> Features:
    sheet, future, layout = outlook.sheet, outlook.future, Layout(outlook)
    features, room = layout.features(sheet.empty, sheet.reached, []), sheet.empty.bit_count()
    uses = uses_left(sheet, "extra-path")
    return {
        "open ends": features["open ends"] - future * log1p(USUAL["open ends"]),
        "room to branch": features["room to branch"] - future * log1p(USUAL["room to branch"]),
        "room cut off": future * room - features["reachable room"],
        "nearby room": features["nearby room"] - USUAL["nearness"] * features["reachable room"],
        "ragged edge": features["ragged edge"] - future * USUAL["edge"] * sqrt(room),
        "dead squares": features["dead squares"],
        "fragile neighbours": _fragility(layout),
        "extra-path": uses * outlook.rounds / (1 + outlook.rounds + uses),
    }


def _fragility(layout: Layout) -> float:
    sheet, harm = layout.outlook.sheet, 0.0
    items = zip(sheet.items, sheet.crosses, strict=True)
    standing = [(item, crosses) for item, crosses in items if crosses < item.kind.limit]
    for source, crosses in standing:
        around = layout.ground.beside(source.squares) & ~source.squares
        for victim, damage in standing:
            if victim.squares & around:
                harm += layout.harm(source.kind, crosses, victim.kind, damage)
    return harm
