"""The public JSON routes."""

from typing import Annotated, Any, Final, TypeVar

from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ValidationError

from paddock.boxes.loading import shipped_boxes
from paddock.render.board_renderer import as_json
from paddock.support.errors import BadInput
from paddock.support.json_text import check_nesting
from paddock.support.words import counted, listed, quote, suggest
from paddock.tables.commands import Actor, Move, Resign, TakeBack, Undo
from paddock.tables.errors import NoSuchBox, NotYourSeat, Stale
from paddock.tables.model.names import free_name
from paddock.tables.model.pace import pace_words, read_pace, seconds_left
from paddock.tables.model.results import places
from paddock.tables.model.seats import Seat, bot_seat, derived_id, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.tables.people import players
from paddock.tables.service import TableService
from paddock.tables.storage import listings
from paddock.titles.registry import title_named
from paddock.titles.title import Title
from paddock.web.api.schemas import Created, NewMove, NewTable, Result, Seen, described
from paddock.web.http.box_lookup import StoredBox, box_at, playable
from paddock.web.http.club_access import check_not_at_stake
from paddock.web.http.dependencies import Service, TableAt
from paddock.web.http.errors import bad_request
from paddock.web.http.guards import read_body, spend
from paddock.web.http.limits import TABLES

router = APIRouter(prefix="/api/tables")
# A missing token is refused only once the table has been found.
_BEARER = HTTPBearer(auto_error=False, description="A seat's token.")
Token = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
# The seats' tokens follow from it, so it must be as hard to guess as they are.
SHORTEST_REQUEST_KEY: Final = 32
RequestKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="A random secret. Sent again, it gives the same table and tokens.",
    ),
]
Body = TypeVar("Body", bound=BaseModel)


@router.post("", **described(201, Created, NewTable))
async def create_table(request: Request, service: Service, key: RequestKey = None) -> dict[str, Any]:
    """Start a game at once. The first human seat is the host."""
    wanted = await _read(request, NewTable)
    pace = read_pace(wanted.pace or "")
    if key is not None and len(key) < SHORTEST_REQUEST_KEY:
        raise BadInput(
            f"An Idempotency-Key needs {SHORTEST_REQUEST_KEY} or more random characters, as a UUID has."
        )
    secret = [key, wanted.model_dump()] if key else new_key()
    title, options = title_named(wanted.game), dict(wanted.options)
    stored = await _box(request, title, options.pop("box", None))
    count = len(wanted.seats) + title.automa_seats(stored.box, options)
    game = title.open(stored.box, {"players": count} | options)
    if game.sitters != len(wanted.seats):
        besides = f" besides {listed(game.automata)}" if game.automata else ""
        asked = counted(game.sitters, "player")
        raise BadInput(f"The options ask for {asked}{besides}, but seats lists {len(wanted.seats)}.")

    seats: list[Seat] = []
    tokens: list[str | None] = []
    for kind in wanted.seats:
        names = [seat.name for seat in seats]
        if kind == "human":
            token = derived_id("token", len(seats), secret) if key else new_key()
            seats.append(Seat(free_name("Player", names, len(seats) + 1), holder=holder_of(token)))
            tokens.append(token)
        elif kind.startswith("bot:"):
            seats.append(bot_seat(service.bots.level_named(kind.removeprefix("bot:"), game), names))
            tokens.append(None)
        else:
            kinds = ["human", *(f"bot:{level}" for level in service.bots.levels_for(title))]
            raise BadInput(f"{quote(kind)} is not a kind of seat. {suggest(kind, kinds)}")
    spend(request, TABLES)
    host = next((seat.holder for seat in seats if seat.holder), None)
    game = await playable(request, stored, game)
    table = await service.create(game, seats, host, pace=pace, table_id=derived_id("table", secret))
    return {"id": table.id, "tokens": tokens}


@router.get("/{table_id}", **described(200, Seen))
async def read_table(request: Request, service: Service, table: TableAt, token: Token) -> Response:
    """What a seat sees, or without a token what a spectator sees."""
    if "authorization" not in request.headers:
        return _seen(service, table, None)
    actor = await _actor(service, table, token)
    return _seen(service, table, actor.seat)


@router.post("/{table_id}/moves", **described(200, Seen, NewMove))
async def move(request: Request, service: Service, table: TableAt, token: Token) -> Response:
    """Answer the seat's decision. The move is stored before this returns, and bots move after it."""
    actor = await _actor(service, table, token)
    sent = await _read(request, NewMove)
    actions = [sent.action] if isinstance(sent.action, str) else sent.action
    return _seen(service, *await service.execute(table.id, actor, Move(sent.decision, actions)))


