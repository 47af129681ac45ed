"""What bears on the points that a seat has yet to gain. It goes by the untrained weights."""

from typing import Final

from paddock.games.dinogenics.judge.features.appraisal import Appraisal
from paddock.games.dinogenics.judge.features.outlook import Outlook
from paddock.games.dinogenics.judge.trials import Trial, Trials, turn_floor
from paddock.games.dinogenics.judge.weights import GUESSES
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.rules.season.scoring import final_scoring
from paddock.kit.extras import Features

# The appraisal's features, in groups few enough for a hundred games to weigh.
GROUPS: Final = {
    "points due": ("points", "scandals", "luck"),
    "dinosaurs": ("dinosaurs",),
    "visitors": ("future visitors", "turn order"),
    "effects": ("effects", "training", "spare enclosures"),
    "stores": ("spending money", "fences", "spare goats", "market tokens", "goats owed"),
    "cards": ("cards", "sets", "manipulations", "cards to be drawn"),
    "trouble": ("hunger", "unsettled", "rampage checks"),
    "objective": ("objective",),
}
# DiNO ignores most effects, and has its own ways with goats and cards.
DINO_GROUPS: Final = ("dinosaurs", "visitors")


def time_left(state: Position) -> float:
    if state.is_over or not state.season:
        return float(not state.is_over)
    rules = state.rules
    pace = rules.workers + (state.season >= rules.values.seasons.extra_worker)
    idle = sum([park.workers for park in state.parks]) / (pace * rules.players)
    return (rules.last_season - state.season + min(idle, 1.0)) / rules.last_season


def prospects(state: Position, seat: int) -> Features:
    rules, outlook = state.rules, Outlook(state, seat, GUESSES, as_it_stands=True)
    trials, trial = Trials(Appraisal(outlook)), Trial(state, {})
    if seat == state.turn and seat < rules.sitters:
        # Or a turn would look like a loss between paying for a thing and getting it.
        trial = trials.finish(trial.copy(), turn_floor(state))
    features = trials.features(trial)
    found = {
        group: sum([GUESSES[name] * features.get(name, 0.0) for name in names], 0.0)
        for group, names in GROUPS.items()
    }
    turns = float(outlook.turns)
    if seat >= rules.sitters:
        return {f"DiNO's {group}": found[group] for group in DINO_GROUPS} | {
            "DiNO's seasons": float(outlook.seasons),
            "DiNO's turns": turns,
            "DiNO's early turns": turns * outlook.time,
            "DiNO's turns, by level": turns * int(rules.options["dino_level"]),
        }
    found["points due"] -= sum(final_scoring(state, seat).values())
    return found | {
        "turns": turns,
        "early turns": turns * outlook.time,
        "turns, by rivals": turns * (rules.players - 1),
        "turns alone": turns * (rules.players == 1),
        "turns with the HQ": turns * bool(state.large),
    }
