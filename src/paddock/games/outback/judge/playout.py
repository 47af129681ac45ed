"""A light copy of a game, in which every seat takes the move that gains most at once.

Two things keep the noise of a playout down without favouring any action. Each turn has its own place in the
shuffled bag, whether or not it draws, so a seat meets the same tile in the playouts of different actions.
And the luck of each draw, which is its gain less the mean over the bag, is noted so that it can be taken off.
"""

from random import Random

from paddock.games.outback.judge.outlook import Outlook
from paddock.games.outback.judge.sketch import NOWHERE, Memory, Openings, Sketch
from paddock.games.outback.judge.weights import DRAW_BONUS, PLAYOUT_HOLD_WORTH, PLAYOUT_PATIENCE
from paddock.games.outback.rules.grid import EMPTY
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Features


class Playout:
    def __init__(self, outlook: Outlook, memory: Memory, state: Position, seat: int, seed: int) -> None:
        """Starts on the seat's turn, with no tile or token in the air. Luck is counted for this seat."""
        rules, zones = state.rules, state.zones
        self.seat, self.mover, self.players, self.tiles = seat, seat, rules.players, rules.tiles
        self.board = Sketch(outlook, state)
        self.tokens = state.tokens.copy()
        self.holds = [zones.kinds(hold)[0] if zones.count(hold) else EMPTY for hold in rules.hold]
        self.bag = zones.contents(rules.bag)
        self.supply = [self.bag.count(tile) for tile in self.tiles.animals]
        self.luck: Features = {}
        self._unit = outlook.empty_row
        self._random = Random(seed)
        self._random.shuffle(self.bag)
        self._memory = memory

    def share(self, seat: int) -> float:
        """How much a rise in this seat's lead adds to the lead that is being counted."""
        return 1.0 if seat == self.seat else -1 / (self.players - 1)

    def openings(self, seat: int) -> Openings:
        return self._memory.openings(self.board, seat)

    def odds(self) -> dict[str, float]:
        """The chance of drawing an action tile, by effect."""
        odds = dict.fromkeys(("move", "swap", "remove", "draw", "token"), 0.0)
        for tile, action in self.tiles.actions.items():
            odds[action.effect] += self.bag.count(tile) / max(len(self.bag), 1)
        return odds

    def take_turn(self, must_draw: bool = False) -> None:
        if must_draw:
            self._draw()
        elif self._claim() or self._play_hold() or not self.bag:
            self.bag[:] = self.bag[-1:] + self.bag[:-1]
        else:
            self._draw()
        self.finish_turn("", 0)

    def finish_turn(self, effect: str, uses: int) -> None:
        """Makes the remaining uses of an action tile, and passes the turn on."""
        self._repeat(effect, uses)
        self.mover = (self.mover + 1) % self.players

    def _claim(self) -> bool:
        board, tokens = self.board, self.tokens[self.mover]
        spot = board.best_spot(self.mover) if tokens else NOWHERE
        may_wait = tokens == 1 and len(board.empty) > (tokens + 1) * self.players
        if spot == NOWHERE or (may_wait and board.promise(spot) < PLAYOUT_PATIENCE * self._unit):
            return False
        board.owners[spot] = self.mover
        self.tokens[self.mover] -= 1
        return True

    def _play_hold(self) -> bool:
        held, openings = self.holds[self.mover], self.openings(self.mover)
        if held == EMPTY:
            return False
        if self.bag and openings.best[held] <= openings.mean(self.supply) + DRAW_BONUS * self._unit:
            return False
        self.board.put(openings.cell_for(held), held)
        self.holds[self.mover] = EMPTY
        return True

    def _draw(self) -> None:
        openings, actions = self.openings(self.mover), self.tiles.actions
        self._note_effect(actions[self.bag[-1]].effect if self.bag[-1] in actions else "", openings)
        tile = self.bag.pop()
        while tile in actions:
            if self._use(actions[tile].effect):
                self._repeat(actions[tile].effect, actions[tile].times - 1)
                return
            if not self.bag:
                return
            tile = self.bag.pop()
        is_poor = openings.best[tile] < PLAYOUT_HOLD_WORTH * openings.mean(self.supply)
        self._note_animal(tile, openings)
        if is_poor and self.holds[self.mover] == EMPTY:
            self.holds[self.mover] = tile
        else:
            self.board.put(openings.cell_for(tile), tile)

    def _repeat(self, effect: str, uses: int) -> None:
        for _ in range(uses):
            if self.board.empty:
                self._use(effect)

    def _use(self, effect: str) -> bool:
        """Carries out the effect, and says whether it was possible."""
        if effect == "token":
            return self._move_token()
        openings = self.openings(self.mover)
        if effect == "draw":
            return self._place_any_animal(openings)
        _, one, other = openings.effects[effect]
        if one == NOWHERE:
            return False
        if effect == "remove":
            self._remove(one)
        else:
            self.board.exchange(one, other)
        return True

    def _place_any_animal(self, openings: Openings) -> bool:
        bag = self.bag
        places = [at for at, tile in enumerate(bag) if tile <= self.tiles.wild]
        if not places:
            return False
        at = places[int(self._random.random() * len(places))]
        tile = bag[at]
        bag[at] = bag[0]
        del bag[0]
        self._note_animal(tile, openings)
        self.board.put(openings.cell_for(tile), tile)
        return True

    def _remove(self, cell: int) -> None:
        bag, tile = self.bag, self.board.cells[cell]
        self.board.put(cell, EMPTY)
        self.supply[tile] += 1
        bag.insert(0, tile)
        at = int(self._random.random() * len(bag))
        bag[0], bag[at] = bag[at], tile

    def _move_token(self) -> bool:
        board = self.board
        own = [spot for spot, owner in board.owners.items() if owner == self.mover]
        if own:
            del board.owners[min(own, key=board.promise)]
            board.owners[board.best_spot(self.mover)] = self.mover
        return bool(own)

    def _note_effect(self, drawn: str, openings: Openings) -> None:
        mean = openings.mean(self.supply)
        for effect, odds in self.odds().items():
            surprise = float(effect == drawn) - odds
            gain = openings.gain(effect) - mean if effect in openings.effects else mean
            self._note(f"luck of {effect}", surprise * self._unit)
            self._note(f"luck of {effect} by gain", surprise * gain)

    def _note_animal(self, tile: int, openings: Openings) -> None:
        surprise = openings.best[tile] - openings.mean(self.supply)
        self._note("luck of animal", surprise)
        self._note("luck of early animal", surprise * len(self.board.empty) / len(self.board.cells))
        self.supply[tile] -= 1

    def _note(self, name: str, luck: float) -> None:
        self.luck[name] = self.luck.get(name, 0.0) + self.share(self.mover) * luck
