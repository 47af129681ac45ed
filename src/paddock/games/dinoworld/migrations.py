"""What each version of the rules changed, for the games that were saved before it."""

from typing import Final

from paddock.kit import Migration

# A grouping may not have more new numbers than there are open boxes, unless every grouping has.
GROUPINGS_NEED_BOXES: Final = "groupings need boxes"
# The tie-break counts only the dinosaurs that are connected.
TIES_COUNT_CONNECTED: Final = "ties count connected dinosaurs"

MIGRATIONS: Final = {
    # Version 2 also ends the log with each park's score.
    1: Migration(rulings=(GROUPINGS_NEED_BOXES, TIES_COUNT_CONNECTED), changes_log=True),
}
