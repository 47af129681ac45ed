"""Boxes that people have saved by name."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "saved_boxes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("base", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("draft", sa.Text),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
        sa.UniqueConstraint("holder", "game", "name", name="uq_saved_boxes_name"),
    )
