"""What the bots need to know: how good each move looks."""

from paddock.kit import Judge, State
from rockpools.rules import Shore


class PoolsJudge(Judge):
    def rate(self, sample: State, seat: int, actions: list[int]) -> list[float]:
        assert isinstance(sample, Shore)
        bucket, wish = sample.buckets[seat], sample.wish(seat, seat)
        pools = [sample.pools[action] for action in actions]
        # While there is time to find it a partner, any shell is worth having.
        hope = 2.0 if sample.turns < (sample.game.beach.rounds - 1) * sample.game.players else 0.0
        return [sample.game.worth(bucket + pool, wish) + hope * len(pool) for pool in pools]
