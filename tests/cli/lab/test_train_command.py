"""`paddock train`, on a game whose best weights are known."""

import json
import shlex
import tomllib
from pathlib import Path

import pytest

from tests.helpers.games import GAMES
from tests.helpers.pig import pig  # noqa: F401

pytestmark = pytest.mark.usefixtures("pig")
BEST = 'game = "pig"\n[sets.two.normal]\nnerve = 20.5\n'


def train(*flags, games=400, out="w.toml"):
    return "train", "pig", f"--games={games}", "--seed=1", f"--out={out}", *flags


def read(name="w.toml"):
    return tomllib.loads(Path(name).read_text(encoding="utf-8"))


@pytest.mark.lengthy
@pytest.mark.parametrize(("players", "name"), [(1, "solo"), (2, "two"), (4, "many")])
def test_it_finds_better_weights_and_says_by_how_much(paddock, players, name):
    flags = "--workers=1", f"--option=players={players}", "--check-games=400", "--json"
    status, out, err = paddock(*train(*flags, games=600))
    normal, forecast = json.loads(out)["tables"]
    assert (status, err, normal["kept"], forecast["kept"]) == (0, "", True, True)
    assert 0 < normal["interval"][0] < normal["gain"] < normal["interval"][1]
    (tables,) = read()["sets"].values()
    assert list(read()["sets"]) == [name]
    assert (tables["normal"]["pot"], 10 < tables["normal"]["nerve"] < 30) == (1, True)
    # A turn is worth about 8 points, and the pot of the one under way adds a little.
    assert tables["forecast"]["turns"] == pytest.approx(8.5, abs=2)


def test_each_seat_plays_by_its_own_file(paddock):
    Path("best.toml").write_text(BEST)
    Path("rash.toml").write_text(BEST.replace("20.5", "9999"))
    bots = "--bots=normal@best.toml,normal,normal@rash.toml"
    report = json.loads(
        paddock("simulate", "pig", bots, "--games=200", "--seed=1", "--workers=1", "--json").out
    )
    best, usual, rash = (bot["mean_score"] for bot in report["bots"])
    assert best > usual + 5 > 25 > rash == 0


def test_weights_that_win_nothing_on_fresh_seeds_are_not_kept(paddock):
    Path("w.toml").write_text(BEST)
    status, out, _ = paddock(*train("--workers=1", "--table=normal", games=60))
    assert (status, 'Did not keep the new "normal" weights: in 12 fresh games' in out) == (0, True)
    assert read()["sets"] == {"two": {"normal": {"nerve": 20.5}}}


@pytest.mark.process
def test_the_recorded_command_makes_the_same_file_on_any_number_of_workers(paddock):
    paddock(*train("--workers=1", "--option=players=3", games=100))
    made = Path("w.toml").rename("first.toml")
    (run,) = read(made)["runs"]
    assert paddock(*shlex.split(run["command"])[1:], "--workers=2").status == 0
    assert Path("w.toml").read_bytes() == made.read_bytes()


def test_another_setting_adds_a_set_to_the_file(paddock):
    Path("w.toml").write_text(BEST)
    paddock(*train("--workers=1", "--option=players=1", "--table=forecast", "--check-games=300", games=100))
    assert {name: list(tables) for name, tables in read()["sets"].items()} == {
        "two": ["normal"],
        "solo": ["forecast"],
    }


def test_ctrl_c_writes_nothing_and_the_run_goes_on_to_the_same_file(paddock, monkeypatch):
    command, counter = (
        train("--workers=1", "--rivals=tests.lab.bots:Interrupted"),
        "tests.lab.bots.Interrupted.games",
    )
    monkeypatch.setattr(counter, -1)
    paddock(*command)
    whole = Path("w.toml").rename("whole.toml")
    monkeypatch.setattr(counter, 200)
    status, _, err = paddock(*command)
    assert (status, Path("w.toml").exists(), "--seed 1 --resume" in err) == (130, False, True)
    # It would be stopped again if it played the first games over.
    monkeypatch.setattr(counter, 200)
    assert paddock(*command, "--resume").status == 0
    assert Path("w.toml").read_bytes() == whole.read_bytes()
    assert "no stopped run has these settings" in paddock(*command, "--resume").err


