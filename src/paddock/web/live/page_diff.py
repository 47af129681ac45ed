"""What one open page shows of a table, and what it has yet to be sent."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

import orjson

from paddock.engine.events import seen_by
from paddock.engine.playing_on import is_playing_on
from paddock.engine.steps import NOBODY
from paddock.engine.undo import CONFIRM, Move, Question
from paddock.render.board_renderer import as_json, renderer_of
from paddock.support.bidi import each_isolated
from paddock.support.words import listed
from paddock.tables.history.log_lines import line_of
from paddock.tables.model.table import Table
from paddock.titles.board import Button, Line, Offers
from paddock.titles.lessons import LEARNER
from paddock.web.live.endings import result_region, verdict
from paddock.web.live.guidance import guidance

PLAYED_ON: Final = Line(
    "A new table plays on from here. Whatever one of its people could not know starts afresh."
)
# Nothing has -1 for its hash.
_NEVER_SENT: Final = (-1, -1)


class PageDiff:
    """Makes one page's updates. Of what the page has, it keeps only hashes."""

    def __init__(self, table: Table, holder: str) -> None:
        self._holder = holder
        self._renderer = renderer_of(table.game)
        # Whose secrets are on show. On a shared screen that is nobody's, until someone asks for their seat.
        self.seat: int | None = None
        self.wanted: int | None = None
        self._basis: tuple[Any, ...] = ()
        self._status: int | None = None
        # Each region's data, and its drawing.
        self._regions: dict[str, tuple[int, int]] = {}
        self._log: list[int] = []
        # How many of those lines are final. The rest tell of the seat's draft.
        self._final = 0
        self._moves_told = 0
        self._draft_told: tuple[Move, ...] = ()
        # The first line of the log that came after the seat's own last move, if it has made one.
        self._since: int | None = None
        # How many moves there had been when each seat last had this screen.
        self._seen: dict[int | None, int] = {}

    def update(self, table: Table) -> dict[str, Any] | None:
        """`message`, as the page reads it."""
        message = self.message(table)
        return None if message is None else dict(orjson.loads(message))

    def message(self, table: Table) -> bytes | None:
        """The page's next message, or None if nothing that it shows has changed."""
        held, acting = table.seats_of(self._holder), table.to_act()
        asked = [mine for mine in held if mine in acting and not table.seats[mine].bot]
        if self.wanted not in asked:
            self.wanted = None
        seat = held[0] if len(held) == 1 and table.has_started else self.wanted
        switched, self.seat = seat != self.seat, seat
        # All that an update is made from. A rival's draft is no part of it.
        draft, players = table.drafted.draft(seat), [table.seats[mine] for mine in held]
        basis = (seat, draft.state, acting, table.names, held, players, table.rematch, table.lesson)
        if basis == self._basis:
            return None
        # The names are fit to be put into any sentence or list.
        view, names = table.view(seat), each_isolated(table.names)
        question = table.question(seat) if seat in asked else None
        offers = self._offers(view, question, names) if question else None
        is_confirming = question is not None and question.step == CONFIRM

        status = {
            "type": "update",
            "seat": seat,
            "names": names,
            "acting": acting,
            "prompt": _headline(table, seat, names),
            "turn": self._turn(table, question, offers) if question and offers else None,
            "lesson": guidance(table, offers, is_confirming) if seat == LEARNER else None,
            "handover": asked if seat is None else [],
            "confirms": table.seats[held[0]].confirms if held else None,
            "standing": [] if seat is None else [prompt for prompt, _ in table.seats[seat].standing.values()],
            "over": table.is_over,
            "rematch": ("join" if table.rematch else "offer") if held and table.is_over else None,
            "has_hints": table.has_hints and not table.is_scripted,
            "same_dice": bool(held) and table.has_luck_to_repeat,
        }
        regions = self._changed_regions(table, view, names)
        log = self._log_changes(table, names, switched)
        # Someone in the middle of their turn, or with a guide, needs no recap.
        status["since"] = None if draft.moves or table.lesson else self._since
        self._basis = basis
        head = as_json(status)
        old_status, self._status = self._status, hash(head)
        if old_status == self._status and not regions and log is None:
            return None
        # The two objects as one.
        return b"%b,%b" % (head[:-1], as_json({"regions": regions, "log": log})[1:])

    def _offers(self, view: dict[str, Any], question: Question, names: list[str]) -> Offers:
        assert self.seat is not None
        if question.step != CONFIRM:
            return self._renderer.board.offers(view, self.seat, question, names)
        confirm = Button("Confirm", [CONFIRM], key="Enter", primary=True)
        return Offers(buttons=[confirm], warning=self._renderer.board.caution(view, self.seat))

    def _turn(self, table: Table, question: Question, offers: Offers) -> dict[str, Any]:
        assert self.seat is not None
        confirms = table.seats[self.seat].confirms
        return vars(offers) | {
            "buttons": [
                replace(it, actions=[*it.actions, CONFIRM]) if confirms and it.finishes else it
                for it in offers.buttons
            ],
            "decision": table.decision_id(self.seat),
            "step": question.step,
            "prompt": offers.prompt or question.prompt,
            "confirming": question.step == CONFIRM,
            "undos": len(table.drafted.strokes.get(self.seat, ())),
            "recurs": bool(question.topic),
        }

    def _changed_regions(self, table: Table, view: dict[str, Any], names: list[str]) -> dict[str, str]:
        regions = self._renderer.board.regions(view, self.seat, names)
        if table.is_over:
            regions["result"] = result_region(table, view)
        had, has, changed = self._regions, {}, {}
        for name, region in regions.items():
            data, (old_data, old_html) = as_json(region.data), had.get(name, _NEVER_SENT)
            new_data, new_html = hash((region.template, data)), old_html
            if new_data != old_data:
                html = self._renderer.draw_json(region.template, data)
                if (new_html := hash(html)) != old_html:
                    changed[name] = html
            has[name] = new_data, new_html
        self._regions = has
        return changed

    def _log_changes(self, table: Table, names: list[str], switched: bool) -> dict[str, Any] | None:
        """How many lines to keep, the lines to add, and which of those are news to be played."""
        if switched:
            self._final, self._moves_told, self._since = 0, 0, None
        settled, lines = self._final, []
        told, draft = self._draft_told, table.drafted.draft(self.seat).moves
        self._draft_told = draft
        if self._moves_told == len(table.moves) and draft[: len(told)] == told:
            return self._log_after(len(self._log), self._lines(table, names, draft[len(told) :]))
        for number, move in enumerate(table.moves[self._moves_told :], self._moves_told):
            lines += self._lines(table, names, (move,), number)
            if move["seat"] == self.seat and number not in table.stand_in_moves:
                self._since = settled + len(lines)
        self._moves_told, self._final = len(table.moves), settled + len(lines)
        # A page that has just opened plays nothing.
        news = () if self._status is None else self._missed(table, names, lines) if switched else None
        self._seen[self.seat] = len(table.moves)
        return self._log_after(settled, lines + self._lines(table, names, draft), news)

    def _log_after(
        self, settled: int, lines: list[dict[str, Any]], news: Sequence[int] | None = None
    ) -> dict[str, Any] | None:
        """Has these lines follow the page's first so many. By default, all that it lacks are `news`."""
        old, new = self._log[settled:], [hash(as_json(line)) for line in lines]
        same = 0
        while same < min(len(old), len(new)) and old[same] == new[same]:
            same += 1
        self._log[settled:] = new
        if old == new and self._status is not None:
            return None
        news = range(len(new)) if news is None else news
        return {
            "keep": settled + same,
            "add": lines[same:],
            "news": [n - same for n in news if n >= same],
        }

    def _missed(self, table: Table, names: list[str], lines: list[dict[str, Any]]) -> Sequence[int]:
        """The lines to play when a shared screen changes hands: the last move's, or a seat's own alerts."""
        since = -1 if self.seat is None else self._seen.get(self.seat, 0)
        recent = range(len(lines) - len(self._lines(table, names, table.moves[since:])), len(lines))
        if self.seat is None:
            return recent
        return [n for n in recent if lines[n]["style"] == "alert" and lines[n]["seat"] == self.seat]

    def _lines(
        self, table: Table, names: list[str], moves: tuple[Move, ...], number: int | None = None
    ) -> list[dict[str, Any]]:
        """The lines that tell of the moves. Given a final move's `number`, a stand-in's doings are marked."""
        lines = []
        for move in moves:
            if is_playing_on(move):
                lines.append(vars(PLAYED_ON) | {"seat": NOBODY})
            for event in filter(None, (seen_by(event, self.seat) for event in move["events"])):
                if (line := line_of(table, self._renderer.board, event, names, number)) is not None:
                    lines.append(vars(line) | {"seat": event["seat"]})
        return lines


def _headline(table: Table, seat: int | None, names: list[str]) -> str:
    if table.is_over:
        return verdict(table, seat)
    return f"Waiting for {listed(names[other] for other in table.to_act()) or 'players'}."
