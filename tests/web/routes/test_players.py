"""One player on many devices: adding, merging, dropping, recovering, and the name."""

import re
from dataclasses import replace
from html import unescape

import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

from paddock.tables.model.chat import MOST_REMARKS
from paddock.tables.model.seats import holder_of
from paddock.tables.model.table import Remark
from paddock.tables.people import devices, links
from paddock.tables.people.merging import PLAYER_COLUMNS
from paddock.tables.storage.schema import metadata
from tests.helpers.games import every_game
from tests.helpers.postgres import execute, on_both
from tests.web.players import client_of
from tests.web.positions import finished, middle, opening, waiting

pytestmark = [pytest.mark.process, on_both]
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


def text(person, path="/"):
    return unescape(person.client.get(path).raise_for_status().text)


def named(person, name):
    person.client.post("/me/name", data={"name": name}).raise_for_status()
    return person


def drop(person, device):
    return person.client.post("/me/drop", data={"device": holder_of(device.key)})


def notices(person):
    return [said for seat, said in person.open().chat if seat < 0]


def copy_box(person):
    person.client.post("/games/outback/boxes/house-1/copy", follow_redirects=False)


@every_game
def test_both_devices_play_the_seat_live_and_neither_becomes_a_spectator(house, game):
    table = middle(game)
    seat = table.to_act()[0]
    phone = house.seat(table)[seat]
    on_phone, laptop = phone.open(), phone.new_device()
    on_laptop = laptop.open()
    assert on_laptop.regions == on_phone.settle().regions
    before = on_phone.decision
    on_laptop.move(laptop.look()["decision"]["actions"][0])
    assert on_phone.settle().status["seat"] == seat
    assert on_phone.status["turn"] == on_laptop.status["turn"]
    assert "no longer open" in on_phone.refusal("move", decision=before, actions=["confirm"])


def test_two_players_merge_with_all_their_tables_boxes_bests_devices_and_ownership(house):
    owner, other = house.owner(), house.stranger()
    ann = house.seat(opening("outback"), {"Ann": owner.key, "Ben": "b", "Cat": "c"})[0]
    past = house.seat(finished("dinoworld"), {"Ann": other.key, "Ben": "b", "Cat": "c"})[0]
    tablet, best = ann.new_device(), re.search(r'class="bests.*?</section>', text(past), re.DOTALL)[0]
    for person in (ann, past):
        copy_box(person)
    named(ann, "Ann").join(past.player_key()).raise_for_status()
    for device in (ann, tablet, past):
        assert ann.id in text(device)
        assert best in text(device)
        assert past.id in text(device, "/past")
        assert {"My copy", "My copy 2"} <= set(
            re.findall("<bdi>(.*?)<", text(device, "/games/outback/boxes"))
        )
        assert text(device, "/me").count('name="device"') == 3
        assert 'value="Ann"' in text(device, "/games/outback/new")
        assert device.client.get("/owner").status_code == 200
    assert "has joined your games" in text(tablet)
    with house.store().engine.begin() as db:
        assert not [it for it in PLAYER_COLUMNS if db.scalar(sa.select(it).where(it == holder_of(ann.key)))]


def test_every_column_for_a_player_is_one_that_merges():
    columns = [
        it for table in metadata.sorted_tables for it in table.columns if it.name in ("holder", "host")
    ]
    unmarked = {str(column) for column in columns} - set(map(str, PLAYER_COLUMNS))
    # That one is a push service's host name.
    assert unmarked <= {"channels.host"}


def test_a_table_is_told_when_a_merge_gives_a_seat_to_somebody_else(house):
    ann, ben, cat = house.seat(opening("outback"))
    ben.join(ann.player_key())
    assert notices(cat) == ["One player now has the seats of Ann and Ben."]
    named(cat, "Cat").join(named(house.stranger(), "Mallory").player_key())
    assert notices(ann)[1:] == ["Mallory now plays for Cat."]


def test_opening_a_link_only_asks_and_says_what_would_be_shared(house):
    ann, ben, _ = house.seat(opening("outback"))
    key = named(ann, "Ann").player_key()
    asking = named(ben, "Ben").client.post("/me/join", data={"key": key}).text
    assert "Are you <bdi>Ann</bdi>?" in asking
    assert "has 1 table already, as <bdi>Ben</bdi>" in asking
    assert ben.open().status["seat"] == 1
    assert "yours already" in ann.join(key).text
    assert house.stranger().join(key).url.path == "/"


