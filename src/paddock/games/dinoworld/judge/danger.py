"""The escapes to be expected in the rest of the game, leaving cascades aside."""

from functools import lru_cache
from math import comb, exp
from typing import NamedTuple

from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Features


class Stock(NamedTuple):
    """All of a sheet that bears on escapes. `lives` has, for each kind, the crosses each pen has left."""

    lives: tuple[tuple[int, ...], ...]
    lines: tuple[int, ...]
    shifts: int
    breakouts: int

    def with_pen(self, kind: Kind) -> "Stock":
        lives, at = self.lives, kind.index
        return self._replace(lives=(*lives[:at], (*lives[at], kind.limit), *lives[at + 1 :]))


def stock_of(sheet: Sheet) -> Stock:
    lives: list[tuple[int, ...]] = [()] * len(sheet.parts.kinds)
    for (kind, _), crosses in zip(sheet.items, sheet.crosses, strict=True):
        if kind.is_pen and crosses < kind.limit:
            lives[kind.index] += (kind.limit - crosses,)
    return Stock(tuple(lives), sheet.lines, uses_left(sheet, "shift-security"), sheet.breakouts)


def uses_left(sheet: Sheet, ability: str) -> int:
    return sum(sheet.items[number].kind.limit - sheet.crosses[number] for number in sheet.usable(ability))


def danger(outlook: Outlook, stock: Stock, rolls: int) -> Features:
    parts = outlook.parts
    fame, penalty, closing = _losses(parts, stock, rolls, outlook.weights["hits stopped a shift"])
    is_closed = stock.breakouts >= len(parts.breakout_track)
    # A park that closes later does so, on average, halfway through what is left.
    lost = outlook.rounds if is_closed else closing * outlook.rounds / 2
    return {"fame at risk": fame, "breakout penalty": penalty, "rounds lost": lost}


@lru_cache(maxsize=4096)
def escape_chance(risk: float, rolls: int, lives: int) -> float:
    spared = (comb(rolls, n) * risk**n * (1 - risk) ** (rolls - n) for n in range(min(lives, rolls + 1)))
    return max(0.0, 1.0 - sum(spared, 0.0))


@lru_cache(maxsize=1024)
def risks(parts: Components, lines: tuple[int, ...]) -> tuple[float, ...]:
    """For each kind, the chance that a security roll crosses its pens."""
    sheet = Sheet(parts)
    sheet.lines = lines
    return tuple([sheet.risk(kind) for kind in parts.kinds])


@lru_cache(maxsize=4096)
def _losses(parts: Components, stock: Stock, rolls: int, stopped: float) -> tuple[float, float, float]:
    """The fame that escapes, the penalty, and the chance that the park closes."""
    track = parts.breakout_track
    last = len(track)
    if stock.breakouts >= last:
        return 0.0, track[-1], 1.0
    species = zip(parts.kinds, stock.lives, risks(parts, stock.lines), strict=True)
    exposed = [(kind, lives, risk) for kind, lives, risk in species if lives and risk]
    hits = rolls * sum([risk for _, _, risk in exposed], 0.0)
    unstopped = exp(-stopped * stock.shifts / hits) if hits else 1.0
    fame = 0.0
    # The chance of each number of breakouts that leaves the park open.
    counts = [float(count == stock.breakouts) for count in range(last)]
    for kind, lives, risk in exposed:
        escapes, exactly = _escapes(round(risk * unstopped, 3), rolls, lives)
        fame += kind.fame * escapes
        before, counts = counts, [0.0] * last
        for more, chance in enumerate(exactly[:last]):
            for count in range(last - more):
                counts[count + more] += before[count] * chance
    closing = 1.0 - sum(counts, 0.0)
    penalty = sum([chance * cost for chance, cost in zip(counts[1:], track, strict=False)], 0.0)
    return fame, penalty + closing * track[-1], closing


@lru_cache(maxsize=8192)
def _escapes(risk: float, rolls: int, lives: tuple[int, ...]) -> tuple[float, tuple[float, ...]]:
    """The mean number of one species' pens that escape, and the chance of each number.

    A roll crosses them all together, so the weakest always goes first.
    """
    at_least = [escape_chance(risk, rolls, left) for left in sorted(lives)]
    return sum(at_least, 0.0), tuple([a - b for a, b in zip([1.0, *at_least], [*at_least, 0.0], strict=True)])
