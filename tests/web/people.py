"""What a browser does, without one: it keeps a key, asks for pages and holds sockets open."""

import json
import re
from contextlib import ExitStack, closing
from dataclasses import replace

from websockets.sync.client import connect

from paddock.tables.model.seats import holder_of, new_id, new_key
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.web.http.guards import KEY_COOKIE
from tests.helpers.servers import make_owner
from tests.web.players import Player, client_of


class Page:
    """A socket, and all that it has been told."""

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.status = {}
        self.regions = {}
        self.log = []
        self.company = {}
        self.chat = []

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def read(self):
        text = self.socket.recv(timeout=30)
        message = json.loads(text)
        if message["type"] != "pong":
            self.received.append(text)
        if message["type"] == "update":
            self.status = message
            self.regions |= message["regions"]
            if log := message["log"]:
                self.log[log["keep"] :] = log["add"]
        elif message["type"] == "company":
            self.company = message
            self.chat[message["heard"] :] = [(said["seat"], said["text"]) for said in message["chat"]]
        return message

    def next(self, kind):
        while (message := self.read())["type"] != kind:
            assert message["type"] not in ("refused", "gone"), message
        return message

    def until(self, check):
        while not check():
            assert (message := self.read())["type"] not in ("refused", "gone"), message
        return self

    def settle(self):
        """Reads all that the server has to say by now. A first pong may overtake an update."""
        for _ in range(2):
            self.send("ping")
            self.next("pong")
        return self

    def do(self, kind, **fields):
        self.send(kind, **fields)
        return self.settle()

    def refusal(self, kind, **fields):
        self.send(kind, **fields)
        return self.next("refused")["message"]

    @property
    def decision(self):
        return self.status["turn"]["decision"]

    def move(self, *actions, **fields):
        return self.do("move", decision=self.decision, actions=actions, **fields)

    def seek(self, step, seat=None):
        return self.do("seek", step=step, seat=seat)

    def person(self, seat):
        return next(person for person in self.company["people"] if person["seat"] == seat)


class Person(Player):
    """Someone at one table. Their browser's key is also their token for the JSON routes."""

    def __init__(self, house, table_id, key, is_seated):
        super().__init__(house.stack.enter_context(client_of(house.url)), table_id, is_seated and key)
        self.client.cookies.set(KEY_COOKIE, key, self.client.base_url.host)
        self.key = key
        self.table = f"/tables/{table_id}"
        self._house = house

    def get(self, below=""):
        return self.client.get(self.table + below)

    def post(self, below, **form):
        return self.client.post(self.table + below, data=form)

    def connect(self, below="/live", **headers):
        url = self._house.url.replace("http", "ws", 1) + self.table + below
        headers = {"Cookie": f"{KEY_COOKIE}={self.key}"} | headers
        socket = connect(url, additional_headers=headers, proxy=None, max_size=None, max_queue=None)
        return Page(self._house.stack.enter_context(socket))

    def open(self, below="/live"):
        return self.connect(below).settle()

    def upload(self, record):
        return self.client.post(
            "/api/records", content=json.dumps(record) if type(record) is dict else record
        )

    def seat_key(self):
        return re.search(r"/seat#([\w-]+)", self.post("/seat-link").raise_for_status().text)[1]

    def player_key(self, path="/me/link", **form):
        """The key of a new link that adds a device."""
        return re.search(r"/me/join#([\w-]+)", self.client.post(path, data=form).raise_for_status().text)[1]

    def join(self, key):
        """Opens such a link, and says yes."""
        asking = self.client.post("/me/join", data={"key": key})
        player = re.search(r'name="player" value="(\w+)"', asking.text)
        return self.client.post("/me/join", data={"key": key, "player": player[1]}) if player else asking

    def new_device(self):
        device = self._house.stranger(self.id)
        device.join(self.player_key()).raise_for_status()
        return Person(self._house, self.id, device.key, True)

    def at(self, page):
        """The same browser, at the table that a response shows."""
        return Person(self._house, page.raise_for_status().url.path.split("/")[2], self.key, True)


def next_up(people):
    """The first of the people who has a decision, and that decision."""
    return next((person, decision) for person in people if (decision := person.look()["decision"]))


def advance(people):
    person, decision = next_up(people)
    return person.play(decision["actions"][-1])


class House:
    """Puts tables in a server's database, and closes all that its people open."""

    def __init__(self, db, url=""):
        self.db = db
        self.url = url
        self.stack = ExitStack()

    def store(self):
        return self.stack.enter_context(closing(Store(open_database(str(self.db)))))

    def put(self, table, keys=None, **ids):
        """Stores a copy of the table. Returns its id, and a key for each seat that a person holds."""
        keys = keys or {seat.holder: new_key() for seat in table.seats if seat.holder}
        seats = tuple(replace(s, holder=s.holder and holder_of(keys[s.holder])) for s in table.seats)
        ids = {"id": new_id(), "invitation": new_id()} | ids
        self.store().add(replace(table, seats=seats, host=holder_of(keys[table.host]), **ids))
        return ids["id"], [keys[seat.holder] for seat in table.seats if seat.holder]

    def seat(self, table, keys=None, **ids):
        return self.enter(*self.put(table, keys, **ids))

    def owner(self):
        owner = self.stranger()
        make_owner(owner.client, self.db)
        return owner

    def enter(self, table_id, keys):
        return [Person(self, table_id, key, True) for key in keys]

    def stranger(self, table_id=""):
        return Person(self, table_id, new_key(), False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stack.close()
