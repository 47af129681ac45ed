"""Every kind of page on a phone 360 px wide."""

import pytest

from tests.browser.driving import PHONE, scrolls_sideways
from tests.browser.looks.test_axe import TOURS

pytestmark = pytest.mark.browser

SMALL = PHONE | {"viewport": {"width": 360, "height": 740}}
# The most crowded pages are checked in the default tier, and the rest among the slow tests.
CROWDED = ("site", "preparing", "playing", "editing-dinogenics")
WALKS = [
    pytest.param(tour.values[0], id=tour.id, marks=() if tour.id.startswith(CROWDED) else pytest.mark.slow)
    for tour in TOURS
]
# Text that is cut or off the screen, and controls too small for a finger, each as a line.
MISFITS = """() => {
  const isShown = (it) => it.checkVisibility() && !it.closest(".unseen, svg, .paper");
  const named = (it) => `${it.tagName}.${it.className} ${(it.ariaLabel || it.innerText).slice(0, 30)}`;
  const scrolls = (it) =>
    it && (/auto|scroll/.test(getComputedStyle(it).overflowX) || scrolls(it.parentElement));
  const faults = [], zoom = document.querySelector("[data-zoom]");
  for (const it of [...document.body.querySelectorAll("*")].filter(isShown)) {
    const { left, right, width } = it.getBoundingClientRect(), style = getComputedStyle(it);
    if (width <= 1 || !it.innerText.trim()) continue;
    const isOutside = left < -1 || right > document.documentElement.clientWidth + 1;
    if (isOutside && !scrolls(it.parentElement)) faults.push(`outside: ${named(it)}`);
    const hides = style.overflowX === "hidden" && !it.matches("select");
    if (hides && it.scrollWidth > it.clientWidth + 1) faults.push(`cut: ${named(it)}`);
  }
  // A board's targets count at the size that its zoom button gives them.
  zoom?.click();
  const controls = "a, button:not([data-target]), [data-legal], select, input, textarea, summary";
  for (const it of [...document.querySelectorAll(controls)].filter(isShown)) {
    const isInText = getComputedStyle(it).display === "inline"
      && it.parentElement.innerText.trim() !== it.innerText.trim();
    const grid = it.closest(".ed-squares");
    const isPinchable = grid && getComputedStyle(grid).touchAction !== "none";
    if (isInText || isPinchable) continue;
    // A label, or a pseudo-element, may take taps for it.
    const areas = [it, ...(it.labels ?? [])].flatMap((area) => [
      area.getBoundingClientRect(),
      ...["::before", "::after"].map((part) => getComputedStyle(area, part)),
    ]).map(({ width, height }) => [parseFloat(width) || 0, parseFloat(height) || 0]);
    if (areas.every((sides) => Math.min(...sides) < 39.5))
      faults.push(`small: ${named(it)} ${areas[0].map(Math.round)}`);
  }
  zoom?.click();
  return faults;
}"""


@pytest.mark.parametrize("walk", WALKS)
def test_nothing_scrolls_sideways_is_cut_or_is_too_small(open_page, request, walk):
    page, faults = open_page(SMALL), []
    for word in walk(page, request.getfixturevalue):
        page.wait_for_load_state()
        found = page.evaluate(MISFITS) + ["scrolls sideways"] * scrolls_sideways(page)
        faults += [f"{page.url} {word}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
