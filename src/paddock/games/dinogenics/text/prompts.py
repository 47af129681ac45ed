"""The prompts and refusals of steps that word them in several ways."""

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
