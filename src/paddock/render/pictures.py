"""A state's board without a server: as text, or as HTML for a notebook. Both come from a view alone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, SupportsIndex

from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.support.words import listed
from paddock.titles.board import Board, Region, View


class Picture:
    """A board as one seat saw it, for a notebook or `print`. Later moves don't change it."""

    def __init__(self, state: State, seat: SupportsIndex | None) -> None:
        self._state, self._seat = state.clone(), seat

    def __repr__(self) -> str:
        return board_text(self._state, self._seat)

    def _repr_html_(self) -> str:
        return board_html(self._state, self._seat)


def board_text(state: State, seat: SupportsIndex | None = None) -> str:
    view = state.view(seat)
    return f"{_caption(state, seat)}\n{board_of(state.game).text(view)}"


def board_html(state: State, seat: SupportsIndex | None = None) -> str:
    """A fragment that holds all that it needs, and neither takes nor gives any style."""
    from paddock.render.notebook import framed  # brings in Jinja2

    view, names, board = state.view(seat), _names(state.game), board_of(state.game)
    regions = board.regions(view, None if seat is None else int(seat), names)
    if state.is_over:
        regions["result"] = ending(state, view, names)
    return framed(state.game, regions, state.to_act(), _caption(state, seat))


def ending(state: State, view: View, names: Sequence[str], challenger: Any = None) -> Region:
    standings = [{"seat": n, "name": names[n], "score": score} for n, score in enumerate(state.scores())]
    known = {"standings": standings, "winners": state.winners(), "challenger": challenger}
    return Region("result.html", board_of(state.game).result(view, names) | known)


@lru_cache(maxsize=64)
def board_of(game: Game) -> Board:
    return game.title.board(game)


def _names(game: Game) -> list[str]:
    return [f"Seat {seat}" for seat in range(game.sitters)] + game.automata


def _caption(state: State, seat: SupportsIndex | None) -> str:
    names = _names(state.game)
    seen = "" if seat is None else f", as {names[seat]} sees it"
    if state.is_over:
        # Until now, a score may have counted what this seat can't see.
        scores = ", ".join(map(str, state.scores()))
        now = f"Won by {listed(names[winner] for winner in state.winners()) or 'nobody'}. Scores: {scores}"
    else:
        now = f"{listed(names[acting] for acting in state.to_act())} to act"
    return f"{state.game.title.label}{seen}. {now}."
