"""What someone with a phone waits for: a table to open, a tap to be answered, and the other pages."""

import random
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import httpx
from playwright.sync_api import BrowserContext

from benchmarks.frame import Row, Run, Target
from benchmarks.load.servers import Server, paddock_server
from benchmarks.phone.network import SlowLink
from benchmarks.phone.tables import ApiTable, busy_table, finished_table
from benchmarks.phone.visits import be, forget_files, phone, taps, visit
from benchmarks.sections.engine import tables
from paddock.boxes.loading import shipped_boxes
from paddock.titles.registry import title_named

MOST_TAPS: Final = 8
_TURN: Final = '[data-mood="turn"]'


class Work(NamedTuple):
    name: str
    unit: str
    most: float | None = None


class Stocked(NamedTuple):
    game: str
    busy: ApiTable
    finished: ApiTable | None


class Site(NamedTuple):
    """One commit's server: reached at once, and through the slow network."""

    client: httpx.Client
    link: SlowLink
    luck: random.Random
    figures: dict[Work, list[float]]


def measure(run: Run) -> Iterator[Row]:
    builds = [checkout.build for checkout in (run.ours, run.other) if checkout]
    with TemporaryDirectory() as folder, ExitStack() as stack:
        first = Path(folder, "stock")
        stocked = _stock(first, builds[-1], run.is_brief)
        copies = [shutil.copytree(first, Path(folder, str(number))) for number in range(len(builds))]
        sites = [_serve(stack, copy, build) for copy, build in zip(copies, builds, strict=True)]
        context = stack.enter_context(phone())
        for _ in range(1 if run.is_brief else max(round(3 * run.seconds), 1)):
            for its in stocked:
                for site in sites:
                    _play(context, site, its, 2 if run.is_brief else MOST_TAPS)
        for work, key, path, ready in () if run.is_brief else _other_pages(stocked):
            # Release 78698fd's compiled build crashes on some reviews, and its page then waits for ever.
            for site in sites[: 1 if path.endswith("/review") else None]:
                _warm_up(site, path, key)
                be(context, key)
                forget_files(context)
                with visit(context, site.link, path, ready) as (_, seconds):
                    site.figures[work].append(seconds)
    for work, figures in sites[0].figures.items():
        ours, others = median(figures), sites[1].figures[work] if run.other else []
        target = Target(f"{work.most:g} {work.unit}", ours <= work.most) if work.most else None
        ratio = median(others) / ours if others else None
        yield Row(work.name, ours, work.unit, release_ratio=ratio, target=target)


def _stock(folder: Path, build: Path, is_brief: bool) -> list[Stocked]:
    """The older server stores the tables, so that both open the same positions."""
    folder.mkdir()
    luck = random.Random(1)
    with paddock_server(folder / "paddock.db", build) as server, _client_of(server) as client:
        return [
            Stocked(
                game,
                busy_table(client, game, players[-1], luck),
                None if is_brief else finished_table(client, game, players[0], luck),
            )
            for game, players in list(tables())[: 1 if is_brief else None]
        ]


def _client_of(server: Server) -> httpx.Client:
    return httpx.Client(base_url=server.await_port().url, trust_env=False, timeout=300)


def _serve(stack: ExitStack, folder: Path, build: Path) -> Site:
    server = stack.enter_context(paddock_server(folder / "paddock.db", build))
    client = stack.enter_context(_client_of(server))
    link = stack.enter_context(closing(SlowLink(server.port)))
    return Site(client, link, random.Random(1), defaultdict(list))


def _warm_up(site: Site, path: str, key: str) -> None:
    """A server compiles a page's templates only once."""
    site.client.get(path, headers={"Cookie": f"paddock_key={key}"}).raise_for_status()


def _play(context: BrowserContext, site: Site, its: Stocked, most_taps: int) -> None:
    """Opens the table twice, and taps through a turn."""
    if not its.busy.play(site.client, site.luck, until=lambda moves, seat: seat == 0):
        return
    path, key, figures = f"/tables/{its.busy.id}", its.busy.tokens[0], site.figures
    _warm_up(site, path, key)
    be(context, key)
    forget_files(context)
    with visit(context, site.link, path, _TURN) as (_, seconds):
        figures[Work(f"{its.game}: table, first visit", "s", 1.5)].append(seconds)
    with visit(context, site.link, path, _TURN) as (page, seconds):
        figures[Work(f"{its.game}: table, again", "s", 0.8)].append(seconds)
        for tap in taps(page, site.luck, most_taps):
            figures[Work(f"{its.game}: touch to its first sign", "ms", 50)].append(tap.sign)
            figures[Work(f"{its.game}: lift to the tap's effect", "ms")].append(tap.effect)
            if tap.answer:
                figures[Work(f"{its.game}: lift to the server's answer", "ms")].append(tap.answer)
    # Random taps may make no move, and the next round needs a new position.
    its.busy.play(site.client, site.luck, until=lambda moves, seat: moves > 0 and seat == 0)


def _other_pages(stocked: list[Stocked]) -> Iterator[tuple[Work, str, str, str]]:
    """Each with its visitor's key, its address, and a selector for what the visitor waits for."""
    yield Work("home", "s"), stocked[0].busy.tokens[0], "/", "main"
    for game, _, finished in stocked:
        assert finished is not None
        pages = {
            "new table": (f"/games/{game}/new", "main"),
            "rules": (f"/games/{game}/rules", "#rules-text"),
            "replay": (f"/tables/{finished.id}/replay", "[data-mood]"),
            "review": (f"/tables/{finished.id}/review", "#findings svg"),
        }
        if (title := title_named(game)).editor:
            pages["editor"] = (f"/games/{game}/boxes/{shipped_boxes(title)[0]}", "#editor")
        for name, (path, ready) in pages.items():
            yield Work(f"{game}: {name}", "s"), finished.tokens[0], path, ready
