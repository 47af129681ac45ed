"""A box as pages to print, for a game that offers them."""

from typing import Final

from fastapi import APIRouter, HTTPException, Request, Response

from paddock.render.board_renderer import BoardRenderer
from paddock.titles.title import Option
from paddock.web.http.box_lookup import BoxAt
from paddock.web.http.rendering import page

router = APIRouter()

# Each has its measures in static/css/paper-NAME.css.
PAPER: Final = Option("paper", "Paper", {"a4": "A4", "letter": "Letter"})


@router.get("/games/{name}/boxes/{ref}/print")
async def print_box(request: Request, stored: BoxAt) -> Response:
    title, box = stored.title, stored.box
    if title.printable is None:
        raise HTTPException(404, f"{title.label} has nothing to print.")
    options = [PAPER, title.printable.choice(box)]
    paper, choice = chosen = [o.read(request.query_params.get(o.name, o.default)) for o in options]
    printout = title.printable.printout(box, choice)
    renderer = BoardRenderer(title.open(box, printout.options))
    return page(
        request,
        "print.html",
        title=title,
        box=box,
        stored=stored,
        paper=paper,
        choices=list(zip(options, chosen, strict=True)),
        pages=[renderer.draw(region) for region in printout.pages],
    )
