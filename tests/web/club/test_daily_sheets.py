from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace

import pytest

from paddock.tables.club import daily, membership
from tests.helpers.games import games_where
from tests.helpers.postgres import execute, on_both
from tests.web.club.club import begin, play_out

WITH_LUCK = games_where(lambda title: title.luck)
pytestmark = [pytest.mark.process, on_both, pytest.mark.parametrize("game", WITH_LUCK)]
NOON = datetime(2030, 5, 6, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=NOON)

    def time():
        return clock.now.timestamp()

    monkeypatch.setattr(membership, "time", SimpleNamespace(time=time))
    return clock


def luck_of(table):
    luck = table.game.title.luck(table.game, [event for move in table.moves for event in move["events"]])
    return {(stream, key): face for stream, faces in luck.items() for key, face in faces.items()}


def test_members_meet_the_same_luck_whatever_they_do_and_the_next_day_other_luck(club, game, clock):
    ann, ben = (
        luck_of(play_out(club, begin(club, game, name), seed)) for seed, name in enumerate(["Ann", "Ben"])
    )
    assert len(shared := ann.keys() & ben.keys()) > 10
    assert all(ann[key] == ben[key] for key in shared)
    clock.now += timedelta(days=1)
    later = luck_of(play_out(club, begin(club, game, "Ann"), 0))
    assert any(ann[key] != later[key] for key in ann.keys() & later.keys())


def test_the_luck_does_not_follow_from_the_date(club, game):
    [title] = [title for title in daily.daily_titles() if title.name == game]
    first = daily.sheet_for(club.engine, title, NOON.date())
    assert daily.sheet_for(club.engine, title, NOON.date()) == first
    with club.engine.begin() as db:
        db.execute(daily.daily_sheets.delete())
    assert daily.sheet_for(club.engine, title, NOON.date()).secret != first.secret


def test_there_is_one_try_without_hints_however_often_it_is_asked_for(club, game):
    sheet = f"/club/daily/{game}"
    with ThreadPoolExecutor(3) as clicks:
        tries = list(clicks.map(lambda _: begin(club, game, "Ann"), range(3)))
    assert len({one.table for one in tries}) == 1
    ann, page = tries[0], tries[0].open()
    assert "without hints" in page.refusal("hint", decision=page.decision)
    assert "No bot plays" in page.refusal("hand-over", seat=0)
    assert "your one try" in ann.get("/delete").text
    assert ann.get("/record").status_code == ann.get("/continue").status_code == 409
    ann.post("/delete").raise_for_status()
    again = ann.client.post(sheet)
    assert again.url.path == sheet
    assert "that was your try" in again.text


def test_the_others_tries_are_shown_only_to_one_who_has_finished(club, game):
    sheet = f"/club/daily/{game}"
    ann, ben = begin(club, game, "Ann"), begin(club, game, "Ben")
    table = play_out(club, ann, 1)
    ways_in = [ann.table + below for below in ("", "/watch", "/replay", "/record", "/continue", "/review")]
    ways_in += [f"/api{ann.table}", f"/same-dice/{table.invitation}/0"]
    for person in (ben, club.members["Cat"], club.owner):
        assert {person.client.get(path).status_code for path in ways_in} == {403}
    for below in ("/live", "/watch/live", "/replay/live"):
        socket = club.house.enter(table.id, [ben.key])[0].connect(below)
        assert "daily sheet" in socket.read()["message"]
    for name in ("Ben", "Cat"):
        assert "Ann" not in club.page(sheet, name)
        assert table.id not in club.page(sheet, name) + club.page(name=name)

    own = play_out(club, ben, 2)
    ben.client.get(f"{ann.table}/replay").raise_for_status()
    ann.post("/delete").raise_for_status()
    page = club.page(sheet, "Ben")
    scores, _, boards = page.partition('id="table"')
    for played in (table, own):
        assert f"<td>{played.drafted.state.scores()[0]}</td>" in scores
        assert f"<bdi>{played.names[0]}</bdi>" in boards


def test_the_best_score_comes_first_and_equal_ones_share_a_place(club, game):
    for name, score in (("Ann", -3), ("Ben", 0), ("Cat", -3)):
        table = play_out(club, begin(club, game, name), 1)
        execute(
            club.house.db,
            "UPDATE daily_tries SET score = :score WHERE table_id = :id",
            score=score,
            id=table.id,
        )
    day = daily.day_of(club.engine, game, NOON.date(), club.id_of("Cat"), NOON.date())
    assert [(day.rank_of(one), one.name) for one in day.tries] == [(1, "Ben"), (2, "Ann"), (2, "Cat")]


def test_a_try_that_is_resigned_is_used_up_and_has_no_score(club, game):
    begin(club, game, "Ann").post("/resign").raise_for_status()
    assert "Your try doesn't count" in club.page(f"/club/daily/{game}")
    assert "Nobody has finished yet" in club.page(name="Ben")


def test_a_day_that_is_over_is_shown_to_all_but_those_still_playing_it(club, game, clock):
    play_out(club, begin(club, game, "Ann"), 1)
    ben = begin(club, game, "Ben")
    clock.now += timedelta(hours=12)
    yesterday = f"/club/daily/{game}?day={NOON.date()}"
    assert "Ann" in club.page(yesterday, "Cat")
    assert "Ann" not in club.page(yesterday, "Ben")
    stale = club.members["Cat"].client.post(f"/club/daily/{game}", data={"day": NOON.date()})
    assert "Play today's sheet" in stale.text
    play_out(club, ben, 2)
    assert "of 2" in club.page(yesterday, "Ben")
    assert ben.client.get(f"/club/daily/{game}?day=2030-05-08").status_code == 404
    assert ben.client.get(f"/club/daily/{game}?day=soon").status_code == 422


def test_today_is_the_clubs_and_never_goes_back(club, game):
    club.set(name="Far", **{"time-zone": "Pacific/Kiritimati"})
    assert "Tuesday 7 May 2030" in club.page(f"/club/daily/{game}")
    club.set(name="Near", **{"time-zone": "UTC"})
    assert membership.the_club(club.engine).today() == date(2030, 5, 7)
