"""A client of the JSON routes."""

import httpx

from tests.helpers.servers import eventually


class Player:
    def __init__(self, client, table, token):
        self.client = client
        self.path = f"/api/tables/{table}"
        self.id = table
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def look(self):
        return self.client.get(self.path, headers=self.headers).raise_for_status().json()

    def send(self, action, decision=None):
        body = {"decision": decision or self.look()["decision"]["id"], "action": action}
        return self.client.post(f"{self.path}/moves", json=body, headers=self.headers)

    def play(self, action):
        return self.send(action).raise_for_status().json()

    def undo(self):
        return self.client.post(f"{self.path}/undo", headers=self.headers)

    def wait(self):
        """What the seat sees once it has a decision, or the game is over."""
        return eventually(lambda: (seen := self.look()) and (seen["decision"] or seen["over"]) and seen)


def sit(client, seats=("human", "human"), game="outback", **options):
    """A player a seat; a bot's seat gives a spectator."""
    made = client.post("/api/tables", json={"game": game, "options": options, "seats": list(seats)})
    assert made.status_code == 201, made.text
    return [Player(client, made.json()["id"], token) for token in made.json()["tokens"]]


def client_of(url):
    # No test uses TLS, and loading the certificates would be most of the cost of a client.
    return httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=30, verify=False)
