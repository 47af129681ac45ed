"""What a park counts, by its place in `Park.goods`. They are the same in every mode: rule G5."""

from typing import Final

from paddock.games.dinogenics.box.vocabulary import GOODS

GOOD: Final = {name: number for number, name in enumerate(GOODS)}
CREDIT: Final = GOOD["credit"]
VP: Final = GOOD["vp"]
GOAT: Final = GOOD["goat"]
FENCE: Final = GOOD["fence"]
VISITOR: Final = GOOD["visitor"]
SCANDAL: Final = GOOD["scandal"]
REFINED: Final = GOOD["refined"]
MARKET_TOKEN: Final = GOOD["market-token"]
PROMOTION: Final = GOOD["promotion"]

# The decks of cards that can be held, by their place in the game's `decks` and in a seat's `hands`.
DNA: Final = 0
EDNA: Final = 1
MANIP: Final = 2
DECK: Final = {"dna": DNA, "edna": EDNA, "manip": MANIP}

# An empty slot, or no card.
NOTHING: Final = -1
