"""The five effects that an action tile can have."""

from typing import Final

from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.placing import MUST_PLACE, PLACE, tell_drawn, tell_tile_on
from paddock.games.outback.rules.position import Position
from paddock.games.outback.text import prompts
from paddock.kit import Args, Decision, Step
from paddock.kit.extras import includes


def is_possible(state: Position, seat: int, effect: str) -> bool:
    """Whether the player could carry out this effect now. Rules O13, O15."""
    rules = state.rules
    if effect == "swap":
        one = next((tile for tile in state.cells if tile != EMPTY), EMPTY)
        return any(tile not in (EMPTY, one) for tile in state.cells)
    if effect == "draw":
        return state.zones.can_draw(rules.bag, rules.tiles.animals)
    if effect == "token":
        return includes(state.owners, seat)
    return len(state.empty) < len(state.cells)


class Use(Step[Position]):
    """Repeats an action tile's effect, while it is possible and the board is not full. Rules O15, O17."""

    fields = ("tile", "uses_left")

    def run(self, state: Position, seat: int, args: Args) -> None:
        tile, uses_left = args
        if uses_left and state.empty and is_possible(state, seat, state.rules.tiles.effects[tile]):
            begin_use(state, seat, tile, uses_left)


def begin_use(state: Position, seat: int, tile: int, uses_left: int) -> None:
    rules = state.rules
    effect = rules.tiles.effects[tile]
    # Any further uses wait under this one's steps.
    state.push(USE, seat, tile, uses_left - 1)
    if effect == "draw":
        animal = state.zones.draw(state.chance, rules.bag, rules.drawn[seat], rules.tiles.animals)
        if state.events is not None:
            tell_drawn(state, seat, animal)
        state.push(PLACE, seat, MUST_PLACE)
    else:
        state.push(FIRST_STEP[effect], seat)


class ChooseTile(Decision[Position]):
    """A choice of any tile on the board. `first` is the action that chooses a1. Rule O16."""

    def first(self, state: Position) -> int:
        raise NotImplementedError

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        first = self.first(state)
        return [first + cell for cell, tile in enumerate(state.cells) if tile != EMPTY]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return {self.first(state) + cell: prompts.CELL_EMPTY for cell in state.empty}


class MoveFrom(ChooseTile):
    """Chooses the tile to move. Rule O15."""

    def first(self, state: Position) -> int:
        return state.rules.move

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return _prompt(state, prompts.MOVE_FROM)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(MOVE_TO, seat, action - state.rules.move)


class MoveTo(Decision[Position]):
    """Moves the chosen tile to an empty cell. Rule O15."""

    fields = ("picked",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (picked,) = args
        return _prompt_about(state, prompts.MOVE_TO, picked)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return state.empty

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return dict.fromkeys(state.occupied(), prompts.CELL_TAKEN)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (picked,) = args
        tile = state.pick_up(picked)
        state.put(action, tile)
        if state.events is not None:
            ids, cells = state.rules.tiles.ids, state.rules.grid.cells
            state.tell("move", seat, {"tile": ids[tile], "from": cells[picked], "to": cells[action]})


class SwapFirst(ChooseTile):
    """Chooses the first of two tiles to swap. Rule O15."""

    def first(self, state: Position) -> int:
        return state.rules.swap

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return _prompt(state, prompts.SWAP_FIRST)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        state.push(SWAP_SECOND, seat, action - state.rules.swap)


class SwapSecond(Decision[Position]):
    """Swaps the chosen tile with one of another kind. Rule O15."""

    fields = ("picked",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (picked,) = args
        return _prompt_about(state, prompts.SWAP_SECOND, picked)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        (picked,) = args
        first, same = state.rules.swap, state.cells[picked]
        return [first + cell for cell, tile in enumerate(state.cells) if tile not in (EMPTY, same)]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        (picked,) = args
        why = {EMPTY: prompts.CELL_EMPTY, state.cells[picked]: prompts.SAME_ANIMAL}
        return {state.rules.swap + cell: why[tile] for cell, tile in enumerate(state.cells) if tile in why}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (picked,) = args
        rules, cells = state.rules, state.cells
        other = action - rules.swap
        if state.events is not None:
            names = [rules.grid.cells[cell] for cell in (picked, other)]
            tiles = [rules.tiles.ids[cells[cell]] for cell in (picked, other)]
            state.tell("swap", seat, {"cells": names, "tiles": tiles})
        cells[picked], cells[other] = cells[other], cells[picked]


class Remove(ChooseTile):
    """Returns a tile from the board to the bag. Rule O15."""

    def first(self, state: Position) -> int:
        return state.rules.remove

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return _prompt(state, prompts.REMOVE)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules, cell = state.rules, action - state.rules.remove
        if state.events is not None:
            tell_tile_on(state, "remove", seat, cell)
        state.zones.mix_in(rules.bag, state.pick_up(cell))


class TokenFrom(Decision[Position]):
    """Lifts one of the player's own tokens. Rules O15, O16."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return _prompt(state, prompts.TOKEN_FROM)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.lift + spot for spot, owner in enumerate(state.owners) if owner == seat]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        others = (spot for spot, owner in enumerate(state.owners) if owner != seat)
        return {state.rules.lift + spot: prompts.NOT_OWN_TOKEN for spot in others}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        spot = action - state.rules.lift
        state.lift_token(spot)
        state.push(TOKEN_TO, seat, spot)


class TokenTo(Decision[Position]):
    """Puts the lifted token on any spot that the player could claim. Rules O9, O10, O15."""

    fields = ("picked",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return _prompt(state, prompts.TOKEN_TO)

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return state.claims(seat)

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return state.claim_refusals(seat)

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (picked,) = args
        spot, spots = action - state.rules.claim, state.rules.grid.spots
        state.put_token(spot, seat)
        state.tell("token", seat, {"from": spots[picked], "to": spots[spot]})


def _prompt(state: Position, sentence: str, **slots: str) -> str:
    tile, _ = state.action_under_way()
    return sentence.format(action=state.rules.tiles.titles[tile], **slots)


def _prompt_about(state: Position, sentence: str, cell: int) -> str:
    animal = state.rules.tiles.titles[state.cells[cell]]
    return _prompt(state, sentence, animal=animal, cell=state.rules.grid.cells[cell])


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
