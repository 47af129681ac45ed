import re
from dataclasses import replace

import pytest

from paddock.tables.model.seats import holder_of
from paddock.tables.storage import schema
from tests.web.positions import NAMES, course, steps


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

    def finish(self, game, seed=1, change=lambda table: table, **changes):
        """Makes the last move of a seeded game on the server. Returns its people, and the finished table."""
        *_, (before, seat, action, _) = steps(game, [seed])
        people = self.seat(change(before), **changes)
        holders = [it.holder for it in change(before).seats]
        page = next(it for it in people if it.key == self.members[holders[seat]].key).open()
        page.do("sit", seat=seat).move(action)
        assert page.status["over"]
        return people, course(game, seed)[-1]


@pytest.fixture
def no_club(house):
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


@pytest.fixture
def club(house, no_club):
    return Club(house)