def test_crashed_games_are_counted_and_nothing_is_kept(paddock):
    status, out, err = paddock(*train("--workers=1", "--table=normal", "--rivals=tests.lab.bots:Fragile"))
    assert (status, "ZeroDivisionError at bots.py" in err, "other games crashed" in out) == (1, True, True)
    assert "sets" not in read()


@pytest.mark.parametrize(("table", "weights"), [("line", {"slope": 3, "height": 5}), ("drill", {"aim": 10})])
def test_a_table_may_be_fitted_or_practised_but_is_judged_by_play(paddock, monkeypatch, table, weights):
    from paddock.bots.training import course

    checked, check = [], course.check
    monkeypatch.setattr(course, "check", lambda *asked: checked.append(asked[2]) or check(*asked))
    out = paddock(*train("--workers=1", f"--table={table}", "--check-games=4")).out
    assert checked == [pytest.approx(weights, rel=0.05)]
    assert "Did not keep" in out


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--table=norml", "no table of weights 'norml'. Did you mean"),
        ("--games=3", "--games must be a whole number from 4"),
        ("--rivals=clever", "--rivals: There is no bot called 'clever'"),
        ("--option=players=9", "players must be"),
        ("--out=w.json", "--out takes a file whose name ends in .toml"),
        ("--out=nowhere/w.toml", "can't be written"),
    ],
)
def test_bad_flags_are_named(refusal, flag, words):
    assert words in refusal(*train(flag))


@pytest.mark.parametrize("text", ['[box]\ngame = "pig"\n', 'game = "outback"\n', "Dear Ann,"])
def test_it_writes_over_no_other_file(refusal, text):
    Path("w.toml").write_text(text)
    assert "w.toml" in refusal(*train())
    assert Path("w.toml").read_text() == text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("nerve", "nerv", "line 3: there is no weight 'nerv'. Did you mean"),
        ("20.5", '"20,5"', "line 3: 'nerve' must be a number, such as 1.5, not '20,5'"),
        ("20.5", "20,5", "line 3: is not valid TOML"),
        ("20.5", "nan", "line 3: 'nerve' must be within 1,000,000 of 0"),
        ("20.5", "0", "line 3: 'nerve' must be more than 0"),
        (".normal", ".norml", "line 2: there is no table 'norml'"),
        (".normal", "", "there is no table 'nerve'"),
        ("sets.", "", "line 2: there is no key 'two'"),
        ("two", "many", "has nothing for this setting, whose set is 'two'. It has 'many'"),
        ('"pig"', '"pug"', "line 1: There is no game called 'pug'"),
        ('game = "pig"', "", "is not a weights file"),
        ('"pig"', '"pig"\nformat = 2', "line 2: format must be 1, not 2"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(refusal, old, new, words):
    Path("w.toml").write_text(BEST.replace(old, new))
    assert words in refusal("simulate", "pig", "--bots=normal@w.toml,normal", "--games=2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_python_reads_a_file_as_windows_saves_it(tmp_path, encoding):
    import paddock

    path, state = tmp_path / "w.toml", paddock.load("pig").new(1)
    path.write_text(BEST, encoding=encoding, newline="\r\n")
    state.pot = 15
    bots = paddock.bot("normal"), paddock.bot("normal", weights=path), paddock.bot(f"normal@{path}")
    assert [state.name(0, bot.choose(state, 0)) for bot in bots] == ["bank", "roll", "roll"]
    with pytest.raises(paddock.BadInput, match="has weights for Pig, not Outback"):
        bots[1].choose(paddock.load("outback").new(1), 0)
    with pytest.raises(paddock.BadInput, match="Only easy, normal and strong"):
        paddock.bot("random", weights=path)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_game_trains_and_plays_by_the_result(paddock, game):
    assert (
        paddock("train", game, "--option=players=2", "--games=4", "--workers=1", "--out=w.toml").status == 0
    )
    assert paddock("simulate", game, "--bots=normal@w.toml,random", "--games=1", "--workers=1").status == 0
