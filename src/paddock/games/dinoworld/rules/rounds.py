"""A round: two rolls, after each of which everyone works at their own pace."""

from typing import Final

from paddock.games.dinoworld.rules import acquisition
from paddock.games.dinoworld.rules.abilities import USE
from paddock.games.dinoworld.rules.acquisition import GROUP
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit import Args, Step, Stream, TurnEnd
from paddock.kit.extras import EVERYONE, NOBODY, audience_of

# More than any roll has dice, so that each die of each round has a key of its own.
KEYS_A_ROUND: Final = 8


def die_key(round_number: int, die: int) -> int:
    """The key of one die's luck. It is by round and die, so that two parks can meet the same rolls."""
    return round_number * KEYS_A_ROUND + die


class Roll(Step[Position]):
    """Rolls a die for each park level, for everyone. Rules W2, W5."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        state.round += 1
        state.guarding = False
        state.dice = _roll(state, state.rules.die, state.level)
        state.tell("roll", NOBODY, {"round": state.round, "dice": list(state.dice)})
        state.all_at_once(BEGIN)
        state.then(SECURITY_ROLL.frame(NOBODY))


class SecurityRoll(Step[Position]):
    """Shows the sheets, and rolls the security dice for everyone. Rules W22, W40."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        _show_sheets(state)
        state.guarding = True
        state.security_dice = _roll(state, state.rules.security_die, state.rules.parts.security_dice)
        state.tell("security-roll", NOBODY, {"round": state.round, "dice": list(state.security_dice)})
        state.all_at_once(BEGIN)
        state.then(END_ROUND.frame(NOBODY))


class Begin(Step[Position]):
    """Queues one seat's work after either roll. Rules W2, W39."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.guarding:
            state.then((GUARD, seat, state.security_dice), (FINISH, seat, ()))
        else:
            state.then((GROUP, seat, state.dice), (PATHS, seat, state.dice), (FINISH, seat, ()))


class Finish(TurnEnd[Position]):
    """Does nothing: it is where a table waits for the seat to confirm. Rule W39."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        pass


class EndRound(Step[Position]):
    """Ends the game if a park is out of room or closed; else the level may rise. Rules W15, W33, W34."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        _show_sheets(state)
        if any(sheet.out_of_room or sheet.is_closed for sheet in state.sheets):
            full = [number for number, sheet in enumerate(state.sheets) if sheet.out_of_room]
            closed = [number for number, sheet in enumerate(state.sheets) if sheet.is_closed]
            state.tell("end", NOBODY, {"out_of_room": full, "closed": closed})
            _tell_scores(state)
            return
        if state.level < state.rules.parts.top_level and _is_level_filled(state):
            state.level += 1
            state.tell("level", NOBODY, {"level": state.level})
        state.push(ROLL, NOBODY)


def _is_level_filled(state: Position) -> bool:
    """Whether anyone has a number in every box of the park's level."""
    boxes = [kind.index for kind in state.rules.parts.kinds if kind.level == state.level]
    return any(all(sheet.boxes[box] for box in boxes) for sheet in state.sheets)


def _roll(state: Position, stream: Stream, count: int) -> tuple[int, ...]:
    faces = range(state.rules.parts.faces)
    return tuple([state.chance.pick(stream, faces, die_key(state.round, die)) + 1 for die in range(count)])


def _tell_scores(state: Position) -> None:
    if state.events is None:
        return
    for seat, sheet in enumerate(state.sheets):
        score, start = sheet.score(), state.rules.starting_points[seat]
        facts = {
            "dinosaurs": sum([item.kind.fame for item in score.dinosaurs]),
            "attractions": sum([item.kind.fame for item in score.attractions]),
            "penalty": score.penalty,
            "total": start + score.total,
        }
        if start:
            facts["start"] = start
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
        "paths": now.paths.bit_count() - before.paths.bit_count(),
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
STEPS: Final = (ROLL, SECURITY_ROLL, BEGIN, FINISH, END_ROUND, *acquisition.STEPS, PATHS, USE, GUARD)
