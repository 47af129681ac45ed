"""Opening a page and tapping on it, in Chromium."""

import json
import os
import random
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final, NamedTuple

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.load.servers import LOOPBACK
from benchmarks.phone.network import SlowLink

SLOWDOWN: Final = 4
TOUCH_SECONDS: Final = 0.08
_WATCH: Final = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")


class Tap(NamedTuple):
    """Milliseconds from the touch to the first sign of it, and from the lift to what the tap does.

    Only a tap that makes a move has an answer from the server.
    """

    sign: float
    effect: float
    answer: float | None


@contextmanager
def phone() -> Iterator[BrowserContext]:
    path = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        context = browser.new_context(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
        context.set_default_timeout(300_000)
        yield context


def be(context: BrowserContext, key: str) -> None:
    context.add_cookies([{"name": "paddock_key", "value": key, "url": f"http://{LOOPBACK}"}])


def forget_files(context: BrowserContext) -> None:
    with closing(context.new_page()) as page:
        context.new_cdp_session(page).send("Network.clearBrowserCache")


@contextmanager
def visit(context: BrowserContext, link: SlowLink, path: str, ready: str) -> Iterator[tuple[Page, float]]:
    """A new tab, and the seconds that it took to draw an element that matches `ready`."""
    link.hang_up()
    with closing(context.new_page()) as page:
        page.add_init_script(f"window.readyWhen = {json.dumps(ready)}; {{ {_WATCH} }}")
        answer = page.goto(link.url + path)
        if not (answer and answer.ok):
            raise RuntimeError(f"This page did not open: {path}")
        page.wait_for_selector(ready, state="attached")
        page.wait_for_load_state("networkidle")
        yield page, page.evaluate("openedAt()") / 1000


def taps(page: Page, luck: random.Random, most: int) -> Iterator[Tap]:
    """Plays on with a phone's processor, until there is nothing to tap."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for _ in range(most):
        if not (point := page.evaluate("nextTap", luck.random())):
            return
        touched = time.time()
        for kind, points, delay in (("touchStart", [point], 0.0), ("touchEnd", [], TOUCH_SECONDS)):
            time.sleep(max(touched + delay - time.time(), 0))
            # The browser takes the lift only once it has seen to the touch, but a finger would not wait.
            event = {"type": kind, "touchPoints": points, "timestamp": touched + delay}
            devtools.send("Input.dispatchTouchEvent", event)
        yield Tap(*page.evaluate("tapTimes()"))
