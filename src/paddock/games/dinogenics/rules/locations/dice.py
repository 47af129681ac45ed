"""Rolling, and the Specialists who can change a roll. The latest roll lies in `Position.dice`."""

from typing import Final

from paddock.games.dinogenics.rules.effects.amounts import modifier
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Decision
from paddock.kit.extras import listed

# The faces of both dice. An Upkeep Die's numbers stand for themselves.
FACES: Final = (*"0123456789", "drop", "calm", "slash", "maul")
DROP: Final = FACES.index("drop")
CALM: Final = FACES.index("calm")
SLASH: Final = FACES.index("slash")
RAMPAGE_DIE: Final = 0
UPKEEP_DIE: Final = 1


def _throw(state: Position, seat: int, die: int, n: int) -> None:
    stream, faces = state.rules.dice[die]
    state.dice = tuple([faces[state.chance.pick(stream, faces)] for _ in range(n)])
    if state.events is not None:
        state.tell("roll", seat, {"dice": [FACES[face] for face in state.dice]})


def roll(state: Position, seat: int, die: int, n: int = 1) -> None:
    """The step that reads the roll must be on the stack already."""
    _throw(state, seat, die, n)
    if die == RAMPAGE_DIE and "soothe" in state.rules.modifiers:
        state.stack += [(SOOTHE, player, (seat,)) for player in reversed(state.order)]
    if state.dice != (CALM,) and modifier(state, seat, "reroll"):
        state.push(REROLL, seat, die)


class Reroll(Decision[Position]):
    """Its argument is the kind of die."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"You rolled {listed(FACES[face] for face in state.dice)}. Roll again?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        return "rampage" if args[0] == RAMPAGE_DIE else ""

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.yes, state.rules.acts.no]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action == state.rules.acts.yes:
            _throw(state, seat, args[0], len(state.dice))


class Soothe(Decision[Position]):
    """Its argument is the seat that rolled."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Turn your slash into calm?" if args[0] == seat else "Turn a rival's slash into calm?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        return "own" if args[0] == seat else "rival"

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        can = state.dice == (SLASH,) and state.parks[seat].soothed < modifier(state, seat, "soothe")
        return [state.rules.acts.yes, state.rules.acts.no] if can else []

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action == state.rules.acts.yes:
            state.parks[seat].soothed += 1
            state.dice = (CALM,)
            state.tell("soothe", seat, {})


REROLL: Final = Reroll("reroll")
SOOTHE: Final = Soothe("soothe", skippable=True)
STEPS: Final = (REROLL, SOOTHE)
