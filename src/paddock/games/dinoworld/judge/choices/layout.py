"""The lie of a park: what is connected, what still can be, and the state of its empty ground."""

from math import log1p

from paddock.games.dinoworld.judge.danger import escape_chance, risks
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.components import Kind
from paddock.kit.extras import Features

# An item that wants a connection: its squares, the squares beside it, and what it is worth.
Waiting = tuple[int, int, float]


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
        self._reach = outlook.weights["reach a step"] * (1 + outlook.future) / 2

    def escape_chance(self, kind: Kind, crosses: int) -> float:
        outlook = self.outlook
        risk = risks(outlook.parts, outlook.sheet.lines)[kind.index]
        return escape_chance(risk, round(outlook.rounds) + 1, kind.limit - crosses)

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
        """The open ends, then the empty squares one step from them, two steps, and so on."""
        rings, beside = [], self.ground.beside
        ring = (reached | self.ground.entrance) & empty
        while ring:
            rings.append(ring)
            empty ^= ring
            ring = beside(ring) & empty
        return rings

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
                        within_reach += worth * self._reach**steps
                        break
        reachable, nearby, nearness = 0, 0.0, 1.0
        fading = self.outlook.weights["nearness a step"]
        for ring in rings:
            count = ring.bit_count()
            reachable += count
            nearby += count * nearness
            nearness *= fading
        joined = ground.beside(empty) & empty
        ends = rings[0] & joined if rings else 0
        return {
            "connected": connected,
            "within reach": within_reach,
            "open ends": future * log1p(ends.bit_count()),
            "room to branch": future * log1p(rings[1].bit_count() if len(rings) > 1 else 0),
            "reachable room": future * reachable,
            "nearby room": future * nearby,
            "ragged edge": future * (4 * empty.bit_count() - 2 * ground.inner_edges(empty)),
            "dead squares": future * (empty ^ joined).bit_count(),
        }
