"""What tells whether a result was earned: which tables were played on, and how much stand-ins played."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# A lesson may play this many moves as it sets its table, and they raise no serial.
_SET_BY_A_LESSON = 2

# A move that uses chance, or that another seat's follows, ends its request, and each request raises its
# seat's serial. So a table with more such moves than serials took them over from another.
_PLAYED_ON = f"""
UPDATE tables SET is_played_on = true WHERE NOT is_record AND id IN (
    SELECT seats.table_id FROM seats JOIN (
        SELECT table_id, seat, count(*) AS requests FROM (
            SELECT table_id, seat, CAST(outcomes AS TEXT) AS luck,
                lead(seat) OVER (PARTITION BY table_id ORDER BY number) AS following
            FROM moves WHERE number > {_SET_BY_A_LESSON}
        ) AS steps
        WHERE luck <> '[]' OR following <> seat
        GROUP BY table_id, seat
    ) AS least_made ON least_made.table_id = seats.table_id AND least_made.seat = seats.seat
    WHERE requests > serial
)
"""

# Only a stand-in that is still in its seat has left a trace of when it began.
_STOOD_IN = """
UPDATE seats SET stood_in = (
    SELECT count(*) FROM moves
    WHERE moves.table_id = seats.table_id AND moves.seat = seats.seat AND moves.number >= seats.left_at
) WHERE left_at IS NOT NULL
"""


def upgrade() -> None:
    op.add_column("tables", sa.Column("is_played_on", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("stood_in", sa.Integer, nullable=False, server_default="0"))
    op.execute(_PLAYED_ON)
    op.execute(_STOOD_IN)
    # They are worked out again from their tables, this time with their boxes' values.
    op.execute("UPDATE seats SET result = NULL")
