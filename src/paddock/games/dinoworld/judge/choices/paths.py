"""Where to draw a path."""

from heapq import nlargest, nsmallest
from typing import Final, NamedTuple

from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import UNCONSIDERED
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.ground import only, squares_in
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Features, weigh

# How many pieces on open ends get a close look.
SHORTLIST: Final = 10
# How many out-of-the-way squares are tried for a piece that would do harm on any open end.
SPARE_SQUARES: Final = 2


class Outcome(NamedTuple):
    """All that matters of a piece once it is drawn. Several rotations may have the same."""

    empty: int
    reached: int
    is_extra: bool


def path_features(layout: Layout, outcome: Outcome) -> Features:
    features = layout.features(outcome.empty, outcome.reached, layout.waiting)
    features["extra paths"] = outcome.is_extra * layout.outlook.future
    return features


def outcome_of(sheet: Sheet, rules: DinoWorld, action: int) -> Outcome:
    if action == rules.done:
        return Outcome(sheet.empty, sheet.reached, False)
    square, exits, is_extra = rules.laid[action]
    after = sheet.copy()
    after.draw_path(square, exits)
    return Outcome(after.empty, after.reached, is_extra)


def rate_paths(outlook: Outlook, rules: DinoWorld, actions: list[int]) -> list[float]:
    sheet, layout, beside = outlook.sheet, Layout(outlook), rules.ground.beside
    wanted = sum(squares for squares, _, _ in layout.waiting)
    others = squares_in(sheet.empty & ~sheet.open_ends)
    # The edges by which a piece on each open end would be linked.
    links = {square: _links(outlook, square) for square in squares_in(sheet.open_ends)}
    candidates = others or list(links)
    spare = nsmallest(SPARE_SQUARES, candidates, key=lambda s: (beside(only(s)) & sheet.empty).bit_count())
    # Extra paths wait for the compulsory ones, which may do the same job for nothing.
    is_done = rules.done in actions
    linking: dict[int, Outcome] = {}
    idle = {rules.done: outcome_of(sheet, rules, rules.done)} if is_done else {}
    for action in actions:
        if action == rules.done:
            continue
        square, exits, is_extra = rules.laid[action]
        if square in links and exits & links[square] and is_extra == is_done:
            empty, reached, _ = outcome_of(sheet, rules, action)
            linking[action] = Outcome(empty, reached & (empty | wanted), is_extra)
        elif square in spare and not is_extra:
            idle[action] = outcome_of(sheet, rules, action)

    def promise(outcome: Outcome) -> float:
        ends = outcome.reached & outcome.empty
        near = beside(ends) & outcome.empty
        gain = sum(
            worth if squares & outcome.reached else worth / 2 if around & ends else 0.0
            for squares, around, worth in layout.waiting
        )
        return gain + ends.bit_count() + near.bit_count()

    shortlist = nlargest(SHORTLIST, dict.fromkeys(linking.values()), key=promise)
    worths = {o: weigh(path_features(layout, o), outlook.weights) for o in {*shortlist, *idle.values()}}
    rated = {action: worths.get(outcome, UNCONSIDERED) for action, outcome in (linking | idle).items()}
    return [rated.get(action, UNCONSIDERED) for action in actions]


def _links(outlook: Outlook, square: int) -> int:
    sheet, ground = outlook.sheet, outlook.parts.ground
    links = sheet.edges_faced(square, sheet.linked)
    return links | ground.entrance_exit if only(square) == ground.entrance else links
