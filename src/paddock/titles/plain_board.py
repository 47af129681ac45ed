"""The board of a game that has none. It lays out whatever a view holds, and so can show no secret."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any, Final
from zlib import crc32

from paddock.engine.game import Game
from paddock.engine.plain_position import ASKED, UNSEEN
from paddock.engine.undo import Question
from paddock.support.errors import BadInput
from paddock.support.plain_text import in_a_line
from paddock.titles.board import Board, Button, Line, Offers, Pick, Region, View

# A game with no more actions than this has them in the bar. Any other has them on the board.
MOST_BUTTONS: Final = 4
# As many as plain.css has.
TINTS: Final = 8
# A grid has up to so many columns, of up to so many letters, or it would not fit a phone.
WIDEST_GRID: Final = 16
WIDEST_SQUARE: Final = 2

# What plain/parts.html draws: a `kind`, and what that kind needs.
Shown = dict[str, Any]


class PlainBoard(Board):
    """A panel for the table and one a seat, a button an action, and a line an event."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._has_buttons = len(game.actions) <= MOST_BUTTONS

    def constants(self) -> dict[str, Any]:
        choices = [] if self._has_buttons else list(_by_verb(self._game.actions))
        return {"choices": choices, "blurb": self._game.title.blurb}

    def regions(self, view: View, seat: int | None, names: Sequence[str]) -> dict[str, Region]:
        by_seat = {key: view[key] for key in view if key in self._seat_keys and _has(view[key], len(names))}
        # The bar shows the question.
        common = {key: value for key, value in view.items() if key not in by_seat and key != ASKED}
        scores = by_seat.pop("scores", [None] * len(names))
        panels = [
            {"name": name, "score": scores[number], "facts": _facts(_share_of(by_seat, number))}
            for number, name in enumerate(names)
        ]
        return {
            "common": Region("plain/common.html", {"facts": _facts(common)}),
            "seats": Region("plain/seats.html", {"panels": panels, "me": seat}),
        }

    def offers(self, view: View, seat: int, question: Question, names: Sequence[str]) -> Offers:
        offers = Offers()
        legal = set(question.actions)
        for number, action in enumerate(self._game.actions):
            if self._has_buttons:
                refusal = "" if action in legal else question.refusals.get(action, "You can't do that now.")
                offers.buttons.append(Button(_label(action), [action], key=str(number + 1), refusal=refusal))
            elif action in legal:
                offers.picks[f"action-{number}"] = Pick([action], _label(action))
        return offers

    def line(self, event: dict[str, Any], names: Sequence[str]) -> Line:
        facts = {key: value for key, value in event.items() if key not in ("kind", "seat")}
        deed = _words(event["kind"])
        opening = f"{names[event['seat']]} {deed}" if event["seat"] >= 0 else _label(deed)
        if len(facts) > 1:
            return Line(f"{opening}: {in_a_line(facts)}.")
        return Line(" ".join([opening, *map(in_a_line, facts.values())]).rstrip() + ".")

    @cached_property
    def _seat_keys(self) -> set[str]:
        """The keys of a view that list an entry a seat. Other player counts tell them from a pair of dice."""
        game = self._game
        games = [game]
        for players in game.title.players(game.box):
            with suppress(BadInput):
                games.append(game.title.open(game.box, game.options | {"players": players}))
        openings = [(each.new(0).view(), each.players) for each in games]
        return {key for key in openings[0][0] if all(_has(view.get(key), count) for view, count in openings)}


def _by_verb(actions: Sequence[str]) -> Iterator[tuple[str, list[tuple[int, str]]]]:
    """Runs of numbered labels. Neighbours that begin with the same word have it once, as their heading."""
    for verb, numbered in groupby(enumerate(actions), key=lambda pair: pair[1].partition(" ")[0]):
        run = list(numbered)
        if len(run) == 1:
            yield "", [(number, _label(action)) for number, action in run]
        else:
            yield _label(verb), [(number, action.partition(" ")[2] or action) for number, action in run]


def _has(value: object, entries: int) -> bool:
    return isinstance(value, list) and len(value) == entries


def _share_of(by_seat: View, seat: int) -> Iterator[tuple[str, Any]]:
    """A seat's entry in each list. One that is a dict gives its own keys, less the seat's number."""
    for key, entries in by_seat.items():
        entry = entries[seat]
        if isinstance(entry, dict):
            yield from ((str(name).removesuffix(f" {seat}"), value) for name, value in entry.items())
        else:
            yield key, entry


def _facts(parts: View | Iterator[tuple[str, Any]]) -> list[Shown]:
    pairs = parts.items() if isinstance(parts, dict) else parts
    return [{"label": _label(_words(str(key))), "value": _shown(value, str(key))} for key, value in pairs]


def _shown(value: Any, key: str) -> Shown:
    """How to draw a value. Under a key such as `die` or `kept_dice`, 1 to 6 are dice."""
    if isinstance(value, dict) and value:
        return {"kind": "facts", "facts": _facts(value)}
    if isinstance(value, list | tuple) and value:
        items = [_shown(item, key) for item in value]
        if _is_grid(value):
            return {"kind": "grid", "items": items}
        is_nested = any(isinstance(item, dict | list | tuple) for item in value)
        return {"kind": "rows" if is_nested else "run", "items": items}
    if value is None or value in ("", [], (), {}):
        return {"kind": "nothing"}
    if value == UNSEEN:
        return {"kind": "unseen"}
    if isinstance(value, str):
        return {"kind": "word", "text": value, "tint": crc32(value.encode(errors="replace")) % TINTS}
    if type(value) is int and 1 <= value <= 6 and {"die", "dice"} & set(_words(key).split()):
        return {"kind": "die", "pips": value}
    return {"kind": "number", "text": f"{value:g}" if isinstance(value, float) else in_a_line(value)}


def _is_grid(rows: Sequence[Any]) -> bool:
    if not all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows):
        return False
    squares = [square for row in rows for square in row if square is not None]
    are_small = all(type(it) in (int, str) and len(str(it)) <= WIDEST_SQUARE for it in squares)
    return are_small and len(rows) > 1 and 1 < len(rows[0]) <= WIDEST_GRID


def _words(key: str) -> str:
    return key.replace("_", " ").replace("-", " ")


def _label(text: str) -> str:
    return text[:1].upper() + text[1:]
