"""What a page says and shows once its game is over."""

from typing import Any

from paddock.render.pictures import board_of, ending
from paddock.support.bidi import each_isolated, isolated
from paddock.support.words import counted, listed
from paddock.tables.model.results import places
from paddock.tables.model.table import Table
from paddock.titles.board import Region


def result_region(table: Table, view: dict[str, Any]) -> Region:
    results, names = places(table), each_isolated(table.names)
    if table.is_conceded:
        ranked = sorted(results, key=lambda result: result.place)
        standings = [result._asdict() | {"name": names[result.seat]} for result in ranked]
        return Region("conceded.html", {"standings": standings})
    challenger = None
    if rival := table.challenge:
        theirs = board_of(table.game).result(rival.state(table.game).view(), each_isolated(rival.names))
        challenger = {"seat": rival.seat, "result": theirs}
    names = [f"{names[it.seat]} (resigned)" if it.has_resigned else names[it.seat] for it in results]
    region = ending(table.drafted.state, view, names, challenger)
    return Region(region.template, {**region.data, "winners": [it.seat for it in results if it.has_won]})


def verdict(table: Table, seat: int | None) -> str:
    """The result in a sentence or two, for the seat's page or a spectator's."""
    results, names = places(table), each_isolated(table.names)
    winners = [result.seat for result in results if result.has_won]
    gone = [result.seat for result in results if result.has_resigned]
    who = "You" if gone == [seat] else listed(names[number] for number in gone)
    resignations = f"{who} resigned. " if gone else ""
    if not table.is_conceded:
        return resignations + _on_points(table, seat, winners)
    if len(winners) > 1:
        return f"{resignations}{listed(names[winner] for winner in winners)} share the win."
    if winners:
        return resignations + ("You win!" if winners == [seat] else f"{names[winners[0]]} wins.")
    return resignations.strip()


def _on_points(table: Table, seat: int | None, winners: list[int]) -> str:
    names = each_isolated(table.names)
    points = counted(table.drafted.state.scores()[min(winners, default=0)], "point")
    if len(names) == 1:
        outcome = _against_challenger(table) if winners else ", and did not win"
        return f"{'You' if seat == 0 else names[0]} scored {points}{outcome}."
    if not winners:
        return "The game is over, with no winner."
    if len(winners) > 1:
        tied = listed(names[winner] for winner in winners)
        if table.game.title.replays_ties:
            return f"{tied} are tied on {points}. The rulebook says: play again."
        return f"{tied} share the win with {points}."
    return f"You win with {points}!" if winners == [seat] else f"{names[winners[0]]} wins with {points}."


def _against_challenger(table: Table) -> str:
    if (rival := table.challenge) is None:
        return ""
    lead = table.drafted.state.scores()[0] - rival.state(table.game).scores()[rival.seat]
    margin = f"{abs(lead)} {'more' if lead > 0 else 'fewer'} than" if lead else "the same as"
    return f", {margin} {isolated(rival.names[rival.seat])}"
