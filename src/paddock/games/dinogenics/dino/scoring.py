"""DiNO's final scoring, of which its level decides how much counts."""

from paddock.games.dinogenics.dino.model.handbook import Handbook
from paddock.games.dinogenics.rules.model.components import Component
from paddock.games.dinogenics.rules.model.goods import FENCE, GOAT, MANIP, NOTHING
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.scoring import end_effects, points_of, usual_scoring


def end_effect(state: Position, seat: int, component: Component) -> int:
    triggers = map(state.rules.dino.trigger, component.triggers.get("end", []))
    return sum(points_of(state, seat, trigger.do, NOTHING) for trigger in triggers)


def dino_points(book: Handbook, usual: dict[str, int], supplies: int, dinosaurs: int) -> dict[str, int]:
    """Those of a player's points, and of DiNO's own, that its level counts. Rule S44."""
    possible = usual | {
        "supplies": supplies // book.values.scoring.supplies_per,
        "dinosaurs": book.values.scoring.dinosaur * dinosaurs,
    }
    return {source: n for source, n in possible.items() if source == "seasons" or source in book.scores}


def dino_scoring(state: Position, seat: int) -> dict[str, int]:
    """DiNO's points from each source that its level counts. Rule S44."""
    rules, park, book = state.rules, state.parks[seat], state.rules.dino
    supplies = state.zones.count(rules.hands[seat][MANIP]) + park.goods[GOAT] + park.goods[FENCE]
    points = dino_points(book, usual_scoring(state, seat), supplies, len(park.dinos))
    if "effects" in book.scores:
        for usual, me in end_effects(state, seat):
            key = usual.source.key
            points[key] = points.get(key, 0) + points_of(state, seat, book.trigger(usual).do, me)
    return points
