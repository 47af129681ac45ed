"""The step with which a new table takes up an old game.

The old game's replay shows every seat's secrets, so this step deals them afresh. A record keeps it with its
outcomes like any other step, so the new game replays from its first move.
"""

from collections.abc import Sequence
from typing import Final

from paddock.engine.chance import Chance, Recording
from paddock.engine.errors import IllegalAction
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.undo import Move
from paddock.engine.zones import audience_of
from paddock.support.errors import BadInput

# The action goes on with the seats that people take.
PLAY_ON: Final = "play on"
MOST_DEALS: Final = 200


def is_playing_on(move: Move) -> bool:
    return move["seat"] == NOBODY and move["action"].startswith(f"{PLAY_ON} ")


def play_on(state: State, people: Sequence[int], luck: Chance) -> tuple[State, Move]:
    """The state from which these seats' people go on, and the step that leads to it."""
    for _ in range(MOST_DEALS):
        recording = Recording(luck)
        dealt = _dealt_afresh(state, people, recording)
        # A seat may be half way through something that only some hands allow.
        if all(dealt.legal(seat) for seat in dealt.to_act()):
            dealt.chance = luck
            action = " ".join([PLAY_ON, *map(str, people)])
            return dealt, Move(seat=NOBODY, action=action, outcomes=recording.outcomes, events=[])
    raise BadInput("The move under way at that step needs the cards that were held. Choose an earlier one.")


def played_on_again(state: State, move: Move) -> State:
    """Repeats a recorded step, with the state's own chance."""
    seats = {str(seat): seat for seat in range(state.game.sitters)}
    named = move["action"].removeprefix(PLAY_ON).split()
    if not named or not all(name in seats for name in named):
        raise IllegalAction("It names a seat that is not in the game.")
    dealt = _dealt_afresh(state, [seats[name] for name in named], state.chance)
    dealt.events = []
    return dealt


def _dealt_afresh(state: State, people: Sequence[int], luck: Chance) -> State:
    """The state with every card dealt again that is not known to all of these people."""
    # A sample takes back what the others have done unseen in a simultaneous phase.
    dealt = state.sample(people[0] if len(people) == 1 else None, 0)
    dealt.zones = state.zones.clone()
    dealt.zones.deal_afresh(sum(map(audience_of, set(people))), luck)
    # A clone forgets the actions that were worked out for the sample's cards.
    return dealt.clone()
