"""Undo, derived from what a step did.

A step is final once it uses chance, shows its own seat something new, or asks another seat to decide.
Until then it is in a draft that only its seat sees, replayed on top of the shared state.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple, TypedDict

from paddock.engine.chance import Chance, Recording
from paddock.engine.errors import IllegalAction
from paddock.engine.events import Event
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.zones import audience_of
from paddock.support.words import quote

CONFIRM: Final = "confirm"
SET_UP: Final = "set up"


class Move(TypedDict):
    """A step as records keep it, with all that followed from it."""

    seat: int
    action: str
    outcomes: list[str]
    events: list[Event]


@dataclass(frozen=True)
class Question:
    """A seat's decision, in text."""

    step: str
    prompt: str
    actions: list[str]
    refusals: dict[str, str] = field(default_factory=dict)
    # Names a question that keeps coming back, to which a standing answer may be given.
    topic: str = ""


class Draft(NamedTuple):
    """A seat's private state, and the moves in it that can still be undone."""

    state: State
    moves: tuple[Move, ...]


# A draft's actions, grouped as they were sent, so that undo takes back a whole stroke.
Strokes = tuple[tuple[str, ...], ...]


class DraftedGame:
    """The shared state and each seat's draft. It never changes: a move returns a new DraftedGame."""

    def __init__(self, state: State, strokes: dict[int, Strokes] | None = None) -> None:
        self.state = state
        self.strokes = strokes or {}
        # Whether the move that led here ended its seat's turn. The same seat may have the next one.
        self.has_ended_turn = False
        self._drafts: dict[int, Draft] = {}

    @staticmethod
    def begin(game: Game, chance: Chance) -> tuple[DraftedGame, Move]:
        state = game.blank(chance)
        move = _record_move(state, NOBODY, SET_UP)
        state.begin()
        return DraftedGame(state.clone()), move

    def draft(self, seat: int | None) -> Draft:
        """The game as the seat sees it, and its steps that are not yet final."""
        if seat is None or seat not in self.strokes:
            return Draft(self.state, ())
        if seat not in self._drafts:
            state = self.state.clone()
            moves = [_step(state, seat, text) for stroke in self.strokes[seat] for text in stroke]
            self._drafts[seat] = Draft(state, tuple(moves))
        return self._drafts[seat]

    def question(self, seat: int) -> Question | None:
        state = self.draft(seat).state
        if seat in self.strokes and state.is_paused(seat):
            return Question(CONFIRM, "Confirm your turn, or undo it.", [CONFIRM])
        frame = state.frame(seat)
        if frame is None:
            return None
        step, seat, args = frame
        names = state.game.actions
        refusals = {names[action]: why for action, why in step.refusals(state, seat, args).items()}
        legal = [names[action] for action in state.legal(seat)]
        topic = step.topic(state, seat, args)
        full_topic = f"{step.name} {topic}" if topic else ""
        return Question(step.name, step.prompt(state, seat, args), legal, refusals, full_topic)

    def play(
        self, seat: int, actions: Sequence[Any], confirms: bool = True
    ) -> tuple[DraftedGame, list[Move]]:
        """Take all of the actions or none. Returns the moves that became final."""
        if not actions:
            raise IllegalAction("A move needs at least one action.")
        draft = self.draft(seat)
        state, moves = draft.state.clone(), list(draft.moves)
        for number, text in enumerate(actions, 1):
            if moves and state.is_paused(seat):
                if str(text).strip().lower() != CONFIRM:
                    raise IllegalAction(f"{quote(text)} is not allowed. Confirm your turn, or undo it.")
                final = ends_turn = True
            else:
                stack = state.frames(seat)
                moves.append(_step(state, seat, text))
                paused = state.is_paused(seat)
                # An emptied stack may have ended a simultaneous phase, which shows what the rivals did.
                final = not stack or self._is_final(state, moves[-1], paused) or (paused and not confirms)
                ends_turn = paused or not stack
            if final:
                # Otherwise a refusal further on would tell of a draw and then take it back.
                if number < len(actions):
                    raise IllegalAction(f"{quote(text)} can't be undone, so it must end its list of actions.")
                committed = self._commit(seat, state, moves)
                committed.has_ended_turn = ends_turn
                return committed, moves
        strokes = (*self.strokes.get(seat, ()), tuple(actions))
        return self._with_draft(seat, strokes, Draft(state, tuple(moves))), []

    def undo(self, seat: int, whole: bool = False) -> DraftedGame:
        if seat not in self.strokes:
            raise IllegalAction("There is nothing to undo.")
        return self._with_draft(seat, () if whole else self.strokes[seat][:-1], None)

    def _is_final(self, state: State, move: Move, paused: bool) -> bool:
        seat = move["seat"]
        if move["outcomes"] or state.zones.shown & audience_of(seat):
            return True
        if paused:
            return False
        asked = state.to_act()
        return seat not in asked or not set(asked) <= set(self.state.to_act())

    def _commit(self, seat: int, state: State, moves: list[Move]) -> DraftedGame:
        if state.is_paused(seat):
            last, after = moves[-1], _record_move(state, seat, moves[-1]["action"])
            state.resume(seat)
            after["outcomes"][:0] = last["outcomes"]
            after["events"][:0] = last["events"]
            moves[-1] = after
        others = {other: own for other, own in self.strokes.items() if other != seat}
        return DraftedGame(state.clone(), others)

    def _with_draft(self, seat: int, strokes: Strokes, draft: Draft | None) -> DraftedGame:
        by_seat = self.strokes | {seat: strokes}
        changed = DraftedGame(self.state, {each: own for each, own in by_seat.items() if own})
        changed._drafts = {other: own for other, own in self._drafts.items() if other != seat}
        if draft is not None:
            changed._drafts[seat] = draft
        return changed


def _record_move(state: State, seat: int, action: str) -> Move:
    """A move that fills with the outcomes and events of whatever the state does next."""
    recording = state.chance = Recording(state.chance.clone())
    state.events = []
    state.zones.shown = 0
    return Move(seat=seat, action=action, outcomes=recording.outcomes, events=state.events)


def _step(state: State, seat: int, text: str) -> Move:
    action = state.parse(seat, text)
    move = _record_move(state, seat, state.name(seat, action))
    state.pausing = True
    state.apply(seat, action)
    return move
