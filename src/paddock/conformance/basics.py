"""Checks of plain play."""

import json
import math

from paddock.conformance.play import Fault, Play, require, require_same
from paddock.conformance.state_diff import saved, whole
from paddock.engine.errors import IllegalAction
from paddock.engine.state import State
from paddock.engine.undo import CONFIRM
from paddock.support.words import quote


def ends(play: Play) -> None:
    state, seats = play.last, range(play.game.players)
    require(state.is_over, f"the game has not ended after {len(play.taken)} decisions")
    require(not state.to_act() and not any(map(state.legal, seats)), "a seat may act after the end")
    require([type(score) for score in state.scores()] == [int for _ in seats], "scores are not an int a seat")
    winners = state.winners()
    require(winners == [seat for seat in seats if seat in winners], f"the winners {winners} are not seats")


def seeded_games_repeat(play: Play) -> None:
    state = play.start()
    for seat, action, _ in play.steps():
        require(action in state.legal(seat), "the same seed and actions lead to another decision")
        state.apply(seat, action)
    require_same(saved(state), saved(play.last), "the same seed and actions lead to another end")


def way_forward(play: Play) -> None:
    game = play.game
    for action, name in enumerate(game.actions):
        require(game.action_named(name) == action, f"the name {name!r} doesn't lead back to its action")
    require(game.action_named(CONFIRM) is None, f"{CONFIRM!r} is the table's action, not a game's")
    for state, _, _, probed in play.moments():
        require(not state.winners(), "there are winners before the end")
        acting = state.to_act()
        require(all(seat < game.sitters for seat in acting), "an automa is asked to act")
        for seat in range(game.players):
            legal = state.legal(seat)
            require(bool(legal) == (seat in acting), f"legal({seat}) and to_act() disagree")
            require(len(set(legal)) == len(legal), f"seat {seat} has an action twice")
        if probed:
            for seat in play.few(acting):
                _check_question(play, state, seat)


def _check_question(play: Play, state: State, seat: int) -> None:
    step, _, args = state.frames(seat)[-1]
    legal, every = state.legal(seat), range(len(play.game.actions))
    require(play.game.steps.get(step.name) is step, f"the step {step.name!r} was not added to the game")
    require(step.prompt(state, seat, args).strip(), f"the step {step.name!r} has no prompt")
    for action in legal:
        require(type(action) is int and action in every, f"the legal action {action!r} is out of range")
        name = state.name(seat, action)
        require(state.parse(seat, name) == action, f"{name!r} parses as another action")
    for action, why in step.refusals(state, seat, args).items():
        require(action in every, f"the refused action {action!r} is out of range")
        require(action not in legal, f"{state.name(seat, action)!r} is legal, yet has a refusal")
        require(why.strip(), f"{state.name(seat, action)!r} is refused without a reason")


def frames_fit(play: Play) -> None:
    for moment in play.moments():
        for seat in moment.state.to_act():
            for step, _, args in moment.state.frames(seat):
                problem = f"the step {step.name!r} has the fields {step.fields}, but got {args}"
                require(step.fits(args), problem)


def conserved(play: Play) -> None:
    for moment in play.moments():
        moment.state.audit()
    play.last.audit()


def json_ready(play: Play) -> None:
    state = play.start()
    events = state.events = []
    as_told: list[object] = []
    for seat, action, probed in play.steps():
        if probed:
            _check_views(state, play.viewers(seat))
        state.apply(seat, action)
        for event in events[len(as_told) :]:
            _require_plain(event, f"the event {event['kind']!r}")
            as_told.append(json.loads(json.dumps(event)))
    require_same(events, as_told, "an event changed after it was told")
    _check_views(state, play.viewers(0))


def _check_views(state: State, viewers: list[int | None]) -> None:
    for viewer in viewers:
        view = state.view(viewer)
        _require_plain(view, f"the view of seat {viewer}")
        before = json.dumps(view)
        _empty_deeply(view)
        require(json.dumps(state.view(viewer)) == before, "changing a view changed the state")


def _require_plain(value: object, what: str) -> None:
    """Requires pure JSON data. `json.dumps` would quietly convert a tuple or an int key."""
    if isinstance(value, dict):
        require(all(type(key) is str for key in value), f"{what} has a key that is not text: {quote(value)}")
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            _require_plain(item, what)
        return
    is_finite_float = type(value) is float and math.isfinite(value)
    if not (value is None or type(value) in (str, int, bool) or is_finite_float):
        raise Fault(f"{what} holds {quote(value)}, which is not JSON")


def _empty_deeply(value: object) -> None:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _empty_deeply(item)
        value.clear()


def illegal_action(play: Play) -> None:
    count = len(play.game.actions)
    for state, seat, action, _ in play.probes():
        before = whole(state, [seat])
        legal = set(state.legal(seat))
        step, _, args = state.frames(seat)[-1]
        wrong = play.few([other for other in range(count) if other not in legal])
        wrong += play.few(list(step.refusals(state, seat, args)))
        attempts = [(seat, other) for other in (*wrong, -1, count)]
        idle = [other for other in play.rivals(seat) if action not in state.legal(other)]
        attempts += [(other, action) for other in (*idle, -1, play.game.players)]
        for who, what in attempts:
            _require_refused(state, who, what)
        require_same(whole(state, [seat]), before, "a refused action changed the state")
    if play.taken:
        _require_refused(play.last, *play.taken[-1])


def _require_refused(state: State, seat: int, action: int) -> None:
    try:
        state.apply(seat, action)
    except IllegalAction:
        return
    raise Fault(f"seat {seat} was allowed the illegal action {action}")
