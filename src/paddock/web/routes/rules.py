"""A game's rules, as a page of their own. A table fetches the same page to show beside its board."""

import re
from functools import lru_cache, partial
from typing import Any, Final

from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from paddock.boxes.loading import Box
from paddock.engine.game import Game
from paddock.render.board_renderer import renderer_of
from paddock.render.figures import figure, positions
from paddock.titles.title import Title
from paddock.web.http.box_lookup import StoredBox, chosen_box
from paddock.web.http.dependencies import InvitedTable, TableAt, TitleAt
from paddock.web.http.rendering import page

router = APIRouter()

_SECTION: Final = re.compile(r'<section id="([^"]+)"[^<>]*>\s*<h2>([^<]+)')


@router.get("/games/{name}/rules")
async def rules(request: Request, title: TitleAt, box: str = "") -> Response:
    stored = await chosen_box(request, title, box)
    return _rules_page(request, _usual_game(title, stored.box), stored)


@router.get("/tables/{table_id}/rules")
async def table_rules(request: Request, table: TableAt) -> Response:
    return _rules_page(request, table.game)


@router.get("/join/{invitation}/rules")
async def invitation_rules(request: Request, table: InvitedTable) -> Response:
    """The rules for a guest. The table's own address would show its rolls to one who is to play its dice."""
    return _rules_page(request, table.game)


def _rules_page(request: Request, game: Game, stored: StoredBox | None = None) -> Response:
    """The page of rules. Without `stored` they are a table's, whose box may have been deleted."""
    return page(request, "rules_page.html", title=game.title, box=game.box, stored=stored, **written(game))


@lru_cache(maxsize=32)
def _usual_game(title: Title, box: Box) -> Game:
    return title.open(box, {})


@lru_cache(maxsize=32)
def written(game: Game) -> dict[str, Any]:
    """The rules as HTML. The contents come after the opening section, which gives the goal."""
    text = renderer_of(game).render("rules.html", {"figure": partial(figure, game)})
    later = list(_SECTION.finditer(text))[1:]
    cut = later[0].start() if later else len(text)
    return {
        "opening": Markup(text[:cut]),
        "contents": [(section[1], Markup(section[2].strip())) for section in later],
        "rest": Markup(text[cut:]),
        "has_figures": bool(positions(game.title)),
    }
