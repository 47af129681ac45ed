"""From a change in the editor to a report, and back."""

import re

import pytest
from playwright.sync_api import expect

from paddock.web.editor import background
from tests.browser.driving import PHONE, scrolls_sideways
from tests.browser.editor.test_editor import my_copy

pytestmark = pytest.mark.browser


def test_a_comparison_is_started_stopped_and_read(open_page, monkeypatch):
    # At the lowest priority, other tests would starve it.
    monkeypatch.setattr(background, "lower_priority", lambda process: None)
    page = open_page(PHONE)
    my_copy(page, "outback")
    compare = page.get_by_role("button", name="Compare")
    compare.click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("plays exactly as house-1")
    page.get_by_role("button", name="Kangaroo", exact=True).click()
    page.locator('[data-control*="-copies_"]').fill("9")
    page.get_by_role("button", name="Done").click()
    compare.click()
    expect(page.locator("#doing")).to_have_text(re.compile(r"\d+ games with each box. .* left"))
    page.get_by_role("button", name="Stop").click()
    report = page.frame_locator("#report")
    report.get_by_text("What changed in the box").click(timeout=90_000)
    expect(report.locator("#boxes figure svg").first).to_be_visible()
    assert not scrolls_sideways(page)
    page.wait_for_load_state()
    for theme, scheme in (("dark", "dark"), ("", "light dark")):
        page.select_option("#theme select", theme)
        expect(page.frame_locator("#report").locator("html")).to_have_css("color-scheme", scheme)
    page.get_by_role("link", name="Back to the editor").click()
    expect(compare).to_be_enabled()
