"""Using a building, and shifting a die with one."""

from typing import Final, get_args

from paddock.games.dinoworld.box.schema import Ability
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit import Args, Decision

# A frame holds an ability as its place here, so this order is stored in saved games.
ABILITIES: Final[tuple[str, ...]] = get_args(Ability)


class Use(Decision[Position]):
    """Which building takes the cross. Its arguments are the ability and the buildings that offered it."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose the building that takes the cross for this use."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        sheet = state.sheets[seat]
        return [state.rules.use + _first_square(sheet, n) for n in args[1:]]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        sheet, square = state.sheets[seat], action - state.rules.use
        number = next(n for n, item in enumerate(sheet.items) if item.squares >> square & 1)
        sheet.crosses[number] += 1
        if state.events is not None:
            state.whisper("use", seat, state.item_facts(seat, number))


def _first_square(sheet: Sheet, number: int) -> int:
    squares = sheet.items[number].squares
    return (squares & -squares).bit_length() - 1


def use(state: Position, seat: int, ability: str) -> None:
    """Comes before the effect, since an extra path may connect a building that could not have paid for it."""
    state.push(USE, seat, ABILITIES.index(ability), *state.sheets[seat].usable(ability))


def shifts(state: Position, seat: int, ability: str, dice: Args) -> list[int]:
    if not state.sheets[seat].usable(ability):
        return []
    return [action for action, (die, _) in state.rules.shifts.items() if die in dice]


def shifted(state: Position, seat: int, dice: Args, action: int) -> Args:
    die, face = state.rules.shifts[action]
    state.whisper("shift", seat, {"from": die, "to": face})
    at = dice.index(die)
    return (*dice[:at], face, *dice[at + 1 :])


USE: Final = Use("use", skippable=True)