def test_a_devices_link_works_once_and_not_after_an_hour(house):
    ann = house.seat(opening("outback"))[0]
    first, second = ann.player_key(), ann.player_key()
    assert house.stranger().join(f" {house.url}/me/join#{first}\n").url.path == "/"
    execute(house.db, f"UPDATE links SET expires = expires - 3601 WHERE hash = '{holder_of(second)}'")
    for key in (first, second, "", "\0", ann.key, ann.seat_key()):
        assert "has been used, has expired" in house.stranger().join(key).text


def test_a_recovery_link_outlasts_reloads_drops_and_uses_until_it_is_revoked(house):
    ann = house.seat(opening("outback"))[0]
    assert "Get my recovery link" in text(ann)
    key, _ = ann.player_key("/me/recovery"), ann.player_key("/me/recovery")
    assert "Get my recovery link" not in text(ann)
    first, second = house.stranger(ann.id), house.stranger(ann.id)
    first.join(key)
    drop(first, ann).raise_for_status()
    second.join(key)
    assert [me.open().status["seat"] for me in (ann, first, second)] == [None, 0, 0]
    house.stranger().client.post("/me/revoke", data={"link": holder_of(key)})
    assert "yours already" in first.join(key).text
    first.client.post("/me/revoke", data={"link": holder_of(key)})
    assert house.stranger().join(key).status_code == 403


def test_the_other_devices_are_told_of_a_new_one_until_they_acknowledge_it(house):
    ann, phone = house.stranger(), house.stranger()
    phone.client.headers["User-Agent"] = IPHONE
    phone.join(ann.player_key("/me/recovery"))
    told = "Mobile Safari on iOS was added to your devices, by your recovery link."
    shown = re.search(r'name="alert" value="(\w+)"', text(ann))[1]
    assert (told in text(ann), told in text(phone)) == (True, False)
    phone.player_key("/me/recovery")
    ann.client.post("/me/alerts", data={"alert": shown})
    assert (told in text(ann), "A recovery link was made" in text(ann)) == (False, True)


@pytest.mark.parametrize("which", [0, 1], ids=["the first", "a later one"])
def test_a_dropped_device_loses_its_open_page_its_token_and_its_links_at_once(house, which):
    table = middle("dinogenics")
    seat = table.to_act()[0]
    first = house.seat(table)[seat]
    both = [first, first.new_device()]
    lost, kept = both[which], both[1 - which]
    stolen, mine, key = lost.open(), kept.open(), lost.player_key()
    decision, action = stolen.decision, lost.look()["decision"]["actions"][0]
    drop(kept, lost).raise_for_status()
    with pytest.raises(ConnectionClosed):
        mine.until(lambda: False)
    if which:
        with pytest.raises(ConnectionClosed):
            stolen.until(lambda: False)
    else:
        assert "no seat" in stolen.refusal("move", decision=decision, actions=[action])
    assert lost.send(action, decision).status_code == lost.join(key).status_code == 403
    assert (lost.open().status["seat"], kept.open().decision) == (None, decision)
    assert "has dropped this device" in text(lost)
    assert lost.id not in text(lost)


def test_nobody_sees_or_drops_anothers_devices_and_the_last_one_stays(house):
    ann, ben, _ = house.seat(opening("outback"))
    phone, key = ann.new_device(), ann.player_key()
    seen = text(ben, "/me") + ben.get().text + ben.get("/settings").text + "".join(ben.open().received)
    assert not [secret for secret in (ann.key, phone.key, key) if holder_of(secret) in seen]
    assert "none of your devices" in drop(ben, phone).text
    drop(ann, phone).raise_for_status()
    assert "only device" in drop(ann, ann).text


def test_the_list_tells_which_device_was_here_minutes_ago(house):
    ann = house.stranger()
    laptop = ann.new_device()
    execute(house.db, "UPDATE devices SET seen = seen - 301")
    assert "Last here 5 minutes ago" in text(ann, "/me")
    text(laptop)
    assert "Last here just now" in text(ann, "/me")


def test_links_and_devices_have_limits(house, monkeypatch):
    monkeypatch.setattr(links, "MOST_LINKS", 2)
    monkeypatch.setattr(devices, "MOST_DEVICES", 1)
    ann = house.stranger()
    key, _ = ann.player_key(), ann.player_key()
    assert "2 such links already" in ann.client.post("/me/link").text
    assert house.stranger().join(key).status_code == 429


