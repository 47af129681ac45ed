import argparse
import json
import pkgutil
import sys
from dataclasses import asdict
from importlib import import_module
from pathlib import Path

from benchmarks import sections
from benchmarks.frame import Checkout, Run
from benchmarks.report import as_text, machine

SECTIONS = [module.name for module in pkgutil.iter_modules(sections.__path__)]


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/bench.py", description="Time Paddock beside its peers, and beside another commit."
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; default: all")
    parser.add_argument("--against", metavar="COMMIT", help="also measure that commit, and compare")
    parser.add_argument("--seconds", type=float, default=1, help="time for each figure (default: 1)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    # scripts/bench.py passes these.
    for flag in ("--build", "--other-checkout", "--other-build"):
        parser.add_argument(flag, type=lambda path: Path(path).resolve(strict=True), help=argparse.SUPPRESS)
    options = parser.parse_intermixed_args()
    if not 0 < options.seconds <= 3600:
        parser.error("--seconds must be more than 0 and at most 3600")
    for name in options.sections:
        if name not in SECTIONS:
            parser.error(f"there is no section {name!r}; choose from {', '.join(SECTIONS)}")
    return options


def main() -> None:
    options = _options()
    other = Checkout(options.other_checkout, options.other_build) if options.other_checkout else None
    run = Run(Checkout(Path(__file__).parent.parent, options.build), other, options.seconds)
    measured = (
        (name, list(import_module(f"{sections.__name__}.{name}").measure(run)))
        for name in options.sections or SECTIONS
    )
    if options.json:
        found = {name: list(map(asdict, rows)) for name, rows in measured}
        print(json.dumps({"machine": machine(), "against": options.against, "sections": found}, indent=2))
        return
    print(", ".join(f"{key} {value}" for key, value in machine().items()))
    print("A ratio above 1 means that the working tree is the quicker.")
    for name, rows in measured:
        print(f"\n{as_text(name, rows, options.against)}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
