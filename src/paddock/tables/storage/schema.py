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
    sa.Column("host", sa.String(64), index=True, info={"player": True}),
    sa.Column("is_record", sa.Boolean, nullable=False),
    sa.Column("has_hints", sa.Boolean, nullable=False),
    sa.Column("is_played_on", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("pace", sa.Integer),
    sa.Column("club", sa.Text),
    sa.Column("daily", sa.Date),
    sa.Column("invitation", sa.String(32), nullable=False, unique=True),
    sa.Column("rematch", sa.String(32), index=True),
    sa.Column("challenge", sa.JSON),
    sa.Column("lesson", sa.JSON(none_as_null=True)),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("over", sa.Boolean, nullable=False),
    sa.Column("bot_to_act", sa.Boolean, nullable=False, index=True),
    sa.Column("updated", sa.Float, nullable=False),
    # A list of the latest passes over the wrong kind of table without reading its row.
    sa.Index("ix_tables_updated", "updated", "over", "is_record"),
    sa.Index("ix_tables_club", "club", "over"),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("bot", sa.Text),
    sa.Column("holder", sa.String(64), info={"player": True}),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("stood_in", sa.Integer, nullable=False, server_default="0"),
    sa.Column("confirms", sa.Boolean, nullable=False),
    sa.Column("standing", sa.JSON, nullable=False),
    sa.Column("serial", sa.Integer, nullable=False),
    sa.Column("draft", sa.JSON, nullable=False),
    sa.Column("to_act", sa.Boolean, nullable=False),
    sa.Column("result", sa.JSON(none_as_null=True)),
    sa.Column("own_steps", sa.Integer, nullable=False, server_default="0"),
    sa.Column("handed_by", sa.Integer),
    sa.Column("turn_began", sa.Float),
    sa.Column("is_reminded", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("is_overdue", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("missed", sa.Integer, nullable=False, server_default="0"),
    sa.Column("resigned", sa.Integer, nullable=False, server_default="0"),
    sa.Column("is_hidden", sa.Boolean, nullable=False, server_default=sa.false()),
    # When the clock next has something to do for this seat.
    sa.Column("due", sa.Float, index=True),
    # The table's `over`, so that an index can tell a player's games apart.
    sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_seats_holder", "holder", "table_id", "is_over"),
)

# Each has an index of just its rows, which serves a query that states the same condition.
IS_PLAYING = seats.c.is_over == sa.false()
IS_UNSETTLED = (seats.c.is_over == sa.true()) & seats.c.result.is_(None)
IS_HIDDEN = seats.c.is_hidden == sa.true()
IS_OPEN = seats.c.holder.is_(None) & seats.c.bot.is_(None)
IS_UNFINISHED = ~tables.c.over & ~tables.c.is_record
for _name, _columns, _where in (
    ("ix_seats_playing", (seats.c.holder, seats.c.table_id), IS_PLAYING),
    ("ix_seats_unsettled", (seats.c.holder, seats.c.table_id), IS_UNSETTLED),
    ("ix_seats_hidden", (seats.c.holder, seats.c.table_id), IS_HIDDEN),
    ("ix_seats_open", (seats.c.table_id,), IS_OPEN),
    ("ix_tables_unfinished", (tables.c.host, tables.c.id), IS_UNFINISHED),
):
    sa.Index(_name, *_columns, sqlite_where=_where, postgresql_where=_where)

moves = sa.Table(
    "moves",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("action", sa.Text, nullable=False),
    sa.Column("outcomes", sa.JSON, nullable=False),
    sa.Column("events", sa.JSON, nullable=False),
    sa.Column("by_stand_in", sa.Boolean, nullable=False, server_default=sa.false()),
)

# One row: for how long servers have run while some turn was being timed.
clock = sa.Table(
    "clock",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seconds", sa.Float, nullable=False),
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
    sa.Column("holder", sa.String(64), nullable=False, info={"player": True}),
    sa.Column("updated", sa.Float, nullable=False),
    sa.UniqueConstraint("holder", "game", "name", name="uq_saved_boxes_name"),
)

# The weights file that a saved box's bots play by, for each version of its values that has one.
trained_weights = sa.Table(
    "trained_weights",
    metadata,
    sa.Column("box_id", sa.ForeignKey("saved_boxes.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("digest", sa.String(64), primary_key=True, index=True),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("updated", sa.Float, nullable=False),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True, info={"player": True}),
    sa.Column("name", sa.Text, nullable=False),
)

devices = sa.Table(
    "devices",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("holder", sa.String(64), nullable=False, index=True, info={"player": True}),
    # The browser's User-Agent header.
    sa.Column("agent", sa.Text, nullable=False),
    sa.Column("seen", sa.Float, nullable=False),
)

# The keys of private links: each leads to a player, or to their seats at one table.
links = sa.Table(
    "links",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("holder", sa.String(64), nullable=False, index=True, info={"player": True}),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    sa.Column("made", sa.Float, nullable=False),
    # A link that expires also works only once.
    sa.Column("expires", sa.Float),
)

# What a device must be told about its player. One that was dropped is told too, so it has no foreign key.
alerts = sa.Table(
    "alerts",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("device", sa.String(64), nullable=False, index=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("made", sa.Float, nullable=False),
)

# A player who is the server's owner, or with `expires` a key that makes one.
owners = sa.Table(
    "owners",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True, info={"player": True}),
    sa.Column("expires", sa.Float),
)

settings = sa.Table(
    "settings",
    metadata,
    sa.Column("name", sa.String(64), primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
)

# Where a player is told things: a device's push subscription, or a webhook.
channels = sa.Table(
    "channels",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("holder", sa.String(64), nullable=False, index=True, info={"player": True}),
    # "push", or a webhook's style.
    sa.Column("style", sa.Text, nullable=False),
    sa.Column("url", sa.Text, nullable=False),
    sa.Column("host", sa.Text, nullable=False),
    # The server's address as the player knows it: for a webhook's links, or as a push service's contact.
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("device", sa.String(64), unique=True),
    sa.Column("secrets", sa.JSON(none_as_null=True)),
    sa.Column("added", sa.Float, nullable=False),
    # Why the last notice didn't get through.
    sa.Column("failure", sa.Text),
    sa.Column("is_dead", sa.Boolean, nullable=False, server_default=sa.false()),
    # How many tries in a row have failed, and when the next may be made.
    sa.Column("failures", sa.Integer, nullable=False, server_default="0"),
    sa.Column("retry_at", sa.Float, nullable=False, server_default="0"),
    # Until then one process is sending to it.
    sa.Column("claimed_until", sa.Float, nullable=False, server_default="0"),
)

# The outbox: a row for each notice and channel, until it is delivered or stale.
notices = sa.Table(
    "notices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    # It is no foreign key, or a channel that goes at the wrong moment would fail a rival's move.
    sa.Column("channel", sa.String(32), nullable=False, index=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("path", sa.Text, nullable=False),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    # The decision that it calls the player to, if any. It is stale once that is closed.
    sa.Column("seat", sa.Integer),
    sa.Column("serial", sa.Integer),
    sa.Column("created", sa.Float, nullable=False),
    sa.Column("due", sa.Float, nullable=False, index=True),
)

# A page at which a player is looking. Their notices of that table wait until the lease ends.
leases = sa.Table(
    "leases",
    metadata,
    sa.Column("page", sa.String(64), primary_key=True),
    sa.Column("holder", sa.String(64), nullable=False, index=True, info={"player": True}),
    sa.Column("table_id", sa.String(32), nullable=False),
    sa.Column("until", sa.Float, nullable=False),
)

# What the list of past games says of a table. It is worked out when it is first listed.
summaries = sa.Table(
    "summaries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("summary", sa.JSON, nullable=False),
)

# One row, once the owner has opened the club.
club = sa.Table(
    "club",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("is_open", sa.Boolean, nullable=False),
    sa.Column("invitation", sa.String(64), nullable=False),
    sa.Column("time_zone", sa.Text, nullable=False),
    sa.Column("earliest_day", sa.Date, nullable=False),
)

members = sa.Table(
    "members",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True, info={"player": True}),
    sa.Column("joined", sa.Float, nullable=False),
)

# The club's finished games, numbered as they ended. They outlive their tables, as daily tries do.
club_games = sa.Table(
    "club_games",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.String(32), nullable=False, unique=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("box", sa.Text, nullable=False),
    sa.Column("ended", sa.Float, nullable=False),
    sa.Column("why_unrated", sa.Text, nullable=False),
)

# A place is a `player`'s, or else that of the bot or automa called `bot`.
club_places = sa.Table(
    "club_places",
    metadata,
    sa.Column("number", sa.ForeignKey("club_games.number"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player", sa.String(64), index=True, info={"player": True}),
    sa.Column("bot", sa.Text),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("has_won", sa.Boolean, nullable=False),
    sa.Column("has_resigned", sa.Boolean, nullable=False),
    sa.Column("gain", sa.Integer),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True, info={"player": True}),
    sa.Column("mu", sa.Float, nullable=False),
    sa.Column("sigma", sa.Float, nullable=False),
    sa.Column("played", sa.Integer, nullable=False),
    sa.Column("won", sa.Integer, nullable=False),
)

daily_sheets = sa.Table(
    "daily_sheets",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("box", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("secret", sa.String(64), nullable=False),
)

daily_tries = sa.Table(
    "daily_tries",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("player", sa.String(64), primary_key=True, info={"player": True}),
    sa.Column("table_id", sa.String(32), nullable=False, unique=True),
    sa.Column("began", sa.Float, nullable=False),
    sa.Column("score", sa.Integer),
    sa.Column("snapshot", sa.Text),
)
