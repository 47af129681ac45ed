"""Drawing an animal tile, and putting it down."""

from typing import Final

from paddock.games.outback.rules.position import Position
from paddock.kit import Args, Decision

TAKEN: Final = "This cell already has a tile."


def tell_drawn(state: Position, seat: int, tile: int) -> None:
    state.tell("draw", seat, {"tile": state.rules.tiles.ids[tile]}, state.rules.drawn[seat].audience, {})


def tell_placed(state: Position, kind: str, seat: int, cell: int) -> None:
    rules = state.rules
    state.tell(kind, seat, {"tile": rules.tiles.ids[state.cells[cell]], "cell": rules.grid.cells[cell]})


class Place(Decision[Position]):
    """Its argument is 1 if the tile may become a Hold tile, and 0 if an action tile drew it."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        title = state.rules.tiles.titles[state.zones.kinds(state.rules.drawn[seat])[0]]
        if not args[0]:
            tile, left = state.frames()[-2][2]
            name, times = state.rules.tiles.titles[tile], state.rules.tiles.actions[tile].times
            return f"{name}, {times - left} of {times}: place the {title} on an empty cell."
        keep = ", or keep it as your Hold tile" if state.rules.keep in state.legal(seat) else ""
        return f"Place the {title} on an empty cell{keep}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        if args[0] and not state.zones.count(state.rules.hold[seat]):
            return [*state.empty, state.rules.keep]
        return state.empty

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        rules = state.rules
        refusals = dict.fromkeys(state.occupied(), TAKEN)
        if not args[0]:
            refusals[rules.keep] = "A tile drawn by an action tile must be placed."
        elif state.zones.count(rules.hold[seat]):
            refusals[rules.keep] = "You already have a Hold tile."
            for cell in state.empty:
                refusals[rules.play + cell] = "After drawing, you can't play your Hold tile instead."
        return refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules, zones = state.rules, state.zones
        if action == rules.keep:
            zones.give(rules.drawn[seat], zones.kinds(rules.drawn[seat])[0], rules.hold[seat])
            state.tell("keep", seat, {})
        else:
            state.put(action, zones.take_only(rules.drawn[seat]))
            if state.events is not None:
                tell_placed(state, "place", seat, action)


PLACE: Final = Place("place")
