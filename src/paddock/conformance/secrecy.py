"""Checks that what a seat gets depends only on what it may know."""

from paddock.conformance import counterfactuals
from paddock.conformance.copies import DETOUR, play_on
from paddock.conformance.play import Play, require, require_same
from paddock.conformance.state_diff import known, saved
from paddock.engine.state import State
from paddock.engine.zones import audience_of


def sample(play: Play) -> None:
    play.start()
    _check_look_alikes(play, counterfactuals.set_up(play), [], play.viewers(0))
    playouts = play.budget.playouts
    for state, seat, action, _ in play.probes():
        viewers = play.viewers(seat)
        before = saved(state)
        twins = [_checked_sample(play, state, viewer) for viewer in viewers]
        twin = play.random.choice(twins)
        play_on(play, twin, play.budget.longest_game if playouts > 0 else DETOUR)
        require(twin.is_over or playouts <= 0, "a sample does not play on to an end")
        twin.audit()
        playouts -= 1
        require_same(saved(state), before, "sampling changed the state")
        others = [
            counterfactuals.at_random(play, counterfactuals.move(state, seat, other))[0]
            for other in play.few(state.legal(seat))
        ]
        _check_look_alikes(play, counterfactuals.move(state, seat, action), [state, *others], viewers)
    for viewer in play.viewers(0):
        _checked_sample(play, play.last, viewer)


def _checked_sample(play: Play, state: State, viewer: int | None) -> State:
    seed = play.random.getrandbits(32)
    twin = state.sample(viewer, seed)
    twin.audit()
    require_same(twin.view(viewer), state.view(viewer), f"a sample for seat {viewer} has another view")
    if viewer is not None:
        require_same(twin.legal(viewer), state.legal(viewer), f"a sample for seat {viewer} has other actions")
        if play.observer:
            # Equal views give equal samples, so this shows that an observation tells no more than the view.
            ours, theirs = play.observer.encode(state, viewer), play.observer.encode(twin, viewer)
            is_same = ours.small == theirs.small and ours.large == theirs.large
            require(is_same, f"seat {viewer}'s observation tells a secret")
    again = state.sample(viewer, seed + 1).sample(viewer, seed)
    require_same(saved(again), saved(twin), f"a sample for seat {viewer} depends on the true deal")
    return twin


def _check_look_alikes(
    play: Play, happen: counterfactuals.Happening, others: list[State], viewers: list[int | None]
) -> None:
    """Checks that equal views give equal samples, which finds a secret that is kept outside the zones."""
    state, outcomes = counterfactuals.at_random(play, happen)
    others = [*others, *counterfactuals.with_other_luck(play, happen, outcomes)]
    for viewer in viewers:
        view = state.view(viewer)
        alike = [other for other in others if other.view(viewer) == view]
        ours = saved(state.sample(viewer, 0)) if alike else None
        for other in alike:
            problem = f"after the next step, equal views give seat {viewer} unequal samples"
            require_same(saved(other.sample(viewer, 0)), ours, problem)


def secrets(play: Play) -> None:
    play.start()
    _check_unseen_luck(play, counterfactuals.set_up(play), play.viewers(0))
    for state, seat, action, _ in play.probes():
        viewers, happen = play.viewers(seat), counterfactuals.move(state, seat, action)
        _check_unseen_luck(play, happen, viewers)
        after, outcomes = counterfactuals.at_random(play, happen)
        at_once = len(state.to_act()) > 1
        for viewer in viewers:
            twin = state.sample(viewer, play.random.getrandbits(32))
            before = known(state, viewer)
            require_same(known(twin, viewer), before, f"seat {viewer}'s question tells a secret")
            if at_once and viewer != seat:
                problem = f"seat {viewer} sees what seat {seat} does next, in a simultaneous phase"
                require_same(known(after, viewer), before, problem)
                require_same(counterfactuals.heard(after, viewer), [], problem)
            elif twin.frames(seat) == state.frames(seat) and action in twin.legal(seat):
                same_move = counterfactuals.move(twin, seat, action)
                _check_events(after, counterfactuals.as_scripted(same_move, outcomes), viewer)


def _check_unseen_luck(play: Play, happen: counterfactuals.Happening, viewers: list[int | None]) -> None:
    state, outcomes = counterfactuals.at_random(play, happen)
    for other in counterfactuals.with_other_luck(play, happen, outcomes):
        # A roll or a card that leaves no trace may be told to all, though no view shows it.
        if other.zones.save() != state.zones.save():
            for viewer in viewers:
                _check_events(state, other, viewer)


def _check_events(state: State, other: State | None, viewer: int | None) -> None:
    """Checks that two states with equal views, after a step that showed no card, told equal events."""
    if other is None or (state.zones.shown | other.zones.shown) & audience_of(viewer):
        return
    if state.view(viewer) == other.view(viewer):
        problem = f"an event of the next step tells seat {viewer} a secret"
        require_same(counterfactuals.heard(state, viewer), counterfactuals.heard(other, viewer), problem)


def bots(play: Play) -> None:
    for state, seat, _, _ in play.probes():
        before = saved(state)
        for make in play.bots:
            seed = play.random.getrandbits(32)
            action = make(seed).choose(state, seat)
            require(action in state.legal(seat), f"a bot chose the illegal action {action!r}")
            require_same(saved(state), before, "a bot changed the state")
            twin = state.sample(seat, seed)
            require(make(seed).choose(twin, seat) == action, "a bot's choice depends on what it can't know")
