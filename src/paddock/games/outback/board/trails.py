"""Trails and their scores, in the names that a view uses."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import itemgetter

from paddock.games.outback.rules.components import Tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.scoring import TrailScore, score_sorted
from paddock.games.outback.text.scores import score_parts

Cells = Mapping[str, str | None]

# In cells.
SHARED_OFFSET = 0.09
SHORT_OF_SPOT = 0.58


class Trails:
    def __init__(self, tiles: Tiles) -> None:
        grid = tiles.grid
        self._tiles = tiles
        self._numbers = {name: tile for tile, name in enumerate(tiles.ids)}
        self.size = grid.size
        self.titles = dict(zip(tiles.ids, tiles.titles, strict=True))
        self.species = [tiles.ids[tile] for tile in tiles.in_play]
        self.cells = {name: [grid.cells[c] for c in grid.trails[s // 2]] for s, name in enumerate(grid.spots)}
        self._read = {spot: itemgetter(*cells) for spot, cells in self.cells.items()}
        self.shown = {name: tiles.ids[tiles.shown[spot]] for spot, name in enumerate(grid.spots)}
        self.far_end = {name: grid.spots[far] for name, far in zip(grid.spots, grid.far_ends, strict=True)}
        self._trails_through = lru_cache(maxsize=1024)(self._ends_through)
        self._total = lru_cache(maxsize=8192)(lambda tiles, animal: self._score(tiles, animal).total)
        self.standing = lru_cache(maxsize=8192)(self._standing)

        # The board as it lies: the cells, inside a ring of spots.
        size, spots = grid.size, grid.spots
        rows, columns, corners = spots[: 2 * size], spots[2 * size : 4 * size], spots[4 * size :]
        self.layout = [
            [corners[0], *columns[::2], corners[2]],
            *([rows[2 * r], *grid.cells[r * size : (r + 1) * size], rows[2 * r + 1]] for r in range(size)),
            [corners[3], *columns[1::2], corners[1]],
        ]
        self.at = {name: (x, y) for y, row in enumerate(self.layout) for x, name in enumerate(row)}

    def line(self, spot: str, is_shared: bool) -> str:
        """The SVG path of a claimed trail. It stops short of the far spot, so it touches one token only."""
        start, end = complex(*self.at[spot]), complex(*self.at[self.far_end[spot]])
        step = (end - start) / (self.size + 1)
        # Two owners of one trail each keep to their own side of it.
        aside = SHARED_OFFSET * 1j * step / abs(step) if is_shared else 0
        first, last = start + aside, end - SHORT_OF_SPOT * step + aside
        return f"M{first.real:.2f} {first.imag:.2f}L{last.real:.2f} {last.imag:.2f}"

    def score(self, cells: Cells, spot: str) -> TrailScore:
        return self._score(self.tiles_on(cells, spot), self.shown[spot])

    def _score(self, tiles: Sequence[str], animal: str) -> TrailScore:
        trail = [self._numbers[tile] for tile in tiles] + [EMPTY] * (self.size - len(tiles))
        return score_sorted(self._tiles, tuple(sorted(trail)), self._numbers[animal])

    def tiles_on(self, cells: Cells, spot: str) -> tuple[str, ...]:
        return tuple(sorted(filter(None, self._read[spot](cells))))

    def score_parts(self, cells: Cells, spot: str) -> list[str]:
        return self._parts_of(self.score(cells, spot))

    def _parts_of(self, score: TrailScore) -> list[str]:
        return score_parts(self._tiles, score, "\N{MULTIPLICATION SIGN}")

    def name(self, spot: str) -> str:
        kind, which, *_ = spot.split()
        return f"the diagonal from {which}" if kind == "diagonal" else f"{kind} {which}"

    def note(self, cells: Cells, spot: str) -> str:
        """The trail's score so far, from each end."""
        return self.standing(spot, self.tiles_on(cells, spot))[2]

    def _standing(self, spot: str, tiles: tuple[str, ...]) -> tuple[int, int, str]:
        """What a trail with these tiles scores from this end and from the other, and both in words."""
        far = self.far_end[spot]
        score, there = self._score(tiles, self.shown[spot]), self._total(tiles, self.shown[far])
        here, other = score.total, self.titles[self.shown[far]]
        how = f" ({', '.join(self._parts_of(score))})" if here else ""
        return (
            here,
            there,
            f"So far {here} from this end{how}, and {there} from the other end, on the {other}.",
        )

    def changes(self, before: Cells, changed: Cells) -> dict[str, int]:
        """What each spot would gain if these cells held these tiles."""
        after, gains = {**before, **changed}, {}
        for spot, far in self._trails_through(*changed):
            new, old = self.tiles_on(after, spot), self.tiles_on(before, spot)
            for end in (spot, far):
                gains[end] = self._total(new, self.shown[end]) - self._total(old, self.shown[end])
        return {spot: gain for spot, gain in gains.items() if gain}

    def _ends_through(self, *cells: str) -> list[tuple[str, str]]:
        """The two ends of each trail that has any of these cells."""
        spots = [spot for spot, on_it in self.cells.items() if not set(cells).isdisjoint(on_it)]
        return list(zip(spots[::2], spots[1::2], strict=True))

    def owned_by(self, claims: Mapping[str, int], seat: int) -> Sequence[str]:
        return [spot for spot, owner in claims.items() if owner == seat]
