"""Plays an experiment's deals: each once as it is, and once more for each gift that is still in doubt."""

from collections.abc import Iterator
from math import lcm
from time import perf_counter
from typing import Any, NamedTuple

from paddock.engine.game import Game
from paddock.lab.experiment.design import Design
from paddock.lab.experiment.effects import Ledger, Pair
from paddock.lab.run.crashes import Crash, crash_of, named
from paddock.lab.run.matches import Outcome, play
from paddock.lab.run.pool import Pool
from paddock.lab.run.resumable import Resumable
from paddock.lab.stats.quantities import win_shares


class Deal(NamedTuple):
    """The receiver's score without a gift, or that game's crash; and what came of each gift."""

    baseline: int | Crash
    gifts: dict[str, Pair | Crash | None]


class Deals(NamedTuple):
    each: list[Deal]
    seconds: float

    @property
    def played(self) -> int:
        return len(self.each)


class ExperimentWork(NamedTuple):
    design: Design

    @property
    def players(self) -> tuple[str, tuple[str, ...]]:
        return self.design.match.setup.game, self.design.match.bots

    def play(self, numbers: range) -> Deals:
        began = perf_counter()
        return Deals([self._deal(number) for number in numbers], perf_counter() - began)

    def _deal(self, number: int) -> Deal:
        design = self.design
        try:
            plain = play(design.match, number, False)
        except Exception as error:
            return Deal(crash_of(design.match, number, error), {})
        gifts = {key: self._pair(key, plain) for key in design.keys}
        return Deal(plain.scores[design.receiver(number)], gifts)

    def _pair(self, key: str, plain: Outcome) -> Pair | Crash | None:
        try:
            played = self.design.play_with(key, plain.number)
        except Exception as error:
            # No record can hold a gift, since it is outside the rules.
            cause = f"{named(error)}, with {key}: {error}"
            return Crash(plain.number, self.design.match.game.box.name, cause, "")
        if played is None:
            return None
        (given, moment), seat = played, self.design.receiver(plain.number)
        wins = win_shares(given)[0][seat] - win_shares(plain)[0][seat]
        return Pair(given.scores[seat] - plain.scores[seat], wins, moment)


class Experiment(Resumable[Deals]):
    """At most `games` deals of a design.

    Deals are taken one at a time and in order, and what workers played past a gift's stop is dropped. So
    the result is the same for any workers.
    """

    flags = "game, box, options, bots, --give, --at, --pay, --within and --seed"

    def __init__(self, design: Design, games: int, is_resumable: bool = False) -> None:
        match = design.match
        settings = ["experiment", match.game.identity(), match.bots, match.seed, *design[1:]]
        super().__init__(ExperimentWork(design), games, match.seed, settings, is_resumable)
        self.design = design
        self.ledger = Ledger(design.keys, lcm(*range(1, match.game.players + 1)), design.within)
        self._played = 0
        self._crashes: list[Crash] = []

    @property
    def setups(self) -> list[Game]:
        return [self.design.match.game]

    @property
    def played(self) -> int:
        return self._played

    @property
    def crashes(self) -> list[Crash]:
        return self._crashes

    @property
    def counts_wins(self) -> bool:
        """Whether wins say anything. A solo game may have no way to lose."""
        return self.design.match.game.players > 1 or any(
            arm.wins.squares for arm in self.ledger.arms.values()
        )

    def _batches(self, pool: Pool) -> Iterator[Deals]:
        while (keys := self.ledger.open_keys) and self._played < self.games:
            work = ExperimentWork(self.design._replace(keys=keys))
            for batch in pool.batches(work, range(self._played, self.games)):
                yield batch
                if self.ledger.open_keys != keys:
                    break

    def _take(self, batch: Deals) -> None:
        for deal in batch.each:
            keys = self.ledger.open_keys
            if not keys:
                return
            self._played += 1
            if isinstance(deal.baseline, Crash):
                # Visitors' crashes must not fill a server's disk with records.
                crash = deal.baseline if self._checkpoint else deal.baseline._replace(record="")
                self._crashes += self._filed([crash])
                continue
            pairs: dict[str, Pair | None] = {}
            for key in keys:
                if isinstance(result := deal.gifts[key], Crash):
                    self._crashes.append(result)
                else:
                    pairs[key] = result
            self.ledger.note(deal.baseline, pairs)

    def _save(self) -> dict[str, Any]:
        return {"ledger": self.ledger.save(), "played": self._played, "crashes": list(self._crashes)}

    def _restore(self, saved: dict[str, Any]) -> None:
        self.ledger.restore(saved["ledger"])
        self._played, self._crashes = saved["played"], [Crash(*crash) for crash in saved["crashes"]]
