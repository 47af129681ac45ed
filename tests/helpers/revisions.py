"""Databases as an earlier Paddock would have left them."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config


def take_back_to(connection, revision):
    """Makes the database anew at that revision, with as much of each row as it has columns for."""
    today, then = sa.MetaData(), sa.MetaData()
    today.reflect(connection)
    rows = {name: connection.execute(table.select()).mappings().all() for name, table in today.tables.items()}
    today.drop_all(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "paddock.tables.storage:migrations")
    command.upgrade(config, revision)
    then.reflect(connection)
    for table in then.sorted_tables:
        if table.name != "alembic_version":
            for row in rows.get(table.name, ()):
                kept = {name: value for name, value in row.items() if name in table.c and value is not None}
                connection.execute(table.insert(), kept)
