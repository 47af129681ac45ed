"""When a seat's timed turn begins and ends, and what happens as its time passes.

A turn lasts for as long as the game waits for the seat without a break, up to the point that the seat
confirms. So each phase in which all act at once is a turn, and so is a question during a rival's turn.
"""

from paddock.tables.model import stand_ins
from paddock.tables.model.pace import deadline, next_due
from paddock.tables.model.table import Table


def with_turns_closed(table: Table) -> Table:
    """Clears up after each turn that has ended, and sends away a bot that came only for it."""
    acting = table.to_act()
    for number, seat in enumerate(table.seats):
        is_under_way = seat.turn_began is not None and number in acting
        was_timed = seat.turn_began is not None or seat.is_reminded or seat.is_overdue
        if was_timed and not is_under_way:
            bot = None if stand_ins.is_for_one_turn(table, number) else seat.bot
            table = table.with_seat(number, bot=bot, turn_began=None, is_reminded=False, is_overdue=False)
    return table


def turns_to_time(table: Table) -> list[int]:
    """The seats whose clocks must start now. Without a pace, a turn is timed only if a rival is waiting."""
    if not table.pace and len({seat.holder for seat in table.seats if seat.holder}) < 2:
        return []
    waiting = ((number, table.seats[number]) for number in table.to_act())
    return [number for number, seat in waiting if seat.holder and seat.turn_began is None]


def with_hidden_seats_recalled(old: Table, new: Table) -> Table:
    """Puts a hidden table back on a player's list once the game turns to them again, or they play."""
    for number, seat in enumerate(new.seats):
        if seat.is_hidden and not seat.bot:
            has_turn = number in new.to_act() and number not in old.to_act()
            if has_turn or seat.serial != old.seats[number].serial:
                new = new.with_seats(new.seats_of(seat.holder), is_hidden=False)
    return new


def after_time_passed(table: Table, now: float) -> Table:
    """The table with every reminder and deadline met that is due by `now`."""
    for number, seat in enumerate(table.seats):
        due, end = next_due(seat, table.pace), deadline(seat, table.pace)
        if due is None or end is None or now < due:
            continue
        if now < end:
            table = table.with_seat(number, is_reminded=True)
        elif table.pace:
            table = stand_ins.timed_out(table, number)
        else:
            table = table.with_seat(number, is_overdue=True)
    return table
