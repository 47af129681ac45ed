"""Tables that are well under way, or over, without a browser having played them."""

import random
import secrets
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

import paddock
from paddock.engine.chance import seeded
from paddock.engine.steps import NOBODY
from paddock.engine.undo import CONFIRM, SET_UP, DraftedGame, Move
from paddock.tables.model.seats import Seat, holder_of, new_key
from paddock.tables.model.table import Table
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from tests.browser.driving import mood
from tests.web.players import Player, client_of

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


def stored_table(db, drafted, moves, names=("Ann", "Bo"), seat=0, bot=None):
    """Stores a table, and returns it with the key to one seat. The others are away, or else are this bot."""
    key = new_key()

    def seated(number):
        if number == seat:
            return Seat(names[number], holder=holder_of(key))
        return Seat(names[number], bot=bot, holder=None if bot else holder_of(new_key()))

    seats = tuple(map(seated, range(drafted.state.game.sitters)))
    table = Table(secrets.token_hex(12), secrets.token_hex(12), holder_of(key), seats, drafted, moves)
    with closing(Store(open_database(str(db)))) as store:
        store.add(table)
    return table, key


def open_table(page, db, drafted, moves=(BEGUN,), **seating):
    table, key = stored_table(db, drafted, moves, **seating)
    page.context.add_cookies([{"name": "paddock_key", "value": key, "url": page.evaluate("origin")}])
    page.goto(f"/tables/{table.id}")
    return table


def play_unseen(page, luck, until=lambda view: False):
    """Plays the page's seat at random through the JSON routes, which costs far less, and opens it again."""
    address = urlsplit(page.url)
    (key,) = (cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "paddock_key")
    page.goto("about:blank")
    with client_of(f"http://{address.netloc}") as client:
        player = Player(client, address.path.split("/")[2], key)
        while not (seen := player.wait())["over"] and not until(seen["view"]):
            player.play(luck.choice(seen["decision"]["actions"]))
    page.goto(address.path)


class Position(NamedTuple):
    """A moment of a game at which `seat` is asked at `step`. At the end, the step is "end"."""

    drafted: DraftedGame
    moves: tuple[Move, ...]
    seat: int
    step: str


def course_of(game, seed=1):
    """Each position of a game between easy bots, in order."""
    drafted, set_up = DraftedGame.begin(game, seeded(seed))
    moves, bot = (set_up,), paddock.bot("easy", seed)
    while acting := drafted.state.to_act():
        seat = acting[0]
        question = drafted.question(seat)
        yield Position(drafted, moves, seat, question.step)
        state = drafted.draft(seat)[0]
        action = state.name(seat, bot.choose(state, seat)) if state.legal(seat) else None
        action = action if action in question.actions else question.actions[0]
        drafted, final = drafted.play(seat, [action], confirms=False)
        moves += tuple(final)
    yield Position(drafted, moves, 0, "end")


def awaiting_confirmation(positions):
    """A turn that has been ended but not confirmed, one move on from the first position that allows it."""
    for drafted, moves, seat, _ in positions:
        for action in drafted.question(seat).actions[-2:]:
            after, final = drafted.play(seat, [action])
            question = after.question(seat)
            if question and question.step == CONFIRM:
                return Position(after, (*moves, *final), seat, CONFIRM)
    raise AssertionError("no turn needs confirming")
