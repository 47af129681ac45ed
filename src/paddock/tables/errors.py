"""Why a table can refuse a request, besides bad input and illegal actions."""


class NoSuchTable(Exception):
    def __init__(self) -> None:
        super().__init__("There is no such table on this server.")


class NotYourSeat(Exception):
    pass


class TooMany(Exception):
    """A stated limit has been reached."""


class Stale(Exception):
    """The request was made for an earlier state of the table."""


class StorageFailure(Exception):
    """The database refused a change, so the change was not made."""


class Damaged(Exception):
    """A stored table can't be opened. It stays in the database as it is."""
