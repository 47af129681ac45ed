"""The tables and columns for training."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "trained_weights",
        sa.Column(
            "box_id", sa.String(32), sa.ForeignKey("saved_boxes.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("digest", sa.String(64), primary_key=True, index=True),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("updated", sa.Float, nullable=False),
    )
