"""Checks that a copy of a state is as good as the state."""

from paddock.conformance.play import Play, require_same
from paddock.conformance.state_diff import saved, whole
from paddock.engine.state import State

# Enough to reach past the end of most turns.
DETOUR = 25


def clone(play: Play) -> None:
    """Checks that a clone equals its original, and that playing on either leaves the other as it was."""
    current = play.start()
    for state, seat, action, probed in play.moments():
        if probed:
            viewers = play.viewers(seat)
            before = whole(current, viewers)
            require_same(before, whole(state, viewers), "a clone played on differently")
            original, current = current, current.clone()
            require_same(whole(current, viewers), before, "a clone differs from its original")
            play_on(play, original.clone(), DETOUR)
            require_same(whole(original, viewers), before, "playing on a clone changed its original")
            play_on(play, original, DETOUR)
            require_same(whole(current, viewers), before, "playing on a state changed its clone")
        current.apply(seat, action)
    require_same(saved(current), saved(play.last), "a clone came to another end")


def save_and_load(play: Play) -> None:
    """Checks that saving loses nothing: the game goes on from each loaded state, to the same end."""
    current = play.start()
    for state, seat, action, probed in play.moments():
        if probed:
            viewers = play.viewers(seat)
            current = play.game.from_json(current.to_json())
            require_same(whole(current, viewers), whole(state, viewers), "a loaded state differs")
        current.apply(seat, action)
    current, viewers = play.game.from_json(current.to_json()), play.viewers(0)
    require_same(whole(current, viewers), whole(play.last, viewers), "a loaded state came to another end")


def play_on(play: Play, state: State, decisions: int) -> None:
    for _ in range(decisions):
        if state.is_over:
            return
        state.apply(*play.random_move(state))
