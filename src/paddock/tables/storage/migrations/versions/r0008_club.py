"""The club with its games, ladders and daily sheets, and the summaries of past games."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tables", sa.Column("club", sa.Text))
    op.add_column("tables", sa.Column("daily", sa.Date))
    op.create_index("ix_tables_club", "tables", ["club", "over"])
    op.create_table(
        "summaries",
        sa.Column(
            "table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("summary", sa.JSON, nullable=False),
    )
    op.create_table(
        "club",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("invitation", sa.String(64), nullable=False),
        sa.Column("time_zone", sa.Text, nullable=False),
        sa.Column("earliest_day", sa.Date, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("joined", sa.Float, nullable=False),
    )
    op.create_table(
        "club_games",
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("table_id", sa.String(32), nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("box", sa.Text, nullable=False),
        sa.Column("ended", sa.Float, nullable=False),
        sa.Column("why_unrated", sa.Text, nullable=False),
    )
    op.create_table(
        "club_places",
        sa.Column("number", sa.Integer, sa.ForeignKey("club_games.number"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.String(64), index=True),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("has_won", sa.Boolean, nullable=False),
        sa.Column("has_resigned", sa.Boolean, nullable=False),
        sa.Column("gain", sa.Integer),
    )
    op.create_table(
        "ratings",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("mu", sa.Float, nullable=False),
        sa.Column("sigma", sa.Float, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_sheets",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("box", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("player", sa.String(64), primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False, unique=True),
        sa.Column("began", sa.Float, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("snapshot", sa.Text),
    )
