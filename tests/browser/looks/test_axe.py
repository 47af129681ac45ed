"""axe-core on every kind of page, in both themes and on a phone.

A tour leads a browser through some pages, and yields a word wherever the page is to be checked.
A new page needs a line in a tour, and its route in that tour's `@tour`.
"""

import re
from functools import cache, partial
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest
from fastapi.routing import iter_route_contexts
from playwright.sync_api import expect
from starlette.routing import compile_path

from paddock.boxes.loading import shipped_boxes
from paddock.titles.registry import title_named
from paddock.web.app import create_app
from paddock.web.editor import background
from tests.browser.driving import DESKTOP, PHONE, button, mood, start
from tests.browser.editor.test_editor import my_copy, settled
from tests.browser.positions import sit_at
from tests.helpers.games import BUILT_IN, GAMES, WITH_EDITOR, WITH_PADS, WITH_PRINTING
from tests.helpers.push_host import Inbox, PushHost
from tests.helpers.servers import owners_link
from tests.lab.test_report import comparison, match_of, study
from tests.web.club.club import Club, forget_club, play_out

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
# Each fault as a line. A frame is left out, since a report allows no script in it and has its own tour.
RUN = """async () => {
  const { violations } = await axe.run({ preload: false, iframes: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) =>
    `${node.impact} ${id} at ${node.target}: ${node.failureSummary.split("\\n")[1].trim()}`));
}"""
# Each size and each theme once. All four pairs would take minutes more.
LOOKS = [
    pytest.param(DESKTOP, "light", id="desktop-light"),
    pytest.param(PHONE, "dark", id="phone-dark", marks=pytest.mark.slow),
]
TABLE, BOX = "/tables/{table_id}", "/games/{name}/boxes/{ref}"
# Data, files, a part of the review's page, and a page that leaves as soon as it opens.
NOT_PAGES = {
    "/api/tables/{table_id}/result",
    *("/health", "/openapi.json", "/api/tables/{table_id}", f"{BOX}/compare/progress"),
    f"{BOX}/experiment/progress",
    *(f"{TABLE}/record", f"{BOX}/download", f"{TABLE}/review/findings", "/owner/key"),
    *("/service-worker.js", "/me/next", f"{BOX}/train/weights", f"{BOX}/train/progress"),
}
TOURS = []


def tour(*routes, games=(), marks=()):
    """With `games`, it is made once for each, and is given its name."""

    def enter(walk):
        for name in games or [""]:
            each, label = (partial(walk, name), f"{walk.__name__}-{name}") if name else (walk, walk.__name__)
            TOURS.append(pytest.param(each, routes, id=label, marks=marks))

    return enter


def each_of(page, *addresses):
    for address in addresses:
        assert page.goto(address).ok
        yield ""


@tour("/", "/past", "/owner", "/phones", f"{TABLE}/settings", f"{TABLE}/seat", f"{TABLE}/delete")
def site(page, need):
    yield "empty"
    here = f"/tables/{sit_at(page, need('server_db'), 'outback').id}"
    page.goto(owners_link(need("server_db"), need("url")))
    expect(page.get_by_role("link", name="Settings")).to_be_visible()
    yield "with a table"
    yield from each_of(page, "/past", "/owner", "/phones", f"{here}/delete", f"{here}/settings")
    page.get_by_role("button", name="Pass my seat to a friend").click()
    link = page.input_value(".link input")
    yield "with a private link"
    yield from each_of(page, link)
    page.route("**/nowhere", lambda route: route.fulfill(response=route.fetch(), status=200))
    page.goto("/nowhere")
    expect(page.get_by_role("alert")).to_have_text("There is no such page.")
    yield "error"


@tour("/me", "/me/join", "/owner/players")
def devices(page, need):
    sit_at(page, need("server_db"), "outback")
    yield from each_of(page, "/me")
    page.get_by_role("button", name="Get my recovery link").click()
    link, keys = page.input_value(".link input"), page.context.cookies()
    yield "a recovery link"
    page.context.clear_cookies()
    page.goto(link)
    page.get_by_role("button", name="Yes, add this device").wait_for()
    yield "asking"
    page.get_by_role("button", name="Yes, add this device").click()
    page.wait_for_url("/")
    page.context.add_cookies(keys)
    page.goto(owners_link(need("server_db"), need("url")))
    expect(page.get_by_role("alert")).to_contain_text("was added to your devices")
    yield from each_of(page, "/me", "/owner/players")


