"""Where to draw a pen or a building."""

from heapq import nlargest
from typing import Final

from paddock.games.dinoworld.judge.choices.layout import Layout
from paddock.games.dinoworld.judge.outlook import Outlook
from paddock.games.dinoworld.judge.weights import UNCONSIDERED
from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.ground import only, squares_in
from paddock.kit.extras import Features, weigh

# How many places get a close look, of those beside the paths and of the rest.
SHORTLIST: Final = 16
FAR_SHORTLIST: Final = 4
# In the rough look that makes a shortlist, covering an open end is as bad as this many ragged edges.
END_IN_EDGES: Final = 3


class Drawing:
    """The places for one item."""

    def __init__(self, outlook: Outlook, kind: Kind) -> None:
        self._kind = kind
        self._sheet = sheet = outlook.sheet
        self._weights = outlook.weights
        self._ground = outlook.parts.ground
        self._layout = layout = Layout(outlook)
        self._worth = layout.connection_worth(kind, 0)
        self._rings = layout.rings(sheet.empty, sheet.reached)
        self._ends = sheet.open_ends
        self._near = sum(self._rings[:2])
        self._hazards = [
            (squares, harm)
            for (other, squares), crosses in zip(sheet.items, sheet.crosses, strict=True)
            if crosses < other.limit
            and (harm := layout.harm(kind, 0, other, crosses) + layout.harm(other, crosses, kind, 0))
        ]

    def features(self, squares: int) -> Features:
        layout, sheet, around = self._layout, self._sheet, self._ground.beside(squares)
        waiting = [*layout.waiting, (squares, around, self._worth)]
        features = layout.features(sheet.empty & ~squares, sheet.reached, waiting)
        features["fragile neighbours"] = sum([harm for other, harm in self._hazards if other & around])
        return features

    def rate_buildings(self, places: list[int]) -> list[float]:
        worths = {place: self._rate(place) for place in self._shortlist(places)}
        return [worths.get(place, UNCONSIDERED) for place in places]

    def best_pen(self, pen: int) -> tuple[float, int]:
        """The best whole pen found that has these squares, and its worth."""
        firsts = self._sheet.next_squares(self._kind, pen)
        starts = self._shortlist([only(square) for square in squares_in(firsts)])
        leanings = self._leanings()
        pens = {self._grown(pen | start, leaning) for start in starts for leaning in leanings}
        return max((self._rate(whole), whole) for whole in pens)

    def _rate(self, squares: int) -> float:
        return weigh(self.features(squares), self._weights)

    def _shortlist(self, places: list[int]) -> list[int]:
        near = [place for place in places if place & self._near]
        far = [place for place in places if not place & self._near]
        best_near = nlargest(SHORTLIST, near, key=self._snugness)
        return best_near + nlargest(FAR_SHORTLIST, far, key=self._snugness)

    def _snugness(self, squares: int) -> int:
        exposed = self._ground.beside(squares) & self._sheet.empty & ~squares
        spare_ends = (squares & self._ends).bit_count() - (self._worth > 0)
        return -exposed.bit_count() - END_IN_EDGES * max(0, spare_ends)

    def _leanings(self) -> list[dict[int, float]]:
        """Ways to grow a pen, as a cost for each empty square: away from the paths, and from hazards too."""
        plain = dict.fromkeys(squares_in(self._sheet.empty), 0.0)
        for steps, ring in enumerate(self._rings):
            for square in squares_in(ring):
                plain[square] = END_IN_EDGES / (1 + steps) ** 2
        wary = plain.copy()
        for squares, harm in self._hazards:
            for square in squares_in(self._ground.beside(squares) & self._sheet.empty):
                wary[square] += harm
        return [plain] if wary == plain else [plain, wary]

    def _grown(self, pen: int, costs: dict[int, float]) -> int:
        # This is the judge's innermost loop, so `only(square)` is written out.
        beside, free = self._ground.beside, self._sheet.empty & ~pen
        for _ in range(self._kind.size - pen.bit_count()):
            _, square = min(
                [(costs[s] + (beside(1 << s) & free).bit_count(), s) for s in squares_in(beside(pen) & free)]
            )
            pen |= 1 << square
            free ^= 1 << square
        return pen
