"""On a phone held sideways, nothing to read or choose lies under the notch or the home bar."""

import pytest

from tests.browser.driving import PHONE
from tests.browser.looks.test_axe import TOURS

pytestmark = pytest.mark.browser

NOTCHED = PHONE | {"viewport": {"width": 844, "height": 390}}
INSETS = {"left": 47, "right": 47, "bottom": 21}
QUICK = {"site", "learning", "playing-outback"}
# Reports are files, and a browser keeps a page that doesn't ask for the whole screen clear of the notch.
WALKS = [
    pytest.param(tour.values[0], id=tour.id, marks=() if tour.id in QUICK else pytest.mark.slow)
    for tour in TOURS
    if tour.id not in ("lab_reports", "comparing", "reviewing")
]
UNDER = """({ left, right, bottom }) => {
  const hasText = (it) => [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
  const clips = (it) => getComputedStyle(it).overflowX !== "visible";
  const scroller = (it) => (!it || clips(it) ? it : scroller(it.parentElement));
  const isUnder = (box) => box.width > 1 && (box.left < left - 1 || box.right > innerWidth - right + 1);
  const found = [...document.body.querySelectorAll("*")]
    .filter((it) => it.checkVisibility() && (hasText(it) || it.matches("a, button, input, select, summary")))
    .filter((it) => isUnder(it.getBoundingClientRect()))
    .filter((it) => isUnder((scroller(it.parentElement) ?? it).getBoundingClientRect()));
  // A table's page doesn't scroll, so its foot must be clear too.
  const frame = ".table > #table, #bar, .sheet-of-frame, details[open][name=menus] > div";
  const low = [...document.querySelectorAll(frame)]
    .filter((it) => it.getBoundingClientRect().bottom > innerHeight - bottom + 1);
  return [...found, ...low].map((it) => it.outerHTML.slice(0, 80));
}"""


@pytest.mark.parametrize("walk", WALKS)
def test_nothing_lies_under_a_notch(open_page, request, walk):
    page = open_page(NOTCHED)
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": INSETS})
    for word in walk(page, request.getfixturevalue):
        page.wait_for_load_state()
        if page.url.endswith("/report"):
            continue
        assert page.evaluate(UNDER, INSETS) == [], f"{page.url} {word}"
