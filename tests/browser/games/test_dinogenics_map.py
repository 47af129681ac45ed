"""The map and the island keep to their boxes, however much is on them."""

import pytest

from tests.dinogenics.edits import edited
from tests.dinogenics.table import Park, Table

pytestmark = pytest.mark.browser

RESIZE = "(it, [width, height]) => it.style.cssText = `flex: none; width: ${width}px; height: ${height}px`"
# The names of the places that stick out of the map, or whose signs and workers lie on another's.
MISPLACED = """(map) => {
  const frame = map.getBoundingClientRect();
  const parts = [...map.querySelectorAll(".sign, .spaces")].map(
    (it) => ({ place: it.closest("button").dataset.target, box: it.getBoundingClientRect() }));
  const isOut = (a) =>
    a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isCovered = (one) => parts.some((other) => other.place !== one.place && meet(one.box, other.box));
  return parts.filter((part) => isOut(part.box) || isCovered(part)).map((part) => part.place);
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True, viewport={"width": 1400, "height": 900}) as context:
        yield context.new_page()


def pictured(page, table):
    page.set_content(table.state.picture(0)._repr_html_())
    return page.frame_locator("iframe")


def test_a_crowded_map_has_room_for_every_sign_and_worker(page, tmp_path):
    box = edited(tmp_path, 'locations.ferry.title = "Transcontinental Ferry"')
    rivals = [Park(sent="city-center") for _ in range(4)]
    table = Table(Park("d1:private-airport", sent="city-center"), *rivals, news="20", box=box)
    mainland = pictured(page, table).locator(".mainland")
    assert (mainland.locator(".location").count(), mainland.locator(".pawn").count()) == (17, 5)
    for size in ([300, 270], [348, 330], [520, 300], [560, 400], [1000, 800]):
        mainland.evaluate(RESIZE, size)
        assert mainland.evaluate(MISPLACED) == [], size


def test_the_island_lies_in_the_middle_of_any_sea(page):
    sea = pictured(page, Table()).locator(".island > .sea")
    for size in ([300, 220], [300, 600], [900, 240]):
        sea.evaluate(RESIZE, size)
        water, land = sea.bounding_box(), sea.locator(".acres").bounding_box()
        for start, length in (("x", "width"), ("y", "height")):
            assert land[length] < water[length]
            middle = water[start] + water[length] / 2
            assert land[start] + land[length] / 2 == pytest.approx(middle, abs=2)


def test_a_space_shows_its_coordinates_while_it_has_the_focus(page):
    plot = pictured(page, Table()).locator('[data-target="plot-0-b2"]')
    assert plot.inner_text().strip() == ""
    plot.focus()
    assert plot.inner_text().strip() == "b2"