@tour("/me/notices")
def notices(page, need):
    yield from each_of(page, "/me/notices")
    with PushHost() as host:
        host.allow(need("server_db"))
        hook = Inbox(host)
        hook.answers += [201, 404]
        page.request.post("/me/notices/webhooks", form={"url": hook.url, "style": "ntfy"})
        page.reload()
        page.get_by_role("button", name="Send a test to the webhook").click()
        expect(page.get_by_text("It has stopped working.")).to_be_visible()
    yield "with a dead webhook"


@tour(TABLE, "/join/{invitation}", "/join/{invitation}/rules", f"{TABLE}/rules", f"{TABLE}/watch")
def inviting(page, need):
    start(page, "outback", ["link"])
    link, here = page.input_value(".link input"), page.url
    yield "waiting"
    page.context.clear_cookies()
    yield from each_of(page, f"{link}/rules", f"{here}/rules", link)
    page.get_by_label("Your name").fill("Bo")
    page.get_by_role("button", name="Take a seat").click()
    mood(page, "waiting")
    page.goto(f"{here}/watch")
    mood(page, "waiting")
    yield "watching"


@tour("/hidden", f"{TABLE}/resign")
def leaving(page, need):
    page.goto("/games/outback/new")
    page.get_by_label("Pace").select_option("2 days")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("timer")).to_be_visible()
    mood(page, "turn")
    here = page.url
    yield "with a clock"
    yield from each_of(page, "/")
    page.get_by_role("button", name="Hide Outback Crossing").click()
    page.get_by_role("link", name="1 hidden table").click()
    expect(page.get_by_role("heading", name="Hidden tables")).to_be_visible()
    yield "hidden"
    yield from each_of(page, f"{here}/resign")
    page.get_by_role("button", name="Resign").click()
    mood(page, "over")
    yield "resigned"


@tour("/games/{name}/new", "/games/{name}/rules", games=GAMES)
def preparing(name, page, need):
    yield from each_of(page, f"/games/{name}/new", f"/games/{name}/rules")


@tour(TABLE, games=GAMES)
def playing(name, page, need):
    sit_at(page, need("server_db"), name)
    yield "with a recap"
    page.keyboard.press("Escape")
    for tab in page.locator("[data-tab]:visible").all()[::-1]:
        tab.click()
        yield tab.inner_text()
    for rival in page.locator(".rivals summary:visible").all():
        rival.click()
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#hints")).to_be_visible()
    page.click("#menu summary")
    yield "with a rival's park, hints and options"
    page.click("#company summary")
    yield "with chat"
    page.click("#company summary")
    page.click("#rules-link")
    expect(page.locator("#rulebook [aria-current]" if name in BUILT_IN else "#rules-text")).to_be_visible()
    yield "with the rules"


@tour(TABLE)
def learning(page, need):
    page.locator('[formaction*="/lessons/"]').first.click()
    mood(page, "turn")
    yield "a lesson"


@tour(TABLE, f"{TABLE}/replay", f"{TABLE}/continue", games=GAMES)
def finished(name, page, need):
    here = f"/tables/{sit_at(page, need('server_db'), name, is_over=True).id}"
    yield "over"
    page.goto(f"{here}/replay")
    mood(page, "waiting", "turn")
    yield "at the start"
    yield from each_of(page, f"{here}/continue?step=3")


@tour("/past", f"{TABLE}/same-dice", "/same-dice/{invitation}/{seat:int}")
def challenging(page, need):
    sit_at(page, need("server_db"), "dinoworld", is_over=True)
    button(page, "Same dice for a friend").click()
    link = page.input_value(".link input")
    yield "its link"
    yield from each_of(page, link, "/past", "/")
    expect(page.locator(".bests")).to_be_visible()


