"""The rules of a park without its map. Tests hold them to the real ones."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from paddock.games.dinoworld.rules.components import Components, Kind

# What an item does, as a number for speed.
PEN: Final = 0
ATTRACTION: Final = 1
DIE_SHIFTS: Final = 2
SECURITY_SHIFTS: Final = 3
LINE: Final = 4
EXTRA_PATHS: Final = 5
ROLES: Final = ("", "attraction", "shift-acquisition", "shift-security", "fill-line", "extra-path")
# The ends of the security panel.
TOP: Final = 0
BOTTOM: Final = 1

# What stands in for the map. An item fits if the room is this many times its size, less one.
ROOM_TO_FIT: Final = 1.35
# An item that leaves no more room than this may never be connected, and is paid this share of its fame.
CRAMPED: Final = 26
CONNECTED_WHEN_CRAMPED: Final = 0.9
# One escape in this many damages no other pen.
LONE_ESCAPES: Final = 3


class Line:
    """A line of the security panel: its species, the odds of its total, and its place from its end."""

    def __init__(self, kind: Kind, odds: float, end: int, place: int) -> None:
        self.kind = kind
        self.odds = odds
        self.end = end
        self.place = place


class Outline:
    """A box, as the tables that sketches read. Lists of kinds are by `Kind.index`."""

    def __init__(self, parts: Components) -> None:
        self.parts = parts
        self.kinds = parts.kinds
        self.roles = [ROLES.index(kind.ability) for kind in parts.kinds]
        self.species = [kind for kind in parts.kinds if kind.is_pen]
        self.least_room = [max(kind.size, round(ROOM_TO_FIT * kind.size - 0.51)) for kind in parts.kinds]
        self.track = [0, *parts.breakout_track]
        self.lines = {
            total: Line(parts.panel[total], parts.odds[total], end, place)
            for end, totals in enumerate((parts.top_lines, parts.bottom_lines))
            for place, total in enumerate(totals)
        }
        self.ends = [[line for line in self.lines.values() if line.end == end] for end in (TOP, BOTTOM)]
        ways = parts.faces**parts.security_dice
        # One for each way in which the security dice can fall.
        self.totals = [total for total in sorted(parts.odds) for _ in range(round(parts.odds[total] * ways))]


@lru_cache(maxsize=32)
def outline_of(parts: Components) -> Outline:
    return Outline(parts)


class Pen:
    """A pen that holds, with the crosses that it can still take and the fame that it is expected to score."""

    __slots__ = ("fame", "kind", "lives")

    def __init__(self, kind: Kind, lives: int, fame: float) -> None:
        self.kind = kind
        self.lives = lives
        self.fame = fame


class Sketch:
    """A park as counts. `uses` is by role, and `filled` has the filled lines at each end of the panel."""

    def __init__(self, outline: Outline, room: int) -> None:
        self.outline = outline
        self.room = room
        self.fame = 0.0
        self.breakouts = 0
        self.has_ended = False
        self.boxes = [0] * len(outline.kinds)
        self.kind_for: list[Kind | None] = [None] * (outline.parts.faces * outline.parts.top_level + 1)
        self.blank = outline.kinds.copy()
        self.pens: list[Pen] = []
        self.uses = [0] * len(ROLES)
        self.filled = [0, 0]

    def copy(self) -> Sketch:
        twin = Sketch(self.outline, self.room)
        twin.fame, twin.breakouts, twin.has_ended = self.fame, self.breakouts, self.has_ended
        twin.boxes, twin.kind_for, twin.blank = self.boxes.copy(), self.kind_for.copy(), self.blank.copy()
        twin.uses, twin.filled = self.uses.copy(), self.filled.copy()
        twin.pens = [Pen(pen.kind, pen.lives, pen.fame) for pen in self.pens]
        return twin

    def score(self) -> float:
        track = self.outline.track
        return self.fame - track[min(self.breakouts, len(track) - 1)]

    def has_filled(self, level: int) -> bool:
        return not self.blank or self.blank[0].level > level

    def open_boxes(self, level: int) -> list[Kind]:
        return [kind for kind in self.blank if kind.level <= level]

    # Drawing

    def write(self, value: int, kind: Kind) -> None:
        self.boxes[kind.index] = value
        self.kind_for[value] = kind
        self.blank.remove(kind)

    def draw_item(self, kind: Kind) -> None:
        if self.room < self.outline.least_room[kind.index]:
            self.has_ended = True
            return
        self.room -= kind.size
        role = self.outline.roles[kind.index]
        if role <= ATTRACTION:
            fame = kind.fame * (1.0 if self.room > CRAMPED else CONNECTED_WHEN_CRAMPED)
            self.fame += fame
            if role == PEN:
                self.pens.append(Pen(kind, kind.limit, fame))
        elif role != LINE:
            self.uses[role] += kind.limit

    def fill_line(self, end: int) -> None:
        self.filled[end] = min(self.filled[end] + 1, len(self.outline.ends[end]))

    def draw_paths(self, count: int) -> None:
        if self.room < count:
            self.has_ended = True
        self.room = max(self.room - count, 0)

    # Security

    def exposed(self, total: int) -> Kind | None:
        """The species that this security total damages."""
        line = self.outline.lines.get(total)
        return line.kind if line is not None and line.place >= self.filled[line.end] else None

    def strike(self, kind: Kind, luck: int) -> None:
        """Crosses each pen of the species. `luck` says which pen, if any, lies beside one that escapes."""
        for pen in self.pens:
            if pen.kind is kind:
                pen.lives -= 1
        while loose := self._let_loose():
            for _ in range(loose):
                luck, is_beside_a_pen = divmod(luck, LONE_ESCAPES)
                if is_beside_a_pen and self.pens:
                    self.pens[luck % len(self.pens)].lives -= 1
        if self.breakouts >= len(self.outline.track) - 1:
            self.has_ended = True

    def _let_loose(self) -> int:
        """Takes away the pens that have no lives left, and says how many they were."""
        loose = [pen for pen in self.pens if pen.lives <= 0]
        for pen in loose:
            self.fame -= pen.fame
            self.breakouts += 1
            self.pens.remove(pen)
        return len(loose)
