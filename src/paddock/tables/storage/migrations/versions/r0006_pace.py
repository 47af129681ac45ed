"""The tables and columns for pace."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
