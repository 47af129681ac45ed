"""The operation that moves workers who have been sent already."""

from typing import Final

from paddock.games.dinogenics.rules.model.components import Node, Place
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.turns import Borrow, borrow, occupants
from paddock.kit import Args, Decision, Step


def refuges(state: Position, seat: int, place: Place) -> list[Place]:
    """The other locations with free spaces for all of this one's workers."""
    crowd = len(occupants(state, seat, place))
    return [
        other
        for other in state.rules.parts.locations
        if other is not place and len(occupants(state, seat, other)) + crowd <= other.spaces
    ]


def send_away(state: Position, seat: int, place: Place, refuge: Place) -> None:
    state.workers = tuple([(refuge.number if at == place.number else at, who) for at, who in state.workers])
    state.tell("displace", seat, {"place": place.id, "to": refuge.id})


class Displace(Borrow):
    """Moves a location's workers to another, and takes the action that they left. Rule G24."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "You may move the workers off a location, and take its action."

    def candidates(self, state: Position, seat: int, node: Node, used: Args) -> list[Place]:
        busy = [place for place in state.rules.parts.direct if occupants(state, seat, place)]
        return [place for place in busy if refuges(state, seat, place)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            place = action - state.rules.acts.visit
            state.then(SEND_AWAY.frame(seat, place), DISPLACED.frame(seat, place))


class SendAway(Decision[Position]):
    """Chooses where a location's workers go. Rule G23."""

    fields = ("location",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (location,) = args
        place = state.rules.parts.places[location]
        return f"{place.title}: where do its workers go? They take no action there."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (location,) = args
        place = state.rules.parts.places[location]
        return [state.rules.acts.send + refuge.number for refuge in refuges(state, seat, place)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (location,) = args
        places = state.rules.parts.places
        send_away(state, seat, places[location], places[action - state.rules.acts.send])


class Displaced(Step[Position]):
    """Takes the action of the location that has been cleared. Rule G24."""

    fields = ("location",)

    def run(self, state: Position, seat: int, args: Args) -> None:
        (location,) = args
        borrow(state, seat, state.rules.parts.places[location])


DISPLACE: Final = Displace("displace", skippable=False)
SEND_AWAY: Final = SendAway("send-away", skippable=True)
DISPLACED: Final = Displaced("displaced")
