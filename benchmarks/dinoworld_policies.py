"""Ways to play Welcome to DinoWorld that a balanced sheet should not reward."""

from functools import cache
from typing import Any, ClassVar, Final

import paddock
from benchmarks.policies import Policy
from paddock.engine.state import State
from paddock.games.dinoworld.judge import JUDGE
from paddock.games.dinoworld.judge.choices.shifting import turned
from paddock.games.dinoworld.judge.sketches.dice import frequencies
from paddock.games.dinoworld.rules.acquisition import ASSIGN, GROUP, PICK
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.groupings import Values, legal_groupings
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.titles.judge import Judge

# Weights of the table `numbers`, and the values that they take instead.
Changes = tuple[tuple[str, float], ...]

# Each ability, and the weights by which the judge looks forward to it.
ABILITIES: Final = {
    "shift-acquisition": ("shift-acquisition", "later shift-acquisition"),
    "fill-line": (
        *("pens protected", "later pens protected", "later fill-line", "lines from one die"),
        *("lines a round", "lines a round unnumbered"),
    ),
    "extra-path": ("extra-path", "later extra-path"),
    "shift-security": ("shift-security", "later shift-security", "hits stopped a shift"),
}


def _position(state: State) -> Position:
    assert isinstance(state, Position)
    return state


@cache
def _judge(game: DinoWorld, changes: Changes) -> Judge:
    tables = JUDGE.tables_for(game)
    tables["numbers"].update(changes)
    return JUDGE.judge(game, tables)


def _ability_of(state: Position, seat: int, action: int) -> str:
    rules = state.rules
    if action in rules.shifts:
        return "shift-security" if state.frames(seat)[-1][0] is GUARD else "shift-acquisition"
    if action in (rules.line_top, rules.line_bottom):
        return "fill-line"
    return "extra-path" if action in rules.laid and rules.laid[action][2] else ""


class Denied(Policy):
    """Never uses one ability. Unless it is warned, it goes on drawing the building and counting on it."""

    ability: ClassVar = "shift-acquisition"
    is_warned: ClassVar = False

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        return [a for a in actions if _ability_of(_position(sample), seat, a) != self.ability]

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        changes = tuple((weight, 0.0) for weight in ABILITIES[self.ability] if self.is_warned)
        return _judge(_position(sample).rules, changes).rate(sample, seat, actions)


class Random(Denied):
    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        return [0.0] * len(actions)


class Careless(Denied):
    """Draws as well as `normal`, but groups and assigns at random."""

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        if sample.frames(seat)[-1][0] in (GROUP, ASSIGN):
            return [0.0] * len(actions)
        return super().rate(sample, seat, actions)


class EndsWhenAhead(Policy):
    """Takes a number that has no room whenever it began the round in the lead."""

    ahead: ClassVar[Changes] = (("last round", 1000.0),)
    behind: ClassVar[Changes] = ()

    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        state = _position(sample)
        scores = [sheet.score().total for sheet in state.shown]
        is_ahead = scores.pop(seat) > max(scores, default=0)
        return _judge(state.rules, self.ahead if is_ahead else self.behind).rate(state, seat, actions)


class FillsWhenAhead(EndsWhenAhead):
    """While it leads it also spends room freely, to bring that end nearer."""

    ahead = (*EndsWhenAhead.ahead, ("room", 0.0))


class Races(FillsWhenAhead):
    """Spends room freely from the start, to get that lead."""

    behind = (("room", 0.0),)


class ClosesWhenAhead(EndsWhenAhead):
    """While it leads it also has no fear of the game's ending by its own third breakout."""

    ahead = (*EndsWhenAhead.ahead, ("closing a round", 0.0), ("closing escape a round", 0.0))


class AlwaysTakes(Policy):
    """Gives one item the commonest number that it can, and takes all the copies that fit, even by a shift."""

    item: ClassVar[str]

    def allowed(self, sample: State, seat: int, actions: list[int]) -> list[int]:
        state = _position(sample)
        rules, sheet, (step, _, args) = state.rules, state.sheets[seat], state.frames(seat)[-1]
        kind = rules.parts.by_id[self.item]
        if step not in (GROUP, PICK, ASSIGN) or kind.level > state.level or not sheet.fits(kind):
            return actions
        if step is ASSIGN:
            return [action for action in actions if action == rules.assign + kind.index]
        number, frequency = sheet.boxes[kind.index], frequencies(rules.parts.faces, rules.parts.top_level)

        def worth(values: Values) -> float:
            if number:
                return values.count(number)
            return max((frequency[value] for value in values if value not in sheet.boxes), default=0.0)

        def reach(action: int) -> float:
            if step is PICK:
                return worth((action - rules.pick,))
            if action in rules.taken:
                return worth(rules.taken[action])
            # A shift must do better than a grouping without it.
            dice = turned(args, *rules.shifts[action])
            return max(map(worth, legal_groupings(state, seat, dice))) - 1e-6

        reaches = {action: reach(action) for action in actions}
        best = max(reaches.values())
        return [action for action in actions if reaches[action] == best] if best > 0 else actions


def _variant(base: type[Policy], name: str, **settings: Any) -> type[Policy]:
    """A worker finds a bot by its name in this module."""
    made = globals()[name] = type(name, (base,), {"__module__": __name__, **settings})
    return made


DENIED: Final = {
    (ability, is_warned): _variant(Denied, f"{prefix}-{ability}", ability=ability, is_warned=is_warned)
    for ability in ABILITIES
    for is_warned, prefix in ((True, "warned-of"), (False, "denied"))
}
_SHEET: Final = paddock.load("dinoworld").box.parts
ALWAYS: Final = {
    item: _variant(AlwaysTakes, f"always-{item}", item=item)
    for item in (*_SHEET.dinosaurs, *_SHEET.buildings)
}
