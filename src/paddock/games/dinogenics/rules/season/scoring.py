"""Final scoring. It changes nothing, so it can be read at any moment."""

from paddock.games.dinogenics.box.schema import Scoring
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


def usual_points(
    values: Scoring, *, vp: int, facilities: int, species: int, credits: int, cards: int, scandals: int
) -> dict[str, int]:
    """The points for what a park has at the end, apart from its end effects. Rule G87."""
    return {
        "seasons": vp,
        "facilities": facilities,
        "species": values.species * species,
        "credits": credits // values.credits_per,
        "cards": cards // values.cards_per,
        "scandals": values.scandal * scandals,
    }


def rank(score: int, reputation: int) -> tuple[int, ...]:
    """A tie goes to the higher reputation. Rule G88."""
    return score, reputation


def usual_scoring(state: Position, seat: int) -> dict[str, int]:
    """A player's final scoring. Rule G87."""
    park = state.parks[seat]
    points = usual_points(
        state.rules.values.scoring,
        vp=park.goods[VP],
        facilities=sum([tile.kind.vp for tile in park.tiles if not tile.damaged]),
        species=len({dino.species for dino in park.settled()}),
        credits=park.goods[CREDIT],
        cards=state.hand_size(seat),
        scandals=park.goods[SCANDAL],
    )
    for trigger, me in end_effects(state, seat):
        key = trigger.source.key
        points[key] = points.get(key, 0) + points_of(state, seat, trigger.do, me)
    return points
