"""The lie of a park: what is connected, what still can be, and the state of its empty ground."""

from math import log1p, sqrt
from typing import Final

from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.sketches.tracing import rings_of
from paddock.games.dinoworld.rules.components import Kind
from paddock.kit.extras import Features

# An item that wants a connection: its squares, the squares beside it, and what it is worth.
Waiting = tuple[int, int, float]

# A usual park. Its edge is in sides of a square with as much room.
USUAL_OPEN_ENDS: Final = 3.0
USUAL_BRANCHES: Final = 4.0
USUAL_EDGE: Final = 8.0
# The mean square of the steps from an open end, for each square of room.
USUAL_DISTANCE: Final = 0.4
# With no more room than this, its shape begins to decide what can still be connected.
CRAMPED: Final = 48
# No square counts as more distant than this, or cutting it off would seem a gain.
FARTHEST: Final = 12.0


class Layout:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.ground = outlook.parts.ground
        sheet = outlook.sheet
        self.waiting: list[Waiting] = [
            (squares, self.ground.beside(squares), worth)
            for (kind, squares), crosses in zip(sheet.items, sheet.crosses, strict=True)
            if not squares & sheet.reached and (worth := self.connection_worth(kind, crosses)) > 0
        ]
        # Late in the game there are fewer pieces to come with which to get anywhere.
        self._reach = outlook.weights["reach a step"] * outlook.hope
        # The path pieces that are yet to be drawn.
        self._pieces = outlook.parts.top_level * (outlook.rounds + 0.5)
        self._strain = outlook.weights["strain on the pieces"] / self._pieces
        self._is_cramped = sheet.empty.bit_count() <= CRAMPED

    def escape_chance(self, kind: Kind, crosses: int) -> float:
        return self.outlook.prices.escapes[kind.index][max(kind.limit - crosses, 0)]

    def connection_worth(self, kind: Kind, crosses: int) -> float:
        if crosses >= kind.limit:
            return 0.0
        if kind.is_pen:
            return kind.fame * (1 - self.escape_chance(kind, crosses))
        if kind.ability == "attraction":
            return 0.0 if crosses else kind.fame
        uses = kind.limit - crosses if kind.is_public else 0
        return uses * self.outlook.weights["worth of a use"] * self.outlook.future

    def harm(self, source: Kind, crosses: int, victim: Kind, damage: int) -> float:
        """The points that `victim` can expect to lose by an escape of `source` beside it."""
        if not source.is_pen:
            return 0.0
        loss = self.connection_worth(victim, damage) - self.connection_worth(victim, damage + 1)
        if victim.is_pen:
            track = self.outlook.parts.breakout_track
            likelier = self.escape_chance(victim, damage + 1) - self.escape_chance(victim, damage)
            loss += likelier * track[-1] / 2
        return self.escape_chance(source, crosses) * loss

    def rings(self, empty: int, reached: int) -> list[int]:
        return rings_of(self.ground, empty, reached)

    def features(self, empty: int, reached: int, waiting: list[Waiting]) -> Features:
        ground, future = self.ground, self.outlook.future
        rings = self.rings(empty, reached)
        connected = within_reach = 0.0
        for squares, around, worth in waiting:
            if squares & reached:
                connected += worth
            elif around & empty:
                for steps, ring in enumerate(rings):
                    if ring & around:
                        within_reach += worth * self._reach**steps / (1 + self._strain * steps * steps)
                        break
        reachable, nearby, nearness, distant = 0, 0.0, 1.0, 0.0
        fading = self.outlook.weights["nearness a step"]
        for steps, ring in enumerate(rings):
            count = ring.bit_count()
            reachable += count
            nearby += count * nearness
            nearness *= fading
            distant += count * min(steps * steps / self._pieces, FARTHEST)
        joined = ground.beside(empty) & empty
        ends = rings[0] & joined if rings else 0
        features = {
            "connected": connected,
            "within reach": within_reach,
            "open ends": future * log1p(ends.bit_count()),
            "one way out": future * (ends.bit_count() == 1),
            "no way out": self.outlook.rounds * (not ends),
            "room to branch": future * log1p(rings[1].bit_count() if len(rings) > 1 else 0),
            "reachable room": future * reachable,
            "nearby room": future * nearby,
            "distant room": future * distant,
            "ragged edge": future * (4 * empty.bit_count() - 2 * ground.inner_edges(empty)),
            "dead squares": future * (empty ^ joined).bit_count(),
        }
        if self._is_cramped:
            usable = ground.roomy(sum(rings), self.outlook.prices.habits.best_size)
            features["within reach at the end"] = within_reach * (1 - future)
            features["open ends when cramped"] = future * log1p((ends & usable).bit_count())
            features["room for the best item"] = future * usable.bit_count()
        return features

    def flaws(self) -> Features:
        """How the park's features differ from those of a usual one with as much room. Sketches lack these."""
        sheet, future = self.outlook.sheet, self.outlook.future
        features, room = self.features(sheet.empty, sheet.reached, []), sheet.empty.bit_count()
        features["open ends"] -= future * log1p(USUAL_OPEN_ENDS)
        features["room to branch"] -= future * log1p(USUAL_BRANCHES)
        features["reachable room"] -= future * room
        features["nearby room"] -= future * room * self.outlook.weights["nearness a step"] ** (sqrt(room) / 2)
        features["distant room"] -= future * room * min(USUAL_DISTANCE * room / self._pieces, FARTHEST)
        features["ragged edge"] -= future * USUAL_EDGE * sqrt(room)
        if self._is_cramped:
            features["open ends when cramped"] -= future * log1p(USUAL_OPEN_ENDS)
            features["room for the best item"] -= future * room
        features["fragile neighbours"] = self._fragility()
        return features

    def _fragility(self) -> float:
        sheet, harm = self.outlook.sheet, 0.0
        items = zip(sheet.items, sheet.crosses, strict=True)
        standing = [(item, crosses) for item, crosses in items if crosses < item.kind.limit]
        for source, crosses in standing:
            around = self.ground.beside(source.squares) & ~source.squares
            for victim, damage in standing:
                if victim.squares & around:
                    harm += self.harm(source.kind, crosses, victim.kind, damage)
        return harm
