"""The rulings of the first version of the rules, which only a game that began under them keeps."""

from typing import Final

# A loose dinosaur broke a fence only when no facility was left to damage.
FACILITIES_FIRST: Final = "facilities first"
# The Liaison's toll was no price, so nothing raised it.
FIXED_TOLL: Final = "fixed toll"
# A rise in prices fell on a roll that asked no credits, too.
PRICED_DROPS: Final = "priced drops"
# A choice's option could be a harm that can't happen, such as a rampage check with no dinosaur.
HARMLESS_OPTIONS: Final = "harmless options"
# An offer could be accepted for the sake of the further offer that it leads to.
EMPTY_OFFERS: Final = "empty offers"
# A worker could go to a space on a card or tile without meeting the needs of its action.
SPACES_WITHOUT_NEEDS: Final = "spaces without needs"

RULINGS: Final = (
    FACILITIES_FIRST,
    FIXED_TOLL,
    PRICED_DROPS,
    HARMLESS_OPTIONS,
    EMPTY_OFFERS,
    SPACES_WITHOUT_NEEDS,
)
