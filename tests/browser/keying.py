"""Playing with the keyboard alone, while watching that the focus stays in sight."""

from tests.browser.driving import mood, target

# What has the focus, where it is, and what is wrong with how it shows.
FOCUS = """() => {
  const it = document.activeElement, box = it.getBoundingClientRect(), bar = document.querySelector("#bar");
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2], top = document.elementFromPoint(x, y);
  const fault = it === document.body ? "lost"
    : !it.checkVisibility() ? "hidden"
    : getComputedStyle(it).outlineStyle === "none" ? "not outlined"
    : !top || (bar?.contains(top) && !bar.contains(it)) ? "out of sight" : "";
  return { fault, name: it.dataset.target ?? it.textContent.slice(0, 40), isLegal: "legal" in it.dataset };
}"""
# The keys that a player would try to get nearer: none if there, C for another part of the table.
TOWARDS = """(goal) => {
  const it = document.activeElement;
  if (it === goal) return [];
  const isBefore = it.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
  if (!goal.closest("[data-arrows]").contains(it)) return [isBefore ? "Shift+C" : "c"];
  const [from, to] = [it, goal].map((element) => element.getBoundingClientRect());
  const dx = to.left + to.width / 2 - from.left - from.width / 2;
  const dy = to.top + to.height / 2 - from.top - from.height / 2;
  if (Math.hypot(dx, dy) < 5) return [isBefore ? "ArrowLeft" : "ArrowRight"];
  const keys = [dx > 0 ? "ArrowRight" : "ArrowLeft", dy > 0 ? "ArrowDown" : "ArrowUp"];
  return Math.abs(dx) > Math.abs(dy) ? keys : keys.reverse();
}"""
PATIENCE = 30


class Typist:
    """`efforts` are the presses that each answer took."""

    def __init__(self, page):
        self.page = page
        self.efforts = []
        self._presses = 0

    def focus(self):
        found = self.page.evaluate(FOCUS)
        assert not found["fault"], found
        return found

    def press(self, key):
        self._presses += 1
        assert self._presses < 2 * PATIENCE, self.page.inner_text("#prompt")
        self.page.keyboard.press(key)
        return self.focus()

    def tab_to(self, element):
        for _ in range(2 * PATIENCE):
            if element.evaluate("it => it === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {element}")

    def follow(self, element):
        """Opens the page behind a link or a form's button."""
        self.tab_to(element)
        with self.page.expect_navigation():
            self.page.keyboard.press("Enter")

    def sit_down(self):
        """A page opens with no focus, and any arrow goes to what can be chosen."""
        mood(self.page, "turn")
        assert self.press("ArrowDown")["isLegal"]

    def reach(self, name):
        tried, here = set(), self.focus()["name"]
        while keys := target(self.page, name).evaluate(TOWARDS):
            key = next((key for key in keys if (here, key) not in tried), "c")
            tried.add((here, key))
            here = self.press(key)["name"]

    def answer(self, key):
        """Presses it again after a warning, or after a press that came too soon after the last."""
        self.page.evaluate("() => { document.body.dataset.mood = 'acting'; }")
        while self.page.evaluate("document.body.dataset.mood") == "acting":
            self.page.keyboard.press(key)
        mood(self.page, "turn", "over")
        self.focus()
        self.efforts.append(self._presses + 1)
        self._presses = 0

    def pick(self, name):
        self.reach(name)
        self.answer("Enter")

    def go_to_button(self, label):
        found = self.press("b")
        while not found["name"].startswith(label):
            found = self.press("Tab")

    def push(self, label):
        """By the key that the button shows, if it has one."""
        button = self.page.locator("#buttons button", has=self.page.get_by_text(label, exact=True))
        key = button.get_attribute("aria-keyshortcuts")
        if not key or (key == "Enter" and not self.focus()["name"].startswith(label)):
            self.go_to_button(label)
        self.answer(key.lower() if key and len(key) == 1 else "Enter")

    def has_had_it_easy(self):
        return max(self.efforts) <= PATIENCE and sum(self.efforts) <= 5 * len(self.efforts)


def legal(page, selector="[data-legal]"):
    return page.eval_on_selector_all(selector, "all => all.map((it) => it.dataset.target)")
