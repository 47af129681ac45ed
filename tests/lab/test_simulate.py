import json
import pickle

import pytest

import paddock
from paddock.lab.run import matches
from paddock.lab.run.batches import Work, play_batch
from paddock.lab.run.matches import Match, Outcome
from paddock.lab.run.pool import Pool
from paddock.lab.run.runs import Run
from paddock.lab.stats.tally import Tally
from paddock.titles.game_spec import spec_of


def match(*bots, seed=1):
    return Match(spec_of(paddock.load("outback", players=len(bots))), bots, seed)


def test_seats_rotate_and_every_game_has_its_own_luck(monkeypatch):
    seats, starts = [], set()

    def watch(state, players):
        seats.extend(seat for seat, bot in players.items() if type(bot) is type(paddock.bot("normal")))
        starts.add(state.to_json())

    monkeypatch.setattr(matches, "play_out", watch)
    for seed in (1, 2):
        play_batch(Work((match("random", "normal", "random", seed=seed),), measuring=False), range(6))
    assert seats == [1, 2, 0] * 4
    assert len(starts) == 12


@pytest.mark.parametrize(("winners", "wins"), [([0, 1], [0.5, 0, 0.5]), ([], [0, 0, 0])])
def test_results_follow_the_bot_and_a_shared_win_is_split(winners, wins):
    tally = Tally.empty(1)
    tally.note([match("random", "easy", "normal")], [Outcome(1, [1, 2, 0], [9, 9, 4], winners, None)])
    assert [tally.sides[0].mean(f"wins.{n}") for n in (1, 2, 3)] == wins
    assert [tally.sides[0].mean(f"score.{n}") for n in (1, 2, 3)] == [9, 4, 9]


def test_sums_do_not_depend_on_the_batches_and_survive_json():
    work = Work((match("random", "random"), match("random", "easy")))
    whole, parts = play_batch(work, range(5)).tally, play_batch(work, range(3, 5)).tally
    parts.add(Tally.restore(json.loads(json.dumps(play_batch(work, range(3)).tally.save()))))
    assert parts == whole


def test_a_tiny_run_starts_no_workers(monkeypatch):
    monkeypatch.setattr(Pool, "_submit", lambda *args: pytest.fail("started workers"))
    monkeypatch.setattr("paddock.lab.run.pool.cores", lambda: 8)
    monkeypatch.setattr("paddock.lab.run.pool._SECONDS_ALONE", 60)
    played = []
    with Pool() as pool:
        Run(Work((match("random", "random"),)), 5).play(pool, played.append)
    assert (played[:2], played[-1]) == ([0, 1], 5)


@pytest.mark.lengthy
def test_a_run_keeps_nothing_for_each_game(tmp_path):
    def kept(games):
        run = Run(Work((match("random", "random"),), with_rows=True), games, tmp_path / "rows.csv")
        run.play(Pool(1))
        return len(pickle.dumps(run))

    assert kept(600) < 1.3 * kept(200)


@pytest.mark.process
def test_sums_and_rows_are_the_same_for_any_number_of_workers(tmp_path):
    box = tmp_path / "own.toml"
    box.write_text('[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 3')
    own = Match(spec_of(paddock.load("outback", box, players=3)), ("random", "normal", "easy"), 7)
    box.unlink()
    found = []
    for workers in (1, 2, None):
        with Pool(workers) as pool:
            tally = Run(Work((own,), with_rows=True), 67, tmp_path / "rows.csv").play(pool)
        found.append((tally, (tmp_path / "rows.csv").read_bytes()))
    assert found[0][0].games == 67
    assert found[0] == found[1] == found[2]
