"""What bears on the points that a park has yet to gain."""

from paddock.engine.judge import Features, Weights
from paddock.games.dinoworld.judge.danger import danger, stock_of, uses_left
from paddock.games.dinoworld.judge.layout import Layout
from paddock.games.dinoworld.judge.numbers import Numbers, frequencies
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, PEN, PICK
from paddock.games.dinoworld.rules.breakouts import strike
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.groupings import legal_groupings
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.security import GUARD


def prospects(state: Position, seat: int, weights: Weights) -> Features:
    outlook = Outlook(state, seat, weights)
    if any(sheet.out_of_room or sheet.is_closed for sheet in state.sheets):
        outlook.rounds = outlook.future = 0.0
    return park_features(outlook, not state.guarding) | _in_hand(state, seat, outlook)


def park_features(outlook: Outlook, is_roll_due: bool) -> Features:
    """`is_roll_due` is whether this round's security roll is still to come."""
    sheet, rounds, layout = outlook.sheet, outlook.rounds, Layout(outlook)
    features = layout.features(sheet.empty, sheet.reached, layout.waiting)
    del features["connected"]
    features |= danger(outlook, stock_of(sheet), round(rounds) + is_roll_due)
    features["breakout penalty"] -= sheet.score().penalty
    features["rounds"] = rounds
    features["going on"] = outlook.future
    features["rounds cut off"] = 0.0 if sheet.open_ends else rounds
    for ability in ("shift-acquisition", "shift-security", "extra-path"):
        uses = uses_left(sheet, ability)
        features[ability] = uses * rounds / (1 + rounds + uses)
    return features | _boxes(outlook)


def _boxes(outlook: Outlook) -> Features:
    """What the numbers written so far will bring, and the boxes that are still blank."""
    parts, rounds = outlook.parts, outlook.rounds
    frequency, rent = frequencies(parts.faces, parts.top_level), -outlook.weights["room used"]
    features = dict.fromkeys(("gain to come", "loss to come", "gain unnumbered", "boxes to next level"), 0.0)
    for kind, value in zip(parts.kinds, outlook.sheet.boxes, strict=True):
        gain = rounds * (kind.fame - rent * kind.size)
        if value:
            features["gain to come" if gain > 0 else "loss to come"] += gain * frequency[value]
        else:
            features["gain unnumbered"] += max(gain, 0.0)
            if kind.level == outlook.level < parts.top_level:
                features["boxes to next level"] += outlook.future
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
        elif step is PEN or step is BUILD:
            owed.append(kinds[args[0]])
        elif step is PICK or step is ASSIGN:
            values += args
        elif step is GROUP:
            numbers = Numbers(outlook)
            plans = [numbers.plan(taken) for taken in legal_groupings(sheet, state.level, args)]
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
