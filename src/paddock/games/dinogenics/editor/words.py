"""The vocabulary of effects as menus offer it: each word's label, and the values that it starts with."""

from typing import Any, Final, NamedTuple

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.text.terms import HQ_OFFERS, NOUNS


class Word(NamedTuple):
    """A word in a menu. `n` labels its amount, and `start` has values other than the first choice or 1."""

    label: str
    n: str = "How many"
    start: dict[str, Any] = {}  # noqa: RUF012


OPERATIONS: Final = {
    word: Word(kind.label, kind.n_label, dict(kind.start)) for word, kind in operation_kinds().items()
}
TRIGGERS: Final = {
    "now": Word("When: At once"),
    "score": Word("When: At Upkeep, after dinosaurs score"),
    "end": Word("When: At game end"),
    "open": Word("When: As each season opens"),
    "visit": Word("When: After you visit a location"),
    "placed": Word("When: After you place a dinosaur"),
    "space": Word("When: A worker is sent to it", "Worker spaces"),
    "start": Word("When: At the start of Upkeep"),
    "hunt": Word("When: Before feeding"),
    "feed": Word("When: After feeding"),
    "collect": Word("When: At the end of Upkeep"),
    "scandal": Word("When: For each Scandal that you take"),
    "rolled": Word("When: Anyone rolls a Rampage Die"),
    "copied": Word("When: A rival adds something you have"),
}
# What "at once" means for each kind of component.
NOW: Final = {
    "species": "When: It is placed",
    "facilities": "When: It is built",
    "specialists": "When: They are hired",
    "manipulations": "When: It is played",
    "news": "When: The news breaks",
    "tokens": "When: It is used",
}
MODIFIERS: Final = {
    "rep": Word("While in play: Reputation changes", "By"),
    "beds": Word("While in play: More beds", "Beds"),
    "price": Word("While in play: A price changes", "By (-1 is cheaper)", {"n": -1}),
    "ration": Word("While in play: Free goats at feeding", "Goats"),
    "draw": Word("While in play: Draw more at a location", "Extra cards"),
    "enclosure": Word("While in play: It houses dinosaurs", "Room", {"n": 2}),
    "flat-price": Word("While in play: One price in the market", "Credits"),
    "windfall": Word("While in play: More on your first credits", "Credits"),
    "liaison": Word("While in play: Share a rival's space", "Credits to pay"),
    "pairs": Word("While in play: Any cards make a wild", "Cards", {"n": 2}),
    "guard": Word("While in play: Your rampage is calmed", "Times a season"),
    "soothe": Word("While in play: Calm anyone's slash", "Times a season"),
    "reroll": Word("While in play: You may reroll"),
    "mixes": Word("This species: Lives with any other"),
    "lethal": Word("This species: Kills on a slash too"),
    "dice": Word("This species: Rolls more Rampage Dice", "Dice", {"n": 2}),
    "kin-need": Word("This species: Is cheaper once you have one", "Cards needed"),
}
COUNTS: Final = {
    "dinos": "Dinosaurs: your dinosaurs",
    "species": "Dinosaurs: your species",
    "settled": "Dinosaurs: your settled dinosaurs",
    "settled-species": "Dinosaurs: your settled species",
    "herds": "Dinosaurs: species of which you have two",
    "world": "Dinosaurs: dinosaurs in all parks",
    "facilities": "Your park: your undamaged facilities",
    "built": "Your park: your facilities, even damaged",
    "vacancies": "Your park: your empty spaces",
    "bigpen": "Your park: room in your largest pen",
    "rep": "Your park: your reputation",
    **{name: f"What you have: your {many}" for name, (_, many) in NOUNS.items() if name != "edna"},
    "season": "The game: the season's number",
    "fossils": "The game: species in the Boneyard",
    "room": "This dinosaur: room in its habitat",
    "neighbours": "This dinosaur: facilities next to it",
    "strangers": "This dinosaur: next-door pens of other species",
}
DINOSAURS: Final = {
    "carn": "Kinds: carnivores",
    "herb": "Kinds: herbivores",
    "omni": "Kinds: omnivores",
    "water": "Kinds: sea creatures",
    "lone": "Kinds: the only one of its species",
    "unpenned": "Kinds: in an open area",
    "beside": "Kinds: next to this facility",
    "self": "Kinds: this dinosaur",
    "other": "Kinds: any but this dinosaur",
}
SECTORS: Final = {"park": "Kinds: in the park", "commercial": "Kinds: in the commercial sector"}
THINGS: Final = {name: many for name, (_, many) in NOUNS.items()}
# A word whose subject is no good or card: the label of its menu, and of each choice.
SUBJECTS: Final = {
    "take": ("From", {"boneyard": "the Boneyard", "market": "the market, free"}),
    "dismiss": ("Which", HQ_OFFERS),
    "gamble": ("For the number shown, gain", THINGS),
    "enclosure": ("As", {"pen": "a pen", "dome": "a dome", "water": "a water habitat"}),
    "price": (
        "Of",
        {"facility": "facilities", "dna": "market cards", "training": "training", "any": "everything"},
    ),
}
TILES: Final = {"top": "Any: the top tile of a stack", "deep": "Any: any tile in a stack"}
ANYWHERE: Final = {
    "any": "Any: any location",
    "busy": "Any: one with a rival's worker",
    "nearly-full": "Any: one that is nearly full",
    "hq1": "Any: a single HQ action",
}
TESTS: Final = {
    "at-least": "at least",
    "none": "none",
    "most": "more than any rival",
    "top": "the most, or tied for it",
}
