"""Damage, escapes and their cascade."""

from typing import NamedTuple

from paddock.games.dinoworld.rules.sheet import Sheet


class Escape(NamedTuple):
    """A pen and the neighbours that it damaged, by their places in the sheet's items."""

    pen: int
    damaged: list[int]


def strike(sheet: Sheet, pens: list[int]) -> list[Escape]:
    """Gives each of these pens a cross, and lets all that follows run out. Rules W24, W25, W26."""
    items, crosses = sheet.items, sheet.crosses
    for pen in pens:
        crosses[pen] += 1
    loose = [pen for pen in pens if crosses[pen] >= items[pen].kind.limit]
    escapes = []
    for pen in loose:
        crosses[pen] = items[pen].kind.size
        sheet.breakouts += 1
        around = sheet.parts.ground.beside(items[pen].squares)
        damaged = [
            n for n, item in enumerate(items) if item.squares & around and crosses[n] < item.kind.limit
        ]
        for neighbour in damaged:
            crosses[neighbour] += 1
            if items[neighbour].kind.is_pen and crosses[neighbour] == items[neighbour].kind.limit:
                loose.append(neighbour)
        escapes.append(Escape(pen, damaged))
    return escapes
