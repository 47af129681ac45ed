"""Works the editor's page as a person would, and counts what that takes."""

from collections import Counter
from typing import Final

from playwright.sync_api import Locator, Page

# A control's name is its path, with each part's place in its form.
_NAME_OF: Final = """([selector, path]) => [...document.querySelectorAll(selector)]
  .filter((it) => it.checkVisibility())
  .map((it) => it.dataset.control ?? it.dataset.for)
  .find((name) => name.replace(/_\\d+/g, "").split("-").slice(1).filter(Boolean).join(".") === path)"""
_IS_IN_SIGHT: Final = """(it) => {
  const { x, y, width, height } = it.getBoundingClientRect();
  return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
_IS_SELECTED: Final = "(it) => !it.value || it.value === getSelection().toString()"
_IS_IDLE: Final = "() => document.querySelector('#editor').ariaBusy !== 'true'"


class Hands:
    """A tap or a key counts 1, and a choice from a menu 2. Scrolling to a control is counted apart."""

    def __init__(self, page: Page) -> None:
        self.page, self.form = page, page.locator("#entry")
        self.counts = Counter[str]()

    def wait(self) -> None:
        self.page.wait_for_function(_IS_IDLE, polling=50)

    def tap(self, target: Locator) -> None:
        self._reach(target)
        target.click()
        self.counts["taps"] += 1
        self.wait()

    def press(self, key: str) -> None:
        self.page.keyboard.press(key)
        self.counts["keys"] += 1
        self.wait()

    def write(self, field: Locator, text: str) -> None:
        """Replaces what a field holds, with no tap if it has the focus, and no Ctrl-A if that is selected."""
        if not field.evaluate("(it) => it === document.activeElement"):
            self.tap(field)
        if not field.evaluate(_IS_SELECTED):
            self.press("ControlOrMeta+a")
        self.page.keyboard.type(text)
        self.counts["keys"] += len(text)
        self.wait()

    def enter(self, path: str, value: str) -> None:
        """Gives a value to its field or its menu."""
        (self.type if self.page.evaluate(_NAME_OF, ["input[data-control]", path]) else self.choose)(
            path, value
        )

    def type(self, path: str, text: str) -> None:
        field = self._control("input[data-control]", path)
        if field.input_value() != text:
            self.write(field, text)

    def choose(self, path: str, value: str) -> None:
        menu = self._control("select[data-control]", path)
        if menu.input_value() != value:
            self._reach(menu)
            menu.select_option(value)
            self.counts["taps"] += 2
            self.wait()

    def add(self, path: str) -> None:
        self.tap(self._control('[data-act="add"]', path))

    def remove(self, path: str, at: str) -> None:
        self.tap(self._control(f'[data-act="remove"][data-given="{at}"]', path))

    def replace(self, words: str, sentence: str, how: str = "replace") -> None:
        self.write(self.form.get_by_label("Mine says"), words)
        self.tap(self.form.locator(f'[data-how="{how}"][data-sentence="{sentence}"]'))

    def extend(self, words: str, sentence: str) -> None:
        self.replace(words, sentence, "extend")

    def _control(self, selector: str, path: str) -> Locator:
        name = self.page.evaluate(_NAME_OF, [selector, path])
        if name is None:
            raise LookupError(f"{self.page.url} shows no {selector} for {path}")
        return self.form.locator(f'{selector}:is([data-control="{name}"], [data-for="{name}"])')

    def _reach(self, target: Locator) -> None:
        if not target.evaluate(_IS_IN_SIGHT):
            target.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
            self.counts["scrolls"] += 1
