"""The weights of the table `numbers`, worked into tables for one box."""

from functools import lru_cache

from paddock.games.dinoworld.judge.sketches.dice import frequencies, offers, repeats
from paddock.games.dinoworld.judge.sketches.sketch import ATTRACTION, LINE, PEN, ROLES, Line, outline_of
from paddock.games.dinoworld.judge.weights import NUMBERS
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.kit.extras import Weights


class Habits:
    """The tables. Lists of kinds are by `Kind.index`, and lists of values by the value."""

    def __init__(self, parts: Components, weights: Weights) -> None:
        self.outline = outline = outline_of(parts)
        kinds, faces, top_level = parts.kinds, parts.faces, parts.top_level
        self.offers = [offers(faces, level) for level in range(1, top_level + 1)]

        # Rents follow the box, so that they suit one whose fame is on another scale.
        best = max(kinds, key=lambda kind: kind.fame / kind.size)
        best_fame, self.best_size = best.fame / best.size, best.size
        self.rent = weights["room"] * best_fame
        self.waste = weights["squares of waste"]
        self.pace = top_level + weights["items a round"] * sum([kind.size for kind in kinds]) / len(kinds)
        self.last_round = weights["last round"]
        self.ending_ahead = weights["ending in the lead"]

        self.line_rate = weights["lines a round"]
        self.line_rate_unnumbered = weights["lines a round unnumbered"]
        self.hits_stopped = weights["hits stopped a shift"]
        self.fame_at_risk = weights["fame at risk"]
        self.escape = weights["escape"]
        self.escape_a_round = weights["escape a round"]
        self.closing_escape = weights["closing escape a round"]
        self.closing = weights["closing a round"]
        self.pens_protected = weights["pens protected"]
        self.later_pens_protected = weights["later pens protected"]
        self.line_kinds = [kind for kind in kinds if outline.roles[kind.index] == LINE]

        self.use_worths = [weights.get(role, 0.0) for role in ROLES]
        self.die_shift = weights["cost of a die shift"]
        self.security_shift = weights["cost of a security shift"]

        # What a later copy of each kind gains beyond its room. One that would lose need not be taken.
        later_rent = weights["later room"] * best_fame
        self.gains = [max(self._later_worth(kind, weights) - later_rent * kind.size, 0.0) for kind in kinds]
        # The lines in the order in which they are likely to be filled.
        self.line_queue = [line for end in sorted(outline.ends, key=self._urgency) for line in end]

        values, frequency = range(faces * top_level + 1), frequencies(faces, top_level)
        self.frequency = [frequency.get(value, 0.0) for value in values]
        self.number_to_come = weights["number to come"]
        # A value that one die can give leaves the other dice free, and comes at the lower levels too.
        repeated = repeats(faces, top_level)
        self.often = [
            self.frequency[value]
            + weights["doubles"] * repeated.get(value, 0.0)
            + (weights["one die"] if value <= faces else 0.0)
            for value in values
        ]
        self.later_copies = weights["later copies"]
        self.early_lines = weights["lines from one die"]
        self.box_spent = weights["box spent"]
        common = weights["common number"]
        self.number_spent = [weights["number spent"] * max(often - common, 0.0) for often in self.often]
        self.towards_second = weights["towards level 2"]
        self.towards_later = weights["towards a later level"]
        self.whim = weights["whim"]

    def _later_worth(self, kind: Kind, weights: Weights) -> float:
        role = self.outline.roles[kind.index]
        if role == PEN:
            return float(kind.fame)
        return weights[f"later {kind.ability}"] * (kind.fame if role == ATTRACTION else kind.limit)

    def _urgency(self, end: list[Line]) -> float:
        """Lower for the end of the panel whose lines protect more."""
        return -sum([line.odds * line.kind.fame / line.kind.limit for line in end], 0.0) / max(len(end), 1)


def habits_for(parts: Components, weights: Weights) -> Habits:
    return _habits(parts, tuple([weights[name] for name in NUMBERS]))


@lru_cache(maxsize=32)
def _habits(parts: Components, weights: tuple[float, ...]) -> Habits:
    return Habits(parts, dict(zip(NUMBERS, weights, strict=True)))
