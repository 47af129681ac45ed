"""Makes time pass for every server on a database."""

from tests.helpers.postgres import execute


def advance(db, seconds):
    """Adds to the stored clock. Running servers notice within about a second.

    They have up to ten seconds that are not stored yet, so add that much more to pass a deadline.
    """
    execute(db, "UPDATE clock SET seconds = seconds + :seconds", seconds=seconds)


def now(db):
    return execute(db, "SELECT seconds FROM clock")[0].seconds
