"""Measures a game's drawings on a table in mid-game, and lays them out in Chromium."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median, mode
from tempfile import TemporaryDirectory
from typing import Final, TypedDict
from xml.etree import ElementTree

from jinja2 import Template
from playwright.sync_api import Browser, Page, ViewportSize

import paddock
from benchmarks.load.servers import paddock_server
from paddock.boxes.loading import find_box
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.engine.steps import NOBODY
from paddock.engine.undo import SET_UP, DraftedGame, Move
from paddock.tables.model.seats import Seat, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.titles.title import Title

HERE: Final = Path(__file__).parent
DESKTOP: Final = ViewportSize(width=1440, height=900)
PHONE: Final = ViewportSize(width=390, height=844)
SHARE_PLAYED: Final = 0.7
USUAL_PIXELS: Final = 40


class Sighting(TypedDict):
    link: str
    pixels: float
    ground: str
    ink: str


@dataclass(frozen=True)
class Drawing:
    link: str
    desktop: int
    phone: int
    least: int
    is_measured: bool
    ground: str
    ink: str


@dataclass(frozen=True)
class Sheet:
    path: Path
    drawings: list[Drawing]


def write_sheets(browser: Browser, titles: Sequence[Title], folder: Path) -> list[Sheet]:
    folder.mkdir(parents=True, exist_ok=True)
    key = new_key()
    with TemporaryDirectory() as scratch:
        db = Path(scratch, "tables.db")
        with closing(Store(open_database(str(db)))) as store:
            for title in titles:
                store.add(table_in_mid_game(title, key))
        with paddock_server(db) as server:
            url = server.await_port().url
            # The sheet has styles of its own, which the site's policy forbids.
            with browser.new_context(base_url=url, bypass_csp=True, reduced_motion="reduce") as context:
                context.add_cookies([{"name": "paddock_key", "value": key, "url": url}])
                page = context.new_page()
                return [_write(page, title, folder / f"{title.name}.png") for title in titles]


def table_in_mid_game(title: Title, key: str) -> Table:
    """Its id is the game's name. The key's seat is to act, and no seat is a bot's, so nothing moves."""
    game, bot = _fullest(title), paddock.bot("easy", seed=1)
    state = game.new(seed=1)
    positions: list[State] = []
    while not state.is_over:
        positions.append(state.clone())
        seat = state.to_act()[0]
        state.apply(seat, bot.choose(state, seat))
    shown = positions[int(len(positions) * SHARE_PLAYED)]
    keys = [key if seat == shown.to_act()[0] else new_key() for seat in range(game.players)]
    seats = tuple(Seat(f"Player {n}", holder=holder_of(each)) for n, each in enumerate(keys, 1))
    begun = Move(seat=NOBODY, action=SET_UP, outcomes=[], events=[])
    return Table(title.name, title.name, None, seats, DraftedGame(shown), (begun,))


def _fullest(title: Title) -> Game:
    """The last setting for the fewest players, since games list their choices from the simplest."""
    box, fewest = find_box(title), paddock.load(title.name).players
    settings = [setting for setting in title.every_setting(box) if setting["players"] == fewest]
    return title.open(box, [setting for setting in settings if not title.automa_seats(box, setting)][-1])


def _write(page: Page, title: Title, path: Path) -> Sheet:
    drawings = _measure(page, title)
    page.set_viewport_size(DESKTOP)
    template = Template((HERE / "sheet.html").read_text(encoding="utf-8"), autoescape=True)
    page.set_content(template.render(name=title.name, drawings=drawings), wait_until="networkidle")
    page.screenshot(path=path, full_page=True)
    return Sheet(path, drawings)


def _measure(page: Page, title: Title) -> list[Drawing]:
    desktop, phone = (_sightings(page, f"/tables/{title.name}", size) for size in (DESKTOP, PHONE))
    anywhere = desktop + _sightings(page, f"/games/{title.name}/rules", DESKTOP)
    drawings = []
    for link in _links(title):
        like = _like(link, anywhere)
        drawings.append(
            Drawing(
                link,
                desktop=_pixels(link, desktop, max),
                phone=_pixels(link, phone, max),
                least=_pixels(link, desktop + phone, min),
                is_measured=any(seen["link"] == link for seen in desktop),
                ground=mode([seen["ground"] for seen in like] or ["var(--panel)"]),
                ink=mode([seen["ink"] for seen in like] or ["var(--ink)"]),
            )
        )
    return drawings


def _links(title: Title) -> list[str]:
    return [
        f"{sprite.name}#{symbol.attrib['id']}"
        for sprite in sorted((title.folder / "board" / "static").glob("*.svg"))
        if sprite.stem != "cover"
        for symbol in ElementTree.parse(sprite).iterfind(".//{*}symbol")
    ]


def _sightings(page: Page, address: str, size: ViewportSize) -> list[Sighting]:
    page.set_viewport_size(size)
    page.goto(address, wait_until="networkidle")
    script = (HERE / "sightings.js").read_text(encoding="utf-8")
    found: list[Sighting] = page.evaluate(script)
    for tab in page.locator("[data-tab]:visible").all():
        tab.dispatch_event("click")
        found += page.evaluate(script)
    return found


def _like(link: str, sightings: list[Sighting]) -> list[Sighting]:
    """Those of this drawing or, if it was not in sight, of the others in its file."""
    own = [seen for seen in sightings if seen["link"] == link]
    return own or [seen for seen in sightings if seen["link"].startswith(link.partition("#")[0])]


def _pixels(link: str, sightings: list[Sighting], pick: Callable[[list[float]], float]) -> int:
    """For a drawing that was not in sight, the median over the others in its file."""
    sizes: defaultdict[str, list[float]] = defaultdict(list)
    for seen in _like(link, sightings):
        sizes[seen["link"]].append(seen["pixels"])
    return round(median([pick(found) for found in sizes.values()] or [USUAL_PIXELS]))
