"""Where to draw a path."""

from heapq import nsmallest
from typing import Final

from paddock.games.dinoworld.judge.layout import Layout
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import UNCONSIDERED, Features, weigh
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import squares_in

# How many out-of-the-way squares are tried for a piece that would do harm on any open end.
SPARE_SQUARES: Final = 2


def path_features(layout: Layout, square: int, exits: int, is_extra: bool) -> Features:
    sheet = layout.outlook.sheet.copy()
    sheet.draw_path(square, exits)
    features = layout.features(sheet.empty, sheet.reached, layout.waiting)
    features["extra paths"] = is_extra * layout.outlook.future
    return features


def rate_paths(outlook: Outlook, rules: DinoWorld, actions: list[int]) -> list[float]:
    sheet, layout, beside = outlook.sheet, Layout(outlook), rules.ground.beside
    others = squares_in(sheet.empty & ~sheet.open_ends)
    spare = nsmallest(SPARE_SQUARES, others, key=lambda s: (beside(1 << s) & sheet.empty).bit_count())
    ends = set(squares_in(sheet.open_ends))
    # The edges by which a piece on each open end would be linked.
    links = {square: _links(outlook, square) for square in ends}
    worths = []
    for action in actions:
        if action == rules.done:
            features = layout.features(sheet.empty, sheet.reached, layout.waiting)
        else:
            square, exits, is_extra = rules.laid[action]
            if not (exits & links.get(square, 0) or (not is_extra and (square in spare or not others))):
                worths.append(UNCONSIDERED)
                continue
            features = path_features(layout, square, exits, is_extra)
        worths.append(weigh(features, outlook.weights))
    return worths


def _links(outlook: Outlook, square: int) -> int:
    sheet, ground, bit = outlook.sheet, outlook.parts.ground, 1 << square
    facing = (
        bit >> ground.columns & sheet.south,
        (bit & ground.has_east) << 1 & sheet.west,
        bit << ground.columns & sheet.north,
        (bit & ground.has_west) >> 1 & sheet.east,
    )
    links = sum(1 << edge for edge, path in enumerate(facing) if path & sheet.linked)
    return links | ground.entrance_exit if bit == ground.entrance else links
