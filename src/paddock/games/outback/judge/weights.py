"""The judge's weights. Those of the forecast are fitted to self-play, and kept in `fitted.toml`."""

from typing import Final

# The features of a change to the board. Points are those scored now; promise is those expected at the end.
NORMAL: Final = {"own points": 0.0, "own promise": 1.0, "rivals' promise": -1.0}
# A beginner counts its own points, and looks ahead only to break a tie.
EASY: Final = {"own points": 1.0, "own promise": 0.01, "rivals' promise": 0.0}
# A beginner plays or places a tile rather than hold it, if it scores at all.
EASY_HOLD: Final = 0.5

# The last token waits for a spot worth this many empty rows.
PATIENCE: Final = 1.6
# A Hold tile is a move in reserve, worth this share of an average draw.
HOLD_WORTH: Final = 0.6
URGENT: Final = 1e6
