"""One person at a server, who uses only addresses that every release has."""

import asyncio
import secrets
from random import Random
from time import perf_counter
from typing import Any, Final

import httpx

from paddock.web.http.guards import KEY_COOKIE

POLL_SECONDS: Final = 0.02
# It only keeps a broken server from hanging the benchmark.
MOST_SECONDS: Final = 300


class Visitor(httpx.AsyncClient):
    def __init__(self, url: str) -> None:
        cookies = {KEY_COOKIE: secrets.token_urlsafe(24)}
        super().__init__(base_url=url, cookies=cookies, timeout=MOST_SECONDS, trust_env=False)

    async def copy_of_box(self, game: str, box: str) -> str:
        """The id of a new saved box."""
        answer = await self.post(f"/games/{game}/boxes/{box}/copy", data={"name": "Mine"})
        return answer.headers["location"].rpartition("/")[2]

    async def new_table(self, game: str, seats: list[str], **options: object) -> tuple[str, str]:
        """The table's address in the JSON API, and its first seat's token."""
        answer = await self.post("/api/tables", json={"game": game, "seats": seats, "options": options})
        made = answer.raise_for_status().json()
        return f"/api/tables/{made['id']}", made["tokens"][0]

    async def watch_to_the_end(self, table: str) -> None:
        while not (await self.get(table)).raise_for_status().json()["over"]:
            await asyncio.sleep(10 * POLL_SECONDS)

    async def longest_wait_for_bot(self, game: str, turns: int) -> float:
        """Plays at random until `normal` has been waited for so often. A wait is from a move to the next."""
        table, token = await self.new_table(game, ["human", "bot:normal"])
        headers = {"Authorization": f"Bearer {token}"}

        async def next_decision() -> Any:
            async with asyncio.timeout(MOST_SECONDS):
                while True:
                    seen = (await self.get(table, headers=headers)).raise_for_status().json()
                    if seen["decision"] or seen["over"]:
                        return seen["decision"]
                    await asyncio.sleep(POLL_SECONDS)

        decision, luck, longest = await next_decision(), Random(1), 0.0
        while decision and turns:
            move = {"decision": decision["id"], "action": luck.choice(decision["actions"])}
            began = perf_counter()
            answer = await self.post(f"{table}/moves", json=move, headers=headers)
            if not (decision := answer.raise_for_status().json()["decision"]):
                decision, turns = await next_decision(), turns - 1
            longest = max(longest, perf_counter() - began)
        return longest
