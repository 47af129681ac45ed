"""Drawing on a grid as a player does, with a mouse or a finger."""

import re
from contextlib import contextmanager

from tests.browser.driving import is_phone, target


def middle(page, square):
    box = target(page, square).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@contextmanager
def touching(page):
    session = page.context.new_cdp_session(page)
    yield lambda kind, *points: session.send(
        "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(points)}
    )
    session.detach()


def stroke(page, squares):
    first, *rest = [middle(page, square) for square in squares]
    if is_phone(page):
        with touching(page) as touch:
            touch("Start", first)
            for point in rest:
                touch("Move", point)
            touch("End")
    else:
        page.mouse.move(**first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(**point)
        page.mouse.up()


def legal_squares(page):
    """Each legal square's column and row, those that the page marks as good first."""
    found = page.evaluate(
        """() => [...document.querySelectorAll("[data-at][data-legal]")].map(
            (s) => [!s.hasAttribute("data-good"), s.dataset.target, s.dataset.at.split(" ").map(Number)])"""
    )
    return {tuple(at): name for _, name, at in sorted(found, key=lambda square: square[0])}


def walk(free, start, size):
    """A way for one stroke over so many squares, which doubles back at a dead end."""
    way, trail = [start], [start]
    while len(set(way)) < size:
        x, y = trail[-1]
        onward = [
            at for at in ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)) if at in free and at not in way
        ]
        trail = trail + onward[:1] if onward else trail[:-1]
        way.append(trail[-1])
    return [free[at] for at in way]


def take_a_step(page, rng):
    """Makes one move, or the first half of one. Returns what it was, and its taps and strokes."""
    press = "tap" if is_phone(page) else "click"
    free = legal_squares(page)
    if page.locator("body[data-painting]").count():
        start = rng.choice(list(free)[:2])
        size = int(re.search(r"of (\d+) squares", target(page, free[start]).text_content())[1])
        stroke(page, walk(free, start, size))
        if page.locator("#tools .primary").is_visible():
            getattr(page.locator("#tools .primary"), press)()
            return "pen", 2
        return "pen", 1
    others = page.locator("[data-legal]:not([data-at])")
    if free:
        chosen = target(page, rng.choice(list(free.values())[:2]))
    elif others.count():
        chosen = others.nth(rng.randrange(others.count()))
    else:
        getattr(page.locator("#buttons .primary"), press)()
        return "button", 1
    chosen = chosen.element_handle()
    getattr(chosen, press)()
    if page.locator(".armed").count():
        getattr(chosen, press)()
        return "stamp" if free else "pick", 2
    return "stamp" if free else "pick", 1
