"""A right-to-left name never reorders what stands beside it."""

import re
from itertools import islice

import pytest
from playwright.sync_api import expect

import paddock
from tests.browser.driving import mood
from tests.browser.positions import course_of, open_table
from tests.helpers.games import GAMES

pytestmark = pytest.mark.browser

NAMES = ["שרה", "ليلى", "דוד"]
# Each text in which one of the names has neither marks nor a `bdi` to itself.
LOOSE = """(names) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), loose = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const rest = names.reduce((text, name) => text.replaceAll(`\\u2068${name}\\u2069`, ""), data);
    const isAlone = parentElement.matches("bdi") && names.includes(data);
    if (!isAlone && names.some((name) => rest.includes(name))) loose.push(data);
  }
  return loose;
}"""
# How far from the left each name is drawn in an element's text.
LEFTS = """(element, names) => names.map((name) => {
  const node = [...element.childNodes].find((it) => it.textContent.includes(name)), range = new Range();
  range.setStart(node, node.data.indexOf(name));
  range.setEnd(node, node.data.indexOf(name) + name.length);
  return range.getBoundingClientRect().left;
})"""


def sit(page, db, name, moves):
    *_, position = islice(course_of(paddock.load(name, players=3)), moves)
    table = open_table(page, db, position.drafted, position.moves, names=NAMES, seat=position.seat)
    mood(page, "turn", "over")
    return table


@pytest.mark.parametrize("moves", [12, pytest.param(None, id="over", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_each_name_is_isolated_at_a_table_and_in_its_log(open_page, server_db, name, moves):
    page = open_page()
    table = sit(page, server_db, name, moves)
    expect(page.locator("#log")).to_contain_text(re.compile("|".join(NAMES)))
    assert page.evaluate(LOOSE, NAMES) == []
    page.goto(f"/tables/{table.id}/{'watch' if moves else 'replay'}")
    expect(page.locator("#prompt")).to_contain_text(re.compile("|".join(NAMES)))
    assert page.evaluate(LOOSE, NAMES) == []


def test_a_notice_is_isolated_and_a_list_keeps_the_order_of_the_seats(open_page, server_db):
    page = open_page()
    table = sit(page, server_db, GAMES[0], 1)
    page.click("#hint")
    expect(page.locator("#chat")).to_contain_text("is using hints.")
    assert page.evaluate(LOOSE, NAMES) == []
    for address in ("/", f"/tables/{table.id}/delete", f"/tables/{table.id}/settings"):
        page.goto(address)
        assert page.evaluate(LOOSE, NAMES) == []
    lefts = page.get_by_text("At the table:").evaluate(LEFTS, NAMES)
    assert lefts == sorted(lefts)


def test_a_record_keeps_plain_names(open_page, server_db):
    page = open_page()
    table = sit(page, server_db, GAMES[0], None)
    record = page.request.get(f"/tables/{table.id}/record").json()
    assert record["names"] == NAMES
    assert "\\u2068" not in ascii(record)
