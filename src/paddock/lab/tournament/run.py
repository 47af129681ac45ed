"""A tournament as it is played."""

from typing import Any

from paddock.engine.game import Game
from paddock.lab.run.crashes import Crash
from paddock.lab.run.resumable import Resumable
from paddock.lab.tournament.schedule import Games, Merit, Schedule
from paddock.lab.tournament.standings import Finish, Standings


class Tournament(Resumable[Games]):
    """At least so many games, in whole deals. A deal counts once it is complete, and only if none crashed."""

    flags = "game, box, options, bots and --seed"

    def __init__(self, schedule: Schedule, games: int) -> None:
        settings = ["tournament", schedule.game.identity(), schedule.bots, schedule.seed]
        to_complete = -games % schedule.games_a_deal
        super().__init__(schedule, games + to_complete, schedule.seed, settings, is_resumable=True)
        self.schedule = schedule
        self.standings = Standings.empty(len(schedule.bots))
        self._played = 0
        self._crashes: list[Crash] = []
        # The games of the deal that is under way.
        self._deal: list[list[Merit] | None] = []

    @property
    def counted(self) -> int:
        """How many games the standings rest on."""
        return self.standings.deals * self.schedule.games_a_deal

    @property
    def setups(self) -> list[Game]:
        return [self.schedule.game]

    @property
    def played(self) -> int:
        return self._played

    @property
    def crashes(self) -> list[Crash]:
        return self._crashes

    def _take(self, batch: Games) -> None:
        self._crashes += self._filed(batch.crashes)
        for merits in batch.merits:
            self._deal.append(merits)
            self._played += 1
            if len(self._deal) == self.schedule.games_a_deal:
                self._count_deal()
                self._deal = []

    def _count_deal(self) -> None:
        finishes: list[Finish] = []
        for number, merits in enumerate(self._deal, self._played - len(self._deal)):
            if merits is None:
                return
            finishes.append(list(zip(self.schedule.seated(number), merits, strict=True)))
        if self.schedule.game.sitters == 1:
            finishes = [[alone for (alone,) in finishes]]
        self.standings.add_deal(finishes)

    def _save(self) -> dict[str, Any]:
        progress = {"played": self._played, "crashes": list(self._crashes), "deal": list(self._deal)}
        return progress | {"standings": self.standings.save()}

    def _restore(self, saved: dict[str, Any]) -> None:
        self._played, self._deal = saved["played"], saved["deal"]
        self._crashes = [Crash(*crash) for crash in saved["crashes"]]
        self.standings = Standings.restore(saved["standings"])
