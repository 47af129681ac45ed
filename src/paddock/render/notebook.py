"""Puts a board's regions, styles and art together in one frame that fetches nothing."""

import base64
import mimetypes
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Final
from xml.etree import ElementTree

from markupsafe import Markup

from paddock.engine.game import Game
from paddock.render.board_renderer import renderer_of
from paddock.render.static_folders import DIGEST, STATIC
from paddock.render.style_sheets import flattened
from paddock.titles.board import Region

_REGION: Final = re.compile(r'<[^<>]*\sdata-region="([^"]*)"[^<>]*>')
_SEAT: Final = re.compile(r'\sdata-seat="(\d+)"')
_LINK: Final = re.compile(
    rf'(?<=href="|\ssrc=")/static/(?:{DIGEST}/)?(?:games/(?P<game>[^/"]+)/)?([^"#]+)(?:#([^"]+))?'
)
_ID: Final = re.compile(r'(\sid="|href="#|url\(#)([^")]+)')


def laid_out(game: Game, drawn: Mapping[str, str]) -> str:
    """The board's layout, with each of these regions' HTML in its place."""
    layout = renderer_of(game).draw_json("layout.html", b"{}")
    return _REGION.sub(lambda tag: tag[0] + drawn.get(tag[1], ""), layout)


def framed(game: Game, regions: Mapping[str, Region], acting: Sequence[int], caption: str) -> str:
    renderer, static = renderer_of(game), game.title.folder / "board" / "static"
    drawn = {name: str(renderer.draw(region)) for name, region in regions.items()}
    html = laid_out(game, drawn)
    html = _SEAT.sub(lambda seat: f"{seat[0]} data-acting" if int(seat[1]) in acting else seat[0], html)
    html, art = with_art(html, static)
    sheets = [STATIC / "css" / f"{name}.css" for name in ("base", "table", "picture")]
    sheets += [static / "pieces.css", static / "board.css"]
    page = renderer.render(
        "shared/picture.html",
        {
            "styles": Markup(styles_of(sheets)),
            "art": Markup(art),
            "board": Markup(html),
            "caption": caption,
            "is_over": not acting,
        },
    )
    return renderer.render("shared/frame.html", {"page": page, "caption": caption})


def with_art(html: str, static: Path) -> tuple[str, str]:
    """The HTML with no link to a file, and the SVG drawings that it now refers to. `static` is its game's."""
    art: dict[str, str] = {}

    def inlined(link: re.Match[str]) -> str:
        path = (static if link["game"] else STATIC) / link[2]
        return f"#{_gather(path, f'{path.stem}--{link[3]}', art)}" if link[3] else _data_url(path)

    return _LINK.sub(inlined, html), "".join(art.values())


def styles_of(sheets: Sequence[Path]) -> str:
    """These style sheets as one text that fetches nothing."""
    return "".join(_styles(sheet) for sheet in sheets if sheet.exists())


def _gather(sprite: Path, name: str, art: dict[str, str]) -> str:
    """Add a drawing to the art, with those that it uses."""
    if name not in art:
        art[name] = _drawings(sprite).get(name, "")
        for how, used in _ID.findall(art[name]):
            if "#" in how:
                _gather(sprite, used, art)
    return name


@cache
def _drawings(sprite: Path) -> dict[str, str]:
    """A sprite's drawings by id. Each id starts with the sprite's name, since two may have the same one."""
    text = _ID.sub(rf"\1{sprite.stem}--\2", sprite.read_text(encoding="utf-8"))
    root = ElementTree.fromstring(text)
    for element in root.iter():
        element.tag, element.tail = element.tag.rpartition("}")[2], None
    return {it.attrib["id"]: ElementTree.tostring(it, "unicode") for it in root.iterfind(".//*[@id]")}


@cache
def _styles(sheet: Path) -> str:
    def read(name: str) -> str:
        return (sheet.parent / name).read_text(encoding="utf-8")

    return flattened(sheet.name, read, lambda name: _data_url(sheet.parent / name))


def _data_url(path: Path) -> str:
    data = path.read_bytes() if path.is_file() else b""
    return f"data:{mimetypes.guess_type(path)[0]};base64,{base64.b64encode(data).decode()}"
