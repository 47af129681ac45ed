"""Which security total to accept."""

from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.sheet import Sheet
from paddock.kit.extras import Features


def total_terms(outlook: Outlook, total: int) -> Features:
    """What accepting this total costs."""
    sheet, after = outlook.sheet, outlook.sheet.copy()
    strike(after, sheet.threatened(total))
    was, now = sheet.score(), after.score()
    return {
        "fame": float(now.total + now.penalty - was.total - was.penalty),
        "breakout penalty": float(was.penalty - now.penalty),
        "fame at risk": _at_risk(outlook, sheet) - _at_risk(outlook, after),
        "park closes": -outlook.prices.closing_cost() if after.is_closed else 0.0,
    }


def _at_risk(outlook: Outlook, sheet: Sheet) -> float:
    """What the pens that hold can expect to lose in later rounds."""
    if not outlook.rounds:
        return 0.0
    items = zip(sheet.items, sheet.crosses, strict=True)
    pens = [(kind, kind.limit - crosses) for (kind, _), crosses in items if kind.is_pen]
    return sum([outlook.prices.at_risk(kind, lives) for kind, lives in pens if lives > 0], 0.0)
