"""What the steps ask, and why they refuse an action. Each is a whole sentence, with slots for `format`."""

# By whether the player can draw, play the Hold tile, and claim.
TURN = {
    (True, True, True): (
        "Draw a tile, play your Hold tile on an empty cell or claim a trail at one of its ends."
    ),
    (True, True, False): "Draw a tile or play your Hold tile on an empty cell.",
    (True, False, True): "Draw a tile or claim a trail at one of its ends.",
    (True, False, False): "Draw a tile.",
    (False, True, True): "Play your Hold tile on an empty cell or claim a trail at one of its ends.",
    (False, True, False): "Play your Hold tile on an empty cell.",
    (False, False, True): "Claim a trail at one of its ends.",
    (False, False, False): "You can't claim, play or draw, so you must pass.",
}
PLACE = "Place the {animal} on an empty cell."
PLACE_OR_KEEP = "Place the {animal} on an empty cell, or keep it as your Hold tile."
PLACE_FOR_ACTION = "{action}, {use} of {uses}: place the {animal} on an empty cell."
MOVE_FROM = "{action}: choose a tile on the board to move."
MOVE_TO = "{action}: move the {animal} on {cell} to an empty cell."
SWAP_FIRST = "{action}: choose the first of two tiles to swap."
SWAP_SECOND = "{action}: choose a different animal to swap with the {animal} on {cell}."
REMOVE = "{action}: choose a tile on the board to return to the bag."
TOKEN_FROM = "{action}: choose one of your tokens to lift."
TOKEN_TO = "{action}: put your token on a free spot; its old one is allowed."

CELL_TAKEN = "This cell already has a tile."
CELL_EMPTY = "This cell is empty."
SAME_ANIMAL = "The two tiles must be different."
BAG_EMPTY = "The bag is empty."
MAY_NOT_PASS = "You may pass only when you can't claim, play or draw."
NO_HOLD_TILE = "You have no Hold tile to play."
HAS_HOLD_TILE = "You already have a Hold tile."
HAS_DRAWN = "After drawing, you can't play your Hold tile instead."
MUST_PLACE = "A tile drawn by an action tile must be placed."
SPOT_TAKEN = "This spot is taken."
OWNS_FAR_END = "You already own the other end of this trail."
TRAIL_NOT_SHARED = "With {players} players, a trail has only one owner."
NO_TOKENS = "You have no tokens left."
NOT_OWN_TOKEN = "None of your tokens is here."