@tour("/owner/club", "/club/join", "/club", "/club/games", "/club/daily/{name}", "/games/{name}/new", "/")
def site_club(page, need):
    """A whole visit: the owner opens the club, joins by its link, lists a table and plays the daily sheet."""
    forget_club(need("house"))
    page.goto(owners_link(need("server_db"), need("url")))
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("link", name="Open or manage the club").click()
    page.get_by_role("button", name="Open the club").click()
    page.get_by_role("link", name="Join it yourself").click()
    page.get_by_label("Your name").fill("Alexandria Featherstonehaugh")
    yield "joining"
    page.get_by_role("button", name="Join").click()
    page.get_by_role("link", name=title_named(GAMES[0]).label).click()
    expect(page.get_by_text("This game will be rated.")).to_be_visible()
    page.get_by_label("No hints").uncheck()
    expect(page.get_by_text("Not rated: it allows hints.")).to_be_visible()
    yield "a club table"
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_text("This is a club table")).to_be_visible()
    club = Club(need("house"))
    club.finish(GAMES[0])
    page.goto("/club")
    page.get_by_role("button", name="Play today's sheet").first.click()
    mood(page, "turn")
    play_out(club, club.house.stranger(page.url.rpartition("/")[2]), 1)
    page.reload()
    button(page, "Standings").click()
    expect(page.locator(".endings")).to_contain_text("Alexandria")
    yield "a finished sheet"
    yield from each_of(page, "/club", "/club/games", "/owner/club", "/")


@tour(f"{TABLE}/review", marks=pytest.mark.slow)
def reviewing(page, need):
    sit_at(page, need("server_db"), "outback", is_over=True)
    button(page, "Review").click()
    expect(page.locator(".slips li")).to_have_count(3, timeout=300_000)
    yield "with its findings"


@tour(BOX, "/games/{name}/boxes", f"{BOX}/delete", games=WITH_EDITOR)
def editing(name, page, need):
    form = my_copy(page, name)
    here = urlsplit(page.url).path
    yield "its gallery"
    page.locator(".ed-tile:has(.origin.house) [data-open]").first.click()
    form.locator("[type=number]").first.fill("9999")
    expect(form.locator(".faulty").first).to_be_visible()
    settled(page)
    yield "a form with a fault"
    yield from each_of(page, f"/games/{name}/boxes", f"{here}/delete")


@tour(BOX, f"{BOX}/take")
def entering(page, need):
    form = my_copy(page, "dinogenics")
    theirs = urlsplit(page.url).path
    page.goto(f"{theirs}?use=scenario-18&guide=yes")
    form.get_by_label("Mine says").fill("2 goats")
    expect(form.get_by_role("button", name="Gain 2 goats.", exact=True)).to_be_visible()
    yield "a guide, with sentences"
    form.get_by_label("Mine says").press("Enter")
    settled(page)
    page.goto(f"{theirs}?use=scenario-18&open=tokens&find=goat")
    yield "a grid"
    mine = page.request.post("/games/dinogenics/boxes/house-1/copy", form={"then": "find=goat"}).url
    page.goto(f"{urlsplit(mine).path}/take")
    page.get_by_label("The link to their box").fill(theirs)
    page.get_by_role("button", name="Show differences").click()
    expect(page.get_by_role("button", name="Take the ticked sections")).to_be_visible()
    yield "with differences"


@tour("/pads", "/games/{name}/pads/{pad}")
def beside_the_board(page, need):
    yield from each_of(page, "/pads")
    for name in WITH_PADS:
        for pad in title_named(name).pads:
            page.goto(f"/games/{name}/pads/{pad.name}")
            expect(page.locator("#pad h2").first).to_be_visible()
            yield "blank"
    page.goto("/games/outback/pads/score")
    for entry in ("look tiles", "tile dingo", "look tokens", "token row 1 left", "look score"):
        page.locator(f'[data-enter="{entry}"]').first.click()
    expect(page.get_by_role("heading", name="What does your copy say?")).to_be_visible()
    yield "asking for values"
    page.get_by_role("button", name="Go on with house values").click()
    expect(page.locator(".winner").first).to_be_visible()
    page.get_by_text("Printed values:").click()
    yield "a result"
    page.goto("/games/dinogenics/pads/dino")
    page.get_by_role("button", name="Deal DiNO's cards").click()
    for moves, answer in enumerate(["dna raptor"] * 5):
        page.locator(f'[data-enter="answer {moves} {answer}"]').click()
    page.get_by_role("button", name="4", exact=True).click()
    page.get_by_role("button", name="Adjust").click()
    expect(page.get_by_role("heading", name="Adjust DiNO")).to_be_visible()
    yield "adjusting DiNO"
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Take DiNO's turn").click()
    expect(page.locator(".action-card").first).to_be_visible()
    yield "DiNO's turn"


