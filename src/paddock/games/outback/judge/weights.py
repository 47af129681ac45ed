"""The judge's weights. Those fitted to self-play are kept in `fitted.toml` and `leads.toml`."""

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

# Below, points are counted in empty rows, so that they follow the box.

# In a playout: what the chance of an action tile adds to a draw, and the counterparts of the two above.
DRAW_BONUS: Final = 0.55
PLAYOUT_PATIENCE: Final = 1.2
PLAYOUT_HOLD_WORTH: Final = 0.3
# A playout lasts so many turns, and each leaves this share of the weight to the estimates after it.
HORIZON: Final = 2
ONWARD: Final = 0.7
# With so few empty cells, it plays on for longer instead of estimating.
ENDGAME: Final = 4
ENDGAME_HORIZON: Final = 8

# `strong` estimates so many actions, and plays out the best few of those that are close.
SCREENED: Final = 12
FINALISTS: Final = 4
CLOSE: Final = 0.25
CLOSE_AT_THE_END: Final = 0.8
# A whole turn's playouts, times the cells of all the trails that can be claimed.
WORK: Final = 40_000
