"""A game's rules, as a page of their own."""

from fastapi import APIRouter, Request, Response

from paddock.engine.board import Region
from paddock.engine.game import Game
from paddock.engine.pictures.painter import painter_of
from paddock.web.context import title_at
from paddock.web.rendering import page
from paddock.web.shelf import Shelved, chosen_box

router = APIRouter()


@router.get("/games/{name}/rules")
async def rules(request: Request, name: str) -> Response:
    title = title_at(name)
    shelved = await chosen_box(request, title, request.query_params.get("box"))
    return rules_page(request, title.open(shelved.box, {}), shelved)


def rules_page(request: Request, game: Game, shelved: Shelved | None = None) -> Response:
    """Without `shelved` they are a table's rules, whose box may no longer be on any shelf."""
    text = painter_of(game).draw(Region("rules.html", {}))
    return page(request, "rules_page.html", title=game.title, box=game.box, text=text, shelved=shelved)
