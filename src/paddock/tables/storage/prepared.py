"""Hands a move's statements straight to the driver, since SQLAlchemy's work on each costs more than it."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

Row = dict[str, Any]


def write(db: sa.Connection, statement: sa.Insert | sa.Update, rows: Sequence[Row]) -> int:
    """Runs a statement for each row, whose keys name its columns and parameters. Returns the rows written."""
    alike: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        alike.setdefault(tuple(row), []).append(row)
    written = 0
    for keys, some in alike.items():
        sql, parameters = _prepared(db.dialect, statement, keys)
        with closing(db.connection.cursor()) as cursor:
            if len(some) == 1:
                cursor.execute(sql, parameters(some[0]))
            else:
                cursor.executemany(sql, [parameters(row) for row in some])
            written += cursor.rowcount
    return written


def read(db: sa.Connection, statement: sa.Select[Any], values: Row) -> Sequence[Any]:
    """The statement's rows, as tuples of the driver's own values."""
    sql, parameters = _prepared(db.dialect, statement, tuple(values))
    with closing(db.connection.cursor()) as cursor:
        cursor.execute(sql, parameters(values))
        return cursor.fetchall()


@lru_cache(maxsize=256)
def _prepared(
    dialect: sa.Dialect, statement: sa.ClauseElement, keys: tuple[str, ...]
) -> tuple[str, Callable[[Row], Any]]:
    """The statement's text, and a function that gives a row in the driver's form."""
    compiled = statement.compile(dialect=dialect, column_keys=keys)
    assert isinstance(compiled, sa.sql.compiler.SQLCompiler)
    found = {key: compiled.binds[key].type.dialect_impl(dialect).bind_processor(dialect) for key in keys}
    converters = {key: convert for key, convert in found.items() if convert}
    order = compiled.positiontup

    def parameters(row: Row) -> Any:
        values = row | {key: convert(row[key]) for key, convert in converters.items()}
        return values if order is None else tuple(map(values.__getitem__, order))

    return compiled.string, parameters
