"""Every kind of page and step fits every screen. See audit.py for choosing the sizes.

A fault is listed once, with the first size and position in which it was seen.
"""

import os
from functools import cache

import pytest
from playwright.sync_api import expect

import paddock
from paddock.titles.registry import title_named
from tests.browser import fonts
from tests.browser.driving import mood
from tests.browser.looks.audit import LAPTOP, SEED, SMALLEST, TABLET, Audit
from tests.browser.looks.test_axe import TOURS
from tests.browser.positions import awaiting_confirmation, course_of, open_table
from tests.helpers.games import GAMES, WITH_DRAFTS

pytestmark = pytest.mark.browser

NAMES = [
    *("Wolfeschlegelsteinhausen", "Alexandria Featherstone", "Alexandria Featherstene", "Bartholomew"),
    *("Maximiliana Q", "Christopher Robin", "Mary-Wilhelmina", "Oluwadamilola", "Annunziata Rossi"),
    *("Krishnamurthy", "Gwendolyn Moss", "Montgomery"),
]
IS_THOROUGH = "PADDOCK_FIT_SEED" in os.environ
CROWDS = {"fewest": min, "most": max}
FONTS = {"wide": fonts.WIDE, "narrow": fonts.NARROW}
LESSONS = [f"{name}/lessons/{lesson}" for name in GAMES for lesson in title_named(name).lessons()]
WALKS = {tour.id: tour.values[0] for tour in TOURS}
# The site's most crowded pages are in the default tier.
CROWDED = [walk for walk in WALKS if walk.startswith(("site", "preparing"))]


def cases(names, usual=(), slow=()):
    """Parametrizes a test by font and one thing more. Some pairs stand for all, unless a seed is given."""
    chosen = [*usual, *slow]
    every = dict.fromkeys((font, other) for font in FONTS for _, other in chosen)
    pairs = every if IS_THOROUGH else chosen
    values = [pytest.param(*pair, marks=() if pair in usual else pytest.mark.slow) for pair in pairs]
    return pytest.mark.parametrize(names, values, indirect=["font"], scope="module")


@pytest.fixture(scope="module")
def font(request):
    return FONTS[request.param]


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


@cases("font, crowd", usual=[("wide", "fewest"), ("wide", "most")])
@pytest.mark.parametrize("name", GAMES)
def test_a_busy_table_fits_with_its_recap_tabs_and_hint(audit, server_db, name, crowd):
    positions = course(name, crowd)
    late = positions[len(positions) * 3 // 4 : -1]
    where = sit(audit, server_db, max(late, key=lambda it: len(it.drafted.question(it.seat).actions)))
    audit.look(f"{where}, recap", 2)
    audit.page.keyboard.press("Escape")
    audit.look(where, 9 if crowd == "most" else 4, first=[SMALLEST, LAPTOP], opens_tabs=True)
    audit.page.locator("#hint").dispatch_event("click")
    expect(audit.page.locator("#hints")).to_be_visible()
    audit.look(f"{where}, hint", 2, first=[SMALLEST])
    assert_clean(audit)


@cases("font, crowd", slow=[("narrow", "fewest"), ("wide", "most")])
@pytest.mark.parametrize("name", GAMES)
def test_each_kind_of_step_fits_early_and_late(audit, server_db, name, crowd):
    positions = course(name, crowd)[:-1]
    firsts = {position.step: index for index, position in reversed(list(enumerate(positions)))}
    lasts = {position.step: index for index, position in enumerate(positions)}
    # The emptiest tables and the fullest stand for those between.
    extremes = firsts if crowd == "fewest" else lasts
    chosen = {*firsts.values(), *lasts.values()} if IS_THOROUGH else extremes.values()
    for index in sorted(chosen):
        where = sit(audit, server_db, positions[index])
        audit.page.keyboard.press("Escape")
        audit.look(where, 2)
    assert_clean(audit)


@cases("font, crowd", slow=[("wide", "most")])
@pytest.mark.parametrize("name", WITH_DRAFTS)
def test_the_question_whether_to_confirm_fits(audit, server_db, name, crowd):
    positions = course(name, crowd)
    where = sit(audit, server_db, awaiting_confirmation(positions[len(positions) // 2 : -1]))
    audit.page.keyboard.press("Escape")
    audit.look(where, 0, first=[SMALLEST, SMALLEST[::-1], TABLET, LAPTOP])
    assert_clean(audit)


@cases("font, crowd", usual=[("wide", "most")], slow=[("narrow", "fewest")])
@pytest.mark.parametrize("name", GAMES)
def test_the_end_and_the_replay_fit(audit, server_db, name, crowd):
    page = audit.page
    where = sit(audit, server_db, course(name, crowd)[-1])
    page.keyboard.press("Escape")
    audit.look(where, 4, opens_tabs=True)
    page.goto(f"{page.url}/replay")
    mood(page, "waiting", "turn")
    audit.look("replay", 2, first=[SMALLEST])
    assert_clean(audit)


@cases("font, lesson", usual=[("wide", lesson) for lesson in LESSONS])
def test_the_guide_fits(audit, lesson):
    page = audit.page
    page.locator(f'[formaction="/games/{lesson}"]').dispatch_event("click")
    mood(page, "turn")
    number = 1
    audit.look("guide, page 1", 3)
    while page.locator("#lesson-next").is_visible():
        page.locator("#lesson-next").dispatch_event("click")
        number += 1
        audit.look(f"guide, page {number}", 1)
    assert_clean(audit)


@cases(
    "font, walk",
    usual=[("wide", walk) for walk in CROWDED],
    slow=[("wide", walk) for walk in WALKS if walk not in CROWDED],
)
def test_each_page_of_the_site_fits(audit, request, walk):
    page = audit.page
    for word in WALKS[walk](page, request.getfixturevalue):
        page.wait_for_load_state()
        audit.look(f"{page.url.split('/', 3)[3] or 'home'} {word}".strip(), 2, first=[SMALLEST])
        audit.resize(1440, 900)
    assert_clean(audit)
