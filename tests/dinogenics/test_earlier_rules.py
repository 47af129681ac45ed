"""Games that the first version of the rules recorded open, replay step by step and play on."""

import gzip
import random
from pathlib import Path

import pytest

from paddock.engine.events import seen_by
from paddock.games.dinogenics.migrations import MIGRATIONS
from paddock.games.dinogenics.rules.model import former
from paddock.tables.history.replay import History, table_from
from paddock.web.live.page_diff import PageDiff

FOLDER = Path(__file__).parent / "released"
# A record that meets each ruling. That of the edited box stops in an end effect that is applied by hand.
MEETING = {
    former.FACILITIES_FIRST: "facilities-first",
    former.FIXED_TOLL: "fixed-toll",
    former.HARMLESS_OPTIONS: "harmless-options",
    former.EMPTY_OFFERS: "empty-offers",
    former.PRICED_DROPS: "edited-box",
    former.SPACES_WITHOUT_NEEDS: "edited-box",
}


def opened(name):
    return table_from(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()).decode(), name, None)


@pytest.mark.parametrize("ruling", former.RULINGS)
def test_a_record_replays_only_because_its_game_keeps_the_ruling(ruling, monkeypatch):
    table = opened(MEETING[ruling])
    assert History.of(table).divergence == ""
    monkeypatch.setitem(table.game.former_rulings, ruling, 0)
    assert History.of(table).divergence


@pytest.mark.parametrize("name", sorted(set(MEETING.values())))
def test_a_record_is_drawn_and_plays_on_to_its_final_scoring(name):
    table = opened(name)
    step = len(table.moves) - 1 - 5 * table.is_over
    then = History.of(table).at(step, 0, "Ann")
    assert PageDiff(then, "Ann").update(then)["regions"]
    state, choose = then.drafted.state.clone(), random.Random(1).choice
    state.events = []
    while not state.is_over:
        (seat,) = state.to_act()
        state.apply(seat, choose(state.for_bots(seat)))
    assert state.events[-1]["kind"] == "final-score"


def test_the_page_of_a_game_that_keeps_the_fixed_toll_shows_that_toll():
    table = opened("fixed-toll")
    history, board = History.of(table), table.game.title.board(table.game)
    tolls = set()
    for step, move in enumerate(table.moves):
        if move["action"].startswith("share"):
            then = history.at(step - 1, 0, "Ann")
            offers = board.offers(then.view(0), 0, then.drafted.question(0), then.names)
            tolls |= {pick.label.partition("toll of ")[2] for pick in offers.picks.values()}
    assert tolls == {"", "1 credit"}


def test_an_old_log_no_longer_claims_a_bonus_that_came_to_nothing():
    def event(kind, **facts):
        return {"kind": kind, "seat": 1, "facts": facts, "audience": -1, "cover": None}

    bonus = event("dino-bonus", action_card=3, bonus="refined", n=1)
    move = {"seat": 0, "action": "rest", "outcomes": [], "events": [bonus, event("gain"), bonus]}
    once = MIGRATIONS[1].step(move)
    assert [seen_by(it, None).get("is_wasted") for it in once["events"]] == [False, None, True]
    assert MIGRATIONS[1].step(once) == once


def test_a_saved_game_gains_the_fields_that_its_frames_left_out():
    old = [["season", -1], ["turn", 0], ["city", 0, 7, -1], ["hq", 0, 8, -1], ["hq", 0, 8, -1, 1]]
    stack = MIGRATIONS[1].snapshot({"stack": old, "position": {}})["stack"]
    assert stack[1:] == [["turn", 0, 0], ["city", 0, 7, -1, 0], ["hq", 0, 8, -1, 0], ["hq", 0, 8, -1, 1]]
