"""The luck of a draw: what it gains for its seat, less the mean over the bag."""

from typing import Final

from paddock.games.outback.judge.openings import UPSETS, Openings
from paddock.games.outback.rules.placing import PLACE
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Features

EFFECTS: Final = ("move", "swap", "remove", "draw", "token")
NAMES: Final = {effect: (f"luck of {effect}", f"luck of {effect} by gain") for effect in EFFECTS}


def has_drawn_an_animal(after: Position) -> bool:
    return not after.is_over and after.frames()[-1][0] is PLACE


def _odds_before(after: Position, drawn: tuple[int, ...]) -> dict[str, float]:
    """The chance of each effect that a draw had, which took these action tiles and perhaps an animal."""
    bag, actions = after.zones.contents(after.rules.bag), after.rules.tiles.actions
    size = len(bag) + len(drawn) + has_drawn_an_animal(after)
    odds = dict.fromkeys(EFFECTS, 0.0)
    for tile, action in actions.items():
        odds[action.effect] += (bag.count(tile) + drawn.count(tile)) / size
    return odds


def luck_of_effect(after: Position, spent: tuple[int, ...], openings: Openings, unit: float) -> Features:
    """That of the first tile of a turn's draw, before which these action tiles were spent."""
    drawn = after.spent[len(spent) :]
    first = after.rules.tiles.actions[drawn[0]].effect if drawn else ""
    luck = {}
    for effect, odds in _odds_before(after, drawn).items():
        surprise = float(effect == first) - odds
        plain, by_gain = NAMES[effect]
        luck[plain] = surprise * unit
        gain = openings.gain(effect) - openings.mean if effect in UPSETS else openings.mean
        luck[by_gain] = surprise * gain
    return luck


def luck_of_animal(after: Position, seat: int, openings: Openings) -> Features:
    """That of the animal which the seat has just drawn, among those that it could have been."""
    rules, wild = after.rules, after.rules.tiles.wild
    drawn = after.zones.kinds(rules.drawn[seat])[0]
    total, wilds, count = openings.best[drawn], float(drawn == wild), 1
    for tile in after.zones.contents(rules.bag):
        if tile <= wild:
            total += openings.best[tile]
            wilds += float(tile == wild)
            count += 1
    surprise, early = openings.best[drawn] - total / count, len(after.empty) / len(after.cells)
    return {
        "luck of animal": surprise,
        "luck of early animal": surprise * early,
        "luck of wild": (float(drawn == wild) - wilds / count) * openings.mean,
    }
