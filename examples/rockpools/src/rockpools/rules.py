"""The rules of Rock Pools.

R1. Each player is dealt a secret wish: one kind of shell. Two waves come before the first turn.
R2. A wave drops a random shell into every pool.
R3. On a turn, a player scoops one pool into their bucket. A wave comes before the next turn.
R4. After the last round, the wishes are shown.
R5. Each pair of one shell scores, with a bonus if it is the player's wish. A shell left over costs points.
"""

from __future__ import annotations

from typing import Any

from paddock.kit import Args, Box, BrokenState, Chance, Decision, Game, State, Step, Stream, Title, Zones
from rockpools.schema import PoolsBox


class RockPools(Game):
    """What never changes in a game: the box's values, the die, the zones and the actions."""

    def __init__(self, title: Title, box: Box, options: dict[str, Any]) -> None:
        super().__init__(title, box, options)
        parts: PoolsBox = box.parts
        self.beach, self.shells, self.kinds = parts.beach, parts.shells, list(parts.shells)
        self.die = Stream("wave", self.kinds)
        self.faces = [kind for kind, shell in enumerate(parts.shells.values()) for _ in range(shell.faces)]
        self.deck = self.layout.deck("wishes", self.kinds)
        self.hands = [self.layout.zone(f"wish {n}", self.kinds, owner=n) for n in range(self.players)]
        self.add_actions([f"scoop {pool + 1}" for pool in range(self.beach.pools)])
        self.add_steps([WAVE, SCOOP])
        self.state_class = Shore

    def points(self, shell: str, count: int, wish: str | None) -> int:
        """What so many of one shell score. Rule R5."""
        pair = self.shells[shell].pair + (self.beach.wish_bonus if shell == wish else 0)
        pairs, left_over = divmod(count, 2)
        return pairs * pair - left_over * self.beach.odd_cost

    def worth(self, bucket: list[str], wish: str | None) -> int:
        return sum(self.points(shell, bucket.count(shell), wish) for shell in self.kinds)


class Shore(State):
    """A position: the pools and the players' buckets."""

    game: RockPools

    def __init__(self, game: RockPools, chance: Chance, zones: Zones) -> None:
        super().__init__(game, chance, zones)
        self.turns = 0
        self.pools: list[list[str]] = [[] for _ in range(game.beach.pools)]
        self.buckets: list[list[str]] = [[] for _ in range(game.players)]

    def _set_up(self) -> None:
        """Deals the wishes. Two waves give the first player as much choice as the others. Rule R1."""
        self.zones.fill(self.game.deck, range(len(self.game.kinds)))
        for hand in self.game.hands:
            self.zones.draw(self.chance, self.game.deck, hand)
        self.then(WAVE.frame(0), WAVE.frame(0), SCOOP.frame(0))

    def wish(self, seat: int, viewer: int | None) -> str | None:
        """The seat's secret card, if the viewer knows it."""
        known = self.zones.seen(self.game.hands[seat], viewer)
        return self.game.kinds[known[0]] if known else None

    def scores(self) -> list[int]:
        """Each bucket's worth. Everyone sees the scores, so a wish counts only at the end. Rule R5."""
        wishes = [self.wish(seat, seat) if self.is_over else None for seat in range(self.game.players)]
        return list(map(self.game.worth, self.buckets, wishes))

    def _view(self, seat: int | None) -> dict[str, Any]:
        wishes = [self.wish(other, seat) for other in range(self.game.players)]
        return self._save() | {"wishes": wishes, "scores": self.scores(), "over": self.is_over}

    def audit(self) -> None:
        waves = self.turns + (1 if self.is_over else 2)
        if sum(map(len, self.pools + self.buckets)) != waves * self.game.beach.pools:
            raise BrokenState("the shells are not those that the waves brought")


class Wave(Step[Shore]):
    """Drops a random shell into every pool. Rule R2."""

    def run(self, state: Shore, seat: int, args: Args) -> None:
        game = state.game
        for pool in state.pools:
            face = state.chance.pick(game.die, game.faces)
            pool.append(game.kinds[game.faces[face]])


class Scoop(Decision[Shore]):
    """Empties one pool into the player's bucket. Rules R3, R4."""

    def prompt(self, state: Shore, seat: int, args: Args) -> str:
        return "Scoop a pool into your bucket."

    def legal(self, state: Shore, seat: int, args: Args) -> list[int]:
        return list(range(len(state.pools)))

    def apply(self, state: Shore, seat: int, args: Args, action: int) -> None:
        game, shells = state.game, state.pools[action]
        state.pools[action] = []
        state.buckets[seat] += shells
        state.turns += 1
        state.tell("scooped", seat, {"pool": action + 1, "shells": shells})
        if state.turns < game.beach.rounds * game.players:
            next_seat = (seat + 1) % game.players
            state.then(WAVE.frame(seat), SCOOP.frame(next_seat))
        else:
            for hand in game.hands:
                state.zones.reveal(hand)


WAVE, SCOOP = Wave("wave"), Scoop("scoop")
