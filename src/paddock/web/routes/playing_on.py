"""The form that makes a new table from any step of a past game."""

from fastapi import APIRouter, Request, Response

from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.history.replay import History
from paddock.tables.model.names import clean_name
from paddock.tables.model.seats import Seat, bot_seat
from paddock.tables.service import TableService
from paddock.web.http.dependencies import FormFields, HistoryAt, Me, Service, service_of
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, remembered_name
from paddock.web.http.once import NewTableId
from paddock.web.http.rendering import page

router = APIRouter()


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9):
        raise BadInput(f"{quote(text)} is not the number of a step.")
    return int(text)


@router.get("/tables/{table_id}/continue")
async def continue_page(request: Request, history: HistoryAt, seat: str = "", step: str = "0") -> Response:
    mine = seat or "0"
    form = {f"kind-{n}": "here" if str(n) == mine else "normal" for n in range(len(history.table.seats))}
    return _continue_page(request, history, form | {"step": step})


def _continue_page(request: Request, history: History, form: dict[str, str], error: str = "") -> Response:
    then = history.at(_number(form.get("step", "")), None, "")
    title = then.game.title
    data = {"table": then, "title": title, "levels": service_of(request).bots.levels_for(title)}
    return page(request, "continue.html", 422 if error else 200, form=form, error=error, **data)


@router.post("/tables/{table_id}/continue")
async def play_on(
    request: Request, service: Service, history: HistoryAt, me: Me, form: FormFields, table_id: NewTableId
) -> Response:
    try:
        seats = _seats(service, history, form, me, remembered_name(request))
        spend(request, TABLES)
        table = await service.play_on(history, _number(form.get("step", "")), seats, me, table_id)
    except BadInput as error:
        return _continue_page(request, history, form, str(error))
    return go_to_table(table.id)


def _seats(
    service: TableService, history: History, form: dict[str, str], me: str, my_name: str
) -> list[Seat]:
    """The new table's seats. A person keeps the old name, unless alone here and with one of their own."""
    names = [seat.name for seat in history.table.seats]
    kinds = [form.get(f"kind-{number}", "") for number in range(len(names))]
    if "here" not in kinds:
        raise BadInput("Choose a seat to play at this screen.")
    if my_name and kinds.count("here") == 1:
        names = [clean_name(my_name, ())] * len(names)
    seats: list[Seat] = []
    for name, kind in zip(names, kinds, strict=True):
        people = [other for other, its in zip(names, kinds, strict=True) if its == "here"]
        if kind == "here":
            seats.append(Seat(name, holder=me))
        else:
            taken = [*people, *(seat.name for seat in seats)]
            game = history.table.game
            seats.append(Seat() if kind == "link" else bot_seat(service.bots.level_named(kind, game), taken))
    return seats
