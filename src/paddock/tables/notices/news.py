"""The notices that a change to a table calls for: at most one for each of its people."""

from paddock.support.bidi import each_isolated, isolated
from paddock.support.words import listed
from paddock.tables.model import stand_ins
from paddock.tables.model.pace import FAIR_WAIT, pace_words
from paddock.tables.model.results import places
from paddock.tables.model.table import Table
from paddock.tables.notices.outbox import Notice


def of_new_table(table: Table) -> list[Notice]:
    """Only a rematch begins with several people in their seats."""
    if not table.to_act():
        return []
    people = _people(table)
    notices = []
    for seats in people:
        news = f"a rematch of {_game(table, seats)} has begun." if len(people) > 1 else ""
        notices.append(_notice(table, seats, news, _awaited(table, seats)))
    return [notice for notice in notices if notice]


def of_change(old: Table, new: Table) -> list[Notice]:
    notices = (_of_change_for(old, new, seats) for seats in _people(new))
    return [notice for notice in notices if notice]


def _people(table: Table) -> list[list[int]]:
    """The seats of each person who is still in the game. A lesson tells nobody anything."""
    holders = dict.fromkeys(seat.holder for seat in table.seats if seat.holder and not seat.resigned)
    return [] if table.lesson else [table.seats_of(holder) for holder in holders]


def _awaited(table: Table, seats: list[int]) -> int | None:
    """The first of a person's seats that others are waiting for. At a table of their own, nobody is."""
    if len(seats) == len(table.seats) and table.pace is None:
        return None
    return next((seat for seat in table.to_act() if seat in seats and not table.seats[seat].bot), None)


def _of_change_for(old: Table, new: Table, seats: list[int]) -> Notice | None:
    news, awaited = _news(old, new, seats), _awaited(new, seats)
    if awaited is None:
        return _notice(new, seats, news, None)
    before, after = old.seats[awaited], new.seats[awaited]
    if after.is_reminded and not before.is_reminded:
        return _notice(new, seats, f"your time is running out in {_game(new, seats)}.", awaited)
    if after.is_overdue and not before.is_overdue:
        waited = f"your game of {_game(new, seats)} has waited {pace_words(FAIR_WAIT)} for you"
        return _notice(new, seats, f"{waited}, so the others may ask for a bot.", awaited)
    # Each step of a turn is a new decision, so that whoever leaves in the middle of one is told.
    is_new = after.serial != before.serial or awaited != _awaited(old, seats)
    return _notice(new, seats, news, awaited if is_new else None)


def _news(old: Table, new: Table, seats: list[int]) -> str:
    """What has happened that the person didn't do themselves, if anything."""
    changes = list(zip(old.seats, new.seats, strict=True))
    resigning = each_isolated(after.name for before, after in changes if after.resigned > before.resigned)
    if new.is_over and not old.is_over:
        why = f"{listed(resigning)} resigned, so " if resigning else ""
        is_alone = len(seats) == len(new.seats)
        return "" if is_alone else f"{why}your game of {_game(new, seats)} is over.{_winners(new)}"
    if resigning:
        return f"{listed(resigning)} resigned from your game of {_game(new, seats)}."
    if new.has_started and not old.has_started:
        has_just_sat_down = old.seats[seats[0]].is_open
        return "" if has_just_sat_down else f"your game of {_game(new, seats)} has begun."
    for seat in seats:
        before, after = changes[seat]
        if after.missed > before.missed:
            span = "this turn" if stand_ins.is_for_one_turn(new, seat) else "until you take your seat back"
            return f"your time ran out in {_game(new, seats)}, so a bot plays {span}."
        if after.handed_by is not None and before.handed_by is None:
            asker = isolated(new.names[after.handed_by])
            return f"{asker} has handed your seat in {_game(new, seats)} to a bot. You can take it back."
    return ""


def _game(table: Table, seats: list[int]) -> str:
    others = listed(each_isolated(name for seat, name in enumerate(table.names) if seat not in seats))
    return f"{table.game.title.label} with {others}" if others else table.game.title.label


def _winners(table: Table) -> str:
    winners = each_isolated(table.names[place.seat] for place in places(table) if place.has_won)
    return f" {listed(winners)} won." if winners else ""


def _notice(table: Table, seats: list[int], news: str, awaited: int | None) -> Notice | None:
    if awaited is not None:
        news = f"{news} It is your turn." if news else f"it is your turn in {_game(table, seats)}."
    if not news:
        return None
    seat = table.seats[seats[0] if awaited is None else awaited]
    # A webhook may post to a whole group, so the text begins with whom it is for.
    text = f"{isolated(seat.name)}, {news}"
    serial = None if awaited is None else seat.serial
    return Notice(str(seat.holder), text, f"/tables/{table.id}", table.id, awaited, serial)
