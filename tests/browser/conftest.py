import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import fonts
from tests.browser.driving import DESKTOP, MADE_UP_HOST

CHROMIUM = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
# Each context has a window, whose unseen toolbar and spare process would be most of the context's cost.
UNUSED_FEATURES = [
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
]
# The limit only keeps a broken test from hanging, so it allows for a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def font():
    """The system's font. What fits in a wide one fits in most."""
    return fonts.WIDE


@pytest.fixture(scope="session")
def unused_features():
    """The flag that turns them off. Chromium heeds only the last such flag, so it repeats Playwright's."""
    with sync_playwright() as playwright:
        plain = playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-proxy-server"])
        command = plain.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    playwrights = re.findall(r"--disable-features=(\S+)", command)
    return f"--disable-features={','.join([*playwrights, *UNUSED_FEATURES])}"


@pytest.fixture(scope="module")
def browser(font, unused_features, tmp_path_factory):
    variables = os.environ | {
        "FONTCONFIG_FILE": str(fonts.write_config(tmp_path_factory.mktemp("fonts"), font))
    }
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {MADE_UP_HOST} 127.0.0.1"
        yield playwright.chromium.launch(
            executable_path=CHROMIUM, args=[rules, "--no-proxy-server", unused_features], env=variables
        )


@pytest.fixture
def open_page(browser, url):
    """Opens the home page in a browser context of its own. Any script or policy error fails the test."""
    contexts, errors = [], []

    def note(message):
        # A page whose socket fails asks whether the server is up, and Chromium logs each "no".
        if message.location["url"].endswith("/health"):
            return
        if message.type == "error" and not re.search("WebSocket connection|status of 422", message.text):
            errors.append(message.text)

    def open_page(size=DESKTOP, **options):
        contexts.append(browser.new_context(**{"base_url": url, "reduced_motion": "reduce"} | size | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", note)
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
