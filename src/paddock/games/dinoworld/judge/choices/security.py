"""Which line to fill, and which security total to accept."""

from paddock.games.dinoworld.judge.danger import Stock, danger, stock_of
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.kit.extras import Features, weigh


def with_lines(stock: Stock, totals: list[int]) -> Stock:
    return stock._replace(lines=tuple(sorted((*stock.lines, *totals))))


def line_features(outlook: Outlook, stock: Stock, carnivore: bool) -> Features:
    """The next line's share of the best run that it begins: a rare total may lead to a common one."""
    parts, weights, rolls = outlook.parts, outlook.weights, round(outlook.rounds) + 1
    left = parts.lines_left(stock.lines, carnivore)[:rolls]
    before = danger(outlook, stock, rolls)
    runs: list[Features] = []
    protected = 0.0
    for count, total in enumerate(left, 1):
        species = parts.panel[total]
        protected += parts.odds[total] * outlook.rounds * species.fame / species.limit
        after = danger(outlook, with_lines(stock, left[:count]), rolls)
        run = {name: after[name] - before[name] for name in after} | {"later pens protected": protected}
        share = weights["patience a line"] ** (count - 1) / count
        runs.append({name: share * amount for name, amount in run.items()})
    return max(runs, key=lambda run: weigh(run, weights), default={})


def total_features(outlook: Outlook, total: int, shifts: int) -> Features:
    sheet = outlook.sheet.copy()
    strike(sheet, sheet.threatened(total))
    stock = stock_of(sheet)
    features = danger(outlook, stock._replace(shifts=max(0, stock.shifts - shifts)), round(outlook.rounds))
    score = sheet.score()
    return features | {"fame": score.total + score.penalty, "security shifts": shifts}
