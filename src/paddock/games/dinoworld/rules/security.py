"""The Security phase, on one sheet."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import shifted, shifts, use
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text import prompts
from paddock.kit import Args, Decision


class Guard(Decision[Position]):
    """Shifts the security dice if the roll would hit a pen, then takes the damage. Rules W23, W31."""

    fields = ("*dice",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        dice = args
        return prompts.GUARD.format(total=sum(dice))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        dice = args
        if not state.sheets[seat].threatened(sum(state.security_dice)):
            return [state.rules.accept]
        return [state.rules.accept, *shifts(state, seat, "shift-security", dice)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dice = args
        if action != state.rules.accept:
            dice = shifted(state, seat, dice, action)
            state.then(use(state, seat, "shift-security"), GUARD.frame(seat, *dice))
            return
        sheet = state.sheets[seat]
        pens = sheet.threatened(sum(dice))
        escapes = strike(sheet, pens)
        if state.events is None:
            return
        state.whisper("damage", seat, {"total": sum(dice), "pens": [state.item_facts(seat, n) for n in pens]})
        for pen, damaged in escapes:
            neighbours = [state.item_facts(seat, number) for number in damaged]
            state.whisper("escape", seat, state.item_facts(seat, pen) | {"damaged": neighbours})


GUARD: Final = Guard("guard", skippable=True)
