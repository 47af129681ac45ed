"""A state's board in a page that is not ours, with no server and no network."""

import pytest
from playwright.sync_api import expect

import paddock
from paddock.titles.registry import titles

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_a_board_fits_its_cell_and_keeps_to_itself(browser, title):
    with browser.new_context(offline=True, viewport={"width": 900, "height": 700}) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.on("pageerror", asked.append)
        picture = paddock.load(title.name).new(1).picture(0)._repr_html_()
        page.set_content(f"<style>p {{ color: red !important }}</style><main>{picture}</main><p class=panel>")
        page.wait_for_function("document.querySelector('iframe').style.transform")
        frame = page.frames[1]
        expect(frame.locator("#caption")).to_have_css("color", "rgb(255, 255, 255)")
        expect(page.locator(".panel")).to_have_css("padding", "0px")
        frame.wait_for_function("Math.abs(document.documentElement.scrollHeight - innerHeight) <= 1")
        cell, shown = (page.locator(tag).bounding_box() for tag in ("main", "iframe"))
        assert shown == pytest.approx(cell, abs=1)
        assert frame.evaluate("[...document.querySelectorAll('use')].some((use) => use.getBBox().width)")
        assert asked == []
