"""Prints the taps and keys for each route through the editor. It needs Chromium, as the browser tests do."""

import argparse
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from playwright.sync_api import Browser, sync_playwright

from benchmarks.editor.copying import Copy, Route
from benchmarks.editor.hands import Hands
from benchmarks.load.servers import paddock_server

_UNGUIDED: Final = Route("Forms and menus", is_guided=False, effects="menus")
_ROUTES: Final = (
    Route("Guide and sentences", is_guided=True, effects="words"),
    Route("Guide and menus", is_guided=True, effects="menus"),
    Route("Pasted sheets, guide and sentences", is_guided=True, effects="words", pastes=True),
)


def _count(browser: Browser, source: Path, route: Route, copy: Copy, is_phone: bool) -> None:
    with TemporaryDirectory() as folder, paddock_server(Path(folder) / "paddock.db", source) as server:
        context = browser.new_context(
            base_url=server.await_port().url,
            viewport={"width": 390, "height": 664} if is_phone else {"width": 1366, "height": 650},
            is_mobile=is_phone,
            has_touch=is_phone,
            permissions=["clipboard-read", "clipboard-write"],
            reduced_motion="reduce",
        )
        hands = Hands(context.new_page())
        hands.page.goto("/")
        copy.enter(hands, route)
        context.close()
    taps, keys, scrolls = (hands.counts[name] for name in ("taps", "keys", "scrolls"))
    print(f"{route.label}: {taps} taps + {keys} keys = {taps + keys}, and {scrolls} scrolls", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.editor", description=__doc__)
    parser.add_argument("--before", type=Path, metavar="CHECKOUT", help="also count a commit with no guide")
    parser.add_argument("--phone", action="store_true", help="at 390x664, and not 1366x650")
    parser.add_argument("--routes", type=int, default=len(_ROUTES), help="count only the first so many")
    options = parser.parse_args()
    copy = Copy()
    print(f"{len(copy.entries)} components, with {copy.characters} characters of new names and numbers")
    runs = [(options.before.resolve(), _UNGUIDED)] if options.before else []
    runs += [(Path(__file__).parents[2], route) for route in _ROUTES[: options.routes]]
    with sync_playwright() as playwright:
        chromium = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        for checkout, route in runs:
            _count(browser, checkout / "src", route, copy, options.phone)


if __name__ == "__main__":
    main()
