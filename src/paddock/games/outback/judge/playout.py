"""Plays a sketch to the end, with every seat moving much as `normal` would.

Two things keep the noise down without favouring any action. Each turn has its own place in the shuffled bag,
whether or not it draws, so the same seat meets the same tile in playouts of different actions. And the luck
of each draw, which is its gain less the mean over the bag, is taken off the result.
"""

from random import Random

from paddock.games.outback.judge import weights
from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import NOWHERE, Sketch, best_gains
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position


class Playout:
    def __init__(self, outlook: Outlook, state: Position, seat: int, seed: int) -> None:
        """The state is at the start of a turn, or over."""
        rules, zones = state.rules, state.zones
        self.seat, self.players, self.tiles = seat, rules.players, rules.tiles
        self.board = Sketch(outlook, state)
        self.tokens = state.tokens.copy()
        self.holds = [(zones.kinds(hold) or [EMPTY])[0] for hold in rules.hold]
        self.worth_waiting = weights.PATIENCE * outlook.empty_row
        self.random = Random(seed)
        self.bag = zones.contents(rules.bag)
        self.supply = [self.bag.count(tile) for tile in self.tiles.animals]
        self.random.shuffle(self.bag)
        self.luck = 0.0

    def lead(self, mover: int, must_draw: bool) -> float:
        """The seat's final lead, less its luck."""
        if must_draw:
            self._draw_first(mover)
            mover = (mover + 1) % self.players
        while self.board.empty:
            self._turn(mover)
            mover = (mover + 1) % self.players
        return self.board.lead(self.seat) - weights.LUCK * self.luck

    def _turn(self, mover: int) -> None:
        if not (self.tokens[mover] and self._claim(mover)):
            placings = self.board.placings(mover)
            best, held = best_gains(placings), self.holds[mover]
            mean = self._mean(best)
            if self.bag and (held == EMPTY or best[held] <= mean + weights.DRAW_BONUS):
                self._draw(mover, placings, best, mean)
                return
            if held != EMPTY:
                self._place(held, placings, best)
                self.holds[mover] = EMPTY
        if self.bag:
            self.bag.insert(0, self.bag.pop())

    def _claim(self, mover: int) -> bool:
        board, tokens = self.board, self.tokens[mover]
        spot = board.best_spot(mover)
        if spot == NOWHERE:
            return False
        may_wait = tokens == 1 and len(board.empty) > (tokens + 1) * self.players
        if board.promise(spot) <= (self.worth_waiting if may_wait else 0.0):
            return False
        board.owners[spot] = mover
        self.tokens[mover] -= 1
        return True

    def _draw_first(self, mover: int) -> None:
        """No other action shares this draw's luck, so that of the action tiles is worth reckoning too."""
        placings = self.board.placings(mover)
        best = best_gains(placings)
        mean = self._mean(best)
        gains = [mean] * len(self.tiles.animals)
        for action in self.tiles.actions.values():
            gains.append(action.times * self._likely_gain(mover, action.effect, mean))
        self._note_luck(mover, gains[self.bag[-1]] - sum([gains[t] for t in self.bag], 0.0) / len(self.bag))
        self._draw(mover, placings, best, mean)

    def _likely_gain(self, mover: int, effect: str, of_draw: float) -> float:
        board = self.board
        if effect == "move":
            return max(board.best_move(mover)[0], 0.0)
        if effect == "swap":
            return max(board.best_swap(mover)[0], 0.0)
        if effect == "remove":
            return max(board.removals(mover).values(), default=0.0)
        return of_draw

    def _draw(self, mover: int, placings: dict[int, list[float]], best: list[float], mean: float) -> None:
        tile = self.bag.pop()
        while tile > self.tiles.wild:
            action = self.tiles.actions[tile]
            if self._use(mover, action.effect):
                for _ in range(action.times - 1):
                    if self.board.empty:
                        self._use(mover, action.effect)
                return
            if not self.bag:
                return
            tile = self.bag.pop()
        self.supply[tile] -= 1
        self._note_luck(mover, best[tile] - mean)
        if self.holds[mover] == EMPTY and best[tile] < weights.HOLD_WORTH * mean:
            self.holds[mover] = tile
        else:
            self._place(tile, placings, best)

    def _use(self, mover: int, effect: str) -> bool:
        """Whether the effect was possible."""
        board = self.board
        if effect == "draw":
            return self._stampede(mover)
        if effect == "token":
            return self._move_token(mover)
        if effect == "remove":
            return self._remove(mover)
        _, one, other = board.best_move(mover) if effect == "move" else board.best_swap(mover)
        if one != NOWHERE:
            board.exchange(one, other)
        return one != NOWHERE

    def _stampede(self, mover: int) -> bool:
        bag, wild = self.bag, self.tiles.wild
        places = [at for at, tile in enumerate(bag) if tile <= wild]
        if not places:
            return False
        at = places[int(self.random.random() * len(places))]
        tile, bag[at] = bag[at], bag[0]
        del bag[0]
        placings = self.board.placings(mover)
        best = best_gains(placings)
        self._note_luck(mover, best[tile] - self._mean(best))
        self.supply[tile] -= 1
        self._place(tile, placings, best)
        return True

    def _remove(self, mover: int) -> bool:
        gains, bag = self.board.removals(mover), self.bag
        if not gains:
            return False
        cell = max(gains, key=gains.__getitem__)
        tile = self.board.cells[cell]
        self.board.put(cell, EMPTY)
        self.supply[tile] += 1
        bag.insert(0, tile)
        at = int(self.random.random() * len(bag))
        bag[0], bag[at] = bag[at], tile
        return True

    def _move_token(self, mover: int) -> bool:
        board = self.board
        own = [spot for spot, owner in board.owners.items() if owner == mover]
        if not own:
            return False
        del board.owners[min(own, key=board.promise)]
        board.owners[board.best_spot(mover)] = mover
        return True

    def _place(self, tile: int, placings: dict[int, list[float]], best: list[float]) -> None:
        for cell, gains in placings.items():
            if gains[tile] == best[tile]:
                self.board.put(cell, tile)
                return

    def _mean(self, best: list[float]) -> float:
        """Over the animals in the bag."""
        total = 0.0
        for tile, copies in enumerate(self.supply):
            total += copies * best[tile]
        return total / max(sum(self.supply), 1)

    def _note_luck(self, mover: int, gain: float) -> None:
        self.luck += gain if mover == self.seat else -gain / (self.players - 1)
