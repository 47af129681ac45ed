"""Draws the icons of the installed app from the logo: `python -m tools.app_icons`."""

import os
import re
import shutil
from pathlib import Path
from typing import Final

from playwright.sync_api import sync_playwright

STATIC: Final = Path(__file__).parents[1] / "src" / "paddock" / "web" / "static"


def drawings() -> dict[str, tuple[int, str]]:
    """Each icon's size and SVG."""
    logo = (STATIC / "logo.svg").read_text(encoding="utf-8")
    [ground] = re.findall(r"<rect[^>]*>", logo)
    # Phones cut their own shape out of these, so the ground has no corners and the fence has a margin.
    whole_ground = ground.replace('width="32" height="32" rx="8"', 'x="-6" y="-6" width="44" height="44"')
    square = logo.replace(ground, whole_ground)
    return {
        "192": (192, logo),
        "512": (512, logo),
        "maskable": (512, square.replace("0 0 32 32", "-5 -4.5 42 42")),
        "apple": (180, square.replace("0 0 32 32", "-1 -0.5 34 34")),
        # Android's status bar shows only its outline.
        "badge": (96, logo.replace(ground, "").replace("0 0 32 32", "3 3.5 26 26")),
    }


def main() -> None:
    path = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        for name, (size, svg) in drawings().items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{svg}")
            page.screenshot(path=STATIC / "icons" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