def test_a_new_name_reaches_unfinished_tables_but_takes_nobody_elses(house):
    keys = {"Ann": house.stranger().key, "Ben": "b" * 32, "Cat": "c" * 32}
    (ann, ben, _), past = house.seat(opening("outback"), keys), house.seat(finished("outback"), keys)[0]
    page = ben.open()
    named(ann, " <i>Annie</i> ")
    assert page.settle().status["names"] == ["<i>Annie</i>", "Ben", "Cat"]
    assert notices(ben) == ["Ann is now called <i>Annie</i>."]
    assert "<i>" not in ann.client.get("/me").text
    assert past.open().status["names"][0] == "Ann"
    assert named(ann, "BEN").open().status["names"][0] == "<i>Annie</i>"
    assert "Please give a name" in ann.client.post("/me/name", data={"name": "\u3164"}).text


def test_the_host_gives_a_lost_seat_back_and_a_full_chat_hides_none_of_it(house):
    ann, ben, cat = house.seat(replace(opening("outback"), chat=(Remark(0, "Hi"),) * MOST_REMARKS))
    assert cat.post("/seat-link", seat="1").status_code == 403
    assert ann.post("/seat-link", seat="7").status_code == 422
    key = re.search(r"/seat#([\w-]+)", ann.post("/seat-link", seat="1").text)[1]
    assert "A link was made that moves your seat" in text(ben)
    assert "another seat" in ann.post("/seat", key=key).text
    found = house.stranger(ann.id)
    found.post("/seat", key=key).raise_for_status()
    assert [me.open().status["seat"] for me in (ben, found)] == [None, 1]
    assert notices(cat) == [
        "The host has made a link to give Ben their seat back.",
        "A private link has moved the seat of Ben to another device.",
    ]
    assert "has this table open" in ann.post("/seat-link", seat="2").text


def test_a_club_tables_seat_goes_back_to_a_forgotten_member_but_is_passed_to_no_stranger(house):
    ann, ben, _ = house.seat(replace(opening("outback"), club="listed"))
    found = house.stranger(ann.id)
    assert "Lost your seat?" in found.get().text
    assert found.post("/seat", key=ben.seat_key()).status_code == 403
    key = re.search(r"/seat#([\w-]+)", ann.post("/seat-link", seat="1").text)[1]
    found.post("/seat", key=key).raise_for_status()
    assert found.open().status["seat"] == 1


def test_the_owner_restores_a_player_and_their_tables_are_told(house):
    ann, ben, _ = house.seat(opening("outback").with_seat(0, name="100%_Ann"))
    owner, found = house.owner(), house.stranger(ann.id)
    copy_box(ann)
    listed = text(owner, "/owner/players?name=0%25_a")
    assert "1 table · 1 box" in listed
    (player,) = re.findall(r'name="player" value="(\w+)"', listed)
    assert ben.client.get("/owner/players").status_code == 403
    assert ben.client.post("/owner/players", data={"player": player}).status_code == 403
    assert owner.client.post("/owner/players", data={"player": "nobody"}).status_code == 422
    found.join(owner.player_key("/owner/players", player=player))
    assert [me.open().status["seat"] for me in (ann, found)] == [0, 0]
    assert "<bdi>My copy</bdi>" in text(found, "/games/outback/boxes")
    assert notices(ben) == ["The server's owner has let 100%_Ann in on a new device."]
    assert "by a link from the server's owner" in text(ann)


def test_a_request_that_leaves_its_cookie_out_replaces_no_key(house):
    with client_of(house.url) as client:
        table = client.post("/games/outback/new", data={"kind-1": "link"}).url.path
        for method, path in [("GET", "/"), ("GET", "/nowhere"), ("POST", "/games/outback/new")]:
            request = client.build_request(method, path)
            del request.headers["cookie"]
            client.send(request, follow_redirects=False)
            assert table in client.get("/").text


def test_with_cookies_blocked_the_page_says_so_and_no_seat_is_used_up(house):
    ann = house.seat(waiting("outback"))[0]
    before = house.store().load(ann.id)
    with client_of(house.url) as client:
        client.event_hooks["request"].append(lambda request: request.headers.pop("cookie", None))
        refused = client.post(f"/join/{before.invitation}", data={"name": "Dan"})
    assert (refused.status_code, "Allow cookies" in refused.text) == (403, True)
    assert house.store().load(ann.id).seats == before.seats
