"""The shapes of the JSON routes, from which their OpenAPI description is made."""

from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field

MOST_SEATS: Final = 64


class NewTable(BaseModel):
    model_config = ConfigDict(extra="forbid")
    game: str = Field(description="The game's short name.")
    options: dict[str, Any] = Field(
        default_factory=dict,
        description="The game's options, and a `box`: a shipped one's name or a saved one's id.",
    )
    seats: list[str] = Field(max_length=MOST_SEATS, description="`human` or `bot:LEVEL`, in playing order.")
    pace: str | None = Field(None, description="A person's time for a turn, such as `5 minutes` or `2 days`.")


class NewMove(BaseModel):
    decision: str | int = Field(description="The id of the decision that this answers.")
    action: str | Annotated[list[str], Field(max_length=200)] = Field(
        description="A list is taken whole or not at all."
    )


class Created(BaseModel):
    id: str
    tokens: list[str | None] = Field(
        description="A token for each human seat. They are shown only this once."
    )


class Decision(BaseModel):
    id: str
    prompt: str
    actions: list[str]


class Clock(BaseModel):
    pace: str
    seconds_left: list[float | None] = Field(
        description="By seat; null if no person's turn is under way there."
    )
    stand_ins: list[int] = Field(description="The people's seats that a bot is playing.")


class Place(BaseModel):
    seat: int
    place: int = Field(description="From 1. Those who are level share it, and those who resigned come last.")
    score: int
    has_won: bool
    has_resigned: bool


class Result(BaseModel):
    places: list[Place] = Field(description="By seat.")
    is_conceded: bool = Field(description="Whether resignations ended the game early.")


class Seen(BaseModel):
    view: dict[str, Any] = Field(description="All that the seat, or a spectator, may know.")
    over: bool
    decision: Decision | None
    clock: Clock | None = Field(None, description="Only at a table with a pace.")


class Refusal(BaseModel):
    detail: str


_REFUSALS: Final = {
    400: "The server doesn't answer to that host name.",
    401: "No token was sent.",
    403: "The token is not allowed to do this, or the request came from another site.",
    404: "There is no such table.",
    409: "The decision is no longer open, or the table is damaged.",
    413: "The body is too large.",
    422: "The body can't be read, or the action is illegal.",
    429: "The client has reached a limit.",
    503: "The database can't be written, so nothing was changed.",
}


def described(
    status: int, answer: type[BaseModel] | None, body: type[BaseModel] | None = None
) -> dict[str, Any]:
    """A route's arguments. Its body is described here, since the route reads it for itself."""
    responses: dict[int, Any] = {
        code: {"model": Refusal, "description": why} for code, why in _REFUSALS.items()
    }
    content = {"application/json": {"schema": body.model_json_schema()}} if body else None
    return {
        "status_code": status,
        "response_model": None,
        "responses": responses | ({status: {"model": answer}} if answer else {}),
        "openapi_extra": {"requestBody": {"required": True, "content": content}} if content else None,
    }
