"""Using a building, and shifting a die with one."""

from typing import Final, get_args

from paddock.games.dinoworld.box.schema import Ability
from paddock.games.dinoworld.rules.ground import first_square
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text import prompts
from paddock.kit import Args, Decision
from paddock.kit.extras import Frame

# A frame holds an ability as its place here, so this order is stored in saved games.
ABILITIES: Final[tuple[str, ...]] = get_args(Ability)


class Use(Decision[Position]):
    """Crosses a square of one of the buildings that offered an ability. Rule W27."""

    fields = ("ability", "*buildings")

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return prompts.USE

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        _, *buildings = args
        items = state.sheets[seat].items
        return [state.rules.use + first_square(items[number].squares) for number in buildings]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        sheet = state.sheets[seat]
        number = sheet.item_on(action - state.rules.use)
        sheet.crosses[number] += 1
        if state.events is not None:
            state.whisper("use", seat, state.item_facts(seat, number))


def use(state: Position, seat: int, ability: str) -> Frame:
    """The step that pays for one use, with a building that is usable now."""
    return USE.frame(seat, ABILITIES.index(ability), *state.sheets[seat].usable(ability))


def shifts(state: Position, seat: int, ability: str, dice: Args) -> list[int]:
    """The actions that change one of these dice by 1, if a building can pay for it. Rules W30, W31."""
    if not state.sheets[seat].usable(ability):
        return []
    return [action for action, (die, _) in state.rules.shifts.items() if die in dice]


def shifted(state: Position, seat: int, dice: Args, action: int) -> Args:
    die, face = state.rules.shifts[action]
    state.whisper("shift", seat, {"from": die, "to": face})
    at = dice.index(die)
    return (*dice[:at], face, *dice[at + 1 :])


USE: Final = Use("use", skippable=True)
