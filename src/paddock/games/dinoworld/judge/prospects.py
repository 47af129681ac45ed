"""What bears on the points that a park has yet to gain."""

from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.choices.numbers import Numbers
from paddock.games.dinoworld.judge.danger import escape_chances, uses_left
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.sketches.prices import Prices
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, PEN, PICK
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.groupings import legal_groupings
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD
from paddock.kit.extras import Features, Weights


def rounds_to_come(state: Position, weights: Weights) -> float:
    """The rounds after this one, until any park is full or closes. It reads every sheet as it truly is."""
    outlooks = [Outlook(state, seat, weights) for seat in range(len(state.sheets))]
    rounds = min([outlook.rounds for outlook in outlooks])
    for outlook in outlooks:
        # A park that closes later does so, on average, halfway through what is left.
        rounds *= 0.0 if outlook.sheet.is_closed else 1 - _closing_chance(outlook.prices) / 2
    return rounds


def _closing_chance(prices: Prices) -> float:
    """As if the pens escaped independently."""
    park = prices.park
    escapes = sum([prices.escapes[pen.kind.index][pen.lives] for pen in park.pens], 0.0)
    return escape_chances(escapes, len(park.outline.track) - 1 - park.breakouts)[-1]


def prospects(state: Position, seat: int, weights: Weights) -> Features:
    outlook = Outlook(state, seat, weights)
    outlook.shorten(rounds_to_come(state, weights))
    sheet, rounds, layout = outlook.sheet, outlook.rounds, Layout(outlook)
    lie = layout.features(sheet.empty, sheet.reached, layout.waiting)
    prices = outlook.prices
    escapes = [prices.escapes[pen.kind.index][pen.lives] for pen in prices.park.pens]
    features = {
        "within reach": lie["within reach"] * (not sheet.out_of_room),
        "fame at risk": sum(
            [chance * pen.fame for chance, pen in zip(escapes, prices.park.pens, strict=True)], 0.0
        ),
        "pens at risk": sum(escapes, 0.0),
        "rounds": rounds,
        "rounds alone": rounds / len(state.sheets),
    }
    # A park can grow only in the rounds for which its paths can still reach some room.
    reachable = outlook.parts.ground.region(sheet.open_ends, sheet.empty).bit_count()
    growing = rounds * reachable / max(1, sheet.empty.bit_count())
    features["rounds of growth"] = growing
    features["rounds of growth alone"] = growing / len(state.sheets)
    features["growth a level"] = growing * state.level
    features["open ends"] = growing * lie["open ends"]
    features["room to branch"] = growing * lie["room to branch"]
    features["reachable room"] = lie["reachable room"]
    for ability in ("shift-acquisition", "shift-security", "extra-path"):
        uses = uses_left(sheet, ability)
        features[ability] = uses * growing / (1 + growing + uses)
    features["lines"] = growing * sum([outlook.parts.odds[total] for total in sheet.lines], 0.0)
    return features | _boxes(outlook, growing) | _in_hand(state, seat, outlook)


def _boxes(outlook: Outlook, rounds: float) -> Features:
    """What the numbers written so far will bring, and the boxes that are still blank."""
    parts, habits = outlook.parts, outlook.prices.habits
    frequency, rent = habits.frequency, habits.rent
    features = dict.fromkeys(("gain to come", "loss to come", "gain unnumbered", "lines to come"), 0.0)
    for kind, value in zip(parts.kinds, outlook.sheet.boxes, strict=True):
        gain = rounds * (kind.fame - rent * kind.size)
        if not value:
            features["gain unnumbered"] += max(gain, 0.0)
        elif kind.ability == "fill-line":
            features["lines to come"] += rounds * frequency[value]
        else:
            features["gain to come" if gain > 0 else "loss to come"] += gain * frequency[value]
    return features


def _in_hand(state: Position, seat: int, outlook: Outlook) -> Features:
    """The seat's unfinished work on the latest roll."""
    sheet, kinds = outlook.sheet, outlook.parts.kinds
    features: Features = {}
    owed: list[Kind] = []
    values: tuple[int, ...] = ()
    for step, _, args in state.frames(seat):
        if step is PATHS:
            features["paths in hand"] = float(len(args))
        elif step is PEN:
            owed.append(kinds[step.field(args, "species")])
        elif step is BUILD:
            owed.append(kinds[step.field(args, "building")])
        elif step is PICK or step is ASSIGN:
            values += args
        elif step is GROUP:
            numbers = Numbers(outlook)
            plans = [numbers.best_plan(taken) for taken in legal_groupings(state, seat, args)]
            owed += max(plans, key=lambda plan: plan.worth).drawn
        elif step is GUARD:
            after = sheet.copy()
            features["pens in danger"] = float(len(sheet.threatened(sum(args))))
            strike(after, sheet.threatened(sum(args)))
            features["loss in hand"] = float(sheet.score().total - after.score().total)
    if values:
        owed += Numbers(outlook).plan(values).drawn
    owed = [kind for kind in owed if sheet.fits(kind)]
    features["fame in hand"] = float(sum([kind.fame for kind in owed]) if sheet.open_ends else 0)
    features["squares in hand"] = outlook.future * sum([kind.size for kind in owed])
    return features
