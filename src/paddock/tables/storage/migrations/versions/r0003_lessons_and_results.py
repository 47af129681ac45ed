"""The lesson that guides a table, and how each seat's game ended."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("lesson", sa.JSON(none_as_null=True)))
    op.add_column("seats", sa.Column("result", sa.JSON(none_as_null=True)))
