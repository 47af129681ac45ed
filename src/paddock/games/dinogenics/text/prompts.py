"""The prompts, refusals and labels that come in several wordings."""

from typing import Final

# By operation.
CHOOSE_A_FACILITY: Final = {
    "repair": "{source}: choose a facility to repair.",
    "damage": "{source}: choose a facility to damage.",
    "demolish": "{source}: choose a facility to demolish.",
}
NO_FACILITY: Final = {
    "repair": "You have no facility to repair.",
    "damage": "You have no facility to damage.",
    "demolish": "You have no facility to demolish.",
}
# By the verbs of the legal actions.
WRECKING: Final = {
    frozenset(["break"]): "Your {species} breaks a fence. Choose which.",
    frozenset(["damage"]): "Your {species} damages a facility. Choose which.",
    frozenset(["break", "damage"]): "Your {species} breaks a fence or damages a facility. Choose which.",
}
# What an action is called on the board, by its verb. The slot takes a component's title.
LABELS: Final = {
    "yes": "Yes",
    "no": "No",
    "keep": "Keep the {}",
    "take": "Take the {}",
    "discard": "Discard {}",
    "give": "Give {}",
    "play": "Play {}",
    "sell": "Sell {}",
    "repair": "Repair the {}",
    "damage": "Damage the {}",
    "demolish": "Demolish the {}",
    "lift": "Lift the {}",
}
