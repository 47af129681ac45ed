"""A round: two rolls, after each of which everyone works at their own pace."""

from typing import Final

from paddock.games.dinoworld.rules.abilities import USE
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit import Args, Step, TurnEnd
from paddock.kit.extras import EVERYONE, NOBODY, audience_of

# More than any roll has dice, so that each die of each round has a key of its own.
KEYS_A_ROUND: Final = 8


def die_key(round_number: int, die: int) -> int:
    """Luck is keyed by round and die, so that two parks can meet the same rolls."""
    return round_number * KEYS_A_ROUND + die


class Roll(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        state.round += 1
        state.guarding = False
        state.dice = _roll(state, security=False)
        state.tell("roll", NOBODY, {"round": state.round, "dice": list(state.dice)})
        state.push(SECURITY_ROLL, NOBODY)
        state.all_at_once(BEGIN)


class SecurityRoll(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        _show_sheets(state)
        state.guarding = True
        state.security_dice = _roll(state, security=True)
        state.tell("security-roll", NOBODY, {"round": state.round, "dice": list(state.security_dice)})
        state.push(END_ROUND, NOBODY)
        state.all_at_once(BEGIN)


class Begin(Step[Position]):
    """One seat's work after either roll."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        state.stack.append((FINISH, seat, ()))
        if state.guarding:
            state.stack.append((GUARD, seat, state.security_dice))
        else:
            state.stack += [(PATHS, seat, state.dice), (GROUP, seat, state.dice)]


class Finish(TurnEnd[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        """Nothing is left to do: this step is where a table waits for the seat to confirm."""


class EndRound(Step[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        _show_sheets(state)
        if any(sheet.out_of_room or sheet.is_closed for sheet in state.sheets):
            full = [number for number, sheet in enumerate(state.sheets) if sheet.out_of_room]
            closed = [number for number, sheet in enumerate(state.sheets) if sheet.is_closed]
            state.tell("end", NOBODY, {"out_of_room": full, "closed": closed})
            _tell_scores(state)
            return
        parts = state.rules.parts
        current = [kind.index for kind in parts.kinds if kind.level == state.level]
        if state.level < parts.top_level and any(all(s.boxes[box] for box in current) for s in state.sheets):
            state.level += 1
            state.tell("level", NOBODY, {"level": state.level})
        state.push(ROLL, NOBODY)


def _roll(state: Position, security: bool) -> tuple[int, ...]:
    rules = state.rules
    stream, count = (rules.security_die, rules.parts.security_dice) if security else (rules.die, state.level)
    faces = range(rules.parts.faces)
    return tuple([state.chance.pick(stream, faces, die_key(state.round, die)) + 1 for die in range(count)])


def _tell_scores(state: Position) -> None:
    if state.events is None:
        return
    for seat, sheet in enumerate(state.sheets):
        score = sheet.score()
        facts = {
            "dinosaurs": sum([item.kind.fame for item in score.dinosaurs]),
            "attractions": sum([item.kind.fame for item in score.attractions]),
            "penalty": score.penalty,
            "total": score.total,
        }
        state.tell("score", seat, facts)


def _show_sheets(state: Position) -> None:
    if state.events is not None and state.rules.players > 1:
        for seat, (before, now) in enumerate(zip(state.shown, state.sheets, strict=True)):
            _tell_rivals(state, seat, before, now)
    state.shown = tuple([sheet.copy() for sheet in state.sheets])


def _tell_rivals(state: Position, seat: int, before: Sheet, now: Sheet) -> None:
    old = len(before.items)
    news = {
        "items": [item.kind.id for item in now.items[old:]],
        "paths": (now.paths ^ before.paths).bit_count(),
        "escaped": [
            kind.id
            for (kind, _), had, has in zip(before.items, before.crosses, now.crosses, strict=False)
            if kind.is_pen and had < kind.limit <= has
        ],
    }
    if any(news.values()):
        state.tell("rival", seat, news, EVERYONE & ~audience_of(seat))


ROLL: Final = Roll("roll")
SECURITY_ROLL: Final = SecurityRoll("security-roll")
BEGIN: Final = Begin("begin")
FINISH: Final = Finish("finish")
END_ROUND: Final = EndRound("end-round")
STEPS: Final = (
    ROLL,
    SECURITY_ROLL,
    BEGIN,
    FINISH,
    END_ROUND,
    GROUP,
    PICK,
    ASSIGN,
    PEN,
    BUILD,
    LINE,
    PATHS,
    USE,
    GUARD,
)
