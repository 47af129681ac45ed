"""The weights of a search, which change as the game goes on.

They correct the usual weights where those proved wrong in `normal`'s two-player games: the lead at the end
of each season was regressed on the features at the end of the one before, and the results were rounded.
"""

from typing import Final

from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit.extras import Weights

# Each feature's weight with no time left, what each season left adds to it, and the most seasons that count.
LINES: Final = {
    "going first": (0.0, 1.7, 5.0),
    "goats left over": (0.4, 0.4, 4.0),
    "cards": (1.0, 0.27, 5.0),
    "manipulations": (1.5, 0.0, 0.0),
    "market tokens": (0.7, 0.0, 0.0),
    "effects": (0.9, -0.11, 5.0),
    "spending money": (0.25, 0.13, 6.0),
    "hunger": (-0.75, 0.0, 0.0),
}
# Those games had neither the HQ nor an objective, which both have more uses for credits.
KEPT_WITH_THE_HQ: Final[tuple[str, ...]] = ("effects", "spending money", "cards")
KEPT_IN_A_SCENARIO: Final[tuple[str, ...]] = ("spending money",)


def weights_for_search(usual: Weights, state: Position, seat: int) -> Weights:
    rules = state.rules
    time = rules.last_season - state.season + min(state.parks[seat].workers / rules.workers, 1.0)
    weights = dict(usual)
    for name, (last, each, most) in LINES.items():
        weights[name] = last + each * min(time, most)
    if state.large or rules.scenario:
        for name in KEPT_WITH_THE_HQ if state.large else KEPT_IN_A_SCENARIO:
            weights[name] = usual[name]
    return weights
