"""Players' channels, which take over the seats' webhooks, with the outbox and the leases."""

import json
import secrets
import time

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    channels = op.create_table(
        "channels",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False, index=True),
        sa.Column("style", sa.Text, nullable=False),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("device", sa.String(64), unique=True),
        sa.Column("secrets", sa.JSON(none_as_null=True)),
        sa.Column("added", sa.Float, nullable=False),
        sa.Column("failure", sa.Text),
        sa.Column("is_dead", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("failures", sa.Integer, nullable=False, server_default="0"),
        sa.Column("retry_at", sa.Float, nullable=False, server_default="0"),
        sa.Column("claimed_until", sa.Float, nullable=False, server_default="0"),
    )
    op.create_table(
        "notices",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("channel", sa.String(32), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("path", sa.Text, nullable=False),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("serial", sa.Integer),
        sa.Column("created", sa.Float, nullable=False),
        sa.Column("due", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "leases",
        sa.Column("page", sa.String(64), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False, index=True),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("until", sa.Float, nullable=False),
    )
    op.bulk_insert(channels, _webhooks())
    op.drop_column("seats", "webhook")


# The latest table comes last, and so decides the style of an address that a player gave at several.
_SEATS_WEBHOOKS = """
SELECT holder, CAST(webhook AS TEXT) FROM seats JOIN tables ON tables.id = seats.table_id
WHERE holder IS NOT NULL AND CAST(webhook AS TEXT) <> 'null' ORDER BY updated
"""


def _webhooks() -> list[dict[str, object]]:
    """A channel for each address that a player has given at any table."""
    rows: dict[tuple[str, str], dict[str, object]] = {}
    for holder, text in op.get_bind().exec_driver_sql(_SEATS_WEBHOOKS):
        try:
            webhook = json.loads(text)
            url, site = webhook["url"], webhook["page"].rpartition("/tables/")[0]
            place = {"style": webhook["style"], "url": url, "host": url.split("/")[2].lower(), "site": site}
        except (ValueError, LookupError, TypeError, AttributeError):
            # One damaged row must not keep the whole database shut.
            continue
        rows[holder, url] = {"id": secrets.token_hex(12), "holder": holder, "added": time.time()} | place
    return list(rows.values())
