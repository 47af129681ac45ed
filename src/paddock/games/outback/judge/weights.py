"""The judge's weights. Those of the forecast are fitted to self-play, and kept in `fitted.toml`."""

from typing import Final

# A beginner counts the points that it scores at once. What its trails promise only breaks a tie.
EASY: Final = {"points": 1.0, "promise": 0.01}
# A beginner plays or places a tile rather than hold it, if it scores at all.
EASY_HOLD: Final = 0.5

# The last token waits for a spot worth this many empty rows.
PATIENCE: Final = 1.6
# A Hold tile is a move in reserve, worth this share of an average draw.
HOLD_WORTH: Final = 0.6
URGENT: Final = 1e6

# In a playout: the share of a draw's gain that lasts to the end, and what the action tiles add to a draw.
LUCK: Final = 1.0
DRAW_BONUS: Final = 6.0

# The search compares so many claims and plays of the Hold tile with a draw.
CLAIMS: Final = 5
PLAYS: Final = 2
# After a draw it compares so many choices, of those within so many points of the best.
CHOICES: Final = 6
WITHIN: Final = 8.0
# There the ratings count for as much as this many playouts.
TRUST: Final = 3.0
# The work of the search before a draw and after it, in turns played out times the tokens in the game.
TURN_WORK: Final = 50_000.0
TILE_WORK: Final = 70_000.0
SET_UP_TURNS: Final = 5
