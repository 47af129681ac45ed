"""What is said of a move that has more, or less, of each of the judge's features."""

from typing import Final

from paddock.kit.extras import Phrases

_VISITORS: Final = Phrases(
    "visitors", "brings more visitors in later seasons", "brings fewer visitors in later seasons"
)
_DNA: Final = Phrases("DNA", "leaves you better DNA", "leaves you poorer DNA")
_GOATS: Final = Phrases("goats", "leaves you more goats in store", "leaves you fewer goats in store")
_EFFECTS: Final = Phrases(
    "effects", "gets more out of your park's lasting effects", "gets less out of your park's lasting effects"
)

PHRASES: Final = {
    "points": Phrases("points", "scores more", "scores less"),
    "scandals": Phrases("scandals", "leaves you less scandal", "leaves you more scandal"),
    "dinosaurs": Phrases(
        "dinosaurs", "gets more VP from your dinosaurs", "gets fewer VP from your dinosaurs"
    ),
    "future visitors": _VISITORS,
    "beds": Phrases("visitors", "leaves you more beds", "leaves you fewer beds"),
    "turn order": Phrases("turn order", "leaves you more reputation", "leaves you less reputation"),
    "going first": Phrases(
        "turn order",
        "makes you likelier to go first next season",
        "makes you likelier to go late next season",
    ),
    "effects": _EFFECTS,
    "tiles": Phrases("effects", "leaves you more facilities", "leaves you fewer facilities"),
    "staff": Phrases("effects", "leaves you more specialists", "leaves you fewer specialists"),
    "training": Phrases(
        "training", "leaves you better Training Tokens", "gets you less from Training Tokens"
    ),
    "token kept": Phrases("training", "saves a token for later", "spends a token that you could use later"),
    "spare enclosures": Phrases("effects", "leaves you an empty enclosure", "leaves you no empty enclosure"),
    "spending money": Phrases("credits", "leaves you more credits", "leaves you fewer credits"),
    "fences": Phrases("fences", "leaves you more fences", "leaves you fewer fences"),
    "spare goats": _GOATS,
    "goats left over": _GOATS,
    "goats owed": Phrases("goats", "leaves you more goats to find", "leaves you fewer goats to find"),
    "hunger": Phrases("hunger", "risks a hungry carnivore at Upkeep", "does more to get your carnivores fed"),
    "market tokens": Phrases("market", "leaves you more market tokens", "leaves you fewer market tokens"),
    "cards": _DNA,
    "sets": Phrases("DNA", "brings your next dinosaur nearer", "leaves your next dinosaur further off"),
    "cards to be drawn": Phrases(
        "DNA", "stands to gain more by drawing cards", "stands to gain less by drawing cards"
    ),
    "cards over the limit": Phrases("DNA", "overfills your hand", "keeps your hand within its limit"),
    "manipulations": Phrases(
        "manipulations", "leaves you better Manipulation cards", "leaves you less in Manipulation cards"
    ),
    "luck": Phrases("luck", "has more to hope for from the dice", "has less to hope for from the dice"),
    "unsettled": Phrases("unsettled", "risks an unsettled dinosaur", "does more to settle your dinosaurs"),
    "rampage checks": Phrases("rampage", "risks a rampage in your park", "risks less of a rampage"),
    "rivals' checks": Phrases(
        "rivals", "risks a rampage in a rival's park", "spares a rival a rampage check"
    ),
    "rivals' goods": Phrases("rivals", "leaves your rivals better off", "leaves your rivals worse off"),
    "rivals' hunger": Phrases(
        "rivals", "keeps goats from a rival who needs them", "leaves the goats to a rival who needs them"
    ),
    "a last space": Phrases(
        "timing", "takes a location's last free space", "leaves a location's last free space to a rival"
    ),
    "a space that will keep": Phrases(
        "timing", "takes a space that is likely to stay free", "takes a space that might soon be gone"
    ),
    "copying too soon": Phrases("timing", "copies early in the season", "keeps copying for later"),
    "objective": Phrases("objective", "leaves your objective further off", "brings your objective nearer"),
}
