"""What the lab counts in a game of DinoGenics. Figures are of the players, and leave DiNO out."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.goods import SCANDAL, VP
from paddock.games.dinogenics.rules.season.scenarios import band, is_met
from paddock.games.dinogenics.rules.state import DinoGenicsState
from paddock.kit import Component, Event, Figure, Measured, Measures

# For each event by which a seat takes something: the box's table, the fact that names it, and the heading.
_TAKING: Final = {
    "place": ("species", "species", "Species created"),
    "build": ("facilities", "tile", "Facilities built"),
    "hire": ("specialists", "specialist", "Specialists hired"),
    "token": ("tokens", "token", "Training Tokens taken"),
    "play": ("manipulations", "card", "Manipulation cards played"),
}
_PARKS: Final = "A player's park"
_TURNS: Final = "Share of turns"
_OF_A_PARK: Final = {
    "dinosaurs": "Dinosaurs at the end",
    "facilities": "Facilities at the end",
    "beds": "Beds at the end",
    "reputation": "Reputation at the end",
    "scandals": "Scandals at the end",
    "rampages": "Rampage checks",
}
_BANDS: Final = {
    "top": "Top band",
    "pass": "Pass band",
    "score": "Failed on the score alone",
    "objective": "Missed the objective",
}
_FINISHES: Final = {
    "lead": "The last season's leader won",
    "final-scoring": "Final scoring changed the leader",
    "tie": "The top score was tied",
}


class DinoGenicsMeasures(Measures):
    def __init__(self, game: DinoGenics) -> None:
        super().__init__(game)
        self.unit = "turn"
        self.endings = dict(_BANDS if game.scenario else _FINISHES)
        parts, met = game.parts, game.parts.met(game.nodes)
        self._species = [kind for kind in parts.species if kind in met and not kind.is_wild]
        others = [*parts.facilities, *parts.specialists, *parts.tokens, *parts.manipulations]
        headings = {table: heading for table, _, heading in _TAKING.values()}
        for part in (*self._species, *(part for part in others if part in met)):
            self.components[part.key] = Component(headings[part.table], part.title)

        if game.scenario:
            self.figures["passed"] = Figure("The scenario", "Passed", True)
            self.figures["objective"] = Figure("The scenario", "Objective met, whatever the score", True)
        self.figures |= {key: Figure(_PARKS, label) for key, label in _OF_A_PARK.items()}
        self.figures |= {f"turns.{place.id}": Figure(_TURNS, place.title, True) for place in parts.locations}
        self.figures["cards-and-tiles"] = Figure(_TURNS, "Spaces on news cards and tiles", True)
        self.figures["rests"] = Figure(_TURNS, "Rests", True)
        for kind in self._species:
            self.figures[f"created.{kind.id}"] = Figure("Games in which anyone creates it", kind.title, True)

    def measure(self, state: DinoGenicsState, events: Sequence[Event], decisions: int) -> Measured:
        taken: list[set[str]] = [set() for _ in state.parks]
        for event in events:
            if taking := _TAKING.get(event["kind"]):
                taken[event["seat"]].add(f"{taking[0]}.{event['facts'][taking[1]]}")
        sitters = state.rules.sitters
        own = [event for event in events if event["seat"] in range(sitters)]
        figures = _parks(state, own) | _turns(state.rules, own)
        for kind in self._species:
            figures[f"created.{kind.id}"] = (int(any(kind.key in keys for keys in taken[:sitters])), 1)
        ending = _ending(state)
        if state.rules.scenario:
            figures["passed"] = (int(ending in ("top", "pass")), 1)
            figures["objective"] = (int(ending != "objective"), 1)
        turns = sum(event["kind"] in ("worker", "rest") for event in events)
        return Measured(turns, [ending], taken, figures)


def _parks(state: DinoGenicsState, events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    parks = state.parks[: state.rules.sitters]
    totals = {
        "dinosaurs": sum(len(park.dinos) for park in parks),
        "facilities": sum(len(park.tiles) for park in parks),
        "beds": sum(beds(state, seat) for seat in range(len(parks))),
        "reputation": sum(reputation(state, seat) for seat in range(len(parks))),
        "scandals": sum(park.goods[SCANDAL] for park in parks),
        "rampages": sum(event["kind"] == "check" for event in events),
    }
    return {key: (total, len(parks)) for key, total in totals.items()}


def _turns(game: DinoGenics, events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    """A turn goes to the place of its worker, even if that copies another."""
    sent = Counter(event["facts"]["place"] for event in events if event["kind"] == "worker")
    rests = sum(event["kind"] == "rest" for event in events)
    turns = sent.total() + rests
    figures = {f"turns.{place.id}": (sent.pop(place.id, 0), turns) for place in game.parts.locations}
    return figures | {"cards-and-tiles": (sent.total(), turns), "rests": (rests, turns)}


def _ending(state: DinoGenicsState) -> str:
    if scenario := state.rules.scenario:
        if not all(is_met(state, goal) for goal in scenario.objective):
            return "objective"
        reached = band(state, scenario)
        return "score" if reached == "failure" else reached
    scores, points = state.scores(), [park.goods[VP] for park in state.parks]
    if scores.count(max(scores)) > 1:
        return "tie"
    return "lead" if points[scores.index(max(scores))] == max(points) else "final-scoring"
