"""The audit itself, on small pages: it finds each planted fault, and passes the page that mends it."""

from itertools import islice

import pytest

from tests.browser.looks.audit import FIXED, Audit, sizes_for

WORDS = "Tyrannosaurus paddock"
LINE = "white-space: nowrap; width: 60px"
TALL = "<div style='height: 900px'></div>"
BUTTON = "<button style='width: 60px; height: 60px'>Go</button>"
MOVE = "<button data-legal data-target=a style='width: 60px; height: 60px'>Go</button>"
SQUARE = "position: absolute; top: 0; left: 0; width: 200px; height: 100px"
# By name: the start of the fault's line, a page with a gap, what plants the fault there, and what doesn't.
PLANTS = {
    "clipped sideways": (
        f'cut text: p "{WORDS}" is clipped by p',
        f"<p style='{LINE}; overflow: @'>{WORDS}</p>",
        *("hidden", "auto"),
    ),
    "sliced through": (
        "cut text: b",
        "<div style='height: @; overflow: hidden'><b>$5</b></div>",
        *("9px", "17px"),
    ),
    "ellipsised": (
        f'cut text: p "{WORDS}" is ellipsised',
        f"<p style='{LINE}; width: @; overflow: hidden; text-overflow: ellipsis'>{WORDS}</p>",
        *("60px", "300px"),
    ),
    "off a page that cannot scroll": (
        "cut text: p",
        f"<div style='position: fixed; inset: 0; overflow: @'>{TALL}<p>Late</p></div>",
        *("visible", "auto"),
    ),
    "before the start of a scroller": (
        "cut text: p",
        f"<div style='height: 99px; overflow: auto'><p style='margin-top: @'>Early</p>{TALL}</div>",
        *("-12px", "0"),
    ),
    "spilt": (
        f'cut text: p "{WORDS}" spills',
        f"<p style='{LINE}; width: @; background: tan'>{WORDS}</p>",
        *("60px", "300px"),
    ),
    "overlapped": ('cut text: p "One" overlaps', "<p>One</p><p style='margin-top: @'>Two</p>", "-30px", "0"),
    "painted over": (
        'cut text: p "One" is under div',
        f"<p>One</p><div style='{SQUARE}; background: tan; pointer-events: none; z-index: @'></div>",
        *("1", "-1"),
    ),
    "too long for a list": (
        "cut text: select",
        f"<select style='width: @; height: 44px'><option>{WORDS}</select>",
        *("90px", "auto"),
    ),
    "broken": (
        'broken word: p "Tyrannosaurus"',
        "<p style='width: 90px; overflow-wrap: anywhere'>Tyranno@saurus</p>",
        *("", "&shy;"),
    ),
    "small": ('small text: p "One" is 10.0 px', "<p style='font-size: @'>One</p>", "10px", "11px"),
    "scaled down": ("small text: p", "<div style='transform: scale(@)'><p>One</p></div>", "0.6", "0.7"),
    "small in a drawing": (
        'small text: text "One" is 8.0 px',
        "<svg viewBox='0 0 100 100' width=@><text y=50>One</text></svg>",
        *("50", "100"),
    ),
    "small and generated": (
        "small text: p",
        "<style>p::after { content: 'One'; font-size: @ }</style><p></p>",
        *("9px", "12px"),
    ),
    "a scroller in a scrolling page": (
        "nested scrolling: div",
        f"<div style='height: 99px; overflow: auto'>{TALL}</div><p style='height: @'></p>",
        *("900px", "9px"),
    ),
    "a scroller in a scroller": (
        "nested scrolling: div",
        f"<main style='height: 99px; overflow: auto'><div style='height: @; overflow: auto'>{TALL}",
        *("200px", "99px"),
    ),
    "too wide": ("sideways scrolling", "<p style='width: @'>One</p>", "500px", "300px"),
    "flat": (
        'no height: [data-region="park"]',
        "<div data-region=park style='height: @; overflow: hidden'><svg></svg></div>",
        *("0", "auto"),
    ),
    "covered": (
        'covered choice: button "Go" is under div',
        f"{BUTTON}<div style='{SQUARE}; pointer-events: @'></div>",
        *("auto", "none"),
    ),
    "under a bar wherever it is scrolled": (
        "covered choice: button",
        f"{TALL}{BUTTON}<div style='height: @'></div><nav style='position: fixed; inset: 480px 0 0'></nav>",
        *("0", "80px"),
    ),
    "beyond a panel's edge": (
        "out of reach: button",
        f"<div style='height: 99px; overflow: @'>{TALL}{BUTTON.replace('Go', '')}</div>",
        *("hidden", "auto"),
    ),
    "in a pane with no tab": (
        "out of reach: [data-target",
        f"<p data-tab=shop @>Shop</p><div data-pane=shop hidden>{MOVE}</div>",
        *("hidden", ""),
    ),
    "too small for a finger": (
        "small target: button",
        "<button style='width: 60px; height: @'>Go</button>",
        *("30px", "40px"),
    ),
}


@pytest.fixture(scope="module")
def shared_page(browser):
    return browser.new_page()


@pytest.fixture
def page(shared_page):
    shared_page.reload()
    return shared_page


def faults_in(page, html):
    page.set_content(f"<!doctype html>{html}")
    audit = Audit(page, "planted")
    audit.look_in([(360, 560)], "here")
    return audit.report()


@pytest.mark.browser
@pytest.mark.parametrize("plant", PLANTS)
def test_a_planted_fault_is_found_and_its_mending_is_not(page, plant):
    start, html, faulty, sound = PLANTS[plant]
    (fault,) = faults_in(page, html.replace("@", faulty))
    assert fault.startswith(f"360x560 here: {start}")
    assert faults_in(page, html.replace("@", sound)) == []


@pytest.mark.browser
def test_each_tab_is_opened(page):
    page.set_content("""<p data-tab=shop onclick="shop.hidden = false">Shop</p>
        <p id=shop hidden style='font-size: 9px'>One</p>""")
    audit = Audit(page, "tabs")
    audit.look_in([(900, 600)], "here", opens_tabs=True)
    assert audit.report() == ['900x600 here, tab shop: small text: #shop "One" is 9.0 px']


@pytest.mark.browser
def test_small_screens_are_touched_and_large_ones_pointed_at(page):
    page.set_content("""<style>@media (hover: none) { i { font-size: 9px } }
        @media (hover: hover) { b { font-size: 9px } }</style><i>Tap</i> <b>Click</b>""")
    audit = Audit(page, "pointers")
    audit.look_in([(390, 664), (1366, 650)], "here")
    assert audit.report() == [
        '390x664 here: small text: i "Tap" is 9.0 px',
        '1366x650 here: small text: b "Click" is 9.0 px',
    ]


def test_drawn_sizes_repeat_and_keep_to_the_range_both_ways_up():
    sizes = list(islice(sizes_for("one"), 300))
    assert sizes == list(islice(sizes_for("one"), 300)) != list(islice(sizes_for("another"), 300))
    assert all(360 <= min(size) <= 1300 and 560 <= max(size) <= 2560 for size in sizes)
    assert set(FIXED) < set(sizes)
    assert {width > height for width, height in set(sizes) - set(FIXED)} == {True, False}
