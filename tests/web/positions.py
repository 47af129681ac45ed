"""Seeded games of every title, from which tests take the positions that they need."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import CONFIRM, DraftedGame
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.titles.records.record import make_record

NAMES = ["Ann", "Ben", "Cat"]


def moved(table, seat, *actions):
    return table.after_move(seat, table.decision_id(seat), actions)


@cache
def course(game, seed=1):
    """The table at each decision of a random game, drafts included, and at its end."""
    drafted, set_up = DraftedGame.begin(paddock.load(game, players=len(NAMES)), seeded(seed))
    seats = tuple(Seat(name, holder=name) for name in NAMES)
    tables = [Table("id", "invitation", NAMES[0], seats, drafted, (set_up,))]
    choose = random.Random(seed).choice
    while not (table := tables[-1]).is_over:
        seat = choose(table.to_act())
        tables.append(moved(table, seat, choose(table.question(seat).actions)))
    return tables


def steps(game, seeds=range(1, 20)):
    """Each move of some games: the table before it, its seat, its action, and the table after it."""
    for seed in seeds:
        tables = course(game, seed)
        for before, after in pairwise(tables):
            seat = next(n for n in before.to_act() if before.seats[n] != after.seats[n])
            yield before, seat, _last_action(before, seat, after), after


def _last_action(before, seat, after):
    if before.question(seat).step == CONFIRM:
        return CONFIRM
    strokes = after.drafted.strokes
    return strokes[seat][-1][0] if seat in strokes else after.moves[-1]["action"]


def opening(game):
    return course(game)[0]


def middle(game):
    """A position half way through, in which nobody has a draft."""
    tables = course(game)
    return next(table for table in tables[len(tables) // 2 :] if not table.drafted.strokes)


def finished(game):
    return course(game)[-1]


def before_a_draft(game):
    """A table, a seat with nothing begun, and an action that it could undo."""
    return next(
        (before, seat, action)
        for before, seat, action, after in steps(game)
        if seat in after.drafted.strokes and not before.drafted.strokes
    )


def drafting(game, confirming):
    """A table and a seat that has begun its turn, and is or is not waiting to confirm it."""
    for _, seat, _, after in steps(game):
        if seat in after.drafted.strokes and (after.question(seat).step == CONFIRM) == confirming:
            return after, seat
    raise LookupError(f"no such draft in {game}")


def waiting(game):
    """Only the host has sat down."""
    table = opening(game)
    return replace(table, seats=(table.seats[0], Seat(), Seat()))


def record_of(table):
    return make_record(table.drafted.state, table.moves, table.names)
