"""Alerts: what a player's devices are told when somebody gains, or could gain, their seats."""

import time
from collections.abc import Collection
from typing import Final

import sqlalchemy as sa

from paddock.tables.model.seats import new_id
from paddock.tables.notices import outbox
from paddock.tables.storage.database import transaction
from paddock.tables.storage.schema import alerts, devices

_KEPT_SECONDS: Final = 400 * 24 * 3600


def tell_player(db: sa.Connection, holder: str, text: str, but: str = "") -> None:
    """Tells each of the player's devices `but` one, and sends the same as a notice."""
    theirs = db.scalars(sa.select(devices.c.hash).where(devices.c.holder == holder)).all() or [holder]
    if others := [device for device in theirs if device != but]:
        tell_devices(db, others, text)
        outbox.add(db, holder, text, "/me")


def tell_devices(db: sa.Connection, told: Collection[str], text: str) -> None:
    now = time.time()
    db.execute(alerts.delete().where(alerts.c.made < now - _KEPT_SECONDS))
    for device in told:
        db.execute(alerts.insert(), {"id": new_id(), "device": device, "text": text, "made": now})


def acknowledge(engine: sa.Engine, device: str, until: float) -> None:
    """Forgets the alerts that the device has been shown. One that has come since stays."""
    with transaction(engine) as db:
        forget(db, device, until)


def forget(db: sa.Connection, device: str, until: float = float("inf")) -> None:
    db.execute(alerts.delete().where(alerts.c.device == device, alerts.c.made <= until))
