import pytest

from paddock.tables.club import daily, games, membership
from paddock.tables.model.seats import holder_of
from paddock.tables.people import merging
from tests.helpers.postgres import execute, on_both
from tests.web.club.club import begin, play_out
from tests.web.club.test_daily_sheets import WITH_LUCK
from tests.web.club.test_ladders import record, standing
from tests.web.positions import NAMES

pytestmark = [pytest.mark.process, on_both]


def test_merged_players_are_rated_as_if_they_had_always_been_one(house, club):
    ann, ben, cat = map(club.id_of, NAMES)
    laptop = holder_of(club.admit("Annie").key)
    season = [(ann, ben, cat), (ben, cat, laptop), (laptop, ann, ben), (cat, laptop, ben), (ben, ann, cat)]
    for number, holders in enumerate(season):
        record(club, *holders, seed=number)
    with club.engine.begin() as db:
        merging.merge(db, laptop, ann)
    merged, shown = standing(club), games.latest(club.engine)
    assert [game.why_unrated for game in shown] == ["", "", "shared", "", ""]
    assert merged["Ann"].played == 4

    for name in ("club_places", "club_games", "ratings"):
        execute(house.db, f"DELETE FROM {name}")
    for number, holders in enumerate(season):
        record(club, *(ann if holder == laptop else holder for holder in holders), seed=number)
    assert standing(club) == merged
    assert [game.finishers for game in games.latest(club.engine)] == [game.finishers for game in shown]


def test_a_membership_and_its_name_pass_to_a_player_who_had_neither(house, club):
    laptop = house.stranger()
    with club.engine.begin() as db:
        merging.merge(db, club.id_of("Ben"), holder_of(laptop.key))
    assert "<bdi>Ben</bdi> (you)" in laptop.client.get("/club").text


@pytest.mark.parametrize("game", WITH_LUCK)
def test_of_two_merged_players_tries_the_first_counts(club, game):
    first = play_out(club, begin(club, game, "Ben"), 1)
    play_out(club, begin(club, game, "Ann"), 2)
    with club.engine.begin() as db:
        merging.merge(db, club.id_of("Ben"), club.id_of("Ann"))
    today = membership.the_club(club.engine).today()
    [only] = daily.day_of(club.engine, game, today, club.id_of("Ann"), today).tries
    assert (only.name, only.table_id) == ("Ann", first.id)
