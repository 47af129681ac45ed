"""A run of a match's games: their tally, and any spreadsheet and records."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from paddock.engine.game import Game
from paddock.lab.run.batches import Batch, Work
from paddock.lab.run.checkpoints import save_whole
from paddock.lab.run.crashes import Crash
from paddock.lab.run.pool import Pool
from paddock.lab.run.resumable import Resumable, name_of
from paddock.lab.run.rows import as_csv, header
from paddock.lab.stats.tally import Tally
from paddock.support.errors import BadInput
from paddock.support.files import writing


class Run(Resumable[Batch]):
    """Some games of a match, with their tally so far. `records` is a folder."""

    flags = "game, boxes, options, bots, --seed, --report, --csv and --records"

    def __init__(
        self,
        work: Work,
        games: int,
        csv: Path | None = None,
        is_resumable: bool = False,
        records: Path | None = None,
    ) -> None:
        played = [(match.game.identity(), match.bots, match.seed) for match in work.matches]
        files = [path and str(path.absolute()) for path in (csv, records)]
        super().__init__(work, games, work.matches[0].seed, [played, work.measuring, files], is_resumable)
        self.work = work
        self.csv = csv
        self.records = records
        self.tally = Tally.empty(len(work.matches))
        self._csv_bytes = 0
        # Other runs' records have other names, so that they can share a folder.
        self._records_name = f"{work.matches[0].setup.game}-{name_of(played)}"

    def play(self, pool: Pool, progress: Callable[[int], None] = lambda played: None) -> Tally:
        self.run(pool, progress)
        return self.tally

    @property
    def setups(self) -> list[Game]:
        return [match.game for match in self.work.matches]

    @property
    def played(self) -> int:
        return self.tally.played

    @property
    def crashes(self) -> list[Crash]:
        return self.tally.crashes

    def _begin(self) -> None:
        if self.csv and not self._csv_bytes:
            # Excel takes a file for UTF-8 only if it has this mark.
            self._write_rows("\ufeff" + as_csv([header(self.work.matches[0])]))

    def _take(self, batch: Batch) -> None:
        batch.tally.crashes = self._filed(batch.tally.crashes)
        if self.csv:
            self._write_rows(batch.csv)
        if self.records:
            for number, record in batch.records:
                save_whole(self.records / f"{self._records_name}-{number + 1:06}.json", record)
        self.tally.add(batch.tally)

    def _write_rows(self, text: str) -> None:
        """Appends to the CSV file, over any rows that came after the last checkpoint."""
        assert self.csv is not None
        with writing(self.csv), self.csv.open("r+b" if self._csv_bytes else "wb") as file:
            file.seek(self._csv_bytes)
            file.write(text.encode("utf-8", "replace"))
            self._csv_bytes = file.truncate()

    def _save(self) -> dict[str, Any]:
        return {"tally": self.tally.save(), "csv_bytes": self._csv_bytes}

    def _restore(self, saved: dict[str, Any]) -> None:
        self.tally, self._csv_bytes = Tally.restore(saved["tally"]), saved["csv_bytes"]

    def _check_resumed(self) -> None:
        super()._check_resumed()
        if self.csv and (self.csv.stat().st_size if self.csv.is_file() else 0) < self._csv_bytes:
            raise BadInput(f"--resume: {self.csv} has lost rows since the run stopped. Start the run again.")
        if self.records and len(list(self.records.glob(f"{self._records_name}-*.json"))) < self.tally.games:
            raise BadInput(f"--resume: {self.records} has lost records since then. Start the run again.")
