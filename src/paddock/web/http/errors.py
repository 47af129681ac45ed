"""The HTTP status of each way in which a request can be refused."""

from typing import Final

from pydantic import ValidationError

from paddock.engine.errors import IllegalAction
from paddock.support.errors import BadInput
from paddock.tables.errors import (
    Damaged,
    NoSuchBox,
    NoSuchTable,
    NotYourSeat,
    OutOfTime,
    Stale,
    Stopping,
    StorageFailure,
    TooMany,
    WorkerLost,
)

STATUS: Final[dict[type[Exception], int]] = {
    NoSuchTable: 404,
    NoSuchBox: 404,
    NotYourSeat: 403,
    Stale: 409,
    Damaged: 409,
    IllegalAction: 422,
    BadInput: 422,
    TooMany: 429,
    OutOfTime: 422,
    StorageFailure: 503,
    WorkerLost: 503,
    Stopping: 503,
}
CRASHED: Final = "That went wrong on the server, and nothing was changed."


def bad_request(invalid: ValidationError) -> BadInput:
    errors = invalid.errors()
    # Of the forms that a field may take, the one that was meant says what is wrong.
    forms = [error for error in errors if error["loc"][:1] == errors[0]["loc"][:1]]
    error = next((error for error in forms if not error["type"].endswith("_type")), forms[0])
    place = str(error["loc"][0])[:60] if error["loc"] else "the body"
    return BadInput(f"The request can't be read: {place}: {error['msg']}.")
