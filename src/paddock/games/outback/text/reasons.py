"""Says what an action does for a seat, from the board and the seat's own tiles alone."""

from typing import Final

from paddock.games.outback.judge.moves import best_outcome, claims_after_lifting
from paddock.games.outback.judge.outlook import Changes, Outlook
from paddock.games.outback.judge.sketch import Sketch
from paddock.games.outback.rules import action_tiles
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.scoring import Herd, TrailScore
from paddock.kit.extras import NOBODY, counted

NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
# A smaller change in a trail's expected points is not worth a sentence.
NOTABLE: Final = 0.05


class Reasons:
    def __init__(self, outlook: Outlook, state: Position, seat: int) -> None:
        self.outlook, self.state, self.seat = outlook, state, seat
        self.rules, self.tiles = state.rules, outlook.tiles

    def of(self, action: int) -> str:
        text = self._clause(action)
        return f"{text[0].upper()}{text[1:]}."

    def _clause(self, action: int) -> str:
        rules = self.rules
        if action < rules.claim:
            return self._tile_move(action)
        if action < rules.lift:
            return f"this trail {self.worth(action - rules.claim)}"
        if action < rules.draw:
            return self._lift(action - rules.lift)
        if action == rules.draw:
            return self._draw()
        if action == rules.keep:
            title = self.tiles.titles[self.state.zones.kinds(rules.drawn[self.seat])[0]]
            return f"saves the {title} for a later turn, out of your rivals' sight"
        return "you can't claim, play or draw"

    def _tile_move(self, action: int) -> str:
        state, step = self.state, self.state.frames()[-1][0]
        changes = best_outcome(Sketch(self.outlook, state), state, self.seat, action)
        effect, other = self.effect(changes), self.rules.grid.cells[list(changes)[-1]]
        if step is action_tiles.MOVE_FROM:
            return f"moving it to {other} {effect}"
        return f"swapping it with {other} {effect}" if step is action_tiles.SWAP_FIRST else effect

    def effect(self, changes: Changes) -> str:
        """The best that the changes do for the seat on any trail; failing that, the worst."""
        state, seat, outlook = self.state, self.seat, self.outlook
        spots = outlook.spots(changes)
        good = {
            spot: outlook.rise(state, spot, changes) * (1 if owner == seat else -1 / (self.rules.players - 1))
            for spot in spots
            if (owner := state.owners[spot]) != NOBODY
        }
        for spot in sorted(good, key=lambda spot: -good[spot]):
            if good[spot] > NOTABLE:
                own = state.owners[spot] == seat
                return self.help(spot, changes) if own else self.harm(spot, changes)
        if state.tokens[seat]:
            free = [spot for spot in spots if self.rules.claim + spot in state.claims(seat)]
            for spot in sorted(free, key=lambda spot: -outlook.promise(state, spot, changes)):
                herd = _grown(outlook.score(state, spot), outlook.score(state, spot, changes))
                if herd is not None and herd.tiles > 1:
                    return f"makes {self._herd(herd)} on {self.trail(spot)}, which you can still claim"
        for spot in sorted(good, key=lambda spot: good[spot]):
            if good[spot] < -NOTABLE:
                trail = self.trail(spot)
                return f"only weakens {trail}" if state.owners[spot] == seat else f"only helps {trail}"
        return "leaves every claimed trail as good as it was"

    def help(self, spot: int, changes: Changes) -> str:
        outlook, state = self.outlook, self.state
        old, new = outlook.score(state, spot), outlook.score(state, spot, changes)
        after, herd = outlook.trail(state, spot, changes), _grown(old, new)
        where, points = self.trail(spot), f" ({new.total - old.total:+})" if new.total != old.total else ""
        if new.all_different and not old.all_different:
            return f"completes {where} with all different animals{points}"
        if herd is not None and new.total > old.total:
            animals = f"{self._herd(herd)}, doubled," if herd.doubled else self._herd(herd)
            if herd.tiles == 1:
                return f"scores {animals} on {where}{points}"
            if EMPTY in after:
                return f"makes {animals} on {where}{points}"
            return f"completes {animals} on {where}{points}"
        if after.count(EMPTY) > outlook.trail(state, spot).count(EMPTY):
            return f"frees a cell on {where} for a better animal{points}"
        shown = self.tiles.shown[spot]
        if after.count(shown) > outlook.trail(state, spot).count(shown):
            return f"brings the {self.tiles.titles[shown]} to {where}, where its herd is doubled{points}"
        if EMPTY in after and self._all_differ(after):
            return f"leaves {where} on course for all different animals{points}"
        return f"improves the chances of {where}{points}"

    def harm(self, spot: int, changes: Changes) -> str:
        outlook, state = self.outlook, self.state
        old, new = outlook.score(state, spot), outlook.score(state, spot, changes)
        before, after = outlook.trail(state, spot), outlook.trail(state, spot, changes)
        where = self.trail(spot)
        points = f" ({new.total - old.total:+} for them)" if new.total != old.total else ""
        if old.all_different and not new.all_different:
            return f"spoils the all-different bonus on {where}{points}"
        lost = _grown(new, old)
        if lost is not None and new.total < old.total:
            if lost.tiles == 1:
                return f"takes {self._herd(lost)} off {where}{points}"
            return f"breaks up {self._herd(lost)} on {where}{points}"
        if after.count(EMPTY) < before.count(EMPTY):
            herd = max(old.herds, key=lambda herd: (herd.tiles, herd.doubled), default=None)
            if herd is not None and herd.tiles > 1 and _grown(old, new, herd.species) is None:
                return f"takes room from {self._herd(herd)} on {where}{points}"
            if self._all_differ(before) and not self._all_differ(after):
                return f"stops {where} from being all different{points}"
            return f"fills a cell on {where} with an animal of little use there{points}"
        return f"worsens the chances of {where}{points}"

    def _lift(self, spot: int) -> str:
        state, outlook = self.state, self.outlook
        best = max(claims_after_lifting(state, self.seat, spot), key=lambda s: outlook.promise(state, s))
        if outlook.promise(state, best) <= outlook.promise(state, spot):
            return f"this token can go back to {self.trail(spot)}, as no free spot promises more"
        return f"frees this token for {self.name(best)}, which {self.worth(best)}"

    def _draw(self) -> str:
        state, tiles = self.state, self.tiles
        held = state.zones.kinds(self.rules.hold[self.seat])
        seen = [*state.cells, *state.spent, *held]
        unseen = [copies - seen.count(tile) for tile, copies in enumerate(tiles.copies)]
        scoring = sum(unseen[tile] for tile in tiles.animals if unseen[tile] and self._would_score(tile))
        acting = sum(unseen[tile] for tile in tiles.actions)
        kinds = [f"{scoring} would score for you"] if scoring else []
        if acting:
            kinds.append("1 is an action tile" if acting == 1 else f"{acting} are action tiles")
        if kinds:
            return f"of {counted(sum(unseen), 'unseen tile')}, {' and '.join(kinds)}"
        return "brings a new tile, and saves your Hold tile" if held else "brings a tile to place or to hold"

    def _would_score(self, tile: int) -> bool:
        state = self.state
        return any(self.outlook.features(state, self.seat, {c: tile})["points"] > 0 for c in state.empty)

    def worth(self, spot: int) -> str:
        state, tiles = self.state, self.tiles
        score, trail = self.outlook.score(state, spot), self.outlook.trail(state, spot)
        gaps = trail.count(EMPTY)
        if score.all_different:
            return f"has all different animals ({counted(score.total, 'point')})"
        if score.total:
            herd = max(score.herds, key=lambda herd: herd.points * (tiles.multiplier if herd.doubled else 1))
            animals = f"{self._herd(herd)}, doubled" if herd.doubled else self._herd(herd)
            points = counted(score.total, "point")
            return f"has {animals} ({points} so far)" if gaps else f"has {animals} ({points})"
        if not gaps:
            return "is full, and scores nothing"
        doubled, room = _plural(tiles.titles[tiles.shown[spot]]), counted(gaps, "empty cell")
        if there := trail.count(tiles.shown[spot]):
            return f"doubles {doubled}, and has {NUMBERS[there]} there and {room}"
        return f"doubles {doubled}, and has {room}"

    def _all_differ(self, trail: tuple[int, ...]) -> bool:
        animals = [tile for tile in trail if tile not in (EMPTY, self.tiles.wild)]
        possible = self.tiles.all_different > 0 and len(trail) <= len(self.tiles.in_play)
        return possible and len(set(animals)) == len(animals)

    def _herd(self, herd: Herd) -> str:
        title = self.tiles.titles[herd.species]
        return f"{NUMBERS[herd.tiles]} {title if herd.tiles == 1 else _plural(title)}"

    def name(self, spot: int) -> str:
        grid = self.rules.grid
        kind, name = grid.spots[spot].split()[:2]
        if kind != "diagonal":
            return f"{kind} {name}"
        cells = grid.trails[spot // 2]
        return f"diagonal {grid.cells[cells[0]]}-{grid.cells[cells[-1]]}"

    def trail(self, spot: int) -> str:
        owner, name = self.state.owners[spot], self.name(spot)
        if owner == NOBODY:
            return name
        return f"your {name}" if owner == self.seat else f"a rival's {name}"


def _grown(old: TrailScore, new: TrailScore, species: int | None = None) -> Herd | None:
    """The best of the scoring herds that are larger in `new` than in `old`."""
    sizes = {herd.species: herd.tiles for herd in old.herds}
    larger = [
        herd
        for herd in new.herds
        if herd.points and herd.tiles > sizes.get(herd.species, 0) and species in (None, herd.species)
    ]
    return max(larger, key=lambda herd: (herd.points, herd.doubled), default=None)


def _plural(title: str) -> str:
    return title + ("es" if title.endswith(("s", "x", "ch", "sh")) else "s")