@router.post("/{table_id}/undo", **described(200, Seen))
async def undo(service: Service, table: TableAt, token: Token) -> Response:
    """Take back the seat's last move, unless it is final."""
    return _seen(service, *await service.execute(table.id, await _actor(service, table, token), Undo()))


@router.post("/{table_id}/take-back", **described(200, Seen))
async def take_back(service: Service, table: TableAt, token: Token) -> Response:
    """Take the seat back from a bot that stands in."""
    actor = await _actor(service, table, token)
    seat = actor.acting_seat(table)
    return _seen(service, await service.execute(table.id, actor, TakeBack(seat)), seat)


@router.post("/{table_id}/resign", **described(200, Seen))
async def resign(service: Service, table: TableAt, token: Token) -> Response:
    """Give the game up. It ends unless two players, one of them a person, are left."""
    return _seen(service, *await service.execute(table.id, await _actor(service, table, token), Resign()))


@router.get("/{table_id}/result", **described(200, Result))
async def result(table: TableAt) -> dict[str, Any]:
    """How a finished game came out, resignations included."""
    if not table.is_over:
        raise Stale("This game is not over yet.")
    return {"places": [place._asdict() for place in places(table)], "is_conceded": table.is_conceded}


@router.delete("/{table_id}", **described(204, None))
async def delete_table(request: Request, service: Service, table_id: str, token: Token) -> None:
    """Delete the table for everyone. It takes the host's token."""
    # Its listing is enough, so a damaged table can go too.
    listing = await service.query(listings.one, table_id, await _holder(service, token))
    _check_was_sent(token)
    if not listing.is_host:
        raise NotYourSeat("Only the host, who has the first human seat, can delete a table.")
    await check_not_at_stake(request, table_id, await _holder(service, token))
    await service.delete(table_id)


async def _box(request: Request, title: Title, ref: object) -> StoredBox:
    names = shipped_boxes(title)
    try:
        return await box_at(request, title, names[-1] if ref is None else str(ref))
    except NoSuchBox:
        hint = f"{suggest(str(ref), names)} A saved box goes by the id at the end of its link."
        raise BadInput(f"{title.label} has no box called {quote(ref)}. {hint}") from None


async def _read(request: Request, model: type[Body]) -> Body:
    """The JSON body. FastAPI's own reading would complain of it before the table and the token."""
    body = await read_body(request)
    try:
        check_nesting(body.decode(errors="replace"))
        return model.model_validate_json(body)
    except BadInput as error:
        raise BadInput(f"The request can't be read: {error}") from None
    except ValidationError as invalid:
        raise bad_request(invalid) from None


async def _holder(service: TableService, token: Token) -> str:
    """Whose the token is. A browser's key is a token too, for as long as its device is the player's."""
    return await service.query(players.holder_with, _hash_of(token))


def _hash_of(token: Token) -> str:
    return holder_of(token.credentials.strip() if token else "")


def _check_was_sent(token: Token) -> None:
    if token is None:
        message = "Send the seat's token in the header 'Authorization: Bearer TOKEN'."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


async def _actor(service: TableService, table: Table, token: Token) -> Actor:
    """Whom the token stands for at this table."""
    _check_was_sent(token)
    # Once a key stands for another id than its hash, no seat is left under that.
    holder = _hash_of(token)
    if not table.seats_of(holder):
        holder = await _holder(service, token)
    if not (seats := table.seats_of(holder)):
        raise NotYourSeat("That token is not for a seat at this table.")
    return Actor(holder, seats[0])


def _seen(service: TableService, table: Table, seat: int | None) -> Response:
    question = table.question(seat)
    decision = None
    if question is not None and seat is not None and not table.seats[seat].bot:
        decision = {"id": table.decision_id(seat), "prompt": question.prompt, "actions": question.actions}
    seen = {"view": table.view(seat), "over": table.is_over, "decision": decision}
    if table.pace:
        now = service.clock.now()
        seen["clock"] = {
            "pace": pace_words(table.pace),
            "seconds_left": [
                None if it.bot else seconds_left(it.turn_began, table.pace, now) for it in table.seats
            ],
            "stand_ins": [number for number, it in enumerate(table.seats) if it.bot and it.holder],
        }
    # FastAPI's own encoder takes longer over a view than the move does.
    return Response(as_json(seen), media_type="application/json")
