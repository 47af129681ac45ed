"""Outback Crossing on paper: a board, sheets of tiles, and a scoring card with the tokens."""

from typing import Final

from paddock.games.outback.box.schema import WILD, OutbackBox
from paddock.kit import Box, Option, Region
from paddock.kit.extras import HEIGHT, WIDTH, Printable, Printout, listed

# In millimetres.
LARGEST_CELL: Final = 30
HEADING: Final = 16
# The depth of the ring of spots, in cells.
RING: Final = 0.85


def _sides(box: Box) -> Option:
    parts: OutbackBox = box.parts
    counts = {name: listed(map(str, side.players), "or") for name, side in parts.sides.items()}
    return Option("side", "Side", {name: f"{name.capitalize()} ({n} players)" for name, n in counts.items()})


def _printout(box: Box, side: str) -> Printout:
    parts: OutbackBox = box.parts
    # Every side has the cells of the largest, so that one set of tiles serves them all.
    longest = max(other.size for other in parts.sides.values())
    cell = min(LARGEST_CELL, int(WIDTH / (longest + 2 * RING)))
    return Printout(
        {"players": parts.sides[side].players[0]},
        [
            Region("print_board.html", {"cell": cell, "ring": RING}),
            *_tile_sheets(parts, cell),
            Region("print_card.html", {"tokens": _tokens(parts)}),
        ],
    )


def _tile_sheets(parts: OutbackBox, cell: int) -> list[Region]:
    copies = {name: kind.copies for name, kind in parts.species.items()} | {WILD: parts.wild.copies}
    copies |= {name: kind.copies for name, kind in parts.actions.items()}
    tiles = [name for name, count in copies.items() for _ in range(count)]
    # A millimetre is left for the width of the outer cut lines.
    columns, rows = (WIDTH - 1) // cell, (HEIGHT - HEADING) // cell
    return [
        Region("print_tiles.html", {"cell": cell, "columns": columns, "tiles": tiles[n : n + columns * rows]})
        for n in range(0, len(tiles), columns * rows)
    ]


def _tokens(parts: OutbackBox) -> list[int]:
    """The most that each seat needs, at any number of players."""
    counts = parts.player_counts()
    return [max(parts.setup.tokens[str(n)] for n in counts if n > seat) for seat in range(max(counts))]


PRINTABLE: Final = Printable(_sides, _printout)
