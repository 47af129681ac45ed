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
    """Roll n dice, and offer any changes. The step that reads the roll must be on the stack already."""
    _throw(state, seat, die, n)
    changes = []
    if state.dice != (CALM,) and modifier(state, seat, "reroll"):
        changes.append(REROLL.frame(seat, die))
    if die == RAMPAGE_DIE and "soothe" in state.rules.modifiers:
        changes += [SOOTHE.frame(player, seat) for player in state.order]
    if changes:
        state.then(*changes)


class Reroll(Decision[Position]):
    """Offers to roll the same dice again. Rule G88a."""

    fields = ("die",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return f"You rolled {listed(FACES[face] for face in state.dice)}. Roll again?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        (die,) = args
        return "rampage" if die == RAMPAGE_DIE else ""

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        return [state.rules.acts.yes, state.rules.acts.no]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        (die,) = args
        if action == state.rules.acts.yes:
            _throw(state, seat, die, len(state.dice))


class Soothe(Decision[Position]):
    """Offers to turn a slash that anyone rolled into calm. Rules G75, G82a."""

    fields = ("roller",)

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        (roller,) = args
        return "Turn your slash into calm?" if roller == seat else "Turn a rival's slash into calm?"

    def topic(self, state: Position, seat: int, args: Args) -> str:
        (roller,) = args
        return "own" if roller == seat else "rival"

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
