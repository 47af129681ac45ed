"""The review of a finished game."""

from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Request, Response

from paddock.bots.hints import Mistake
from paddock.support.errors import BadInput
from paddock.support.words import quote
from paddock.tables.history.reviews import Review
from paddock.web.editor.job_runner import asker_of
from paddock.web.http.dependencies import Me, Service, TableAt
from paddock.web.http.guards import spend
from paddock.web.http.limits import REVIEWS
from paddock.web.http.rendering import page

router = APIRouter()
# The plot's lines are drawn in a square of this size, which the page stretches.
SIZE: Final = 1000
SCORE_STEP: Final = 25


async def _reviewed_seat(table: TableAt, me: Me, seat: str = "") -> int:
    """The seat that the address asks for, or else the browser's own, or else the first."""
    table.check_is_past()
    if not seat:
        return min(table.seats_of(me), default=0)
    if seat not in map(str, range(len(table.seats))):
        raise BadInput(f"There is no seat {quote(seat)} to review.")
    return int(seat)


SeatAsked = Annotated[int, Depends(_reviewed_seat)]


@router.get("/tables/{table_id}/review")
async def review_page(request: Request, table: TableAt, seat: SeatAsked) -> Response:
    return page(request, "review.html", table=table, title=table.game.title, seat=seat)


@router.get("/tables/{table_id}/review/findings")
async def findings(request: Request, service: Service, table: TableAt, seat: SeatAsked) -> Response:
    if not service.reviews.has(table.id, seat):
        spend(request, REVIEWS)
    history, weights = await service.history(table), await service.bots.weights_for(table)
    review = await service.reviews.of(history, seat, weights, asker_of(request, table.id))
    shown = {"findings": review.findings, "marks": _marks, **_plot(review)}
    return page(request, "findings.html", table=table, seat=seat, **shown)


def _marks(seat: int, mistake: Mistake) -> dict[str, Any]:
    """The query by which a replay marks both moves."""
    query: dict[str, Any] = {"seat": seat, "piece": mistake.better.piece}
    for prefix, move in (("played-", mistake.played), ("", mistake.better)):
        query[f"{prefix}covers"] = ",".join(f"{x} {y}" for x, y in move.covers)
        query[f"{prefix}marks"] = ",".join(move.targets)
    return query


def _plot(review: Review) -> dict[str, Any]:
    """A line a seat: its chance of winning, or alone its expected score."""
    lines, last = list(zip(*review.outlooks.values(), strict=True)), max(*review.outlooks, 1)
    low, high, ticks = 0.0, 1.0, ["100%", "50%", "0%"]
    if len(lines) == 1:
        low, high = (SCORE_STEP * (bound(lines[0]) // SCORE_STEP) for bound in (min, max))
        high += SCORE_STEP
        ticks = [f"{tick:g}" for tick in (high, (high + low) / 2, low)]

    def points(line: tuple[float, ...]) -> str:
        places = zip(review.outlooks, line, strict=True)
        return " ".join(f"{SIZE * at / last:.0f},{SIZE * (high - y) / (high - low):.0f}" for at, y in places)

    return {
        "lines": [(points(line), min(line), max(line)) for line in lines],
        "ticks": ticks,
        "last": last,
        "size": SIZE,
    }
