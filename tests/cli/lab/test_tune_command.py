"""`paddock tune`, mostly on a planted landscape that stands in for the games."""

import json
import tomllib
from pathlib import Path

import numpy as np
import pytest

from paddock.boxes.loading import box_from_bytes, find_box, read_box
from paddock.boxes.writing import box_as_toml, changes_as_toml
from paddock.lab.run import batches
from paddock.lab.run.matches import Outcome
from paddock.lab.stats.estimates import ratio
from paddock.lab.stats.quantities import Quantity
from paddock.lab.tuning.targets import Target
from paddock.support import optional
from paddock.titles.registry import title_named

POINTS = "species.kangaroo.points.2"
TUNE = ("tune", "outback", "--bots", "random,random", "--games", "20", "--seed", "1", "--out", "out.toml")
OUTBACK = title_named("outback")


@pytest.fixture
def planted(paddock, monkeypatch):
    """Runs tune where the first bot scores `score(box's parts, seed)`, give or take one."""

    def run(score, *args):
        def play(match, number, *_):
            parts = match.game.box.parts
            run.games.append((match.game.box.digest, match.seed, number))
            return Outcome(number, [0, 1], [score(parts, match.seed) + (-1) ** number, 0], [0], None)

        run.games = []
        monkeypatch.setattr(batches, "play", play)
        status, out, err = paddock(*TUNE, "--workers", "1", "--json", *args)
        return status, json.loads(out or "null"), err

    return run


def points(parts, seed=None):
    return parts.species["kangaroo"].points[2]


def after(found):
    return [value["after"] for value in found["values"]]


@pytest.mark.lengthy
def test_a_planted_optimum_is_found_and_a_value_that_does_nothing_is_left_alone(planted):
    def hill(parts, seed):
        return 500 - 3 * abs(points(parts) - 41) - 3 * abs(parts.sides["small"].all_different - 22)

    vary = [f"{POINTS}=0..60", "sides.small.all_different=0..30", "species.wombat.points.1=0..9"]
    args = [word for one in vary for word in ("--vary", one)]
    status, found, _ = planted(hill, *args, "--target", "score.1=499..", "--trials", "120")
    assert (status, after(found), found["targets"][0]["verdict"]) == (0, [41, 22, 3], "met")
    assert list(found["trials"][0]["values"].values()) == [8, 13, 3]
    assert len(planted.games) == len(set(planted.games)) == (1 + 120 + 2) * 20
    # After the pilot's games.
    assert {seed for _, seed, _ in planted.games[20:]} == {1, found["fresh_seed"]}
    assert tomllib.loads(Path("out.toml").read_text(encoding="utf-8")) == {
        "box": {"game": "outback", "extends": "house-1"},
        "species": {"kangaroo": {"points": [0, 3, 41, 15, 24, 35], "origin": "house"}},
        "sides": {"small": {"all_different": 22, "origin": "house"}},
    }


@pytest.mark.lengthy
def test_the_smallest_change_with_a_margin_wins_and_the_search_ends_with_its_choices(planted):
    status, found, _ = planted(points, "--vary", f"{POINTS}=10..16", "--target", "score.1=12..30")
    assert (status, after(found), len(found["trials"])) == (0, [13], 8)


@pytest.mark.lengthy
def test_a_winner_that_was_only_lucky_is_written_and_called_a_miss(planted):
    def lucky(parts, seed):
        return points(parts) * (seed == 1)

    status, found, _ = planted(lucky, "--vary", f"{POINTS}=8,20", "--target", "score.1=15..")
    assert (status, found["met"], found["targets"][0]["verdict"]) == (1, False, "missed")
    assert points(read_box(Path("out.toml"), title_named).parts) == 20


@pytest.mark.lengthy
def test_refused_and_crashing_boxes_are_passed_over(planted):
    def brittle(parts, seed):
        return 30 // (3 - parts.setup.multiplier)

    status, found, err = planted(brittle, "--vary", "setup.multiplier=0..3", "--target", "score.1=..20")
    assert (status, after(found)) == (0, [1])
    assert "setup.multiplier is a rulebook value" in err
    assert "passed over setup.multiplier=0: refused" in err
    assert "passed over setup.multiplier=3: game 1 crashed: ZeroDivisionError" in err


@pytest.mark.lengthy
def test_ctrl_c_keeps_the_best_so_far(planted):
    def impatient(parts, seed):
        if len(planted.games) > (1 + 3) * 20:
            raise KeyboardInterrupt
        return points(parts)

    status, found, err = planted(impatient, "--vary", f"{POINTS}=8..40", "--target", "score.1=99..")
    best = max(trial["values"][POINTS] for trial in found["trials"])
    assert (status, len(found["trials"]), found["targets"][0]["verdict"]) == (130, 3, "unchecked")
    assert points(read_box(Path("out.toml"), title_named).parts) == best > 8
    assert "stopped by Ctrl-C after 3 trials" in err


@pytest.mark.lengthy
def test_too_few_games_are_warned_of_beforehand_and_never_called_met(planted):
    status, found, err = planted(points, "--vary", f"{POINTS}=8,9", "--target", "score.1=7.8..8.2")
    assert (status, found["met"], found["targets"][0]["verdict"]) == (1, False, "can't tell")
    assert "warning: score.1, wanted 7.8 to 8.2, needs about 280 games a trial" in err


