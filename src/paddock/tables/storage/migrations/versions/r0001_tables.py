"""Tables, with their boxes, seats, moves and chat; the owner's keys and settings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "boxes",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("box", sa.String(64), sa.ForeignKey("boxes.hash"), nullable=False, index=True),
        sa.Column("host", sa.String(64), index=True),
        sa.Column("is_record", sa.Boolean, nullable=False),
        sa.Column("has_hints", sa.Boolean, nullable=False),
        sa.Column("invitation", sa.String(32), nullable=False, unique=True),
        sa.Column("rematch", sa.String(32), index=True),
        sa.Column("challenge", sa.JSON),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("bot_to_act", sa.Boolean, nullable=False, index=True),
        sa.Column("updated", sa.Float, nullable=False, index=True),
    )
    op.create_table(
        "seats",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("holder", sa.String(64), index=True),
        sa.Column("link", sa.String(64)),
        sa.Column("webhook", sa.JSON),
        sa.Column("left_at", sa.Integer),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("confirms", sa.Boolean, nullable=False),
        sa.Column("standing", sa.JSON, nullable=False),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("draft", sa.JSON, nullable=False),
        sa.Column("to_act", sa.Boolean, nullable=False),
    )
    op.create_table(
        "moves",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("outcomes", sa.JSON, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
    )
    op.create_table(
        "remarks",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "owners",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("expires", sa.Float),
    )
    op.create_table(
        "settings",
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
    )
