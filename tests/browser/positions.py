"""Tables that are well under way, or over, without a browser having played them."""

import random
import secrets
from contextlib import closing

import paddock
from paddock.engine.chance import seeded
from paddock.engine.steps import NOBODY
from paddock.engine.undo import SET_UP, DraftedGame, Move
from paddock.tables.model.seats import Seat, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from tests.browser.driving import mood

BEGUN = Move(seat=NOBODY, action=SET_UP, outcomes=[], events=[])
# How many moves make a position with plenty on the board. Any other game stops after a round or so.
MIDWAY = {"outback": 20, "dinoworld": 40, "dinogenics": 150}
OPTIONS = {"dinogenics": {"mode": "full"}}


def sit_at(page, db, name, is_over=False):
    """Opens a random game of Ann's against Bo, who is away. It is over, or else Ann's turn."""
    luck = random.Random(1)
    drafted, set_up = DraftedGame.begin(paddock.load(name, players=2, **OPTIONS.get(name, {})), seeded(1))
    moves = [set_up]
    while acting := drafted.state.to_act():
        if not is_over and len(moves) > MIDWAY.get(name, 3) and 0 in acting:
            break
        action = luck.choice(drafted.question(acting[0]).actions)
        drafted, final = drafted.play(acting[0], [action], confirms=False)
        moves += final
    table = open_table(page, db, drafted, tuple(moves))
    assert mood(page, "turn", "over") == ("over" if is_over else "turn")
    return table


def open_table(page, db, drafted, moves=(BEGUN,)):
    key = new_key()
    seats = (Seat("Ann", holder=holder_of(key)), Seat("Bo", holder=holder_of(new_key())))
    seats = seats[: drafted.state.game.players]
    table = Table(secrets.token_hex(12), secrets.token_hex(12), holder_of(key), seats, drafted, moves)
    with closing(Store(open_database(str(db)))) as store:
        store.add(table)
    page.context.add_cookies([{"name": "paddock_key", "value": key, "url": page.evaluate("origin")}])
    page.goto(f"/tables/{table.id}")
    return table
