"""Plays a game against a bot over the JSON API, choosing at random. It needs only Python itself.

python client.py http://127.0.0.1:8642 outback
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def call(url: str, body: Any = None, token: str = "") -> Any:
    """A POST if there is a body, and otherwise a GET."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, headers), timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(f"The server refused with {refusal.code}: {refusal.read().decode()}")
    except URLError as error:
        sys.exit(f"{url} doesn't answer: {error.reason}. Is Paddock running?")


def play(server: str, game: str) -> None:
    made = call(f"{server}/api/tables", {"game": game, "options": {}, "seats": ["human", "bot:easy"]})
    url, token = f"{server}/api/tables/{made['id']}", made["tokens"][0]
    table = call(url, token=token)
    while not table["over"]:
        if decision := table["decision"]:
            action = random.choice(decision["actions"])
            print(decision["prompt"], "->", action)
            table = call(f"{url}/moves", {"decision": decision["id"], "action": action}, token)
        else:
            time.sleep(0.05)
            table = call(url, token=token)
    print(f"The game is over: {server}/tables/{made['id']}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play a game against a bot over Paddock's JSON API.")
    parser.add_argument("server", help="such as http://127.0.0.1:8642")
    parser.add_argument("game", nargs="?", default="outback")
    asked = parser.parse_args()
    play(asked.server.rstrip("/"), asked.game)
