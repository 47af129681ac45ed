"""Why a table can refuse a request, besides bad input and illegal actions."""


class NoSuchTable(Exception):
    def __init__(self, message: str = "There is no such table on this server.") -> None:
        super().__init__(message)


class NoSuchBox(Exception):
    def __init__(
        self, message: str = "There is no such box for this game on this server. It may have been deleted."
    ) -> None:
        super().__init__(message)


class NotYourSeat(Exception):
    pass


class TooMany(Exception):
    """A stated limit has been reached. It may pass after `wait` seconds."""

    def __init__(self, message: str, wait: int = 0) -> None:
        super().__init__(message)
        self.wait = wait


class Stale(Exception):
    """The request was made for an earlier state of the table."""


class Overtaken(Stale):
    """Another process changed the table first."""


class StorageFailure(Exception):
    """The database refused a change, so the change was not made."""


class Damaged(Exception):
    """A stored table can't be opened. It stays in the database as it is."""


class OutOfTime(Exception):
    """A job passed its time limit, and was stopped."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds

    def __str__(self) -> str:
        return f"That took longer than this server's limit of {self.seconds:g} s, so nothing was changed."


class WorkerLost(Exception):
    def __init__(
        self,
        message: str = "A worker process ended, perhaps for lack of memory. Please try again.",
    ) -> None:
        super().__init__(message)


class Stopping(Exception):
    def __init__(
        self,
        message: str = "The server is stopping, and nothing was changed.",
    ) -> None:
        super().__init__(message)
