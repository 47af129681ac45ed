"""Reads a sheet typed in from a real table, and scores it. Rules W41, W42, W43, W44."""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any, Final, NamedTuple

from paddock.games.dinoworld.box.schema import DinoWorldBox
from paddock.games.dinoworld.rules.components import Components, Kind
from paddock.games.dinoworld.rules.ground import EDGES, Ground, exits_named, first_square, only, squares_in
from paddock.games.dinoworld.rules.sheet import Score, Sheet
from paddock.kit import Box
from paddock.kit.extras import (
    BadInput,
    Tally,
    TypedLine,
    counted,
    fold,
    is_heading,
    lines_of,
    listed,
    quote,
    read_grid,
    without_margin,
)

_WHO: Final = "sheet"
_HEADER: Final = "A sheet starts with two lines such as 'map: A' and 'breakouts: 0'; # starts a comment."
_LABEL: Final = re.compile("(?P<letter>[a-z])(?P<copy>[1-9][0-9]?)(?P<cross>[x\N{MULTIPLICATION SIGN}]?)")
# In a spreadsheet, the edge of a cell may stand for the colon.
_STATEMENT: Final = re.compile(r"(?P<key>map|break[ -]?outs?)(?: ?: ?| (?=\S+$))(?P<value>.*)")
_SEPARATORS: Final = re.compile('[,;|"]')


class _Typed(NamedTuple):
    line: TypedLine
    token: str


def score(box: Box, text: str) -> Tally:
    sheet, labels = _read(box.parts, text)
    result, ground = sheet.score(), sheet.parts.ground
    items: list[dict[str, Any]] = [
        {
            "label": label,
            "item": item.kind.id,
            "squares": ground.names_of(item.squares),
            "crosses": crosses,
            "connected": sheet.is_connected(item),
            "points": item.kind.fame if item in result.dinosaurs + result.attractions else 0,
            "how": _explain(item.kind, crosses, sheet.is_connected(item)),
        }
        for label, item, crosses in zip(labels, sheet.items, sheet.crosses, strict=True)
    ]
    rows = [
        (_WHO, f"{item['label']} {sheet.parts.by_id[item['item']].title}", item["how"], item["points"])
        for item in items
    ]
    closed = ": the park is closed" if sheet.is_closed else ""
    rows.append((_WHO, "breakouts", counted(sheet.breakouts, "escaped pen") + closed, -result.penalty))

    band, house = sheet.parts.band(result.total), _house_values(box, sheet, result)
    notes = [f"Solo band on map {ground.name}: {band}."]
    if not sheet.linked:
        entrance = box.parts.maps[ground.name]
        needs = f"{entrance.entrance.lower()} needs a path with the exit {entrance.entrance_edge}"
        notes.append(f"Nothing is linked to the entrance: {needs}.")
    if house:
        notes.append(f"This uses house values for {listed(house)}. Give a printed sheet's with --box.")
    details = {
        "map": ground.name,
        "items": items,
        "dinosaurs": sum(item.kind.fame for item in result.dinosaurs),
        "attractions": sum(item.kind.fame for item in result.attractions),
        "breakouts": sheet.breakouts,
        "penalty": result.penalty,
        "band": band,
        "house_points": bool(house),
    }
    return Tally({_WHO: result.total}, rows, notes, details)


def _explain(kind: Kind, crosses: int, connected: bool) -> str:
    marks = counted(crosses, "cross", "crosses")
    if kind.is_pen and crosses >= kind.limit:
        return "escaped"
    if not kind.can_score:
        return "not an attraction"
    if not connected:
        return "not connected to the entrance"
    if kind.is_pen:
        return f"connected; has {marks} and escapes at {kind.limit}" if crosses else "connected"
    return f"connected, but damaged: {marks}" if crosses else "connected"


