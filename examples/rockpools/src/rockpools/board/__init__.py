"""Rock Pools on a page. A board gets views, never a state, so it can't show a secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from paddock.kit import Board, Line, Offers, Pick, Question, Region, View
from rockpools.rules import RockPools


class PoolsBoard(Board):
    def __init__(self, game: RockPools) -> None:
        self.game = game

    def constants(self) -> dict[str, Any]:
        game = self.game
        return {"beach": game.beach, "shells": game.shells, "points": game.points, "players": game.players}

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        return {
            "pools": Region("pools.html", {"pools": view["pools"], "turns": view["turns"]}),
            "buckets": Region("buckets.html", view | {"names": names, "me": seat}),
        }

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        bucket, wish = view["buckets"][seat], view["wishes"][seat]
        offers = Offers()
        for number, pool in enumerate(view["pools"], 1):
            gain = self.game.worth(bucket + pool, wish) - self.game.worth(bucket, wish)
            note = f"{gain:+} to your score, counting your wish."
            offers.picks[f"pool-{number}"] = Pick([f"scoop {number}"], f"Scoop pool {number}", note=note)
        return offers

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line:
        shells = ", ".join(
            f"{self.game.shells[key].title} ({n})" for key, n in Counter(event["shells"]).items()
        )
        return Line(f"{names[event['seat']]} scooped pool {event['pool']}: {shells}.")
