"""Following a lesson as its page does: by what the server says to do, and nothing else."""

from functools import cache

import pytest

from paddock.engine.undo import CONFIRM
from paddock.tables.model.seats import Seat
from paddock.tables.model.table import Table
from paddock.titles.registry import title_named, titles
from paddock.web.live.page_diff import PageDiff
from tests.web.positions import moved

LESSONS = [(title.name, name) for title in titles() for name in title.lessons()]
every_lesson = pytest.mark.parametrize(("game", "name"), LESSONS)


def told(table):
    return PageDiff(table, "Ann").update(table)


@cache
def course(game, name):
    """The table at each of the learner's decisions, up to the one with the closing words."""
    title = title_named(game)
    lesson = title.lessons()[name]
    drafted, moves = lesson.begin(lesson.game(title))
    seats = (Seat("Ann", holder="Ann"), Seat("Bot", bot="easy"))[: drafted.state.game.sitters]
    tables = [Table("id", "invitation", "Ann", seats, drafted, tuple(moves), lesson=lesson)]
    while (table := tables[-1]).is_scripted:
        move = told(table)["lesson"]["move"]
        table = moved(table, 0, *(move["actions"] if move else [CONFIRM]))
        while table.is_scripted and table.bots_to_act():
            table = moved(table, 1, table.scripted_actions(1)[0])
        tables.append(table)
    return tables
