"""A game in progress: the decision stack, and the API that every game shares."""

from __future__ import annotations

import json
import operator
import secrets
from typing import TYPE_CHECKING, Any, Final, Self, SupportsIndex

from mypy_extensions import mypyc_attr

from paddock.engine.chance import Chance, restore_chance, seeded
from paddock.engine.display import DISPLAY, Picture
from paddock.engine.errors import BrokenState, IllegalAction
from paddock.engine.events import Event
from paddock.engine.int_lists import includes
from paddock.engine.plain_position import ASKED, known_cards, open_part, restore_attributes, save_attributes
from paddock.engine.steps import ASKS, ASKS_IF_CHOICE, ENDS_TURN, NOBODY, Args, Frame, Step
from paddock.engine.zones import EVERYONE, MOST_SEATS, Zones
from paddock.support.errors import BadInput
from paddock.support.words import quote

if TYPE_CHECKING:
    from paddock.engine.game import Game

STATE_FORMAT: Final = 1
# Between two decisions. Only a box whose effects set each other off comes near it.
MOST_FRAMES: Final = 100_000
_NO_SEAT: Final = -(2**40)


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game in progress. Only the section "The public API" is public: the rest is for rules code.

    Public methods take no plain `int` or `str`, which compiled code would enforce with a TypeError.
    """

    __slots__ = (
        "_asked", "_legal", "_main", "_own", "began", "chance", "events", "game", "pausing", "stack", "zones",
    )  # fmt: skip

    def __init__(self, game: Game, chance: Chance, zones: Zones) -> None:
        self.game = game
        self.chance = chance
        self.zones = zones
        # The version of the rules under which the game began.
        self.began = game.rules
        self.events: list[Event] | None = None
        self.pausing = False
        self._main: list[Frame] = []
        # A stack a seat during a simultaneous phase, and empty at other times.
        self._own: list[list[Frame]] = []
        # The stack from which the running step came, and on which it pushes.
        self.stack = self._main
        # The actions of the seat that was last asked for them, until anything changes.
        self._asked = _NO_SEAT
        self._legal: list[int] = []

    # The public API

    @property
    def is_over(self) -> bool:
        return not self._main and not self._own

    def to_act(self) -> list[int]:
        """The seats that have a decision: several in a simultaneous phase, none at the end."""
        if self._own:
            return [seat for seat, stack in enumerate(self._own) if stack]
        return [_seat_on_top(self._main)] if self._main else []

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The seat's actions; empty if it is not acting."""
        if type(seat) is not int:
            return self.legal(self._as_seat(seat))
        if seat != self._asked:
            stack = self.frames(seat) if self._own else self._main
            if not stack:
                return []
            step, asked, args = _top(stack)
            if seat != asked:
                return []
            self._legal = step.legal(self, asked, args)
            self._asked = asked
        return self._legal.copy()

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Take an action and run on to the next decision, or raise IllegalAction and change nothing."""
        number = action if type(action) is int else self._as_action(action)
        is_asked = type(seat) is int and seat == self._asked
        if not includes(self._legal if is_asked else self.legal(seat), number):
            raise IllegalAction(self._why_not(seat, number))
        stack = self.stack = self._own[self._asked] if self._own else self._main
        self._asked = _NO_SEAT
        step, asked, args = _top(stack)
        _drop(stack)
        step.apply(self, asked, args, number)
        self._advance(stack)
        if self._own and not stack:
            self._rejoin()

    def name(self, seat: SupportsIndex, action: SupportsIndex) -> str:
        """The action as short, stable text."""
        return self.game.actions[self._as_action(action)]

    def parse(self, seat: SupportsIndex, text: object) -> int:
        """The legal action with this name. Letter case and spacing don't matter."""
        action = self.game.action_named(text)
        if action is None:
            raise IllegalAction(f"There is no action called {quote(text)} in {self.game.title.label}.")
        if action not in self.legal(seat):
            raise IllegalAction(self._why_not(seat, action))
        return action

    def scores(self) -> list[int]:
        """A score a seat; before the end, the score as things stand."""
        raise NotImplementedError(f"{type(self).__name__} needs a method scores(), with an int a seat.")

    def winners(self) -> list[int]:
        """The winning seats; empty before the end."""
        if not self.is_over:
            return []
        ranks = self._ranks()
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def view(self, seat: SupportsIndex | None = None) -> dict[str, Any]:
        """All that the seat may know, ready for JSON. None is a spectator."""
        return self._view(self._as_viewer(seat))

    def picture(self, seat: SupportsIndex | None = None) -> Picture:
        """The board as the seat sees it, to show in a notebook or to print."""
        return DISPLAY.picture(self, self._as_viewer(seat))

    def clone(self) -> Self:
        twin = self._copy(self.chance.clone(), self.zones.clone())
        twin.began = self.began
        twin._main += self._main
        if self._own:
            twin._own = [stack.copy() for stack in self._own]
        return twin

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex | None = None) -> Self:
        """A state with the same view for the seat, in which all that it can't know is dealt afresh."""
        viewer = self._as_viewer(seat)
        luck = secrets.randbits(64) if seed is None else self.game.as_seed(seed)
        twin = self.clone()
        twin.chance = seeded(luck, "sample")
        twin.zones.redeal(viewer, seeded(luck, "redeal"))
        for rival, stack in enumerate(twin._own):
            if rival != viewer:
                stack.clear()
                twin.stack = stack
                twin._rewind(rival)
                twin._advance(stack)
        return twin

    def to_json(self) -> str:
        """The whole state, secrets included, for `Game.from_json`."""
        saved = {
            "format": STATE_FORMAT,
            **self.game.identity(),
            "chance": self.chance.save(),
            "zones": self.zones.save(),
            "stack": _save_stack(self._main),
            "own_stacks": [_save_stack(stack) for stack in self._own],
            "position": self._save(),
        }
        if self.began != self.game.rules:
            saved["began"] = self.began
        return json.dumps(saved, separators=(",", ":"), sort_keys=True)

    def __copy__(self) -> Self:
        twin = self.clone()
        twin.pausing = self.pausing
        twin.events = None if self.events is None else self.events.copy()
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __repr__(self) -> str:
        now = "over" if self.is_over else f"seats {self.to_act()} to act"
        return f"<{self.game.title.label}, {self.game.players} players, {now}>"

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    # What a game supplies

    def _set_up(self) -> None:
        """Lay out a new game and push its first step."""
        raise NotImplementedError(f"{type(self).__name__} needs a method _set_up(), which pushes a step.")

    def _copy(self, chance: Chance, zones: Zones) -> Self:
        """A state with this one's position and empty stacks."""
        twin = type(self)(self.game, chance, zones)
        twin._restore(self._save())
        return twin

    def _view(self, seat: int | None) -> dict[str, Any]:
        """What the seat may know. By default: the position, the scores and the cards that it has seen."""
        if self._own:
            raise NotImplementedError(
                f"{type(self).__name__} needs a method _view(seat), to hide what rivals do at the same time."
            )
        cards = known_cards(self.game.layout, self.zones, self.game.players, seat)
        asked = {"step": self._main[-1][0].name, "seat": self._main[-1][1]} if self._main else None
        return {**open_part(self._save()), **cards, "scores": list(self.scores()), ASKED: asked}

    def _save(self) -> dict[str, Any]:
        """The position as new JSON data. By default it is the attributes that the subclass has set."""
        return save_attributes(self)

    def _restore(self, position: dict[str, Any]) -> None:
        restore_attributes(self, position)

    def audit(self) -> None:
        """Raise BrokenState unless every piece is accounted for. By default nothing is counted."""

    def _ranks(self) -> list[tuple[int, ...]]:
        """What decides the win for each seat: its score, then any tie-breaks."""
        return [(score,) for score in self.scores()]

    def _rewind(self, seat: int) -> None:
        """Put a seat back to where the simultaneous phase began, and push its first step."""
        raise NotImplementedError(f"{type(self).__name__} needs a method _rewind(seat), as all act at once.")

    def _automate(self, step: Step[Any], seat: int, args: Args) -> None:
        """Carry out a frame of an automa's seat, be it work or a decision. It has left the stack."""
        raise NotImplementedError

    # For steps

    def keeps(self, ruling: str) -> bool:
        """Whether the game began before this ruling was dropped. The title's migrations name them."""
        return self.began <= self.game.former_rulings[ruling]

    def push(self, step: Step[Any], seat: int, *args: int) -> None:
        """Add a frame to the stack. The step pushed last runs first."""
        if not args and 0 <= seat < MOST_SEATS:
            self.stack.append(step.bare_frames[seat])
        else:
            self.stack.append((step, seat, args))

    def then(self, *frames: Frame) -> None:
        """Run these frames in the order given, before whatever was pushed earlier."""
        _push_reversed(self.stack, frames)

    def all_at_once(self, step: Step[Any], *args: int) -> None:
        """Give every seat a stack of its own. The main stack goes on when all of them are empty."""
        self._own = [[(step, seat, args)] for seat in range(self.game.players)]
        # Nobody has a draft yet, so a seat with nothing to decide has nothing to confirm.
        pausing, self.pausing = self.pausing, False
        for stack in self._own:
            self.stack = stack
            self._advance(stack)
        self.stack, self.pausing = self._main, pausing
        if not any(self._own):
            self._own = []

    def tell(
        self,
        kind: str,
        seat: int,
        facts: dict[str, Any],
        audience: int = EVERYONE,
        cover: dict[str, Any] | None = None,
    ) -> None:
        """Log an event. Hot paths test `events is not None` first, so as not to build facts for nobody."""
        if self.events is not None:
            self.events.append(Event(kind=kind, seat=seat, facts=facts, audience=audience, cover=cover))

    # For the rest of the engine

    def frame(self, seat: SupportsIndex) -> Frame | None:
        """The frame on which the seat is waiting."""
        number = self._as_seat(seat)
        stack = self.frames(number)
        return stack[-1] if stack and stack[-1][1] == number else None

    def for_bots(self, seat: SupportsIndex) -> list[int]:
        """The legal actions; or where an effect is applied by hand, only the one that skips it."""
        frame = self.frame(seat)
        skip = None if frame is None else frame[0].skip(self)
        return self.legal(seat) if skip is None else [skip]

    def frames(self, seat: int = NOBODY) -> list[Frame]:
        """The seat's own stack, or the main one outside a simultaneous phase, from the bottom up."""
        if not self._own:
            return self._main
        return self._own[seat] if 0 <= seat < len(self._own) else []

    def tie_broken_scores(self) -> list[tuple[int, ...]]:
        """Each seat's score with its tie-breaks, as things stand. The higher is the better."""
        return self._ranks()

    def is_paused(self, seat: int) -> bool:
        stack = self.frames(seat)
        return bool(stack) and stack[-1][0].mode == ENDS_TURN

    def begin(self) -> None:
        self._set_up()
        self._advance(self._main)

    def resume(self, seat: int) -> None:
        """Run on from the end of the seat's turn."""
        self.pausing = False
        self.stack = self.frames(seat)
        self._advance(self.stack)
        self._rejoin()

    def restore(self, saved: dict[str, Any]) -> None:
        self.began = saved["began"]
        self.chance = restore_chance(saved["chance"])
        self.zones.restore(saved["zones"])
        self._main += self._restore_stack(saved["stack"])
        self._own = [self._restore_stack(stack) for stack in saved["own_stacks"]]
        self._restore(saved["position"])
        if self._own and (len(self._own) != self.game.players or not any(self._own)):
            raise BadInput("its simultaneous phase doesn't fit the seats")

    def _restore_stack(self, frames: list[list[Any]]) -> list[Frame]:
        return [(self.game.steps[name], int(seat), tuple(map(int, args))) for name, seat, *args in frames]

    def _rejoin(self) -> None:
        """Go on with the main stack if every seat has finished a simultaneous phase."""
        if self._own and not any(self._own):
            self._own = []
            self.stack = self._main
            self._advance(self._main)

    def _advance(self, stack: list[Frame]) -> None:
        """Run frames until one has to wait for its seat, or for the seats' own stacks."""
        sitters = self.game.sitters
        left = MOST_FRAMES
        while stack and not (self._own and stack is self._main):
            step, seat, args = _top(stack)
            left -= 1
            if not left:
                raise BrokenState(f"effects set each other off for ever, at the step {step.name!r}")
            if seat >= sitters:
                _drop(stack)
                self._automate(step, seat, args)
                continue
            mode = step.mode
            if mode == ASKS or (mode == ENDS_TURN and self.pausing):
                return
            if mode == ASKS_IF_CHOICE:
                legal = step.legal(self, seat, args)
                if len(legal) > 1 or (legal and step.is_secret(self, seat, args)):
                    self._asked, self._legal = seat, legal
                    return
                _drop(stack)
                if legal:
                    step.apply(self, seat, args, legal[0])
            else:
                _drop(stack)
                step.run(self, seat, args)

    def _as_action(self, action: Any) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            hint = " Turn text into an action with parse()." if isinstance(action, str) else ""
            raise IllegalAction(f"An action is an int, not {quote(action)}.{hint}") from None
        if not 0 <= number < len(self.game.actions):
            raise IllegalAction(f"There is no action {number} in {self.game.title.label}.")
        return int(number)

    def _as_seat(self, seat: Any) -> int:
        """A seat as an int. Anything else becomes a number for which no frame waits."""
        return int(seat) if seat in range(self.game.players) else self.game.players

    def _as_viewer(self, seat: Any) -> int | None:
        if seat is not None and seat not in range(self.game.players):
            raise BadInput(f"There is no seat {quote(seat)}: seats are 0 to {self.game.players - 1}.")
        return None if seat is None else int(seat)

    def _why_not(self, seat: SupportsIndex, action: int) -> str:
        name = self.name(seat, action)
        frame = self.frame(seat)
        if frame is None:
            why = "The game is over." if self.is_over else f"Seat {quote(seat)} has no decision now."
        else:
            step, asked, args = frame
            why = step.refusals(self, asked, args).get(action, "")
            why = why or f"The question is: {step.prompt(self, asked, args)}"
        return f"{name!r} is not allowed. {why}"


# These leave a stack's type open. Compiled code would else check a whole frame twice each time it is touched.


def _top(stack: list[Any]) -> Frame:
    frame: tuple[Any, ...] = stack[-1]
    return frame[0], frame[1], frame[2]


def _seat_on_top(stack: list[Any]) -> Any:
    frame: tuple[Any, ...] = stack[-1]
    return frame[1]


def _drop(stack: list[Any]) -> None:
    stack.pop()


def _push_reversed(stack: list[Any], frames: tuple[object, ...]) -> None:
    for frame in reversed(frames):
        stack.append(frame)


# Compiled callers are bound to the functions above. Interpreted ones are quicker with Python's own.
globals().update(_top=operator.itemgetter(-1), _drop=list.pop)


def _save_stack(stack: list[Frame]) -> list[list[Any]]:
    return [[step.name, seat, *args] for step, seat, args in stack]
