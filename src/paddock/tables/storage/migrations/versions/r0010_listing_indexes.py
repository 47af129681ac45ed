"""Indexes with which a list of tables costs the same however many are stored."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    def partial(name: str, table: str, columns: list[str], where: sa.ColumnElement[bool]) -> None:
        op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)

    over, is_record, is_hidden = (sa.column(name, sa.Boolean) for name in ("over", "is_record", "is_hidden"))
    is_over = sa.column("is_over", sa.Boolean)
    op.add_column("seats", sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute('UPDATE seats SET is_over = TRUE WHERE table_id IN (SELECT id FROM tables WHERE "over")')
    op.drop_index("ix_tables_updated", "tables")
    op.create_index("ix_tables_updated", "tables", ["updated", "over", "is_record"])
    op.drop_index("ix_seats_holder", "seats")
    op.create_index("ix_seats_holder", "seats", ["holder", "table_id", "is_over"])
    partial("ix_seats_playing", "seats", ["holder", "table_id"], is_over == sa.false())
    is_unsettled = (is_over == sa.true()) & sa.column("result").is_(None)
    partial("ix_seats_unsettled", "seats", ["holder", "table_id"], is_unsettled)
    partial("ix_seats_hidden", "seats", ["holder", "table_id"], is_hidden == sa.true())
    partial(
        "ix_seats_open", "seats", ["table_id"], sa.column("holder").is_(None) & sa.column("bot").is_(None)
    )
    partial("ix_tables_unfinished", "tables", ["host", "id"], ~over & ~is_record)
