"""The Security phase, on one sheet."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import shifted, shifts, use
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.position import Position
from paddock.kit import Args, Decision


class Guard(Decision[Position]):
    """Its arguments are the seat's security dice, after any shifts."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"The security dice total {sum(args)}. Accept that, or shift a die."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        if not state.sheets[seat].threatened(sum(state.security_dice)):
            return [state.rules.accept]
        return [state.rules.accept, *shifts(state, seat, "shift-security", args)]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.accept:
            state.push(GUARD, seat, *shifted(state, seat, args, action))
            use(state, seat, "shift-security")
            return
        sheet = state.sheets[seat]
        pens = sheet.threatened(sum(args))
        escapes = strike(sheet, pens)
        if state.events is None:
            return
        state.whisper("damage", seat, {"total": sum(args), "pens": [state.item_facts(seat, n) for n in pens]})
        for pen, damaged in escapes:
            neighbours = [state.item_facts(seat, number) for number in damaged]
            state.whisper("escape", seat, state.item_facts(seat, pen) | {"damaged": neighbours})


GUARD: Final = Guard("guard", skippable=True)
