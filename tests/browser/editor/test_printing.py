import re
from collections import Counter
from contextlib import closing

import pytest
from playwright.sync_api import expect

from paddock.boxes.loading import box_from_document
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.titles.registry import title_named
from tests.browser.driving import PHONE, scrolls_sideways
from tests.helpers import extreme_boxes

pytestmark = pytest.mark.browser

POINTS = {"a4": (595, 842), "letter": (612, 792)}
# What is drawn outside the tile, fitted frame or page that should hold it.
STRAYS = """(elements) => elements.filter((element) => {
  const range = document.createRange();
  range.selectNode(element);
  const inner = range.getBoundingClientRect();
  const outer = element.closest(".cutout, .item, [data-fit], .printed").getBoundingClientRect();
  return Math.max(outer.left - inner.left, inner.right - outer.right, inner.bottom - outer.bottom) > 2;
}).map((element) => element.outerHTML.slice(0, 80))"""
DROP_PAGE_RULES = """() => {
  for (const sheet of document.styleSheets) {
    for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
      if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
    }
  }
}"""


def saved(db, document):
    game = document["box"]["game"]
    box = box_from_document(title_named(game), document)
    with closing(Store(open_database(str(db)))) as store:
        return saved_boxes.add(store.engine, game, "Mine", "house-1", box.json, "somebody").id


def page_sizes(page, **dialog):
    printed = page.pdf(prefer_css_page_size=True, **dialog)
    found = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", printed)
    return [(round(float(width)), round(float(height))) for width, height in found]


@pytest.mark.parametrize(
    ("game", "document", "pages"),
    [
        ("dinoworld", None, 1),
        ("dinoworld", extreme_boxes.dinoworld(size=20, items=26), 1),
        ("dinoworld", extreme_boxes.dinoworld(size=4, items=1), 1),
        ("outback", None, 3),
        ("outback", extreme_boxes.outback(size=7, copies=7), 4),
        ("outback", extreme_boxes.outback(size=3, copies=2), 3),
    ],
)
def test_a_box_fits_its_pages_on_both_papers(open_page, server_db, game, document, pages):
    page = open_page()
    ref = saved(server_db, document) if document else "house-1"
    for paper, size in POINTS.items():
        page.emulate_media(media="screen")
        page.goto(f"/games/{game}/boxes/{ref}/print?paper={paper}")
        page.emulate_media(media="print")
        assert page.locator(".paper :is(svg, h1, h2, h3, p, b, span, th, td)").evaluate_all(STRAYS) == []
        assert page_sizes(page) == [size] * pages


@pytest.mark.parametrize(("margin", "scale"), [("6mm", 1), ("20mm", 0.9)])
def test_a_browser_that_ignores_page_rules_prints_whole_pages_as_advised(open_page, margin, scale):
    page = open_page()
    for paper, size in POINTS.items():
        page.goto(f"/games/outback/boxes/house-1/print?paper={paper}")
        expect(page.locator("#settings")).to_contain_text("more than 3 pages, lower the scale")
        page.evaluate(DROP_PAGE_RULES)
        margins = dict.fromkeys(["top", "right", "bottom", "left"], margin)
        assert page_sizes(page, format=paper, margin=margins, scale=scale) == [pytest.approx(size, abs=1)] * 3


def test_every_tile_is_printed_and_fits_a_cell_of_either_side(open_page):
    page = open_page()
    for side, cells in {"small": 25, "large": 36}.items():
        page.goto(f"/games/outback/boxes/house-1/print?side={side}")
        expect(page.locator(".cell")).to_have_count(cells)
        measure = "(all) => all.map((one) => one.getBoundingClientRect()).flatMap((r) => [r.width, r.height])"
        lengths = page.locator(".cell, .cutout").evaluate_all(measure)
        assert {round(pixels * 25.4 / 96, 1) for pixels in lengths} == {24}
    animals = ["Kangaroo", "Wombat", "Echidna", "Platypus", "Dingo", "Emu", "Tasmanian devil", "Wild"]
    actions = {"Hop": 4, "Swap": 5, "Run Away": 4, "Stampede": 3, "New Trail": 2}
    assert Counter(page.locator(".cutout b").all_inner_texts()) == dict.fromkeys(animals, 5) | actions
    expect(page.locator(".tokens .marker")).to_have_count(4 + 4 + 3 + 3 + 3 + 3)


def test_the_bar_chooses_the_paper_and_map_and_prints(open_page):
    page = open_page(PHONE)
    page.goto("/games/dinoworld/boxes/house-1/print")
    for name, value in {"paper": "letter", "map": "B"}.items():
        with page.expect_navigation():
            page.select_option(f"[name={name}]", value)
    expect(page.locator(".paper header")).to_contain_text("Map B")
    expect(page.locator(".imprint")).to_contain_text("house-1. Its house values are ours")
    assert not scrolls_sideways(page)
    assert page_sizes(page) == [POINTS["letter"]]
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    page.click("#print")
    expect(page).to_have_title("printed")


@pytest.mark.parametrize(
    ("address", "status", "cause"),
    [
        ("dinoworld/boxes/house-1/print?paper=a3", 422, "paper must be a4 or letter"),
        ("outback/boxes/house-1/print?side=huge", 422, "side must be small or large"),
        ("dinogenics/boxes/house-1/print", 404, "has nothing to print"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_cause(client, address, status, cause):
    answer = client.get(f"/games/{address}")
    assert answer.status_code == status
    assert cause in answer.text
