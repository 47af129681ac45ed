"""A club on a test's server."""

import random
import re
from dataclasses import replace

from paddock.tables.model.seats import holder_of
from paddock.tables.storage import schema
from paddock.tables.storage.store import Change, Store
from tests.web.positions import NAMES, finished, moved, steps


class Club:
    """An open club, whose members are Ann, Ben and Cat."""

    def __init__(self, house):
        self.house = house
        self.engine = house.store().engine
        self.owner = house.owner()
        self.set(name="Tuesday club", **{"time-zone": "UTC"}).raise_for_status()
        self.members = {name: self.admit(name) for name in NAMES}

    def set(self, **form):
        return self.owner.client.post("/owner/club", data=form)

    @property
    def key(self):
        return re.search(r"/club/join#([\w-]+)", self.owner.client.get("/owner/club").text)[1]

    def admit(self, name):
        person = self.house.stranger()
        person.client.post("/club/join", data={"key": self.key, "name": name}).raise_for_status()
        return person

    def id_of(self, name):
        return holder_of(self.members[name].key)

    def page(self, path="/club", name="Ann"):
        return self.members[name].client.get(path).raise_for_status().text

    def seat(self, table, **changes):
        """Stores the table as a club table without hints. Returns its people."""
        keys = {name: person.key for name, person in self.members.items()}
        return self.house.seat(replace(table, **{"club": "unlisted", "has_hints": False} | changes), keys)

    def finish(self, game, **changes):
        """Makes the last move of a seeded game on the server. Returns its people, and the finished table."""
        *_, (before, seat, action, _) = steps(game, [1])
        people = self.seat(before, **changes)
        assert people[seat].open().move(action).status["over"]
        return people, finished(game)


def forget_club(house):
    with house.store().engine.begin() as db:
        for name in (
            "club_places",
            "club_games",
            "ratings",
            "daily_tries",
            "daily_sheets",
            "members",
            "club",
        ):
            db.execute(schema.metadata.tables[name].delete())


def begin(club, game, name):
    person = club.members[name]
    return person.at(person.client.post(f"/club/daily/{game}"))


def play_out(club, person, seed):
    """Plays the try to its end at random, and stores that as the server would."""
    store, choose = Store(club.engine), random.Random(seed).choice
    table = before = store.load(person.table.split("/")[2])
    while not table.is_over:
        table = moved(table, 0, choose(table.question(0).actions))
    table = replace(table, version=before.version + 1)
    assert store.apply([Change.between(before, table)]) == [None]
    return table
