"""Sums over games. They are whole numbers, so they don't depend on how the games were shared out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from operator import mul
from typing import Any, TypeAlias

from paddock.lab.run.crashes import Crash
from paddock.lab.run.matches import Match, Outcome
from paddock.lab.stats.quantities import contrasts, observe

# By key, each game's numbers.
_Rows: TypeAlias = defaultdict[str, list[Sequence[int]]]


@dataclass
class Sums:
    """Sums over games, by key. `counts` holds histograms.

    `moments` holds the games in which a key's first fraction applied, the sum of each of its numbers, and
    the sum of each product of two.
    """

    moments: dict[str, list[int]] = field(default_factory=dict)
    counts: dict[str, Counter[int]] = field(default_factory=dict)

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> Sums:
        sums = cls(saved["moments"])
        for key, counts in saved["counts"].items():
            sums.counts[key] = Counter({int(value): count for value, count in counts.items()})
        return sums

    def note(self, key: str, *games: Sequence[int]) -> None:
        """Add each game's numbers. Many games at once take far less time than one by one."""
        columns = list(zip(*games, strict=True))
        products = [sum(map(mul, a, b)) for a, b in combinations_with_replacement(columns, 2)]
        applied = sum(whole > 0 for whole in columns[1])
        self._add(key, [applied, *map(sum, columns), *products])

    def count(self, key: str, value: int) -> None:
        if key not in self.counts:
            self.counts[key] = Counter()
        self.counts[key][value] += 1

    def mean(self, key: str) -> float:
        return self.moments[key][1] / self.moments[key][2]

    def add(self, other: Sums) -> None:
        for key, sums in other.moments.items():
            self._add(key, sums)
        for key, counts in other.counts.items():
            self.counts.setdefault(key, Counter()).update(counts)

    def _add(self, key: str, sums: list[int]) -> None:
        known = self.moments.get(key)
        self.moments[key] = sums if known is None else [a + b for a, b in zip(known, sums, strict=True)]


@dataclass
class Tally:
    """The first `played` games of one match, or of two that meet the same luck, which `pairs` relates.

    `games` of them ended. A game that crashed in either match is left out of both.
    """

    sides: list[Sums]
    pairs: Sums = field(default_factory=Sums)
    played: int = 0
    games: int = 0
    crashes: list[Crash] = field(default_factory=list)

    @classmethod
    def empty(cls, matches: int) -> Tally:
        return cls([Sums() for _ in range(matches)])

    def note(self, matches: Sequence[Match], *games: Sequence[Outcome]) -> None:
        """Add some games, each with an outcome for every match."""
        self.games += len(games)
        sides: list[_Rows] = [defaultdict(list) for _ in matches]
        pairs: _Rows = defaultdict(list)
        for outcomes in games:
            observed = [dict(observe(*played)) for played in zip(matches, outcomes, strict=True)]
            for side, (match, outcome) in enumerate(zip(matches, outcomes, strict=True)):
                for key, numbers in (*observed[side].items(), *contrasts(match, outcome)):
                    sides[side][key].append(numbers)
                _count_scores(self.sides[side], match, outcome)
            if len(observed) == 2:
                old, new = observed
                for key in (key for key in new if key in old):
                    pairs[key].append((*new[key], *old[key]))
        for sums, rows in zip((*self.sides, self.pairs), (*sides, pairs), strict=True):
            for key, of_games in rows.items():
                sums.note(key, *of_games)

    def add(self, other: Tally) -> None:
        for ours, theirs in zip((*self.sides, self.pairs), (*other.sides, other.pairs), strict=True):
            ours.add(theirs)
        self.played += other.played
        self.games += other.games
        self.crashes += other.crashes

    def save(self) -> dict[str, Any]:
        sums = [vars(sums) for sums in (*self.sides, self.pairs)]
        return {"sums": sums, "played": self.played, "games": self.games, "crashes": self.crashes}

    @classmethod
    def restore(cls, saved: dict[str, Any]) -> Tally:
        *sides, pairs = map(Sums.restore, saved["sums"])
        crashes = [Crash(*crash) for crash in saved["crashes"]]
        return cls(sides, pairs, saved["played"], saved["games"], crashes)


def _count_scores(sums: Sums, match: Match, outcome: Outcome) -> None:
    for seat in range(len(match.bots)):
        sums.count(f"seat.{seat + 1}", outcome.scores[seat])
    if outcome.measured:
        sums.count("length", outcome.measured.length)
        for index, seat in enumerate(outcome.seats, 1):
            sums.count(f"score.{index}", outcome.scores[seat])
