"""A player's devices: listing, adding and dropping them."""

import time
from collections import defaultdict
from typing import Final, NamedTuple

import sqlalchemy as sa
import ua_parser

from paddock.support.bidi import isolated
from paddock.support.errors import BadInput
from paddock.support.words import listed
from paddock.tables.errors import TooMany
from paddock.tables.model.names import look_alike
from paddock.tables.model.seats import new_id
from paddock.tables.notices import channels
from paddock.tables.people import alerts, links, merging, players
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import devices, seats, tables

MOST_DEVICES: Final = 20
_THROUGH: Final = {
    "device": "a link from one of your devices",
    "recovery": "your recovery link",
    "restore": "a link from the server's owner",
}


class Device(NamedTuple):
    hash: str
    agent: str
    seen: float


def label(agent: str) -> str:
    """Such as "Firefox on Windows"."""
    browser, system = ua_parser.parse_user_agent(agent), ua_parser.parse_os(agent)
    # Some of the parser's rules copy from the header, which anyone can write.
    name = isolated(browser.family[:30]) if browser else "A browser"
    return f"{name} on {isolated(system.family[:30])}" if system else name


def of_player(engine: sa.Engine, holder: str) -> list[Device]:
    with transaction(engine) as db:
        return _of_player(db, holder)


def _of_player(db: sa.Connection, holder: str) -> list[Device]:
    theirs = sa.select(devices.c.hash, devices.c.agent, devices.c.seen).where(devices.c.holder == holder)
    return [Device(*row) for row in db.execute(theirs.order_by(devices.c.seen.desc(), devices.c.hash))]


def add(engine: sa.Engine, key: str, device: str, agent: str, device_label: str) -> list[str]:
    """Joins the device, with all that its player has, to the link's player. Returns the changed tables."""
    with transaction(engine) as db:
        players.lock(db)
        link, giver = links.with_key(db, key), players.holder_at(db, device)
        taker = link.holder
        if giver == taker:
            return []
        players.store(db, giver)
        if len(_of_player(db, giver)) + len(_of_player(db, taker)) > MOST_DEVICES:
            raise TooMany(f"A player can have {MOST_DEVICES} devices. Drop one that you no longer use.")
        links.use(db, link)
        visit = {"agent": agent[: players.LONGEST_AGENT], "seen": time.time()}
        db.execute(devices.update().where(devices.c.hash == device).values(visit))
        name = players.name_of(db, taker) or players.name_of(db, giver)
        alerts.tell_player(db, taker, f"{device_label} was added to your devices, by {_THROUGH[link.kind]}.")
        joined = f"{device_label} has joined your games to those of {isolated(name) or 'another player'}."
        alerts.tell_player(db, giver, joined, but=device)
        told = _tell_tables(db, giver, taker, is_restored=link.kind == "restore")
        changed = merging.merge(db, giver, taker)
        players.set_name(db, taker, players.name_of(db, taker) or name)
        return [*told, *changed]


def _tell_tables(db: sa.Connection, giver: str, taker: str, is_restored: bool) -> list[str]:
    """Tells the unfinished tables at which somebody else may now be playing. Returns their ids."""
    theirs = tables.c.id.in_(merging.seated(giver)) | tables.c.id.in_(merging.seated(taker))
    ids = merging.mark_changed(db, theirs & ~tables.c.over)
    sitting = defaultdict[tuple[str, str], list[str]](list)
    for seat in db.execute(seats.select().where(seats.c.table_id.in_(ids)).order_by(seats.c.seat)):
        sitting[seat.table_id, seat.holder].append(seat.name)
    old_name, new_name = players.name_of(db, giver), players.name_of(db, taker)
    is_someone_else = old_name and new_name and not look_alike(old_name, new_name)
    for table_id in ids:
        given, held = sitting[table_id, giver], sitting[table_id, taker]
        if held and is_restored:
            merging.tell_table(db, table_id, f"The server's owner has let {listed(held)} in on a new device.")
        if given and held:
            merging.tell_table(db, table_id, f"One player now has the seats of {listed(held + given)}.")
        elif given and is_someone_else and given != [new_name]:
            merging.tell_table(db, table_id, f"{isolated(new_name)} now plays for {listed(given)}.")
    return ids


def drop(engine: sa.Engine, asker: str, dropped: str, asker_label: str) -> list[str]:
    """Takes a device from the player of the device `asker`. Returns the changed tables.

    The player gets a new id, so the pages that the dropped device has open lose their seats at once.
    """
    with transaction(engine) as db:
        players.lock(db)
        holder = players.holder_at(db, asker)
        theirs = [device.hash for device in _of_player(db, holder)]
        if dropped not in theirs:
            raise BadInput("That is none of your devices. It may have been dropped already.")
        if len(theirs) == 1:
            raise BadInput("This is your only device, so dropping it would lose your games.")
        db.execute(devices.delete().where(devices.c.hash == dropped))
        alerts.forget(db, dropped)
        channels.forget_device(db, dropped)
        # The dropped device may have made any of them.
        links.revoke_one_time(db, holder)
        if dropped != asker:
            advice = "If that wasn't you, open your recovery link, or ask the server's owner to restore you."
            alerts.tell_devices(db, [dropped], f"{asker_label} has dropped this device. {advice}")
        return merging.merge(db, holder, new_id())
