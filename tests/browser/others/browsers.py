"""Starting Firefox and WebKit for Selenium, with the tests' own fonts and with nothing in motion."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser import fonts


def program(name):
    """Selenium would download a driver that it isn't given."""
    folders = [*os.get_exec_path(), str(Path(sys.prefix) / "geckodriver" / "bin")]
    path = shutil.which(name, path=os.pathsep.join(folders))
    assert path, f"{name} is missing. `scripts/test.py --all` installs it."
    return path


def variables_for(folder):
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    return os.environ | homes | {"FONTCONFIG_FILE": str(fonts.write_config(folder, fonts.WIDE))}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    # A page's process may read only the system's own font folders, and would draw every letter as a box.
    readable = [folder, *fonts.FOLDERS, *(path.resolve() for path in fonts.FOLDERS)]
    options.set_preference(
        "security.sandbox.content.read_path_whitelist", ",".join(f"{it}/" for it in readable)
    )
    service = webdriver.FirefoxService(program("geckodriver"), env=variables_for(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def virtual_screen():
    """Yields the name of an X display. Xvfb picks a free one, and prints its number when it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    settings = folder / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=false\n", encoding="utf-8")
    with virtual_screen() as display:
        # Without a graphics card, compositing takes most of the time.
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables_for(folder) | screen)
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


BROWSERS = {"firefox": firefox, "webkit": webkit}
