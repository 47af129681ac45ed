"""What the DiNO companion calls things, and its rulings and priorities in words."""

from collections.abc import Mapping, Sequence
from typing import Final

from paddock.kit.extras import counted, listed

STAND_IN_TITLES: Final = {
    "card": "Manipulation card",
    "errand": "by hand",
    "news": "The news card",
    "-spaces": "the news card",
    "specialist": "Specialist",
    "-hotel": "hotel",
    "-park": "park facility",
    "-commercial": "commercial facility",
    "-large-park": "large park facility",
    "-large-commercial": "large commercial facility",
}


def news_title(number: str) -> str:
    return f"News {number}"


def pieces(titled: Mapping[str, int], spaces: Sequence[str], specialists: int) -> list[str]:
    """Some of a park's pieces: those with titles, the spaces of other tiles, and other Specialists."""
    phrases = [title if n == 1 else f"{title} ({n})" for title, n in titled.items()]
    if spaces:
        phrases.append(f"the {'facilities' if spaces[1:] else 'facility'} on {listed(spaces)}")
    if specialists:
        phrases.append(counted(specialists, "unlisted Specialist"))
    return phrases


def of_whom(who: str, phrases: Sequence[str]) -> str:
    return f"{who}: {', '.join(phrases)}"


def in_a_row(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


# The values that DiNO's play rests on all game long, by their paths in the box.
STANDING_VALUES: Final[dict[tuple[str, ...], str]] = {
    ("island", "rows"): "The island's spaces and sectors, as on DiNO's map.",
    ("island", "shore"): "The spaces on the shore: {value}.",
    ("dino", "spaces", "park"): "Where its small park facilities go, in order: {value}.",
    ("dino", "spaces", "commercial"): "Where its small commercial facilities go, in order: {value}.",
    ("dino", "tries"): "It rests after {value} action cards in a row fail.",
    ("limits", "refined"): "It holds at most {value} Refined DNA.",
}
# The rulebook's rulings, by the card's number. Rule S43.
RULEBOOK_RULINGS: Final = {
    "news.N1": "DiNO fills 1 or 2 empty hotel spaces with visitors, and pays nothing.",
    "news.N4": "DiNO takes the first option only in seasons 2 to 5, and only if it can create a preferred "
    "species with no rampage. It never takes the second Scandal.",
    "news.N5": "DiNO gets both rewards, and pays nothing.",
    "news.N9": "DiNO takes a Boneyard card if a preferred species is there, and pays nothing.",
    "news.N10": "DiNO refuses.",
    "news.N11": "DiNO keeps all its credits, and makes no rampage check.",
    "news.N12": "If a preferred species is available, DiNO makes the gift to the lowest-scoring player.",
}
# Those of rule S42 that say something without the card's effect.
PUBLISHED_RULINGS: Final = {
    "news.7": "DiNO loses fences from its reserve if it has enough. If not, it damages its lowest-VP "
    "facility that holds no dinosaur and evicts nobody.",
    "news.26": "DiNO takes the Scandals.",
    "news.27": "DiNO scores the Specialist that is worth the most.",
    "news.D1": "DiNO declines the roll.",
    "manipulations.black-market": "DiNO keeps every card that completes a stack. If none does, it draws "
    "once more.",
    "manipulations.control-the-news-cycle": "DiNO arranges the news cards at random.",
    "manipulations.dna-splice": "DiNO creates its best-ranked incomplete stack that it can house and feed. "
    "It pays with that stack first, and then with its spares.",
    "manipulations.genetic-deconstruction": "DiNO pays a spare if it has one, and otherwise gives up a "
    "dinosaur.",
    "manipulations.goat-rustling": "DiNO trades goats for VP only until it has the most VP.",
    "manipulations.non-zero-sum-game": "DiNO accepts only if it has 3 or more spares.",
    "manipulations.renovation": "DiNO replaces its most expensive facility that has nobody in it.",
    "manipulations.unleash-contagion": "DiNO names a reputation that none of its own dinosaurs has.",
    "manipulations.whistle-blower": "DiNO swaps only for a card that completes a stack, and gives a spare if "
    "it can.",
    "facilities.dig-site": "DiNO draws from the deck of its best-ranked incomplete stack, or else DNA.",
    "facilities.gene-grafting-lab": "DiNO takes the card without paying the goat.",
    "facilities.genetics-facility": "DiNO uses spares as wilds only when no stack is complete otherwise.",
    "specialists.chaotician": "DiNO rerolls a Rampage Die that is not calm, and an Open Ocean Roll that is "
    "all drops. Enter the second roll.",
    "specialists.security-officer": "DiNO uses it only to save one of its own visitors.",
    "specialists.seismologist": "DiNO swaps only a spare, and only for a preferred species.",
}
# Rules S16, S24 and S37 to S39.
PRIORITIES: Final = (
    "It never pays or loses credits: every price counts as paid.",
    "It takes the best gain: VP, then losing a Scandal, credits, DNA cards, Manipulation cards, Refined DNA.",
    "To avoid losing any of those it takes Scandals, or failing that a rampage check.",
    "It accepts an offer that costs only credits or spare DNA cards, and declines any other.",
    "Among DNA cards it takes a wild, then a match for its best incomplete stack, then a match for a spare.",
    "It harms the rival with the most VP, and helps the one with the fewest.",
)
COUNT_LABELS: Final = {
    "vp": "VP",
    "credit": "Credits",
    "goat": "Goats",
    "fence": "Fences in reserve",
    "visitor": "Visitors",
    "scandal": "Scandals",
    "manip": "Manipulation cards",
    "refined": "Refined DNA",
    "promotion": "Promotion Tokens",
    "bed": "Beds",
    "reputation": "Reputation",
}
# Each adjustment's label and icon.
ADJUSTMENT_LABELS: Final = {
    "dna": ("Gain a DNA card", "dna"),
    "edna": ("Gain an eDNA card", "edna"),
    "boneyard": ("Take from the Boneyard", "boneyard"),
    "market": ("Take from the market", "city-center"),
    "discard": ("Discard a DNA card", "dna"),
    "lose-card": ("Lose a card that I name", "dna"),
    "make": ("Create from its cards", "iom"),
    "spawn": ("Gain a free dinosaur", "home-pen"),
    "check": ("Make a rampage check", "alert"),
    "destroy": ("Lose a dinosaur", "maul"),
    "build": ("Build a facility", "bed"),
    "repair": ("Repair a facility", "bed"),
    "damage": ("Damage a facility", "damage"),
    "demolish": ("Remove a facility", "damage"),
    "tear-down": ("Lose a fence", "fence"),
    "mend": ("Mend its pens", "fence"),
    "hire": ("Hire a Specialist", "specialist"),
    "act": ("Take a location's action", "worker"),
    "bonus": ("Draw a bonus", "vp"),
    "turn-card": ("Draw a number", "location"),
    "workers-moved": ("A full location has room again", "worker"),
}
# What those adjustments do whose labels can't say it all.
ADJUSTMENT_HINTS: Final = {
    "discard": "The one that it needs least.",
    "make": "A dinosaur, as at the IOM.",
    "spawn": "You name it. It takes no cards.",
    "mend": "Puts reserve fences in the gaps.",
    "act": "Uses no worker.",
    "bonus": "Turns an action card for its small reward. Use it for a gain that DiNO can't take, such as a "
    "Training Token.",
    "turn-card": "Turns an action card for a number from 1 to 6. Use it when DiNO must choose at random.",
}
# A value that the players have read off their copy, by the kind of question.
PRINTED_VALUES: Final = {
    "credits": "Starting credits of seat {subject}: {value}",
    "sell": "Price of the {subject} card: {value}",
    "cost": "Cost of the {subject}: {value}",
    "sector": "Sector of the {subject}: {value}",
}
OTHER_END_EFFECTS: Final = ("Other end effects", "specialist")
# The values of the box that DiNO's final scoring reads, each with the source of points that needs it.
SCORING_VALUES: Final = (
    (
        "supplies",
        ("dino", "scoring", "supplies_per"),
        "Manipulation cards, goats and fences that DiNO needs for 1 VP",
    ),
    ("dinosaurs", ("dino", "scoring", "dinosaur"), "DiNO's VP for each dinosaur"),
)
