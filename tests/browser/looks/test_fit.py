"""Every kind of page and step fits every screen. See audit.py for choosing the sizes.

A fault is listed once, with the first size and position in which it was seen.
"""

from functools import cache

import pytest
from playwright.sync_api import expect

import paddock
from paddock.titles.registry import title_named
from tests.browser import fonts
from tests.browser.driving import mood
from tests.browser.looks.audit import SEED, SMALLEST, Audit
from tests.browser.looks.test_axe import TOURS
from tests.browser.positions import course_of, open_table
from tests.helpers.games import GAMES

pytestmark = pytest.mark.browser

NAMES = [
    *("Alexandria Featherstone", "Alexandria Featherstene", "Wolfeschlegelstein", "Bartholomew"),
    *("Maximiliana Q", "Christopher Robin", "Mary-Wilhelmina", "Oluwadamilola", "Annunziata Rossi"),
    *("Krishnamurthy", "Gwendolyn Moss", "Montgomery"),
]
CROWDS = {"fewest": min, "most": max}
LESSONS = [(name, lesson) for name in GAMES for lesson in title_named(name).lessons()]


@pytest.fixture(scope="module", params=["wide", pytest.param("narrow", marks=pytest.mark.slow)])
def font(request):
    return {"wide": fonts.WIDE, "narrow": fonts.NARROW}[request.param]


@pytest.fixture
def audit(open_page, request):
    return Audit(open_page(), request.node.name)


def assert_clean(audit):
    if audit.faults:
        pytest.fail("\n".join([f"{len(audit.faults)} faults:", *audit.report()]), pytrace=False)


@cache
def course(name, crowd):
    """A game with the fewest or the most people, in the last of its settings, which has the most in it."""
    title, box = title_named(name), paddock.load(name).box
    players = CROWDS[crowd](title.players(box))
    settings = [
        setting
        for setting in title.every_setting(box)
        if setting["players"] == players and not title.automa_seats(box, setting)
    ]
    return list(course_of(title.open(box, settings[-1]), SEED))


def sit(audit, db, position):
    """Opens a position, and returns its name."""
    open_table(audit.page, db, position.drafted, position.moves, names=NAMES, seat=position.seat)
    mood(audit.page, "turn", "over")
    return f"{position.step} at move {len(position.moves)}"


@pytest.mark.parametrize("crowd", CROWDS)
@pytest.mark.parametrize("name", GAMES)
def test_a_busy_table_fits_with_its_recap_tabs_and_hint(audit, server_db, name, crowd):
    positions = course(name, crowd)
    late = positions[len(positions) * 3 // 4 : -1]
    where = sit(audit, server_db, max(late, key=lambda it: len(it.drafted.question(it.seat).actions)))
    audit.look(f"{where}, recap", 3)
    audit.page.keyboard.press("Escape")
    audit.look(where, 15, opens_tabs=True)
    audit.page.locator("#hint").dispatch_event("click")
    expect(audit.page.locator("#hints")).to_be_visible()
    audit.look(f"{where}, hint", 3, first=[SMALLEST])
    assert_clean(audit)


@pytest.mark.slow
@pytest.mark.parametrize("crowd", CROWDS)
@pytest.mark.parametrize("name", GAMES)
def test_each_kind_of_step_fits_early_and_late(audit, server_db, name, crowd):
    positions = course(name, crowd)[:-1]
    firsts = {position.step: index for index, position in reversed(list(enumerate(positions)))}
    lasts = {position.step: index for index, position in enumerate(positions)}
    for index in sorted({*firsts.values(), *lasts.values()}):
        where = sit(audit, server_db, positions[index])
        audit.page.keyboard.press("Escape")
        audit.look(where, 3)
    assert_clean(audit)


@pytest.mark.parametrize("crowd", [pytest.param("fewest", marks=pytest.mark.slow), "most"])
@pytest.mark.parametrize("name", GAMES)
def test_the_end_and_the_replay_fit(audit, server_db, name, crowd):
    page = audit.page
    where = sit(audit, server_db, course(name, crowd)[-1])
    page.keyboard.press("Escape")
    audit.look(where, 6, opens_tabs=True)
    page.goto(f"{page.url}/replay")
    mood(page, "waiting", "turn")
    audit.look("replay", 3, first=[SMALLEST])
    assert_clean(audit)


@pytest.mark.parametrize(("name", "lesson"), LESSONS)
def test_the_guide_fits(audit, name, lesson):
    page = audit.page
    page.locator(f'[formaction="/games/{name}/lessons/{lesson}"]').dispatch_event("click")
    mood(page, "turn")
    number = 1
    audit.look("guide, page 1", 3)
    while page.locator("#lesson-next").is_visible():
        page.locator("#lesson-next").dispatch_event("click")
        number += 1
        audit.look(f"guide, page {number}", 1)
    assert_clean(audit)


@pytest.mark.slow
@pytest.mark.parametrize("walk", [pytest.param(tour.values[0], id=tour.id) for tour in TOURS])
def test_each_page_of_the_site_fits(audit, request, walk):
    page = audit.page
    for word in walk(page, request.getfixturevalue):
        page.wait_for_load_state()
        audit.look(f"{page.url.split('/', 3)[3] or 'home'} {word}".strip(), 2, first=[SMALLEST])
        audit.resize(1440, 900)
    assert_clean(audit)
