"""Plays any run of numbered games to its end, or to Ctrl-C, and keeps enough on disk to take it up again."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from typing import Any, Final, Generic

from paddock.engine.game import Game
from paddock.lab.run.checkpoints import SAVE_SECONDS, Checkpoint, ctrl_c_held, lab_folder, save_whole
from paddock.lab.run.crashes import Crash
from paddock.lab.run.pool import Batch, Halted, Playable, Pool
from paddock.support.errors import BadInput

MOST_CRASHES: Final = 100


def name_of(settings: object) -> str:
    """A short name that differs where the settings do."""
    return sha256(json.dumps(settings).encode()).hexdigest()[:12]


class Resumable(ABC, Generic[Batch]):
    """Some games of one piece of work. A subclass sums its batches, which come in order.

    `settings` are all that a run must share with one that it takes up. `stopped` says why it ended early.
    """

    # The flags that set those, for a message.
    flags: str

    def __init__(
        self, work: Playable[Batch], games: int, seed: int, settings: object, is_resumable: bool
    ) -> None:
        self.games = games
        self.seed = seed
        self.stopped = ""
        self.was_interrupted = False
        self._playable = work
        self._name = name_of(settings)
        self._checkpoint = Checkpoint(f"run-{self._name}", *work.players) if is_resumable else None

    def resume(self) -> None:
        assert self._checkpoint is not None
        afresh = self._save()
        try:
            self._checkpoint.read(self._restore, self.flags)
            self._check_resumed()
        except BadInput:
            self._restore(afresh)
            raise

    def run(self, pool: Pool, progress: Callable[[int], None]) -> None:
        most_crashes = len(self.crashes) + MOST_CRASHES
        saved_at = time.monotonic()
        try:
            progress(self.played)
            # A pool that refuses the work does so here, before any file is replaced.
            batches = self._batches(pool)
            self._begin()
            for batch in batches:
                with ctrl_c_held():
                    self._take(batch)
                    if time.monotonic() > saved_at + SAVE_SECONDS:
                        self.save_checkpoint()
                        saved_at = time.monotonic()
                progress(self.played)
                if len(self.crashes) >= most_crashes and self.played < self.games:
                    self.stopped = f"{len(self.crashes)} games crashed"
                    break
        except KeyboardInterrupt:
            self.stopped, self.was_interrupted = "Ctrl-C", True
        except Halted as cause:
            self.stopped = str(cause)
        if self.stopped or (self._checkpoint and self._checkpoint.path.exists()):
            with ctrl_c_held():
                self.save_checkpoint()

    def save_checkpoint(self) -> None:
        if self._checkpoint:
            self._checkpoint.write(self._save())

    def delete_checkpoint(self) -> None:
        """Deletes the checkpoint. Call it once the results are safe."""
        if self._checkpoint:
            self._checkpoint.delete()

    def _filed(self, crashes: Sequence[Crash]) -> list[Crash]:
        """A batch's crashes, with each record written to a file and replaced by its path."""
        filed = []
        for count, crash in enumerate(crashes, len(self.crashes) + 1):
            path = lab_folder() / f"crash-{self._name}-{count}.json"
            if crash.record:
                save_whole(path, crash.record)
            filed.append(crash._replace(record=str(path)) if crash.record else crash)
        return filed

    # What a kind of run supplies

    @property
    @abstractmethod
    def setups(self) -> list[Game]:
        """The game that is played, or those that are compared."""

    @property
    @abstractmethod
    def played(self) -> int:
        """How many games have been taken, crashed ones included."""

    @property
    @abstractmethod
    def crashes(self) -> list[Crash]: ...

    @abstractmethod
    def _take(self, batch: Batch) -> None: ...

    @abstractmethod
    def _save(self) -> dict[str, Any]:
        """The sums so far, as JSON data."""

    @abstractmethod
    def _restore(self, saved: dict[str, Any]) -> None: ...

    def _check_resumed(self) -> None:
        """Raises BadInput if the run that was restored can't go on."""
        if self.played > self.games:
            raise BadInput(f"--resume: that run has already played {self.played} games, more than --games.")

    def _batches(self, pool: Pool) -> Iterator[Batch]:
        """The batches that are still to come. Each is taken before the next is asked for."""
        return pool.batches(self._playable, range(self.played, self.games))

    def _begin(self) -> None:
        """Starts any files, once the pool has accepted the work."""