def _house_values(box: Box, sheet: Sheet, result: Score) -> list[str]:
    """What went into this score and its band that is ours, and not a printed sheet's."""
    name = sheet.parts.ground.name
    crossed = [item.kind for item, crosses in zip(sheet.items, sheet.crosses, strict=True) if crosses]
    used: dict[str, Sequence[tuple[str, ...]]] = {
        "the map": [("maps", name, key) for key in ("lake", "entrance", "entrance_edge")],
        "fame": [("dinosaurs", item.kind.id, "fame") for item in result.dinosaurs]
        + [("buildings", item.kind.id, "fame") for item in result.attractions],
        "damage limits": [("dinosaurs", kind.id, "limit") for kind in crossed if kind.is_pen],
        "breakouts": [("scoring", "breakouts")] if sheet.breakouts else [],
        "bands": [("maps", name, "bands")],
    }
    return [what for what, paths in used.items() if any(box.origin(*path) == "house" for path in paths)]


def _read(box: DinoWorldBox, text: str) -> tuple[Sheet, list[str]]:
    """The sheet, and the label of each of its items."""
    lines = [line for line in lines_of(text) if not is_heading(line.text)]
    header = _read_header([line for line in lines if not line.is_blank])
    line, name = header["map"]
    name = name.removeprefix("map ").upper()
    if name not in box.maps:
        raise line.fault(f"the map must be {listed(box.maps, 'or')}, not {quote(name)}.")
    line, stated = header["breakouts"]
    if not re.fullmatch("[0-9]{1,4}", stated):
        raise line.fault(f"breakouts must be the number of escaped pens, such as 0, not {quote(stated)}.")

    sheet = Sheet(Components(box, name))
    first, last = sorted(lines.index(typed.line) for typed in header.values())
    squares = _read_grid(sheet.parts, lines[last], without_margin(lines[first:])[last - first + 1 :])
    _check_lake(box, sheet.parts.ground, squares)
    labels = _draw(box, sheet, squares)
    escaped = [
        label
        for label, (kind, _), crosses in zip(labels, sheet.items, sheet.crosses, strict=True)
        if kind.is_pen and crosses >= kind.limit
    ]
    if len(escaped) != int(stated):
        found = counted(len(escaped), "escaped pen") + (f" ({', '.join(escaped)})" if escaped else "")
        rule = "A pen has escaped once its crosses reach its damage limit."
        raise line.fault(f"breakouts is {int(stated)}, but the grid has {found}. {rule}")
    sheet.breakouts = len(escaped)
    return sheet, labels


def _read_header(lines: list[TypedLine]) -> dict[str, _Typed]:
    if not lines:
        raise BadInput(f"there is no sheet. {_HEADER}")
    header: dict[str, _Typed] = {}
    for line in lines:
        tokens = _tokens(line.text)
        if stated := _STATEMENT.fullmatch(" ".join(tokens)):
            key = "map" if stated["key"] == "map" else "breakouts"
            if key in header:
                raise line.fault(f"'{key}:' is repeated: line {header[key].line.number} has it too.")
            header[key] = _Typed(line, stated["value"].removesuffix("."))
        elif len(header) < 2 and _is_row(tokens):
            wanted = "breakouts" if "map" in header else "map"
            raise line.fault(f"expected the '{wanted}:' line, not {quote(line.text.strip())}. {_HEADER}")
    if len(header) < 2:
        raise lines[-1].fault(f"the sheet ends in its header. {_HEADER}")
    return header


def _is_row(tokens: list[str]) -> bool:
    """Whether most of a line is squares, so that it is no title."""
    squares = [token for token in tokens if not _why_unknown(token, list(ascii_uppercase))]
    return len(squares) * 2 > len(tokens)


