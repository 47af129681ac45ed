"""Checks that a copy of a state is as good as the state."""

from paddock.conformance.play import Play, require_same
from paddock.conformance.state_diff import saved, whole
from paddock.engine.state import State

# Enough to reach past the end of most turns.
DETOUR = 25


def clone(play: Play) -> None:
    """The game goes on through each clone, while its original is watched and then led astray."""
    heir = play.start()
    for state, seat, action, probed in play.moments():
        if probed:
            viewers = play.viewers(seat)
            before = whole(heir, viewers)
            require_same(before, whole(state, viewers), "a clone played on differently")
            original, heir = heir, heir.clone()
            require_same(whole(heir, viewers), before, "a clone differs from its original")
            play_on(play, original.clone(), DETOUR)
            require_same(whole(original, viewers), before, "playing on a clone changed its original")
            play_on(play, original, DETOUR)
            require_same(whole(heir, viewers), before, "playing on a state changed its clone")
        heir.apply(seat, action)
    require_same(saved(heir), saved(play.last), "a clone came to another end")


def save_and_load(play: Play) -> None:
    """The game goes on from each loaded state, so anything that a save loses shows by the end."""
    heir = play.start()
    for state, seat, action, probed in play.moments():
        if probed:
            viewers = play.viewers(seat)
            heir = play.game.from_json(heir.to_json())
            require_same(whole(heir, viewers), whole(state, viewers), "a loaded state differs")
        heir.apply(seat, action)
    heir, viewers = play.game.from_json(heir.to_json()), play.viewers(0)
    require_same(whole(heir, viewers), whole(play.last, viewers), "a loaded state came to another end")


def play_on(play: Play, state: State, decisions: int) -> None:
    for _ in range(decisions):
        if state.is_over:
            return
        state.apply(*play.random_move(state))
