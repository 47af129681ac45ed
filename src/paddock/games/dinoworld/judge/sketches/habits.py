"""The rules of thumb by which a sketch of a park is played, as tables for one box."""

from functools import lru_cache
from pathlib import Path
from typing import Final

from paddock.games.dinoworld.judge.choices.numbers import frequencies
from paddock.games.dinoworld.judge.choices.shifting import turned
from paddock.games.dinoworld.judge.danger import escape_chance
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.groupings import Values, groupings
from paddock.kit.extras import Weights, fitted

# What an item does, as a number for speed.
PEN: Final = 0
ATTRACTION: Final = 1
DIE_SHIFTS: Final = 2
SECURITY_SHIFTS: Final = 3
LINE: Final = 4
EXTRA_PATHS: Final = 5
ROLES: Final = ("", "attraction", "shift-acquisition", "shift-security", "fill-line", "extra-path")


def fitted_habits(folder: Path, table: str) -> Weights:
    """The weights for a park `alone`, or for one `racing` a rival."""
    return fitted(folder, table, "habits.toml")


@lru_cache(maxsize=4096)
def options(faces: int, count: int, roll: int, may_shift: bool) -> list[tuple[Values, bool]]:
    """The values that a roll can give, and whether they need a shift. The roll's digits are its dice."""
    dice = tuple(sorted([roll // faces**die % faces + 1 for die in range(count)]))
    found = dict.fromkeys(groupings(dice), False)
    for die in dice if may_shift else ():
        for face in (die - 1, die + 1):
            if 1 <= face <= faces:
                found = dict.fromkeys(groupings(turned(dice, die, face)), True) | found
    return list(found.items())


class Habits:
    """The tables. Lists of kinds are by `Kind.index`; the panel's ends are 0, the top, and 1."""

    def __init__(self, parts: Components, weights: Weights) -> None:
        self.parts = parts
        self._weights = weights
        kinds = parts.kinds
        self.faces = parts.faces
        self.top_level = parts.top_level
        self.track = [0, *parts.breakout_track]
        self.sizes = [kind.size for kind in kinds]
        self.fames = [float(kind.fame) for kind in kinds]
        self.limits = [kind.limit for kind in kinds]
        self.levels = [kind.level for kind in kinds]
        self.roles = [ROLES.index(kind.ability) for kind in kinds]
        self.tools = [kind.index for kind in kinds if self.roles[kind.index] > ATTRACTION]

        panel = parts.panel
        self.ends = [parts.top_lines, parts.bottom_lines]
        # For each total: the species that it damages, its end of the panel, and its place from that end.
        self.lines = {t: (panel[t].index, n, end.index(t)) for n, end in enumerate(self.ends) for t in end}
        ways = parts.faces**parts.security_dice
        self.totals = [total for total in sorted(parts.odds) for _ in range(round(parts.odds[total] * ways))]

        self.pace = parts.top_level + weights["items a round"] * sum(self.sizes) / len(kinds)
        self.rent = weights["rent"]
        self.last_rent = weights["rent at the end"]
        self.winding = max(weights["rounds of winding down"], 0.1)
        self.rent_a_square = weights["rent a round behind"] / self.pace
        self.tool_worths = [weights.get(role, 0.0) for role in ROLES]
        self.die_shift = weights["cost of a die shift"]
        self.security_shift = weights["cost of a security shift"]
        self.ending = weights["ending"]
        self.second_number = weights["second new number"]
        self.guarding = weights["pens protected"]
        self.number_spent = weights["number spent"]
        self.level_worths = [
            weights["towards next level"] + weights["each level more"] * level
            for level in range(parts.top_level)
        ]
        self._gains = [self._gain(kind) for kind in kinds]
        self.best_kind = self._gains.index(max(self._gains))
        frequency = frequencies(parts.faces, parts.top_level)
        self.frequency = [frequency.get(value, 0.0) for value in range(parts.faces * parts.top_level + 1)]
        # For each value and kind, the worth each round of writing the one in the other's box.
        self.pairings = [[self._pairing(v, kind) for kind in kinds] for v in range(len(self.frequency))]
        self._worths: dict[tuple[int, int, int, int], list[float]] = {}
        self._runs = [[self._run(end[filled:]) for filled in range(len(end) + 1)] for end in self.ends]

    def worths(self, top: int, bottom: int, rounds: int, breakouts: int) -> list[float]:
        """What a copy of each kind is likely to score, with so many lines filled from either end."""
        key = (top, bottom, rounds, breakouts)
        found = self._worths.get(key)
        if found is None:
            parts, weights = self.parts, self._weights
            risks = [0.0] * len(self.sizes)
            for total in self.ends[0][top:] + self.ends[1][bottom:]:
                risks[self.lines[total][0]] += parts.odds[total]
            cost = weights["breakout"] * (self.track[breakouts + 1] - self.track[breakouts])
            cost += weights["breakout a round"] * rounds
            found = self._worths[key] = [
                fame - escape_chance(risk, rounds + 1, limit) * (weights["fame at risk"] * fame + cost)
                for fame, risk, limit in zip(self.fames, risks, self.limits, strict=True)
            ]
        return found

    def run(self, end: int, filled: int) -> tuple[float, list[float]]:
        """What the next line from an end does for later pens, and the risk that it takes from each kind."""
        return self._runs[end][filled]

    def _run(self, totals: list[int]) -> tuple[float, list[float]]:
        """Works out `run` for these lines. The first has a share in those that it leads to."""
        risks, later, shares = [0.0] * len(self.sizes), 0.0, 0.0
        for place, total in enumerate(totals):
            kind, share = self.lines[total][0], abs(self._weights["patience a line"]) ** place
            risks[kind] += share * self.parts.odds[total]
            later += share * self.parts.odds[total] * self.fames[kind] / self.limits[kind]
            shares += share
        shares = max(shares, 1.0)
        return self._weights["later pens protected"] * later / shares, [risk / shares for risk in risks]

    def _gain(self, kind: Kind) -> float:
        """What a later copy is worth, beyond its room."""
        if self.roles[kind.index] > ATTRACTION:
            return self._weights[f"later {kind.ability}"] * kind.limit - self.rent * kind.size
        safe = 1.0 if kind.is_pen else self._weights["later attraction"]
        return safe * kind.fame - self.rent * kind.size

    def _pairing(self, value: int, kind: Kind) -> float:
        weights, gain = self._weights, self._gains[kind.index]
        soon = frequencies(self.faces, kind.level).get(value, 0.0)
        often = self.frequency[value] + weights["sooner"] * soon
        if gain < 0:
            return gain * often * weights["later losses"]
        return gain * (often * weights["later gains"] + weights["box spent"])
