"""Lines of play that might run away with scenario 18. Each insists on one idea, and is otherwise `normal`."""

from typing import ClassVar, Final

from benchmarks.policies import Policy
from paddock.engine.state import State
from paddock.games.dinogenics.rules.effects.amounts import beds, reputation
from paddock.games.dinogenics.rules.model.goods import CREDIT, NOTHING
from paddock.games.dinogenics.rules.model.position import Position

# Enough for most Open Ocean Rolls, and the last season in which one is worth its price.
ROLL_CREDITS: Final = 6
LAST_ROLL: Final = 5


class Line(Policy):
    """Takes every card of its species that it is offered, parts with none, and creates it first."""

    species: ClassVar[str]

    def wanted(self, state: Position, seat: int) -> list[str]:
        """How the names of the actions that it insists on start, best first."""
        parts = state.rules.parts
        slots = [
            at
            for at, card in enumerate(state.market, 1)
            if card != NOTHING and parts.cards[card].id == self.species
        ]
        cards = [f"{verb} {self.species}" for verb in ("create", "keep", "take")]
        return cards + [f"{verb} {slot}" for slot in reversed(slots) for verb in ("buy", "slot")]

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        assert isinstance(sample, Position)
        names = {action: sample.name(seat, action) for action in actions}
        for start in self.wanted(sample, seat):
            if found := [action for action in actions if names[action].startswith(start)]:
                return found
        partings = [f"{verb} {self.species}" for verb in ("sell", "discard", "give")]
        return [action for action in actions if names[action] not in partings]


class GallimimusAndHotels(Line):
    species = "gallimimus"

    def wanted(self, state: Position, seat: int) -> list[str]:
        is_short = beds(state, seat) < reputation(state, seat) and state.season < state.rules.last_season
        hotels = [f"build {kind.id} " for kind in state.rules.parts.facilities if kind.is_hotel]
        return super().wanted(state, seat) + (hotels[::-1] if is_short else [])


class PlesiosaurusRolls(Line):
    species = "plesiosaurus"

    def wanted(self, state: Position, seat: int) -> list[str]:
        park, wanted = state.parks[seat], super().wanted(state, seat)
        if park.goods[CREDIT] < ROLL_CREDITS or state.season > LAST_ROLL:
            return wanted
        has_room = park.habitats.places(state.rules.parts.species_named[self.species])
        return [*wanted, "worker hq", "ocean" if has_room else "large aquatic-habitat"]


class DunkleosteusAndFences(Line):
    species = "dunkleosteus"

    def wanted(self, state: Position, seat: int) -> list[str]:
        wanted = [*super().wanted(state, seat), "token fence-crew", "use fence-crew"]
        if any(tile.kind.holds == "water" for tile in state.parks[seat].tiles):
            return wanted
        return [*wanted, "worker hq", "large aquatic-habitat"]
