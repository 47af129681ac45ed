"""Enters the made-up copy into a new box by one route, and checks what the server then holds."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from benchmarks.editor.hands import Hands
from paddock.boxes.editing import Entry, Revision, house_values
from paddock.boxes.families import NAME, Family
from paddock.boxes.loading import Box, box_from_bytes, find_box
from paddock.titles.registry import title_named

_HERE: Final = Path(__file__).parent
_BASE: Final = "house-3"
_EFFECT_KEYS: Final = ("effect", "do")
# To turn to the spreadsheet, select all, copy, and turn back.
_TO_COPY_A_SHEET: Final = 4
_TO_PASTE_IT: Final = 4


class Route(NamedTuple):
    """`effects` is a key of effects.toml. With `pastes`, names and numbers come from a spreadsheet."""

    label: str
    is_guided: bool
    effects: str
    pastes: bool = False


class Copy:
    def __init__(self) -> None:
        self._title = title_named("dinogenics")
        file = _HERE / "made-up-copy.toml"
        self._wanted = self._opened(find_box(self._title, str(file)))
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        listed = [(table,) for table in tables] + [(table, key) for table in tables for key in tables[table]]
        self.entries = [self._wanted.entries[path] for path in listed if path in self._wanted.entries]
        self._effects = tomllib.loads((_HERE / "effects.toml").read_text(encoding="utf-8"))

    @property
    def characters(self) -> int:
        """Those of its new names and numbers, outside effects: the fewest keys for any editor."""
        changes = (change for entry in self.entries for change in _plain_changes(entry))
        return sum(len(value) for key, value in changes if key == "title" or value.isdecimal())

    def enter(self, hands: Hands, route: Route) -> None:
        page = hands.page
        box = urlsplit(page.request.post(f"/games/dinogenics/boxes/{_BASE}/copy").url).path
        if route.pastes:
            page.goto(box)
            self._paste(hands)
        # The 30 stand for a whole box, so each is met open, and pays for going on to the next.
        for entry in self.entries:
            guide = "&use=mode-full&guide=yes" if route.is_guided else ""
            page.goto(f"{box}?open={'.'.join(entry.path)}&find=nothing{guide}")
            self._fill(hands, entry, route)
            _go_on(hands, route)
        self._check(box_from_bytes(page.request.get(f"{box}/download").body(), "entered", self._title))

    def _fill(self, hands: Hands, entry: Entry, route: Route) -> None:
        for path, value in _plain_changes(entry):
            hands.enter(path, value)
        steps = self._effects.get(".".join(entry.path), {}).get(route.effects, ())
        if steps and route.is_guided and route.effects == "menus":
            hands.tap(hands.form.get_by_text("Change it piece by piece"))
        for verb, *arguments in steps:
            getattr(hands, verb)(*arguments)

    def _paste(self, hands: Hands) -> None:
        """Each family's sheet, where typing its changes would take more."""
        for kind in dict.fromkeys(entry.kind.path for entry in self.entries if entry.kind.noun):
            own = [entry for entry in self.entries if entry.kind.path == kind]
            to_type = sum(1 + len(value) for entry in own for _, value in _plain_changes(entry))
            if to_type <= _TO_COPY_A_SHEET + _TO_PASTE_IT:
                continue
            family = Family(self._wanted, own[0].kind, list(self._wanted.entries.values()))
            hands.page.evaluate("(text) => navigator.clipboard.writeText(text)", _sheet(family))
            hands.counts["keys"] += _TO_COPY_A_SHEET
            hands.tap(hands.page.locator(f'[data-open="{".".join(kind)}"]'))
            hands.tap(hands.form.locator("td input").first)
            hands.press("ControlOrMeta+v")
            hands.tap(hands.form.get_by_role("button", name="Done"))

    def _opened(self, box: Box) -> Revision:
        assert self._title.editor
        return Revision(self._title, self._title.editor(), find_box(self._title, _BASE), box, box.values)

    def _check(self, box: Box) -> None:
        entered = self._opened(box)
        for wanted in self.entries:
            entry = entered.entries[wanted.path]
            if house_values(entry.values) or _part(box, entry) != _part(self._wanted.sound, entry):
                raise RuntimeError(f"{wanted.title} was not entered in full: {entry.values}")


def _part(box: Box, entry: Entry) -> object:
    """An entry as the rules read it, so that a usual value may be written or left out."""
    table = getattr(box.parts, entry.path[0])
    return table[entry.path[1]] if entry.path[1:] else table


def _plain_changes(entry: Entry) -> Iterator[tuple[str, str]]:
    for path, (value, _) in entry.values.items():
        old, key = entry.former[path].value, ".".join(path[len(entry.path) :])
        if value == old or key in _EFFECT_KEYS:
            continue
        if isinstance(value, list) and isinstance(old, list):
            yield from ((f"{key}.{at}", str(item)) for at, item in enumerate(value) if item != old[at])
        else:
            yield key, str(value)


def _sheet(family: Family) -> str:
    lines = [[NAME, *family.columns]]
    for row in family.rows:
        values = {column: cell.value for column, cell in row.cells.items() if cell.value is not None}
        lines.append([row.entry.title, *(str(values.get(column, "")) for column in family.columns)])
    return "\n".join(map("\t".join, lines))


def _go_on(hands: Hands, route: Route) -> None:
    if route.is_guided:
        hands.tap(hands.form.locator(".ed-onward"))
        return
    tick = hands.form.locator("footer [type=checkbox]")
    if tick.count() and not tick.is_checked():
        hands.tap(tick)
    hands.tap(hands.form.get_by_role("button", name="Done"))
