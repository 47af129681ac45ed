"""Pages in a wide font and in a narrow one."""

import sys

import pytest

from paddock.titles.registry import titles
from tests.browser import fonts
from tests.browser.driving import OVERFLOWING, PHONE, scrolls_sideways
from tests.helpers.games import WITH_FIGURES

pytestmark = pytest.mark.browser

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 700}}


@pytest.fixture(scope="module", params=[fonts.WIDE, fonts.NARROW])
def font(request):
    return request.param


def open_rules(page, title):
    page.goto(f"/games/{title.name}/rules")
    page.locator("details").evaluate_all("all => all.forEach((it) => { it.open = true; })")
    return page.locator("#rules-text")


@pytest.mark.skipif(sys.platform != "linux", reason="only there does Chromium ask fontconfig")
def test_text_is_drawn_in_the_fonts_that_the_tests_chose(open_page, font):
    page = open_page()
    open_rules(page, titles()[0])
    assert fonts.drawn_in(page, "#rules-text p") == {font}
    assert fonts.drawn_in(page, "#rules-text h2") == {"DejaVu Serif"}


def test_each_page_of_rules_fits_a_narrow_phone_with_its_pictures_drawn(open_page):
    page = open_page(SMALL_PHONE)
    for title in titles():
        text = open_rules(page, title)
        assert text.evaluate(OVERFLOWING) == []
        assert not scrolls_sideways(page)
        heights = [picture.bounding_box()["height"] for picture in page.locator("figure #figure").all()]
        assert len(heights) >= (5 if title.name in WITH_FIGURES else 0)
        assert all(height > 40 for height in heights)

        # An owner's box may give its pieces longer names.
        names = text.locator("td + th")
        names.evaluate_all("all => all.forEach((it) => it.prepend('Micropachycephalosaurus '))")
        assert text.evaluate(OVERFLOWING) == []
