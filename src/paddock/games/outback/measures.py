"""What the lab measures in a game of Outback Crossing."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.kit import Component, Event, Figure, Measured, Measures
from paddock.kit.extras import NOBODY

TRAILS: Final = {"row": "A row", "column": "A column", "diagonal": "A diagonal"}


class OutbackMeasures(Measures):
    """The lab's measures. A token counts where it lies at the end."""

    def __init__(self, game: Outback) -> None:
        super().__init__(game)
        tiles = game.tiles
        self.unit = "turn"
        self.endings = {"bag-left": "Board full, with tiles in the bag", "bag-empty": "Board full, bag empty"}
        for group, key, kinds in (
            ("Action tiles used", "action", tiles.actions),
            ("Species under a token", "species", sorted(set(tiles.shown))),
        ):
            self.components |= {f"{key}.{tiles.ids[t]}": Component(group, tiles.titles[t]) for t in kinds}
        self.components |= {f"trail.{key}": Component("Trails owned", title) for key, title in TRAILS.items()}
        self.figures = {
            "first-claim-diagonal": Figure("Trails", "First claim of the game is a diagonal", True),
            "all-different": Figure("Trails", "Tokens that score as all different", True),
            "token-points": Figure("Trails", "Points a token"),
            "tokens-placed": Figure("Trails", "Tokens placed by the end", True),
        }

    def measure(self, state: Position, events: Sequence[Event], decisions: int) -> Measured:
        rules, tiles = state.rules, state.rules.tiles
        taken: list[set[str]] = [set() for _ in range(rules.players)]
        for event in events:
            if event["kind"] == "action" and event["facts"]["possible"]:
                taken[event["seat"]].add(f"action.{event['facts']['tile']}")
        owned = {spot: owner for spot, owner in enumerate(state.owners) if owner != NOBODY}
        for spot, owner in owned.items():
            taken[owner].add(f"species.{tiles.ids[tiles.shown[spot]]}")
            taken[owner].add(f"trail.{_trail(rules.grid.spots[spot])}")
        claimed = [_trail(event["facts"]["spot"]) for event in events if event["kind"] == "claim"]
        scores = [state.score_at(spot) for spot in owned]
        actors = [event["seat"] for event in events if event["kind"] != "score"]
        return Measured(
            # Every turn has an event, and nobody takes two turns running.
            length=sum(seat != NOBODY for seat, _ in groupby(actors)),
            endings=["bag-left" if state.zones.size(rules.bag) else "bag-empty"],
            taken=taken,
            figures={
                "first-claim-diagonal": (int(claimed[0] == "diagonal"), 1) if claimed else (0, 0),
                "all-different": (sum(score.all_different > 0 for score in scores), len(scores)),
                "token-points": (sum(score.total for score in scores), len(scores)),
                "tokens-placed": (len(scores), rules.tokens * rules.players),
            },
        )


def _trail(spot: str) -> str:
    return spot.split()[0]
