"""One step of a game as it might have gone: with other luck, other secrets or another action."""

from collections.abc import Callable, Iterator
from typing import Any

from paddock.conformance.play import Play
from paddock.engine.chance import Chance, Recording, Scripted, ScriptMismatch, seeded
from paddock.engine.events import seen_by
from paddock.engine.state import State

# Takes the step with the chance given, and returns the state after it, with the step's events.
Happening = Callable[[Chance], State]


def move(state: State, seat: int, action: int) -> Happening:
    def happen(chance: Chance) -> State:
        after = state.clone()
        after.chance, after.events = chance, []
        after.apply(seat, action)
        return after

    return happen


def set_up(play: Play) -> Happening:
    def happen(chance: Chance) -> State:
        state = play.game.blank(chance)
        state.events = []
        state.begin()
        return state

    return happen


def at_random(play: Play, happen: Happening) -> tuple[State, list[str]]:
    chance = Recording(seeded(play.random.getrandbits(64)))
    return happen(chance), chance.outcomes


def as_scripted(happen: Happening, outcomes: list[str]) -> State | None:
    """The state after the step with these outcomes, or None if the step can't go that way."""
    script = Scripted(outcomes)
    try:
        after = happen(script)
    except ScriptMismatch:
        return None
    return None if script.outcomes else after


def with_other_luck(play: Play, happen: Happening, outcomes: list[str]) -> Iterator[State]:
    """The step with just one of its outcomes changed."""
    for at in play.some(range(len(outcomes)), 2 * play.budget.breadth):
        for other in play.few([face for face in _possible(happen, outcomes[:at]) if face != outcomes[at]]):
            after = as_scripted(happen, [*outcomes[:at], other, *outcomes[at + 1 :]])
            if after is not None:
                yield after


def _possible(happen: Happening, so_far: list[str]) -> list[str]:
    try:
        happen(Scripted(so_far))
    except ScriptMismatch as dry:
        return list(dry.odds)
    return []


def heard(state: State, viewer: int | None) -> list[dict[str, Any]]:
    return [seen for event in state.events or () if (seen := seen_by(event, viewer)) is not None]
