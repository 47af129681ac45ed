"""Nothing that leaves the server before the end depends on a secret."""

import asyncio
import json
import random
import re
from dataclasses import replace

import pytest

from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.engine.zones import audience_of
from paddock.tables.model.seats import Seat, new_id, new_key
from paddock.tables.runtime import bot_pool
from paddock.tables.service import TableService
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.web.api import routes as api_routes
from paddock.web.routes import invitations, playing_on, replays, rules, same_dice, table_pages, table_settings
from tests.helpers.games import every_game
from tests.web.positions import NAMES, course, finished, middle, moved, opening

pytestmark = pytest.mark.process
# Taken from the routers, so that a new route is compared too.
PATHS = ["/", "/past"] + [
    route.path
    for module in (
        api_routes,
        table_settings,
        replays,
        playing_on,
        same_dice,
        table_pages,
        invitations,
        rules,
    )
    for route in module.router.routes
    if "GET" in getattr(route, "methods", ()) and "{name}" not in route.path
]


def with_other_secrets(table, viewer, seed):
    """Other hands, decks, luck to come and hidden past, and other turns by rivals who think at once."""
    choose = random.Random(seed).choice
    if len(acting := table.to_act()) > 1:
        rivals = [seat for seat in acting if seat != viewer]
        # One stays at work, so that the phase doesn't end.
        while rivals[0] in table.to_act():
            table = moved(table, rivals[0], choose(table.question(rivals[0]).actions))
        state = table.drafted.state.clone()
        state.chance = seeded(seed)
    else:
        state = table.drafted.state.sample(viewer, seed)

    def hidden(event):
        is_known = event["audience"] & (audience_of(viewer) | audience_of(None))
        return event if is_known else event | {"facts": {"secret": seed}}

    moves = tuple(
        move | {"outcomes": [f"secret {seed}"], "events": [hidden(event) for event in move["events"]]}
        for move in table.moves
    )
    return replace(table, drafted=DraftedGame(state), moves=moves)


def twins(game, viewer, to_act=False):
    """Two tables, late in a game, whose positions differ in more than their luck to come."""
    for tables in (course(game, seed) for seed in range(1, 20)):
        for table in tables[len(tables) // 2 : -1]:
            if to_act and viewer not in table.to_act():
                continue
            if not table.drafted.strokes and (game != "dinoworld" or len(table.to_act()) == 3):
                pair = [with_other_secrets(table, viewer, seed) for seed in (1, 2)]
                one, other = (json.loads(twin.drafted.state.to_json()) | {"chance": None} for twin in pair)
                if one != other:
                    return pair
    raise LookupError(f"no secrets in {game}")


def everything_sent(house, table, viewer, keys, ids):
    people = house.seat(table, keys, **ids)
    me = house.enter(ids["id"], [keys["watcher"]])[0] if viewer is None else people[viewer]
    sent = {}
    for path in PATHS:
        url = path.replace("{seat:int}", "0").format(table_id=ids["id"], invitation=ids["invitation"])
        answer = me.client.get(url, headers={} if viewer is None else me.headers)
        assert answer.status_code < 500
        # A form that starts a table has a random field, which also changes its compressed length.
        content = re.sub(rb'name="once" value="\w+"', b"", answer.content)
        sent[path] = answer.status_code, {**answer.headers, "date": "", "content-length": ""}, content
    for below in ("/live", "/watch/live"):
        sent[below] = list(me.open(below).received)
    sent["replay"] = me.connect("/replay/live").next("gone")
    people[0].post("/delete").raise_for_status()
    return sent


@every_game
@pytest.mark.parametrize("viewer", [0, 2, None])
def test_games_that_differ_only_in_secrets_send_the_same_bytes_everywhere(house, game, viewer):
    one, other = twins(game, viewer)
    keys, ids = {who: new_key() for who in [*NAMES, "watcher"]}, {"id": new_id(), "invitation": new_id()}
    sent = everything_sent(house, one, viewer, keys, ids)
    assert sent == everything_sent(house, other, viewer, keys, ids)
    assert sent["/api/tables/{table_id}"][0] == sent["/tables/{table_id}"][0] == 200


@every_game
def test_a_bot_is_sent_no_secret_and_so_moves_the_same(game, monkeypatch):
    sent = []

    class Workers:
        async def run(self, lane, asker, work, *args):
            sent.append(args)
            return work(*args)

    pair, pool = twins(game, 0, to_act=True), bot_pool.BotPool(Workers(), (), 1)
    monkeypatch.setattr("secrets.randbits", lambda _: 7)
    moves = [asyncio.run(pool.think("normal", twin.drafted.state, 0, "", None)) for twin in pair]
    assert sent[0] == sent[1]
    assert moves[0] == moves[1]


@every_game
def test_the_spectators_link_shows_a_player_what_it_shows_anyone(house, game):
    me = house.seat(middle(game))[0]
    mine, theirs = me.open("/watch/live"), house.stranger(me.id).open("/watch/live")
    assert (mine.status, mine.regions, mine.log) == (theirs.status, theirs.regions, theirs.log)
    assert mine.regions != me.open().regions
    assert "no seat" in mine.refusal("move", decision="", actions=["pass"])


@every_game
def test_no_record_or_replay_leaves_before_the_last_move(house, game):
    host, *_ = house.seat(course(game)[-2])
    for below in ("/record", "/replay", "/continue"):
        refused = host.get(below)
        assert (refused.status_code, "not over yet" in refused.text) == (409, True)
    assert host.post("/continue", **{"step": "0", "kind-0": "here"}).status_code == 409
    assert host.post("/rematch").status_code == 422
    assert "not over yet" in host.connect("/replay/live").next("gone")["message"]
    assert house.seat(finished(game))[0].get("/record").status_code == 200


@every_game
def test_a_live_table_has_no_seed_to_give_away(tmp_path, game):
    store = Store(open_database(str(tmp_path / "db")))
    seats = [Seat(name, holder=name) for name in NAMES]
    table = asyncio.run(TableService(store).create(opening(game).game, seats))
    assert store.load(table.id).drafted.state.chance.save() == {"source": "system"}
    store.close()


@every_game
def test_a_screen_shared_by_several_seats_shows_secrets_only_when_asked(house, game):
    table = middle(game)
    shared = replace(table, seats=tuple(replace(seat, holder=NAMES[0]) for seat in table.seats))
    me = house.seat(shared)[0]
    page, public = me.open(), me.open("/watch/live")
    assert (page.regions, page.log) == (public.regions, public.log)
    assert page.status["handover"] == table.to_act()
    assert page.do("sit", seat=table.to_act()[0]).status["turn"]
    assert page.regions != public.regions


def test_no_page_that_a_spectator_can_reach_holds_the_invitation(house, client):
    waiting = client.post("/games/outback/new", data={"kind-1": "link"})
    invitation = re.search(r"/join/(\w+)", waiting.text)[1]
    stranger = house.stranger(waiting.url.path.split("/")[2])
    for path in PATHS:
        if "{invitation}" not in path:
            assert invitation not in stranger.client.get(path.format(table_id=stranger.id)).text
    assert invitation not in "".join(stranger.open().received)
