"""What a page is told of the lesson at its table."""

from typing import Any, Final

from paddock.tables.model.table import Table
from paddock.titles.board import Offers
from paddock.titles.find_offer import offered
from paddock.titles.lessons import LEARNER

CONFIRMING: Final = "That is your whole turn. Confirm it; until you do, Undo can take it back."


def guidance(table: Table, offers: Offers | None, is_confirming: bool) -> dict[str, Any] | None:
    """What to tell the learner, and the one gesture to allow. There are no `offers` while others move."""
    if (lesson := table.lesson) is None:
        return None
    taken = table.actions_taken(LEARNER)
    place = lesson.place(LEARNER, taken - 1 if is_confirming else taken)
    beats = [beat for beat in lesson.beats if beat.seat == LEARNER]
    first_spoken = next(n for n, beat in enumerate(beats) if beat.say)
    told = [beat for beat in beats[first_spoken:] if beat.do]
    pages: list[dict[str, Any]] = []
    move = None
    if place is None:
        pages = [{"say": lesson.closing, "show": []}]
    elif is_confirming:
        pages = [{"say": place.pages[-1].then or CONFIRMING, "show": []}]
    elif offers is not None:
        fresh = place.left == place.pages[-1].do
        pages = [{"say": beat.say, "show": beat.show} for beat in place.pages[0 if fresh else -1 :]]
        move = offered(offers, place.left)._asdict()
    done = len(told) if place is None else [beat is place.pages[-1] for beat in told].index(True)
    return {"pages": pages, "move": move, "done": done, "steps": len(told), "is_over": place is None}
