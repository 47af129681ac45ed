"""The Path phase."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import use
from paddock.games.dinoworld.rules.ground import exits_name
from paddock.games.dinoworld.rules.position import Position
from paddock.kit import Args, Decision
from paddock.kit.extras import counted


class Paths(Decision[Position]):
    """Its arguments are the dice whose pieces are still to be drawn."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        if not args:
            return "Draw an extra path, or finish."
        return f"Draw {counted(len(args), 'path piece')}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rules, sheet = state.rules, state.sheets[seat]
        if not sheet.empty:
            return [rules.done]
        legal = [] if args else [rules.done]
        for piece in dict.fromkeys([rules.parts.guide[die] for die in args]):
            rules.paths[piece].add(legal, sheet.empty)
        if sheet.usable("extra-path"):
            rules.extra_paths.add(legal, sheet.empty)
        return legal

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        must = args and state.sheets[seat].empty
        return {state.rules.done: "You must draw a path for each die."} if must else {}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules, sheet = state.rules, state.sheets[seat]
        if action == rules.done:
            if args:
                sheet.out_of_room = True
                state.whisper("no-room", seat, {"item": None})
            return
        square, exits, is_extra = rules.laid[action]
        if is_extra:
            state.push(PATHS, seat, *args)
            use(state, seat, "extra-path")
        else:
            at = [exits in rules.parts.guide[die] for die in args].index(True)
            state.stack.append((PATHS, seat, args[:at] + args[at + 1 :]))
        sheet.draw_path(square, exits)
        if state.events is not None:
            state.whisper("path", seat, {"square": rules.ground.names[square], "exits": exits_name(exits)})


PATHS: Final = Paths("path", skippable=True)
