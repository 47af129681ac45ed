import argparse
import gc
import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from benchmarks.load import kills, shared, steady
from benchmarks.load.servers import run
from benchmarks.load.stock import GAMES, spread, stock

TRIALS: Final = ("steady", "kills")
KILLED_TABLES: Final = 36
LIMITS: Final = (("tables", 3, 5000), ("rate", 10, 5000), ("seconds", 1, 600), ("kills", 1, 1000))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.load",
        description="The long trials of a real server on loopback, for Linux. scripts/bench.py has the rest.",
    )
    parser.add_argument("trials", nargs="*", help=f"any of {', '.join(TRIALS)} (default: all)")
    parser.add_argument("--tables", type=int, default=500, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--rate", type=float, default=400, help="moves a second (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=60, help="of steady load (default: %(default)s)")
    parser.add_argument("--kills", type=int, default=50, metavar="N", help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the stored games (default: %(default)s)")
    parser.add_argument("--db", metavar="URL", help="only measure a move's cost on this spare PostgreSQL")
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")
    options = parser.parse_args(arguments)
    for name, least, most in LIMITS:
        if not least <= getattr(options, name) <= most:
            parser.error(f"--{name} must be from {least} to {most}")
    for name in options.trials:
        if name not in TRIALS:
            parser.error(f"there is no trial {name!r}; there are {', '.join(TRIALS)}")
    if sys.platform != "linux":
        parser.error("this reads /proc, so it runs only on Linux")
    with TemporaryDirectory(prefix="paddock-load-") as folder:
        figures = run(measure(Path(folder), options))
    return 1 if figures.get("kills", {}).get("faults") else 0


async def measure(folder: Path, options: argparse.Namespace) -> dict[str, Any]:
    def say(lines: Iterable[str]) -> None:
        if not options.json:
            print(*lines, sep="\n", flush=True)

    wanted, figures = options.trials or (() if options.db else TRIALS), dict[str, Any]()
    mix = spread(
        list(GAMES), options.tables if "steady" in wanted or options.db else KILLED_TABLES, options.seed
    )
    # The client's own pauses to walk all those games would be charged to the server.
    gc.collect()
    gc.freeze()
    if "steady" in wanted:
        db = folder / "steady.db"
        figures["steady"] = await steady.steady(db, stock(db, mix), options.rate, options.seconds)
        say(steady.lines(figures["steady"]))
    if "kills" in wanted:
        figures["kills"] = await kills.kills(folder, mix[:KILLED_TABLES], options.kills, options.seed)
        say(kills.lines(figures["kills"]))
    if options.db:
        figures["shared"] = await shared.shared(folder, options.db, mix, options.seconds / 2)
        say(shared.lines(figures["shared"]))
    if options.json:
        print(json.dumps(figures, indent=2))
    return figures


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
