import argparse
import json
import sys

from benchmarks.contestants import games, peers
from benchmarks.report import as_text, machine, summarise
from benchmarks.timing import measure


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/bench.py",
        description="Measure each game's random play and clone beside OpenSpiel and Catanatron.",
    )
    parser.add_argument("--seconds", type=float, default=2, help="CPU time for each figure (default: 2)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    options = parser.parse_args()
    if not 0 < options.seconds <= 3600:
        parser.error("--seconds must be more than 0 and at most 3600")
    summary = summarise(measure([*games(), *peers()], options.seconds))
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
