"""Players, their devices, and private links."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# These were promised to work again and again, so they don't expire.
_SEAT_LINKS = """
INSERT INTO links (hash, kind, holder, table_id, made)
SELECT link, 'seat', min(holder), min(table_id), min(updated) FROM seats JOIN tables ON id = table_id
WHERE link IS NOT NULL AND holder IS NOT NULL GROUP BY link
"""


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False, index=True),
        sa.Column("agent", sa.Text, nullable=False),
        sa.Column("seen", sa.Float, nullable=False),
    )
    op.create_table(
        "alerts",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("device", sa.String(64), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("made", sa.Float, nullable=False),
    )
    op.create_table(
        "links",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("holder", sa.String(64), nullable=False, index=True),
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
        sa.Column("made", sa.Float, nullable=False),
        sa.Column("expires", sa.Float),
    )
    op.execute(_SEAT_LINKS)
    op.drop_column("seats", "link")
