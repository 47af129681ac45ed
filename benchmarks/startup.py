"""Measures how much longer `paddock --help` takes than a Python that does nothing."""

import subprocess
import sys
from statistics import median
from time import perf_counter
from typing import Final

MOST_SECONDS: Final = 0.3
ROUNDS: Final = 15


def seconds(*arguments: str) -> float:
    began = perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - began


def main() -> int:
    rounds = [(seconds("-c", "pass"), seconds("-m", "paddock", "--help")) for _ in range(ROUNDS)]
    more = median(ours - bare for bare, ours in rounds)
    print(
        f"paddock --help takes {more:.3f} s more than a bare Python ({median(b for b, _ in rounds):.3f} s). "
        f"Target: under {MOST_SECONDS} s"
    )
    return 0 if more < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
