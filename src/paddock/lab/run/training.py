"""Plays a training's games on a pool, and keeps a journal from which a stopped one goes on."""

import json
import time
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from paddock.bots.training.course import Course
from paddock.bots.training.jobs import CRASH, Job, Sums, add
from paddock.bots.training.verdicts import Verdict
from paddock.lab.run.checkpoints import SAVE_SECONDS, Checkpoint, ctrl_c_held
from paddock.lab.run.crashes import named
from paddock.lab.run.pool import Halted, Pool
from paddock.support.errors import BadInput


class Results(NamedTuple):
    """Each job's own sums, so that they are added in the same order however the work was shared."""

    each: list[Sums]
    seconds: float

    @property
    def played(self) -> int:
        return len(self.each)


class TrainingWork(NamedTuple):
    job: Job
    players: tuple[str, tuple[str, ...]]

    def play(self, numbers: range) -> Results:
        began = time.perf_counter()
        each = [self._result(number) for number in numbers]
        return Results(each, time.perf_counter() - began)

    def _result(self, number: int) -> Sums:
        try:
            return self.job.play(number)
        except Exception as error:
            return {f"{CRASH}{named(error)}": 1.0}


class Training:
    """A course under way. It goes the same way each time, so its journal need only hold the sums."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.verdicts: list[Verdict] = []
        self.crashes = Counter[str]()
        self.stopped, self.was_interrupted = "", False
        self._players = course.setup.game, course.rivals
        self._journal: list[Sums] = []
        self._parts_done, self._games = 0, 0.0
        self._checkpoint: Checkpoint | None = None
        self._saved_at = time.monotonic()

    @property
    def games(self) -> int:
        """About how many have been played."""
        return min(round(self._games), self.course.all_games())

    def keep_a_journal(self, must_resume: bool) -> bool:
        """Takes up the journal of the same training, if it stopped. Whether there was one."""
        name = sha256(json.dumps(self.course).encode()).hexdigest()[:12]
        self._checkpoint = Checkpoint(f"train-{name}", *self._players)
        same = "game, box, options, --table, --games, --check-games, --rivals, --seed and --out"
        try:
            self._journal = self._checkpoint.read(
                lambda saved: [Sums(sums) for sums in saved["journal"]], same
            )
        except BadInput:
            if must_resume:
                raise
        return bool(self._journal)

    def play(self, pool: Pool, progress: Callable[[int], None] = lambda games: None) -> None:
        """Plays to the end, or until something stops it. `progress` may raise Halted."""
        try:
            for verdict in self.course.verdicts(lambda *asked: self._sums(pool, progress, *asked)):
                self.verdicts.append(verdict)
        except KeyboardInterrupt:
            self.stopped, self.was_interrupted = "Ctrl-C", True
        except Halted as cause:
            self.stopped = str(cause)
        self._save()

    def forget(self) -> None:
        """Deletes the journal. Call it once the weights are safe."""
        if self._checkpoint:
            self._checkpoint.delete()

    def _sums(
        self, pool: Pool, progress: Callable[[int], None], job: Job, numbers: range, games: float
    ) -> Sums:
        before = self._games
        if self._parts_done == len(self._journal):
            total: Sums = {}
            progress(self.games)
            for batch in pool.batches(TrainingWork(job, self._players), numbers):
                for sums in batch.each:
                    add(total, sums)
                self._games += games * batch.played / len(numbers)
                progress(self.games)
            self._journal.append(total)
            if time.monotonic() > self._saved_at + SAVE_SECONDS:
                self._save()
        total = self._journal[self._parts_done]
        self._parts_done, self._games = self._parts_done + 1, before + games
        self._note_crashes(total, len(numbers))
        return total

    def _note_crashes(self, sums: Sums, jobs: int) -> None:
        crashes = {key.removeprefix(CRASH): int(n) for key, n in sums.items() if key.startswith(CRASH)}
        self.crashes.update(crashes)
        if sum(crashes.values()) == jobs:
            raise Halted(f"games that crash, with {next(iter(crashes))}")

    def _save(self) -> None:
        if self._checkpoint:
            with ctrl_c_held():
                self._checkpoint.write({"journal": self._journal})
            self._saved_at = time.monotonic()
