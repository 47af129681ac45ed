import argparse
import json
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks.contestants import games, peers
from benchmarks.other_build import entries_on
from benchmarks.report import as_text, machine, summarise
from benchmarks.timing import enter, measure, settle


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench.py",
        description="Measure each game's random play and clone beside OpenSpiel and Catanatron.",
    )
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each figure (default: 2)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument("--against", metavar="COMMIT", help="also measure that commit, and compare")
    # scripts/bench.py passes these.
    for flag in ("--build", "--other-checkout", "--other-build"):
        parser.add_argument(flag, type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not 0 < options.seconds <= 3600:
        parser.error("--seconds must be more than 0 and at most 3600")
    with ExitStack() as stack:
        entries = [enter(game) for game in games()]
        if options.build:
            entries += stack.enter_context(entries_on(options.build))
        if other := options.other_checkout:
            for build in filter(None, [other / "src", options.other_build]):
                entries += stack.enter_context(entries_on(build, other, options.against))
        entries += map(enter, peers())
        settle()
        summary = summarise(measure(entries, options.seconds))
    if options.json:
        print(json.dumps({"machine": machine(), **summary}, indent=2))
    else:
        print(", ".join(f"{key} {value}" for key, value in machine().items()))
        print(as_text(summary))


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
