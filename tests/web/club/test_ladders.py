import re
from dataclasses import replace

import pytest
from openskill.models import PlackettLuce

import paddock
from paddock.engine.chance import seeded
from paddock.engine.undo import DraftedGame
from paddock.tables.club import games, ladder, rated
from paddock.tables.model.results import places
from paddock.tables.model.seats import Seat
from paddock.tables.storage.store import Store
from tests.helpers.games import GAMES, every_game, games_where
from tests.helpers.postgres import on_both
from tests.web.positions import NAMES, finished, middle, opening

pytestmark = [pytest.mark.process, on_both]
GAME = GAMES[0]


def standing(club, game=GAME):
    return {rung.name: rung.rating for rung in ladder.ladders(club.engine).get(game, [])}


@every_game
def test_a_rated_game_moves_the_ladder_as_openskill_does_and_outlives_its_table(club, game):
    (host, *_), table = club.finish(game)
    model, results = PlackettLuce(), places(table)
    expected = model.rate([[model.rating()] for _ in NAMES], ranks=[it.place for it in results])
    assert standing(club, game) == {
        name: (it.mu, it.sigma, 1, result.has_won)
        for name, [it], result in zip(NAMES, expected, results, strict=True)
    }
    before = standing(club, game)
    assert host.table in club.page()
    assert ">Rated<" in club.page("/past")
    host.post("/delete").raise_for_status()
    assert standing(club, game) == before
    page = club.page("/club/games")
    assert host.table not in page
    assert re.findall(r"<b>(-?\d+)</b>", page) == [
        str(it.score) for it in sorted(results, key=lambda it: it.place)
    ]
    assert page.count("Winner:") == len(table.drafted.state.winners())


def test_a_rated_game_under_way_is_deleted_only_by_an_owner_who_is_not_in_it(club):
    host, *_ = club.seat(middle(GAME))
    assert host.post("/delete").status_code == 409
    token = {"Authorization": f"Bearer {host.key}"}
    assert host.client.delete(f"/api{host.table}", headers=token).status_code == 409
    club.owner.client.post(f"{host.table}/delete").raise_for_status()
    club.seat(opening(GAME))[0].post("/delete").raise_for_status()
    club.seat(middle(GAME), has_hints=True)[0].post("/delete").raise_for_status()


def test_those_who_resign_lose_whatever_they_scored(club):
    for person in club.seat(middle(GAME))[:2]:
        person.post("/resign").raise_for_status()
    [game] = games.latest(club.engine)
    assert [(it.name, it.has_won, it.has_resigned) for it in game.finishers] == [
        ("Cat", True, False),
        ("Ben", False, True),
        ("Ann", False, True),
    ]
    assert list(standing(club)) == ["Cat", "Ben", "Ann"]
    assert club.page("/past").count(">resigned<") == 2


def test_a_private_game_is_not_the_clubs_and_an_unrated_one_says_why(club):
    (private, *_), _ = club.finish(GAME, club=None)
    assert games.latest(club.engine) == []
    assert "Not rated: it is a private table." in club.page("/past")
    club.finish(GAME, has_hints=True)
    page = club.page()
    assert "Not rated: it allows hints." in page
    assert private.table not in page
    assert standing(club) == {}


def test_a_rematch_of_a_club_table_is_the_clubs_too(club):
    (ann, *_), _ = club.finish(GAME)
    again = Store(club.engine).load(ann.post("/rematch").url.path.split("/")[2])
    assert rated.why_unrated(again, [club.id_of(name) for name in NAMES]) == ""


@every_game
def test_each_thing_that_keeps_a_game_from_being_rated(game):
    table = replace(finished(game), club="listed", has_hints=False)
    half = table.actions_taken(1) // 2
    own_box = paddock.load(game, players=len(NAMES))
    own_box.box = replace(own_box.box, name="Mine")
    cases = [
        ("", table),
        ("private", replace(table, club=None)),
        ("played-on", replace(table, is_played_on=True)),
        ("bots", table.with_seat(1, holder=None, bot="easy")),
        ("shared", table.with_seat(1, holder="Ann")),
        ("box", replace(table, drafted=DraftedGame.begin(own_box, seeded(1))[0])),
        ("hints", replace(table, has_hints=True)),
        ("guests", table.with_seat(1, holder="Dee")),
        ("", table.with_seat(1, bot="normal", stood_in=half)),
        ("stand-in", table.with_seat(1, stood_in=half + 1)),
        ("", table.with_seat(1, stood_in=half + 1, resigned=1)),
        ("unplayed", table.with_seat(1, stood_in=table.actions_taken(1), resigned=1)),
    ]
    assert [rated.why_unrated(each, NAMES) for _, each in cases] == [reason for reason, _ in cases]


@every_game
def test_whoever_leaves_most_of_a_game_to_a_bot_comes_last_and_leaves_it_rated(game):
    table = replace(finished(game), club="listed", has_hints=False)
    best = min(places(table), key=lambda result: result.place).seat
    left = table.with_seat(best, bot="normal", stood_in=table.actions_taken(best) - 1)
    counted = rated.with_deserters_resigned(left, NAMES)
    assert (rated.why_unrated(counted, NAMES), places(counted)[best].place) == ("", len(NAMES))
    never_came = left.with_seat(best, stood_in=table.actions_taken(best))
    for unrated in (never_came, replace(left, has_hints=True), left.with_seat(best, bot=None)):
        assert rated.with_deserters_resigned(unrated, NAMES) is unrated


@pytest.mark.parametrize("game", games_where(lambda title: title.automa))
def test_a_game_against_the_automa_is_not_rated(game):
    against = paddock.load(game, **{finished(game).game.title.automa.option: 1})
    drafted, _ = DraftedGame.begin(against, seeded(1))
    table = replace(finished(game), drafted=drafted, seats=(Seat("Ann", holder="Ann"),), club="listed")
    assert rated.why_unrated(table, NAMES) == "bots"


def record(club, *holders, seed=1):
    table = replace(finished(GAME), id=f"game {seed}", club="listed", has_hints=False)
    seats = tuple(replace(seat, holder=holder) for seat, holder in zip(table.seats, holders, strict=True))
    with club.engine.begin() as db:
        games.record(db, replace(table, seats=seats))


def test_older_games_are_a_page_away(club):
    for number in range(games.PAGE + 1):
        record(club, *map(club.id_of, NAMES), seed=number)
    assert f'href="?skip={games.PAGE}"' in club.page("/club/games")
    last = club.page(f"/club/games?skip={games.PAGE}")
    assert last.count('class="result-card"') == 1
    assert "?skip" not in last
