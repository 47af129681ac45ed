"""Drawing an animal tile, and putting it down."""

from typing import Final

from paddock.games.outback.rules.position import Position
from paddock.games.outback.text import prompts
from paddock.kit import Args, Decision

# The values of Place's `may_keep`.
MUST_PLACE: Final = 0
MAY_KEEP: Final = 1


def tell_drawn(state: Position, seat: int, tile: int) -> None:
    state.tell("draw", seat, {"tile": state.rules.tiles.ids[tile]}, state.rules.drawn[seat].audience, {})


def tell_tile_on(state: Position, kind: str, seat: int, cell: int) -> None:
    rules = state.rules
    state.tell(kind, seat, {"tile": rules.tiles.ids[state.cells[cell]], "cell": rules.grid.cells[cell]})


class Place(Decision[Position]):
    """Places the drawn animal, or keeps it as the Hold tile unless an action tile drew it. Rules O12, O15."""

    fields = ("may_keep",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (may_keep,) = args
        rules, tiles = state.rules, state.rules.tiles
        animal = tiles.titles[state.zones.kinds(rules.drawn[seat])[0]]
        if may_keep:
            prompt = prompts.PLACE_OR_KEEP if rules.keep in state.legal(seat) else prompts.PLACE
            return prompt.format(animal=animal)
        tile, uses_left = state.action_under_way()
        title, uses = tiles.titles[tile], tiles.actions[tile].times
        return prompts.PLACE_FOR_ACTION.format(action=title, use=uses - uses_left, uses=uses, animal=animal)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (may_keep,) = args
        if may_keep and not state.zones.count(state.rules.hold[seat]):
            return state.empty + [state.rules.keep]  # noqa: RUF005 (quicker when compiled)
        return state.empty

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        (may_keep,) = args
        rules = state.rules
        refusals = dict.fromkeys(state.occupied(), prompts.CELL_TAKEN)
        if not may_keep:
            refusals[rules.keep] = prompts.MUST_PLACE
        elif state.zones.count(rules.hold[seat]):
            refusals[rules.keep] = prompts.HAS_HOLD_TILE
            refusals |= {rules.play + cell: prompts.HAS_DRAWN for cell in state.empty}
        return refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules, zones = state.rules, state.zones
        if action == rules.keep:
            zones.give(rules.drawn[seat], zones.kinds(rules.drawn[seat])[0], rules.hold[seat])
            state.tell("keep", seat, {})
        else:
            state.put(action, zones.take_only(rules.drawn[seat]))
            if state.events is not None:
                tell_tile_on(state, "place", seat, action)


PLACE: Final = Place("place")
