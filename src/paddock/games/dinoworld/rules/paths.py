"""The Path phase."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import use
from paddock.games.dinoworld.rules.ground import actions_on, exits_name
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.text import prompts
from paddock.kit import Args, Decision
from paddock.kit.extras import distinct


class Paths(Decision[Position]):
    """Draws the piece of each die that is left, and any extra paths. Rules W16, W17, W18, W32."""

    fields = ("*dice",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        dice = args
        return prompts.paths(len(dice))

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        dice = args
        rules, sheet = state.rules, state.sheets[seat]
        if not sheet.empty:
            return [rules.done]
        pieces = distinct(tuple([rules.parts.piece_of[die] for die in dice]))
        choices = [(rules.paths[piece], sheet.empty) for piece in pieces]
        if sheet.usable("extra-path"):
            choices.append((rules.extra_paths, sheet.empty))
        legal = actions_on(choices)
        if not dice:
            legal.insert(0, rules.done)
        return legal

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        dice = args
        return {state.rules.done: prompts.PATHS_OWED} if dice and state.sheets[seat].empty else {}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        dice = args
        rules, sheet = state.rules, state.sheets[seat]
        if action == rules.done:
            if dice:
                sheet.out_of_room = True
                state.whisper("no-room", seat, {"item": None})
            return
        square, exits, is_extra = rules.laid[action]
        if is_extra:
            # Before the path is drawn, since it may connect a building that could not have paid for it.
            state.then(use(state, seat, "extra-path"), PATHS.frame(seat, *dice))
        else:
            used = next(place for place, die in enumerate(dice) if exits in rules.parts.guide[die])
            state.stack.append((PATHS, seat, dice[:used] + dice[used + 1 :]))
        sheet.draw_path(square, exits)
        if state.events is not None:
            state.whisper("path", seat, {"square": rules.ground.names[square], "exits": exits_name(exits)})


PATHS: Final = Paths("path", skippable=True)
