"""The DiNO companion's questions and their answers, in words."""

from collections.abc import Sequence
from typing import Final

from paddock.games.dinogenics.text.terms import things
from paddock.kit.extras import counted

_NOT_IN_THE_BOX: Final = "Paddock doesn't know this printed value."
_RANKED: Final = "If there are several, tap the first of them."
_RAMPAGE_FACES: Final = (
    "By our house ruling, calm does nothing, a slash does damage, and a maul also kills a visitor if the "
    "dinosaur is then loose."
)
_END_TOTAL: Final = "Add up {titles}."
# Each kind's question and hint.
QUESTIONS: Final = {
    "dna": ("Draw a DNA card for {who}. Which is it?", ""),
    "edna": ("Draw an eDNA card for {who}. Which is it?", ""),
    "credits": (
        "How many credits does {who} start with?",
        "As many as your rulebook gives a player in its seat. DiNOs sit after the players. "
        "Our house value is {house}.",
    ),
    "free": ("Is a space free at {place}?", ""),
    "special": (
        "Does the active news have worker spaces, or improve a location?",
        "If it improves one, tap that.",
    ),
    "boneyard": ("Is one of these in the Boneyard?", _RANKED),
    "market": ("Is one of these in the market?", _RANKED),
    "enough": ("Does the Boneyard hold {first} or more cards of these species?", "Count each {any_title}."),
    "sell": ("What does the {titles} card sell for?", _NOT_IN_THE_BOX),
    "on-top": ("Is one of these on top of a facility stack?", ""),
    "stack": ("Which tile is on top of facility stack {first}?", "Stack 1 is that of the Basic Hotels."),
    "large": ("Which Large Facility is in slot {first} of the HQ?", ""),
    "build": ("Which facility does {who} build?", ""),
    "beds": ("How many visitors does that hotel hold?", ""),
    "cost": ("What cost is printed on {who}'s {titles}?", "It chooses among its facilities by their costs."),
    "sector": ("Where is the {titles} built?", _NOT_IN_THE_BOX),
    "specialist": ("Which Specialist is {slot}?", ""),
    "manipulation": ("Turn over the top card of {who}'s Manipulation pile. Which is it?", ""),
    "rampage": ("Roll the Rampage Die for {who}. What does it show?", _RAMPAGE_FACES),
    "upkeep": ("Roll an Upkeep Die for {who}. What does it show?", ""),
    "order": (
        "What is the turn order in season {season}?",
        "{standings} Reputation decides, then facilities, then credits.",
    ),
    "bonus-visitors": ("How many bonus visitors are left for {who}?", "Those ahead of it take theirs first."),
    "news": ("Which Breaking News card becomes active?", "Tap the number that is printed on it."),
    "promotion": (
        "Where does {who}'s Promotion Token come from?",
        "From the board if it has one. If not, from whoever has one and the highest reputation.",
    ),
    "sighting": ("Which species has the news put in the ocean?", ""),
    "end-facilities": ("How many VP are printed on these facilities of {who}?", _END_TOTAL),
    "end-effects": (
        "How many more VP do these give {who} by effects for the end of the game?",
        _END_TOTAL,
    ),
    "spawn": ("Which dinosaur does {who} gain?", ""),
    "lose-card": ("Which card does {who} lose?", ""),
    "act": ("Which location's action does {who} take?", ""),
}
# The same, when the step has asked it already.
LATER: Final = {
    "dna": ("Draw another DNA card for {who}. Which is it?", "So far: {titles}."),
    "edna": ("Draw another eDNA card for {who}. Which is it?", "So far: {titles}."),
    "upkeep": ("Roll another Upkeep Die for {who}. What does it show?", ""),
}
# The same, about just one card or tile.
FOR_ONE: Final = {
    "boneyard": "Is there {one} card in the Boneyard?",
    "market": "Is there {one} card in the market?",
    "on-top": "Is {one} on top of a facility stack?",
}
KEPT: Final = "This pad keeps your answer for later games."
ANY_SPECIALIST: Final = "Which Specialist does {who} hire?"
TILE_ON: Final = "{titles} on {second}"
SPECIALIST_SLOTS: Final = {
    "left": "in the HQ's left slot",
    "middle": "in the HQ's middle slot",
    "contractor": "on top of the Contractor pile",
}
ONE_PERSON: Final = "you"
ANY_PERSON: Final = "a player"
# By the question's kind and the answer. An empty kind stands for any.
ANSWERS: Final = {
    ("free", "no"): "No, it's full",
    ("", "yes"): "Yes",
    ("", "no"): "No",
    ("", "none"): "None of these",
    ("special", "none"): "Neither",
    ("special", "here"): "It has worker spaces",
    ("edna", "none"): "No card is left",
    ("stack", "none"): "The stack is empty",
    ("large", "none"): "The slot is empty",
    ("specialist", "none"): "There is none",
    ("build", "none"): "None after all",
    ("", "-hotel"): "Another hotel",
    ("", "-park"): "Another, for the park",
    ("", "-commercial"): "Another, commercial",
    ("", "-large-park"): "Another large one, for the park",
    ("", "-large-commercial"): "Another large one, commercial",
    ("specialist", "-star"): "Another, who costs {second}",
    ("specialist", "-other"): "Another, who doesn't cost {second}",
    ("", "-other"): "A card that is not listed",
    ("", "-risky"): "One that would make it roll a rampage check",
    ("sector", "park"): "In the park",
    ("sector", "commercial"): "In the commercial sector",
    ("promotion", "board"): "From the board",
    ("promotion", "none"): "There is none to take",
    ("bonus-visitors", "0"): "None",
    ("act", "any"): "Let its card choose",
}


def standing(who: str, reputation: int, facilities: int, credits: int) -> str:
    tiles = counted(facilities, "undamaged facility", "undamaged facilities")
    return f"{who} has reputation {reputation}, {tiles} and {things(credits, 'credit')}."


def in_order(names: Sequence[str]) -> str:
    text = ", then ".join(names) if len(names) == 2 else ", ".join(names)
    return text[0].upper() + text[1:]


def from_rival(name: str) -> str:
    return f"From {name}"
