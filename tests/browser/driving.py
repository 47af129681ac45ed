"""Doing in Chromium what a player does."""

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1100}}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}
MADE_UP_HOST = "paddock.lan"
# What sticks out of the column of text, apart from what a picture crops.
OVERFLOWING = """text => [...text.querySelectorAll("table, figure, p")]
  .filter((it) => it.getBoundingClientRect().right > text.getBoundingClientRect().right + 8)
  .map((it) => it.textContent)"""


def mood(page, *wanted):
    """Waits until the page is in one of these moods, and says which."""
    return page.wait_for_function(
        "wanted => wanted.find((mood) => mood === document.body.dataset.mood)", arg=list(wanted)
    ).json_value()


def module(page, name):
    """The exports of one of the modules that run at this table."""
    find = "async (name) => (await import(document.getElementById('modules').src)).joinedModules[name]"
    return page.evaluate_handle(find, f"/static/js/table/{name}.js")


def target(page, name):
    return page.locator(f'[data-target="{name}"]')


def button(page, label):
    return page.locator("#controls").get_by_role("button", name=label, exact=label == "Confirm")


def is_phone(page):
    return page.viewport_size == PHONE["viewport"]


def choose(page, element):
    if is_phone(page):
        element.tap()
        element.tap()
    else:
        element.click()


def answered(page, act, until="turn"):
    """Does something that the server answers, and waits until the page has drawn whatever comes next."""
    page.evaluate("() => { document.body.dataset.mood = 'acting'; }")
    act()
    mood(page, until, "over")


def pick(page, name):
    answered(page, lambda: choose(page, target(page, name)))


def press(page, label):
    answered(page, button(page, label).click)


def start(page, game, others=("normal",), name="Ann", **options):
    """Sets up a table through the form. Where somebody starts, it is this player."""
    page.goto(f"/games/{game}/new")
    page.check(f'[name="players"][value="{len(others) + 1}"]')
    page.fill("#name-0", name)
    for row, kind in enumerate(others, 1):
        page.select_option(f'[name="kind-{row}"]', kind)
    if page.locator('[name="starts"]').count():
        options["starts"] = "0"
    for option, value in options.items():
        if page.locator(f'select[name="{option}"]').count():
            page.select_option(f'[name="{option}"]', value)
        else:
            page.check(f'[name="{option}"][value="{value}"]')
    page.get_by_role("button", name="Start", exact=True).click()


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Take a seat").click()


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def finals(page):
    """Each park's name and total, checked against the sums shown for it."""
    found = {}
    for card in page.locator(".final:has(bdi)").all():
        total = int(card.locator("h2 b").inner_text())
        assert total == sum(map(int, card.locator(".sum b").all_inner_texts()))
        found[card.locator("h2 bdi").inner_text()] = total
    return found
