"""Runs the writes of every move as SQL text, since SQLAlchemy's work on each row costs more than the row."""

from collections.abc import Callable, Sequence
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
        written += db.exec_driver_sql(sql, [parameters(row) for row in some]).rowcount
    return written


@lru_cache(maxsize=256)
def _prepared(
    dialect: sa.Dialect, statement: sa.Insert | sa.Update, keys: tuple[str, ...]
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
