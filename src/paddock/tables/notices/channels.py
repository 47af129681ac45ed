"""Players' channels in the database: their devices' push subscriptions, and their webhooks."""

import sqlalchemy as sa

from paddock.tables.storage.schema import channels


def forget_device(db: sa.Connection, device: str) -> None:
    """Ends a device's push subscription, in the caller's transaction. What waits for it is never sent."""
    db.execute(channels.delete().where(channels.c.device == device))