def _read_grid(parts: Components, header: TypedLine, lines: list[TypedLine]) -> list[_Typed]:
    ground, letters = parts.ground, [kind.letter for kind in parts.kinds]
    shape = f"Map {ground.name} is {ground.rows} rows of {ground.columns} squares"
    lake = [square // ground.columns for square in squares_in(ground.lake)]
    rows = read_grid(lines, ground.columns, ground.rows, _tokens, ("~", lake[0]) if lake else None)
    squares: list[_Typed] = []
    for row, (line, tokens) in enumerate(rows, 1):
        if row > ground.rows:
            raise line.fault(f"the grid has a row too many. {shape}; # starts a comment.")
        for token in tokens:
            if cause := _why_unknown(token, letters):
                raise line.fault(f"unknown token {quote(token)} in row {row}. {cause}")
        if len(tokens) != ground.columns:
            found = counted(len(tokens), "square")
            cause = f"row {row} has {found}, not {ground.columns}."
            raise line.fault(f"{cause} {shape}, with . for an empty one.")
        squares += [_Typed(line, token) for token in tokens]
    if len(rows) < ground.rows:
        last = rows[-1].line if rows else header
        raise last.fault(f"the grid ends after {counted(len(rows), 'row')}. {shape}.")
    return squares


def _tokens(text: str) -> list[str]:
    return _SEPARATORS.sub(" ", fold(text)).split()


def _why_unknown(token: str, letters: list[str]) -> str:
    """Why a token is no square; empty if it is one."""
    if label := _LABEL.fullmatch(token):
        known = label["letter"].upper() in letters
        return "" if known else f"An item's letter is {listed(letters, 'or')}."
    if set(token) <= set(EDGES):
        return "" if len(set(token)) == len(token) else "A path names each of its exits once."
    if token in (".", "~"):
        return ""
    item = f"a letter and a number from 1 to 99, with x if crossed ({letters[0]}1, {letters[0]}1x)"
    forms = f". (empty), ~ (lake), a path's exits from n e s w, or {item}"
    return f"A square is {forms}. Put spaces between squares."


def _check_lake(box: DinoWorldBox, ground: Ground, squares: list[_Typed]) -> None:
    typed = {name for name, square in zip(ground.names, squares, strict=True) if square.token == "~"}
    lake = ground.names_of(ground.lake)
    for name, (line, token) in zip(ground.names, squares, strict=True):
        if (name in typed) != (name in lake):
            cause = "is not lake" if name in typed else f"is lake (~), not {quote(token)},"
            others = [other for other, sheet in box.maps.items() if set(map(str.lower, sheet.lake)) == typed]
            hint = f"This is the lake of map {others[0]}" if others else f"Its lake is {' '.join(lake)}"
            hint = hint if lake or others else "It has none"
            raise line.fault(f"{name} {cause} on map {ground.name}. {hint}.")


def _draw(box: DinoWorldBox, sheet: Sheet, squares: list[_Typed]) -> list[str]:
    """Draws dinosaurs, then attractions, then other buildings, and returns their labels."""
    kinds = sorted(sheet.parts.kinds, key=lambda kind: (not kind.is_pen, kind.ability != "attraction"))
    places = {kind.letter: place for place, kind in enumerate(kinds)}
    copies: dict[tuple[int, int], dict[int, bool]] = {}
    for square, (_, token) in enumerate(squares):
        if match := _LABEL.fullmatch(token):
            key = places[match["letter"].upper()], int(match["copy"])
            copies.setdefault(key, {})[square] = bool(match["cross"])
        elif token not in (".", "~"):
            sheet.draw_path(square, exits_named(token))
    labels = []
    for (place, copy), crossed in sorted(copies.items()):
        kind, covered = kinds[place], sum(map(only, crossed))
        labels.append(f"{kind.letter}{copy}")
        if cause := _why_misdrawn(box, sheet.parts.ground, kind, covered):
            where = " ".join(sheet.parts.ground.names_of(covered)[:24])
            raise squares[min(crossed)].line.fault(f"{labels[-1]} ({where}) {cause}")
        sheet.draw_item(kind, covered)
        sheet.crosses[-1] = sum(crossed.values())
    return labels


def _why_misdrawn(box: DinoWorldBox, ground: Ground, kind: Kind, squares: int) -> str:
    """Why the item can't cover these squares; empty if it can."""
    anchor, size = first_square(squares), squares.bit_count()
    if size != kind.size:
        what = f"the {kind.title} pen" if kind.is_pen else f"the {kind.title}"
        hint = " Give each copy a number of its own." if size % kind.size == 0 else ""
        return f"has {counted(size, 'square')}, but {what} has {kind.size}.{hint}"
    if kind.is_pen:
        joined = ground.region(only(anchor), squares) == squares
        return "" if joined else "is not one pen: its squares must be joined by their edges."
    if any(rotation.anchors(squares) and rotation.at(anchor) == squares for rotation in kind.rotations):
        return ""
    shape = box.buildings[kind.id].shape
    return f"is not the {kind.title}'s shape, {shape}, which may be turned but not mirrored."
