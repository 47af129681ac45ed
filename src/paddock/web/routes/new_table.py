"""The form that sets up a table."""

import secrets
from contextlib import suppress

from fastapi import APIRouter, Request, Response

from paddock.boxes.loading import shipped_boxes
from paddock.engine.game import Game
from paddock.support.errors import BadInput
from paddock.tables.errors import NoSuchBox
from paddock.tables.model.names import clean_name, free_name
from paddock.tables.model.pace import USUAL_PACES, pace_words, read_pace
from paddock.tables.model.seats import Seat, bot_seat
from paddock.tables.service import TableService
from paddock.web.http.box_lookup import Offer, StoredBox, chosen_box, offers, playable, remember_box
from paddock.web.http.club_access import chosen_for_club, my_club
from paddock.web.http.dependencies import FormFields, Me, Service, TitleAt, service_of
from paddock.web.http.guards import spend
from paddock.web.http.limits import TABLES
from paddock.web.http.links import go_to_table, remembered_name
from paddock.web.http.once import NewTableId
from paddock.web.http.rendering import page

router = APIRouter()
AUTOMA = "automa"


@router.get("/games/{name}/new")
async def new_table(request: Request, title: TitleAt) -> Response:
    stored = await chosen_box(request, title, request.query_params.get("box"))
    box, asked = stored.box, request.query_params
    given = {option.name: asked[option.name] for option in title.all_options(box) if option.name in asked}
    others = AUTOMA if title.automa and title.automa.option in given else asked.get("with", "")
    players = max(2 if others else 1, title.players(box)[0])
    # Options in the address fill the form in, and some of them imply a number of players.
    with suppress(BadInput):
        players = title.open(box, given).players if given else players
    form = given | {"players": str(players), "name-0": remembered_name(request), "others": others}
    if asked.get("club") and await my_club(request):
        form |= {"club": asked["club"], "no-hints": "on"}
    return await _form_page(request, stored, form)


@router.post("/games/{name}/new")
async def create_table(
    request: Request, service: Service, title: TitleAt, me: Me, form: FormFields, table_id: NewTableId
) -> Response:
    """Makes a table. Every field has a default, so the home page's one-click game sends next to none."""
    form.setdefault("name-0", remembered_name(request))
    try:
        stored = await chosen_box(request, title, form.get("box"))
    except (NoSuchBox, BadInput) as error:
        return await _form_page(request, await chosen_box(request, title), form, str(error))
    box = stored.box
    try:
        given = {option.name: form[option.name] for option in title.all_options(box) if option.name in form}
        if title.automa and (rows := _automa_rows(form, max(title.players(box)))):
            given[title.automa.option] = str(rows)
        game = title.open(box, given)
        seats = _read_seats(form, game, me, service)
        my_name = seats[0].name if form["name-0"].strip() else ""
        _put_in_order(seats, form.get("starts", ""))
        club = await chosen_for_club(request, form)
        pace = read_pace(form.get("pace", ""))
        spend(request, TABLES)
        game = await playable(request, stored, game)
    except BadInput as error:
        return await _form_page(request, stored, form, str(error))
    table = await service.create(
        game, seats, me, has_hints="no-hints" not in form, club=club, pace=pace, table_id=table_id
    )
    response = go_to_table(table.id, my_name)
    remember_box(response, stored)
    return response


async def _form_page(request: Request, stored: StoredBox, form: dict[str, str], error: str = "") -> Response:
    title = stored.title
    players, *options = title.all_options(stored.box)
    if form.get("players", "") not in map(str, players.choices):
        form["players"] = str(players.default)
    box_groups = await offers(request, title)
    if not any(offer.ref == stored.ref for group in box_groups.values() for offer in group):
        box_groups = {"Shared with you": [Offer(stored.ref, stored.box.name)]} | box_groups
    levels = service_of(request).bots.levels_for(title)
    data = {"title": title, "counts": sorted(players.choices), "options": options, "levels": levels}
    data |= {"stored": stored, "box_groups": box_groups, "paces": list(map(pace_words, USUAL_PACES))}
    data |= {"club": await my_club(request), "shipped": shipped_boxes(title)}
    return page(request, "new_table.html", 422 if error else 200, form=form, error=error, **data)


def _automa_rows(form: dict[str, str], most: int) -> int:
    """How many of the players are automata. The form sends its hidden rows too."""
    players = next((count for count in range(most + 1) if str(count) == form.get("players")), 0)
    return sum(form.get(f"kind-{row}") == AUTOMA for row in range(1, players))


def _read_seats(form: dict[str, str], game: Game, me: str, service: TableService) -> list[Seat]:
    """The seats that the form asks for. An automa sits last, whichever row names it."""
    rows = {0: "here"} | {row: form.get(f"kind-{row}", "normal") for row in range(1, game.players)}
    kinds = [(row, kind) for row, kind in rows.items() if kind != AUTOMA or not game.automata][: game.sitters]
    # Typed names come first, so that the names we make up give way to them.
    names: dict[int, str] = {}
    for row, kind in kinds:
        if kind == "here" and form.get(f"name-{row}", "").strip():
            names[row] = clean_name(form[f"name-{row}"], [*names.values(), *game.automata])
    seats: list[Seat] = []
    for row, kind in kinds:
        taken = [*names.values(), *(seat.name for seat in seats)]
        if kind == "here":
            seats.append(Seat(names.get(row) or free_name("Player", taken, row + 1), holder=me))
        else:
            seats.append(Seat() if kind == "link" else bot_seat(service.bots.level_named(kind, game), taken))
    return seats


def _put_in_order(seats: list[Seat], starts: str) -> None:
    """Puts the chosen starter first and the others as listed, or with no starter shuffles them all."""
    if not starts:
        secrets.SystemRandom().shuffle(seats)
    elif starts in map(str, range(len(seats))):
        seats[:] = seats[int(starts) :] + seats[: int(starts)]
    else:
        raise BadInput("The player chosen to start is not at this table.")
