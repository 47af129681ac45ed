"""The luck of a security roll: what its total is worth to a park, less the mean over all totals."""

from paddock.games.dinoworld.judge.choices.security import total_terms
from paddock.games.dinoworld.judge.choices.shifting import MOST_SHIFTS, total
from paddock.games.dinoworld.judge.danger import uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import merged
from paddock.games.dinoworld.rules.position import Position


def luck(before: Position, seat: int, action: int, after: Position) -> list[float]:
    """The points that chance gave each seat, if this move set off the security roll."""
    seats = range(before.rules.players)
    is_rolled = not before.guarding and (after.guarding or after.round > before.round)
    if not is_rolled:
        return [0.0 for _ in seats]
    weights = merged(before.game.judge.tables)
    return [_luck_of(Outlook(before, other, weights), sum(after.security_dice)) for other in seats]


def _luck_of(outlook: Outlook, rolled: int) -> float:
    odds, cost = outlook.parts.odds, outlook.prices.security_shift_cost()
    reach = min(uses_left(outlook.sheet, "shift-security"), MOST_SHIFTS)
    accepted = {one: total(total_terms(outlook, one)) for one in odds}
    worths = {
        one: max([accepted[other] - cost * abs(other - one) for other in odds if abs(other - one) <= reach])
        for one in odds
    }
    return worths[rolled] - sum([odds[one] * worths[one] for one in odds], 0.0)
