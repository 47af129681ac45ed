"""Tables for the phone to open, played at random through the JSON routes, which every release has."""

import random
from collections.abc import Callable
from typing import Any, Final, NamedTuple

import httpx

# Each game's largest board, and the moves that bring it about halfway.
OPTIONS: Final[dict[str, dict[str, Any]]] = {"dinogenics": {"mode": "full"}}
MOVES_A_SEAT: Final = {"outback": 10, "dinoworld": 20, "dinogenics": 60}


class ApiTable(NamedTuple):
    """The phone has the first token."""

    id: str
    tokens: list[str]

    def decision(self, client: httpx.Client, seat: int) -> dict[str, Any] | None:
        seen = client.get(f"/api/tables/{self.id}", headers=self._bearer(seat)).raise_for_status().json()
        decision: dict[str, Any] | None = seen["decision"]
        return decision

    def play(self, client: httpx.Client, luck: random.Random, until: Callable[[int, int], bool]) -> bool:
        """Stops when `until(moves, seat)` holds for the seat that is asked. False if the game ends first."""
        moves, before = 0, -1
        while moves > before:
            before = moves
            for seat in range(len(self.tokens)):
                decision = self.decision(client, seat)
                while decision:
                    if until(moves, seat):
                        return True
                    move = {"decision": decision["id"], "action": luck.choice(decision["actions"])}
                    answer = client.post(
                        f"/api/tables/{self.id}/moves", json=move, headers=self._bearer(seat)
                    )
                    decision = answer.raise_for_status().json()["decision"]
                    moves += 1
        return False

    def _bearer(self, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens[seat]}"}


def new_table(client: httpx.Client, game: str, players: int) -> ApiTable:
    wanted = {"game": game, "options": OPTIONS.get(game, {}), "seats": ["human"] * players}
    made = client.post("/api/tables", json=wanted).raise_for_status().json()
    return ApiTable(made["id"], made["tokens"])


def busy_table(client: httpx.Client, game: str, players: int, luck: random.Random) -> ApiTable:
    """About halfway through, on the first seat's turn."""
    table, enough = new_table(client, game, players), MOVES_A_SEAT.get(game, 1) * players
    if not table.play(client, luck, lambda moves, seat: moves >= enough and seat == 0):
        return busy_table(client, game, players, luck)
    return table


def finished_table(client: httpx.Client, game: str, players: int, luck: random.Random) -> ApiTable:
    table = new_table(client, game, players)
    table.play(client, luck, lambda moves, seat: False)
    return table