@tour(f"{BOX}/print", games=WITH_PRINTING)
def printing(name, page, need):
    yield from each_of(page, f"/games/{name}/boxes/{shipped_boxes(title_named(name))[0]}/print")


@tour(f"{BOX}/compare", f"{BOX}/compare/report", marks=pytest.mark.slow)
def comparing(page, need):
    # At the lowest priority, other tests would starve it.
    need("monkeypatch").setattr(background, "lower_priority", lambda process: None)
    my_copy(page, "outback")
    page.get_by_role("button", name="Kangaroo", exact=True).click()
    page.locator('[data-control*="-copies_"]').fill("9")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#doing")).to_have_text(re.compile(r"\d+ games with each box"), timeout=90_000)
    yield "running"
    page.get_by_role("button", name="Stop").click()
    expect(page.frame_locator("#report").locator("#findings")).to_be_visible(timeout=90_000)
    yield "done"
    yield from each_of(page, f"{page.url}/report")
    for fold in page.locator(".fold > summary").all():
        fold.click()
    yield "unfolded"


@tour(f"{BOX}/experiment", f"{BOX}/experiment/report", marks=pytest.mark.slow)
def experimenting(page, need):
    need("monkeypatch").setattr(background, "lower_priority", lambda process: None)
    my_copy(page, "outback")
    page.get_by_role("button", name="Kangaroo", exact=True).click()
    page.get_by_role("link", name="Too strong?").click()
    yield "offered"
    page.get_by_role("button", name="Run the experiment").click()
    expect(page.locator("#doing")).to_have_text(re.compile(r"\d+ games? with and without"), timeout=90_000)
    yield "running"
    page.get_by_role("button", name="Stop").click()
    expect(page.frame_locator("#report").locator("#effects")).to_be_visible(timeout=90_000)
    yield "done"
    yield from each_of(page, page.url.partition("?")[0] + "/report")


@tour(f"{BOX}/train", marks=pytest.mark.slow)
def training(page, need):
    need("monkeypatch").setattr(background, "lower_priority", lambda process: None)
    my_copy(page, "outback")
    page.get_by_role("link", name="Train the bots on my box").click()
    yield "offered"
    page.get_by_role("button", name="Train the bots on my box").click()
    expect(page.locator("#doing")).to_be_visible()
    yield "running"
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Train the bots on my box")).to_be_visible()


@tour()
def lab_reports(page, need):
    from paddock.lab.report.pages import comparison_page, study_page

    patch, folder = need("monkeypatch"), need("tmp_path")
    reports = {
        "study": study_page(study(match_of(patch), first_seat=5, lamp=10, easy=-8)),
        "comparison": comparison_page(comparison(patch, folder, first_seat=12)),
    }
    for name, html in reports.items():
        (folder / f"{name}.html").write_text(html, encoding="utf-8")
        page.goto((folder / f"{name}.html").as_uri())
        yield name


@cache
def axe():
    assert AXE.is_file(), "axe-core is missing: run `npm ci`, or scripts/test.py"
    return AXE.read_text(encoding="utf-8")


@pytest.mark.browser
@pytest.mark.parametrize(("size", "theme"), LOOKS)
@pytest.mark.parametrize(("walk", "routes"), TOURS)
def test_axe_finds_no_fault(open_page, request, walk, routes, size, theme):
    page, checked, faults = open_page(size, color_scheme=theme), set(), []
    for word in walk(page, request.getfixturevalue):
        page.wait_for_load_state()
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {axe()} }}")
        checked.add(path := urlsplit(page.url).path)
        faults += [f"{path} {word}: {fault}" for fault in page.evaluate(RUN)]
    assert not faults, "\n".join(faults)
    assert [route for route in routes if not any(map(compile_path(route)[0].match, checked))] == []


def test_every_page_is_on_a_tour():
    routes = iter_route_contexts(create_app(Mock(), Mock()).routes)
    served = {route.path for route in routes if "GET" in (route.methods or ())}
    assert served - NOT_PAGES == {route for each in TOURS for route in each.values[1]}
