"""Writes GAME.png for each game: every drawing large, and at the sizes that it has on a real table."""

import argparse
import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from paddock.titles.registry import title_named, titles
from tools.contact_sheets.sheets import write_sheets


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.contact_sheets", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the sheets go")
    names = [title.name for title in titles()]
    parser.add_argument("--game", action="append", choices=names, help="default: every game")
    arguments = parser.parse_args()
    chosen = [title_named(name) for name in arguments.game or names]
    path = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        for sheet in write_sheets(browser, chosen, arguments.folder):
            print(sheet.path)


if __name__ == "__main__":
    main()
