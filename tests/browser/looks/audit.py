"""Looking at a page at many sizes, as a player would. What counts as a fault is in fit.js.

PADDOCK_FIT_SEED=7 draws other sizes, plays other games, and tries every combination, which takes far longer.
PADDOCK_FIT_SIZES=390x664,1366x650 looks at every position in just those sizes.
"""

import math
import os
import random
import re
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

SCRIPT = "\n".join(
    Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("fit.js", "touch.js")
)
SEED = int(os.environ.get("PADDOCK_FIT_SEED", "1"))
ASKED = [
    tuple(map(int, size.split("x"))) for size in os.environ.get("PADDOCK_FIT_SIZES", "").split(",") if size
]
SMALLEST, TABLET, LAPTOP = (360, 560), (820, 1100), (1366, 650)
# Small and large take turns, so that any few in a row are unlike each other.
FIXED = [
    *(SMALLEST, LAPTOP, (560, 360), TABLET, (390, 664), (2560, 1300)),
    *((740, 360), (1024, 700), (1300, 2560), (1440, 900)),
]
PHONE_SIDE, TABLET_SIDE = 500, 1200
# Resize observers run after a frame's callbacks, so what they change shows in the next frame.
LOOK = """async ({ isTouched, isPhone }) => {
  styleForTouch(isTouched);
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return misfits(isPhone);
}"""
PARTICULARS = re.compile(r' "[^"]*"|target="[^"]*"|[\d.]+( px|x\d+)')
CLOSED_TABS = "[data-tab]:not([aria-pressed=true]):visible"


def drawn_size(luck):
    """A size between the smallest and the largest, either way up. Small ones, being harder, are likelier."""

    def between(least, most):
        return round(math.exp(luck.uniform(math.log(least), math.log(most))))

    short = between(360, 1300)
    long = between(max(560, short), min(2560, short * 2.4))
    return luck.choice([(short, long), (long, short)])


def sizes_for(name):
    """The fixed sizes over and over, with a drawn one after every second."""
    luck = random.Random(f"{SEED} {name}")
    fixed = cycle(FIXED)
    while True:
        yield from (next(fixed), next(fixed), drawn_size(luck))


class Audit:
    """Gathers the faults of one page as it goes from position to position."""

    def __init__(self, page, name):
        self.page = page
        self.sizes = sizes_for(name)
        # Where each fault was first seen.
        self.faults = {}

    def look(self, position, count, first=(), opens_tabs=False):
        """Looks at the page in the sizes `first`, and then in the next `count` sizes."""
        self.look_in(ASKED or [*first, *islice(self.sizes, count)], position, opens_tabs)

    def look_in(self, sizes, position, opens_tabs=False):
        self.page.evaluate(f"() => {{ {SCRIPT} }}")
        for size in sizes:
            self.resize(*size)
            self.note(size, position)
            if opens_tabs:
                self.open_tabs(size, position)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def note(self, size, position):
        device = {"isTouched": max(size) < TABLET_SIDE, "isPhone": min(size) <= PHONE_SIDE}
        for fault in self.page.evaluate(LOOK, device):
            self.faults.setdefault(fault, f"{size[0]}x{size[1]} {position}")

    def open_tabs(self, size, position):
        first = self.page.query_selector("[data-tab][aria-pressed=true]")
        for tab in self.page.query_selector_all(CLOSED_TABS):
            tab.dispatch_event("click")
            self.note(size, f"{position}, tab {tab.get_attribute('data-tab')}")
        if first:
            first.dispatch_event("click")

    def report(self):
        """A line for each fault, which also stands for those that differ only in words and numbers."""
        alike = defaultdict(list)
        for fault, where in self.faults.items():
            alike[PARTICULARS.sub("", fault)].append(f"{where}: {fault}")
        return [first + f" (and {len(rest)} like it)" * bool(rest) for first, *rest in alike.values()]
