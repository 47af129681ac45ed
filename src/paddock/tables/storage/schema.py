"""The database's tables. A change here needs a revision under migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()

boxes = sa.Table(
    "boxes",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("document", sa.Text, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("box", sa.ForeignKey("boxes.hash"), nullable=False, index=True),
    sa.Column("host", sa.String(64), index=True),
    sa.Column("is_record", sa.Boolean, nullable=False),
    sa.Column("has_hints", sa.Boolean, nullable=False),
    sa.Column("is_played_on", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("invitation", sa.String(32), nullable=False, unique=True),
    sa.Column("rematch", sa.String(32), index=True),
    sa.Column("challenge", sa.JSON),
    sa.Column("lesson", sa.JSON(none_as_null=True)),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("over", sa.Boolean, nullable=False),
    sa.Column("bot_to_act", sa.Boolean, nullable=False, index=True),
    sa.Column("updated", sa.Float, nullable=False, index=True),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.Text),
    sa.Column("holder", sa.String(64), index=True),
    sa.Column("link", sa.String(64)),
    sa.Column("webhook", sa.JSON),
    sa.Column("left_at", sa.Integer),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("stood_in", sa.Integer, nullable=False, server_default="0"),
    sa.Column("confirms", sa.Boolean, nullable=False),
    sa.Column("standing", sa.JSON, nullable=False),
    sa.Column("serial", sa.Integer, nullable=False),
    sa.Column("draft", sa.JSON, nullable=False),
    sa.Column("to_act", sa.Boolean, nullable=False),
    sa.Column("result", sa.JSON(none_as_null=True)),
)

moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("outcomes", sa.JSON, nullable=False),
    sa.Column("events", sa.JSON, nullable=False),
)

remarks = sa.Table(
    "remarks",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
)

# A table keeps its own copy in `boxes`, so these can change and go.
saved_boxes = sa.Table(
    "saved_boxes",
    metadata,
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

# A browser that the owner has let in, or with `expires` a key that lets one in.
owners = sa.Table(
    "owners",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("expires", sa.Float),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
)
