"""Final scoring. It changes nothing, so it can be read at any moment."""

from paddock.games.dinogenics.rules.effects.amounts import amount, holds
from paddock.games.dinogenics.rules.model.components import Component, Node, Trigger
from paddock.games.dinogenics.rules.model.goods import CREDIT, NOTHING, SCANDAL, VP
from paddock.games.dinogenics.rules.model.position import Position


def points_of(state: Position, seat: int, nodes: list[Node], me: int) -> int:
    """The VP of an end effect, which holds only gains of VP, conditions, and what is applied by hand."""
    return sum(
        amount(state, seat, node.n, me) if node.good == VP else points_of(state, seat, node.do, me)
        for node in nodes
        if node.good == VP or holds(state, seat, node, me)
    )


def end_points(state: Position, seat: int, component: Component, me: int = NOTHING) -> int:
    return sum(points_of(state, seat, trigger.do, me) for trigger in component.triggers.get("end", []))


def end_effects(state: Position, seat: int) -> list[tuple[Trigger, int]]:
    """The seat's end effects, but for those of unsettled dinosaurs. Rule G84."""
    park = state.parks[seat]
    return [
        (trigger, me)
        for trigger, me in park.holdings.triggers.get("end", ())
        if trigger.source.table != "species" or me not in park.habitats.faults
    ]


def final_scoring(state: Position, seat: int) -> dict[str, int]:
    """The points from each source, which is a word or the key of a component with an end effect."""
    return state.rules.scorings[seat](state, seat)


def breakdown(state: Position, seat: int) -> dict[str, int]:
    """The final scoring as it is told, with any starting points apart from those scored in play."""
    points, start = final_scoring(state, seat), state.rules.starting_points[seat]
    if not start:
        return points
    points["seasons"] -= start
    return {"start": start} | points


def usual_scoring(state: Position, seat: int) -> dict[str, int]:
    """A player's final scoring. Rule G87."""
    park, values = state.parks[seat], state.rules.values.scoring
    settled, tiles = park.settled(), [tile for tile in park.tiles if not tile.damaged]
    points = {
        "seasons": park.goods[VP],
        "facilities": sum([tile.kind.vp for tile in tiles]),
        "species": values.species * len({dino.species for dino in settled}),
        "credits": park.goods[CREDIT] // values.credits_per,
        "cards": state.hand_size(seat) // values.cards_per,
        "scandals": values.scandal * park.goods[SCANDAL],
    }
    for trigger, me in end_effects(state, seat):
        key = trigger.source.key
        points[key] = points.get(key, 0) + points_of(state, seat, trigger.do, me)
    return points
