"""The five effects that an action tile can have."""

from typing import Final

from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.placing import PLACE, TAKEN, tell_drawn
from paddock.games.outback.rules.position import Position
from paddock.kit import Args, Decision, Step

NO_TILE: Final = "This cell is empty."


def is_possible(state: Position, seat: int, effect: str) -> bool:
    rules = state.rules
    if effect == "swap":
        return len({EMPTY, *state.cells}) > 2
    if effect == "draw":
        return state.zones.can_draw(rules.bag, rules.tiles.animals)
    if effect == "token":
        return seat in state.owners
    return len(state.empty) < len(state.cells)


class Use(Step[Position]):
    """Its arguments are the action tile and how many uses it has left."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        tile, left = args
        if left and state.empty and is_possible(state, seat, state.rules.tiles.actions[tile].effect):
            begin_use(state, seat, tile, left)


def begin_use(state: Position, seat: int, tile: int, left: int) -> None:
    rules = state.rules
    effect = rules.tiles.actions[tile].effect
    state.stack.append((USE, seat, (tile, left - 1)))
    if effect == "draw":
        animal = state.zones.draw(state.chance, rules.bag, rules.drawn[seat], rules.tiles.animals)
        if state.events is not None:
            tell_drawn(state, seat, animal)
        state.stack.append((PLACE, seat, (0,)))
    else:
        state.stack.append((FIRST_STEP[effect], seat, ()))


class ChooseTile(Decision[Position]):
    """A choice of any tile on the board."""

    def first(self, state: Position) -> int:
        raise NotImplementedError

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        first = self.first(state)
        return [first + cell for cell, tile in enumerate(state.cells) if tile != EMPTY]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return {self.first(state) + cell: NO_TILE for cell in state.empty}


class MoveFrom(ChooseTile):
    def first(self, state: Position) -> int:
        return state.rules.move

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: choose a tile on the board to move."

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(MOVE_TO, seat, action - state.rules.move)


class MoveTo(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: move the {_tile_at(state, args[0])} to an empty cell."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return state.empty

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return dict.fromkeys(state.occupied(), TAKEN)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        tile = state.pick_up(args[0])
        state.put(action, tile)
        if state.events is not None:
            cells = state.rules.grid.cells
            state.tell(
                "move",
                seat,
                {"tile": state.rules.tiles.ids[tile], "from": cells[args[0]], "to": cells[action]},
            )


class SwapFirst(ChooseTile):
    def first(self, state: Position) -> int:
        return state.rules.swap

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: choose the first of two tiles to swap."

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(SWAP_SECOND, seat, action - state.rules.swap)


class SwapSecond(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: choose a different animal to swap with the {_tile_at(state, args[0])}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        first, barred = state.rules.swap, (EMPTY, state.cells[args[0]])
        return [first + cell for cell, tile in enumerate(state.cells) if tile not in barred]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        why = {EMPTY: NO_TILE, state.cells[args[0]]: "The two tiles must be different."}
        return {state.rules.swap + cell: why[tile] for cell, tile in enumerate(state.cells) if tile in why}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules, cells = state.rules, state.cells
        pair = one, other = args[0], action - rules.swap
        if state.events is not None:
            tiles = [rules.tiles.ids[cells[cell]] for cell in pair]
            state.tell("swap", seat, {"cells": [rules.grid.cells[cell] for cell in pair], "tiles": tiles})
        cells[one], cells[other] = cells[other], cells[one]


class Remove(ChooseTile):
    def first(self, state: Position) -> int:
        return state.rules.remove

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: choose a tile on the board to return to the bag."

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules = state.rules
        tile = state.pick_up(action - rules.remove)
        state.zones.mix_in(rules.bag, tile)
        if state.events is not None:
            state.tell(
                "remove",
                seat,
                {"tile": rules.tiles.ids[tile], "cell": rules.grid.cells[action - rules.remove]},
            )


class TokenFrom(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: choose one of your tokens to lift."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.lift + spot for spot, owner in enumerate(state.owners) if owner == seat]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        others = (spot for spot, owner in enumerate(state.owners) if owner != seat)
        return {state.rules.lift + spot: "None of your tokens is here." for spot in others}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        spot = action - state.rules.lift
        state.lift_token(spot)
        state.push(TOKEN_TO, seat, spot)


class TokenTo(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"{_title(state)}: put your token on a free spot; its old one is allowed."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return state.claims(seat)

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return state.claim_refusals(seat)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        spot, spots = action - state.rules.claim, state.rules.grid.spots
        state.put_token(spot, seat)
        state.tell("token", seat, {"from": spots[args[0]], "to": spots[spot]})


def _title(state: Position) -> str:
    """The title of the action tile under way, whose frame lies just under the decision's."""
    return state.rules.tiles.titles[state.frames()[-2][2][0]]


def _tile_at(state: Position, cell: int) -> str:
    return f"{state.rules.tiles.titles[state.cells[cell]]} on {state.rules.grid.cells[cell]}"


USE: Final = Use("use")
MOVE_FROM: Final = MoveFrom("move-from")
MOVE_TO: Final = MoveTo("move-to")
SWAP_FIRST: Final = SwapFirst("swap-first")
SWAP_SECOND: Final = SwapSecond("swap-second")
REMOVE: Final = Remove("remove")
TOKEN_FROM: Final = TokenFrom("token-from")
TOKEN_TO: Final = TokenTo("token-to")
FIRST_STEP: Final = {"move": MOVE_FROM, "swap": SWAP_FIRST, "remove": REMOVE, "token": TOKEN_FROM}
STEPS: Final = (USE, MOVE_FROM, MOVE_TO, SWAP_FIRST, SWAP_SECOND, REMOVE, TOKEN_FROM, TOKEN_TO)
