import re

import pytest

from paddock.support.errors import BadInput
from paddock.tables.people import players
from tests.helpers.games import GAMES
from tests.helpers.postgres import on_both

pytestmark = [pytest.mark.process, on_both]
PAGES = ["/club", "/club/games", "/club/daily/dinoworld"]


def join(person, key, name):
    return person.client.post("/club/join", data={"key": key, "name": name})


def set_up(person, **form):
    form = {"players": "2", "kind-1": "link", "no-hints": "on"} | form
    return person.client.post(f"/games/{GAMES[0]}/new", data=form)


def invitation_in(page):
    return re.search(r'/join/(\w+)"', page.text)[1]


def test_there_is_no_club_until_the_owner_opens_it(house, no_club):
    me = house.stranger()
    assert {me.client.get(path).status_code for path in [*PAGES, "/club/join"]} == {404}
    assert join(me, "", "Ann").status_code == 403
    assert me.client.post("/owner/club", data={"name": "Mine", "time-zone": "UTC"}).status_code == 403
    assert "/club" not in me.client.get("/").text + me.client.get(f"/games/{GAMES[0]}/new").text
    refused = house.owner().client.post("/owner/club", data={"name": "Ours", "time-zone": "Europe/Londn"})
    assert refused.status_code == 422
    assert "written like Europe/London" in refused.text
    assert me.client.get("/club").status_code == 404


def test_a_stranger_learns_no_name_and_gets_in_only_by_the_invitation(house, club):
    me = house.stranger()
    for key in ("", "wrong", "é\0", club.key[:-1]):
        assert join(me, key, "Dee").status_code == 403
    seen = [me.client.get(path) for path in [*PAGES, "/owner/club", "/club/join"]]
    assert [page.status_code for page in seen] == [403, 403, 403, 403, 200]
    assert not any(word in page.text for page in seen for word in ("Ann", "Tuesday", club.key))
    assert "Ann" in join(me, club.key, "<i>Dee").text
    assert "&lt;i&gt;Dee" in club.page()
    assert club.key not in club.page()


def test_only_the_owners_word_replaces_the_invitation_and_only_once(house, club):
    old = club.key
    club.set(name="Renamed", **{"time-zone": "Asia/Tokyo"})
    assert club.key == old
    club.set(replace=old)
    new = club.key
    club.set(replace=old)
    assert old != new == club.key
    assert join(house.stranger(), old, "Dee").status_code == 403
    assert "Renamed" in club.page()


def test_a_removed_member_cannot_walk_back_in_and_loses_their_name_in_the_club(club):
    people, _ = club.finish(GAMES[0])
    old, ben = club.key, club.members["Ben"]
    club.set(remove=club.id_of("Ben"))
    assert ben.client.get("/club").status_code == 403
    assert join(ben, old, "Ben").status_code == 403
    page = club.page()
    assert "A former member" in page
    assert "Ben" not in page
    assert people[0].table not in page


def test_a_closed_club_shows_nothing_and_forgets_nothing(house, club):
    key, before = club.key, club.page()
    club.set(close="")
    assert {club.members["Ann"].client.get(path).status_code for path in PAGES} == {404}
    assert join(house.stranger(), key, "Dee").status_code == 403
    assert set_up(club.members["Ann"], club="listed").status_code == 422
    club.set(name="Tuesday club", **{"time-zone": "UTC"})
    assert (club.key, club.page()) == (key, before)


def test_no_member_takes_a_name_that_looks_like_anothers(house, club):
    me = house.stranger()
    refused = join(me, club.key, "\N{CYRILLIC CAPITAL LETTER A}NN")
    assert refused.status_code == 422
    assert "already called" in refused.text
    assert me.client.get("/club").status_code == 403
    with pytest.raises(BadInput, match="already called 'Ann'"):
        players.rename(club.engine, club.id_of("Ben"), "ann")
    club.finish(GAMES[0])
    players.rename(club.engine, club.id_of("Ben"), "Benedict")
    assert re.findall(r"<bdi>(Ben\w*)", club.page()) == ["Benedict"] * 3


def test_only_a_listed_table_is_shown_and_only_members_sit_at_it(house, club):
    ann, ben = club.members["Ann"], club.members["Ben"]
    hidden = [set_up(ann), set_up(ann, club="unlisted")]
    listed = set_up(ann, club="listed", pace="2 days")
    page = club.page(name="Ben")
    for table in hidden:
        assert invitation_in(table) not in page
        assert table.url.path.split("/")[2] not in page
    assert "it is a private table" in hidden[0].text
    assert "will be rated" in listed.text
    assert "2 days a turn" in page
    assert (
        "it allows hints"
        in ann.client.post(
            f"/games/{GAMES[0]}/new", data={"players": "2", "kind-1": "link", "club": "unlisted"}
        ).text
    )
    seat = f"/join/{invitation_in(listed)}"
    assert f'action="{seat}"' in page
    stranger = house.stranger()
    assert stranger.client.get(seat).status_code == 403
    assert stranger.client.post(seat, data={"name": "Dee"}).status_code == 403
    assert set_up(stranger, club="listed").status_code == set_up(ann, club="public").status_code == 422
    assert ben.client.post(seat, data={"name": "Cat"}).status_code == 422
    assert set_up(ben, club="listed", **{"name-0": "Cat"}).status_code == 422
    assert ben.client.post(seat, data={"name": "Ben"}).url.path == listed.url.path
    assert seat not in club.page(name="Cat")


def test_a_member_can_leave_but_not_in_mid_game(club):
    ann = club.members["Ann"]
    table = set_up(ann, club="listed").url.path
    assert ann.client.post("/club/leave").status_code == 409
    ann.client.post(f"{table}/delete").raise_for_status()
    assert "Ann" in club.page(name="Ben")
    ann.client.post("/club/leave").raise_for_status()
    assert "Ann" not in club.page(name="Ben")