def test_a_share_that_210_games_cannot_place_is_not_met_and_its_needs_are_right():
    target = Target("seat.1", Quantity("Seats", "Wins from seat 1", True), 0.31, 0.35)

    def seen(wins, games):
        return ratio([games, wins, games, wins, wins, games], True)

    assert [target.verdict(seen(wins, 210)) for wins in (70, 80, 105)] == [
        "can't tell",
        "can't tell",
        "missed",
    ]
    needed, luck = target.games_needed(seen(38, 100), 100), np.random.default_rng(1)
    assert 5500 < needed < 6200
    verdicts = [target.verdict(seen(int(wins), needed)) for wins in luck.binomial(needed, 0.33, 400)]
    assert 0.74 < verdicts.count("met") / 400 < 0.87


@pytest.mark.lengthy
def test_starting_points_are_found_in_a_box_that_has_none_with_the_games_that_it_takes(paddock, monkeypatch):
    def play(match, number, *_):
        scores = [number % 21 - 10 + 4, match.game.starting_points[1]]
        return Outcome(number, [0, 1], scores, [s for s in (0, 1) if scores[s] == max(scores)], None)

    monkeypatch.setattr(batches, "play", play)
    args = ("--vary", "setup.starting_points.players-2.seat-2=2,4,7", "--target", "seat.1=44%..56%", "--json")
    status, out, err = paddock(*TUNE[:4], *TUNE[6:], "--workers", "1", *args)
    found = json.loads(out)
    assert (status, after(found)) == (0, [4])
    assert 600 < found["games"] < 800
    assert f"needs about {found['games']} games a trial" in err
    box = read_box(Path("out.toml"), title_named)
    assert box.parts.setup.starting_points == {"players-2": {"seat-2": 4}}


@pytest.mark.process
def test_real_games_give_the_same_result_with_any_number_of_workers(paddock):
    args = (*TUNE, "--vary", f"{POINTS}=0..90", "--target", "score=25..40", "--trials", "5", "--force")
    one, two = ((paddock(*args, "--workers", n), Path("out.toml").read_bytes()) for n in "12")
    assert one == two
    assert "On 20 fresh games" in one[0].out


@pytest.mark.parametrize(
    ("vary", "target", "words"),
    [
        (
            "species.kangaro.copies=1..3",
            "score=1..2",
            "--vary: species has no 'kangaro'. Did you mean 'kangaroo'?",
        ),
        ("species.kangaroo.points.6=1..3", "score=1..2", "Its places are 0 to 5."),
        ("species.kangaroo.points=1..3", "score=1..2", "such as species.kangaroo.points.0"),
        ("species.kangaroo=1..3", "score=1..2", "is a table"),
        ("species.kangaroo.title=1..3", "score=1..2", "no range"),
        (f"{POINTS}=3..1", "score=1..2", "as in 1..3"),
        (f"{POINTS}=1..2.5", "score=1..2", "whole numbers as LOW..HIGH"),
        (f"{POINTS}=1,true", "score=1..2", "whole numbers as LOW..HIGH"),
        (POINTS, "score=1..2", "give KEY=LOW..HIGH"),
        (
            f"{POINTS}=1..3",
            "scroe=1..2",
            "--target: there is no measure 'scroe' at this setting. Did you mean 'score'?",
        ),
        (f"{POINTS}=1..3", "score=..", "give MEASURE=LOW..HIGH"),
        (f"{POINTS}=1..3", "score=5%..9%", "not a share"),
        (f"{POINTS}=1..3", "wins.1=35..65", "Write it as in 35%..65%"),
        (f"{POINTS}=1..3", "wins.1=65%..35%", "the lower end comes first"),
    ],
)
def test_bad_input_is_one_message(refusal, vary, target, words):
    assert words in refusal(*TUNE, "--vary", vary, "--target", target)
    assert not Path("out.toml").exists()


def test_what_is_missing_or_in_the_way_is_named(refusal, monkeypatch):
    args = (*TUNE, "--vary", f"{POINTS}=1..3", "--target", "score=1..2")
    assert "tune needs --vary and --target" in refusal(*TUNE)
    assert "is varied twice" in refusal(*args, "--vary", "species.kangaroo.points=[1],[2]")
    monkeypatch.setattr(optional, "find_spec", lambda name: None)
    assert "tune needs optuna" in refusal(*args)
    Path("out.toml").write_text("mine", encoding="utf-8")
    assert "add --force" in refusal(*args)


def test_the_measures_are_listed(paddock):
    status, out, _ = paddock("tune", "outback", "--bots", "easy,normal", "--measures")
    assert (status, out.splitlines()[1].split()[:2]) == (0, ["wins.1", "share"])


def test_a_box_is_written_as_its_changes_unless_the_order_of_its_pieces_differs():
    base = find_box(OUTBACK, "house-1")
    text = (
        '[box]\ngame = "outback"\nextends = "house-1"\nremove = ["actions.new-trail"]\n[wild]\ncopies = 1\n'
    )
    whole = box_as_toml(title_named(base.game), base).replace("[species.wombat]", "[species.x]")
    swapped = whole.replace("[species.kangaroo]", "[species.wombat]").replace(
        "[species.x]", "[species.kangaroo]"
    )
    for source, extends in ((text, "house-1"), (swapped, None)):
        box = box_from_bytes(source.encode(), "mine.toml", title_named)
        again = box_from_bytes(
            changes_as_toml(title_named(box.game), box, base, ["a\nnote"]).encode(), "again.toml", title_named
        )
        assert (again.extends, again.name, again.digest, again.values) == (
            extends,
            "again",
            box.digest,
            box.values,
        )
