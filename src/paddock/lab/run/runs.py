"""Plays a run to its end, or to Ctrl-C, and keeps enough on disk to take it up again."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Final

from paddock.lab.run.batches import Batch, Work
from paddock.lab.run.checkpoints import SAVE_SECONDS, Checkpoint, ctrl_c_held, lab_folder, save_whole
from paddock.lab.run.crashes import Crash
from paddock.lab.run.pool import Halted, Pool
from paddock.lab.run.rows import as_csv, header
from paddock.lab.stats.tally import Tally
from paddock.support.errors import BadInput
from paddock.support.files import writing

MOST_CRASHES: Final = 100


@dataclass
class Run:
    """Some games of a match, with their tally so far. `stopped` says why it ended early."""

    work: Work
    games: int
    csv: Path | None = None
    is_resumable: bool = False
    stopped: str = ""
    was_interrupted: bool = False

    def __post_init__(self) -> None:
        self.tally = Tally.empty(len(self.work.matches))
        self._csv_bytes = 0
        games = [(match.game.identity(), match.bots, match.seed) for match in self.work.matches]
        settings = [games, self.work.measuring, self.csv and str(self.csv.absolute())]
        self._name = sha256(json.dumps(settings).encode()).hexdigest()[:12]
        self._checkpoint = Checkpoint(f"run-{self._name}", *self.work.players) if self.is_resumable else None

    def resume(self) -> None:
        assert self._checkpoint is not None
        tally, csv_bytes = self._checkpoint.read(
            lambda saved: (Tally.restore(saved["tally"]), saved["csv_bytes"]),
            "game, boxes, options, bots, --seed, --report and --csv",
        )
        if tally.played > self.games:
            raise BadInput(f"--resume: that run has already played {tally.played} games, more than --games.")
        if self.csv and (self.csv.stat().st_size if self.csv.is_file() else 0) < csv_bytes:
            raise BadInput(f"--resume: {self.csv} has lost rows since the run stopped. Start the run again.")
        self.tally, self._csv_bytes = tally, csv_bytes

    def play(self, pool: Pool, progress: Callable[[int], None] = lambda played: None) -> Tally:
        most_crashes = len(self.tally.crashes) + MOST_CRASHES
        saved_at = time.monotonic()
        try:
            progress(self.tally.played)
            # A pool that refuses the work does so here, before any file is replaced.
            batches = pool.batches(self.work, range(self.tally.played, self.games))
            if self.csv and not self._csv_bytes:
                # Excel takes a file for UTF-8 only if it has this mark.
                self._write_rows("\ufeff" + as_csv([header(self.work.matches[0])]))
            for batch in batches:
                with ctrl_c_held():
                    self._take(batch)
                    if time.monotonic() > saved_at + SAVE_SECONDS:
                        self.save_checkpoint()
                        saved_at = time.monotonic()
                progress(self.tally.played)
                if len(self.tally.crashes) >= most_crashes and self.tally.played < self.games:
                    self.stopped = f"{len(self.tally.crashes)} games crashed"
                    break
        except KeyboardInterrupt:
            self.stopped, self.was_interrupted = "Ctrl-C", True
        except Halted as cause:
            self.stopped = str(cause)
        if self.stopped or (self._checkpoint and self._checkpoint.path.exists()):
            with ctrl_c_held():
                self.save_checkpoint()
        return self.tally

    def delete_checkpoint(self) -> None:
        """Deletes the checkpoint. Call it once the results are safe."""
        if self._checkpoint:
            self._checkpoint.delete()

    def _take(self, batch: Batch) -> None:
        batch.tally.crashes = [self._save_record(crash, at) for at, crash in enumerate(batch.tally.crashes)]
        if self.csv:
            self._write_rows(batch.csv)
        self.tally.add(batch.tally)

    def _save_record(self, crash: Crash, at: int) -> Crash:
        if not crash.record:
            return crash
        path = lab_folder() / f"crash-{self._name}-{len(self.tally.crashes) + at + 1}.json"
        save_whole(path, crash.record)
        return crash._replace(record=str(path))

    def _write_rows(self, text: str) -> None:
        """Appends to the CSV file, over any rows that came after the last checkpoint."""
        assert self.csv is not None
        with writing(self.csv), self.csv.open("r+b" if self._csv_bytes else "wb") as file:
            file.seek(self._csv_bytes)
            file.write(text.encode("utf-8", "replace"))
            self._csv_bytes = file.truncate()

    def save_checkpoint(self) -> None:
        if self._checkpoint:
            self._checkpoint.write({"tally": self.tally.save(), "csv_bytes": self._csv_bytes})
