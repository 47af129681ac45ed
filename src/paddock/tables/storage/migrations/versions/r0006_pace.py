"""Paces and their clock, resignations, hidden tables, and a mark on each move that a stand-in made."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Only a stand-in that is still in its seat has left a trace of when it began.
_MARK_STAND_INS = """
UPDATE moves SET by_stand_in = true
WHERE table_id IN (SELECT table_id FROM seats WHERE left_at IS NOT NULL) AND number >= (
    SELECT left_at FROM seats WHERE seats.table_id = moves.table_id AND seats.seat = moves.seat
)
"""

# The day after which a rival may ask for a bot begins now.
_TIME_OPEN_TURNS = """
UPDATE seats SET turn_began = 0, due = CASE WHEN bot IS NULL THEN 86400 END
WHERE to_act AND holder IS NOT NULL
    AND table_id IN (SELECT table_id FROM seats GROUP BY table_id HAVING count(DISTINCT holder) > 1)
"""


def upgrade() -> None:
    clock = op.create_table(
        "clock",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seconds", sa.Float, nullable=False),
    )
    op.bulk_insert(clock, [{"id": 1, "seconds": 0}])
    op.add_column("tables", sa.Column("pace", sa.Integer))
    op.add_column("moves", sa.Column("by_stand_in", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("handed_by", sa.Integer))
    for moment in ("turn_began", "due"):
        op.add_column("seats", sa.Column(moment, sa.Float))
    for flag in ("is_reminded", "is_overdue", "is_hidden"):
        op.add_column("seats", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    for count in ("missed", "resigned", "own_steps"):
        op.add_column("seats", sa.Column(count, sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_seats_due", "seats", ["due"])
    op.execute(_MARK_STAND_INS)
    op.execute(_TIME_OPEN_TURNS)
    op.drop_column("seats", "left_at")
