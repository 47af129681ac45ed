"""`paddock experiment`, on components whose worth to a random bot is planted."""

import json
from pathlib import Path

import pytest

from paddock.lab.experiment.design import Design

# The Core Game has no HQ, so nobody can hire these. A question that changes nothing still takes some of a
# random bot's luck, and so sends its game another way.
QUESTION = (
    '{ when = "now", do = [{ op = "may", cost = { op = "gain", what = "vp", n = 1 }, '
    'do = [{ op = "gain", what = "vp", n = 1 }, { op = "lose", what = "vp", n = 2 }] }] }'
)
POINTS = '{ when = "end", do = [{ op = "gain", what = "vp", n = 25 }] }'
PLANTED = {"idle": [], "rich": [POINTS], "noisy-nil": [QUESTION], "noisy-rich": [QUESTION, POINTS]}
OUTBACK = ("experiment", "outback", "--bots", "random,random", "--seed", "1")


@pytest.fixture
def planted(paddock):
    text = '[box]\ngame = "dinogenics"\nextends = "house-3"\n[seasons]\nlast = 2\n'
    for name, effect in PLANTED.items():
        text += f'[specialists.{name}]\ntitle = "{name}"\ncost = 2\neffect = [{", ".join(effect)}]\n'
    Path("planted.toml").write_text(text, encoding="utf-8")

    def run(*args):
        setting = ("--box", "planted.toml", "--option", "mode=core", "--bots", "random,random")
        status, out, err = paddock(
            "experiment", "dinogenics", *setting, "--seed", "1", "--workers", "1", *args
        )
        assert status == 0, err
        return out

    return run


@pytest.mark.lengthy
def test_planted_effects_are_measured_and_a_nil_one_is_not_called_real(planted):
    found = json.loads(planted("--give", "specialists", "--games", "80", "--json"))
    gifts = {one["title"]: one for one in found["gifts"]}
    assert [gifts[name]["score"]["effect"] for name in ("idle", "rich")] == [0, 25]
    for name, truth in (("noisy-nil", 0), ("noisy-rich", 25)):
        score = gifts[name]["score"]
        assert score["effect"] != truth
        assert truth - 9 < score["interval"][0] < truth < score["interval"][1] < truth + 9
    assert gifts["noisy-nil"]["wins"]["interval"][0] < 0 < gifts["noisy-nil"]["wins"]["interval"][1]
    assert gifts["noisy-rich"]["wins"]["interval"][0] > 0
    assert {one["title"] for one in found["gifts"][:2]} == {"rich", "noisy-rich"}


@pytest.mark.lengthy
def test_one_gift_stops_when_it_is_clear_and_comes_at_the_moment_asked(planted):
    found = json.loads(planted("--give", "specialists.rich", "--at", "2", "--games", "5000", "--json"))
    assert (found["games"], found["score"]["effect"], found["gifts"][0]["moment"]) == (30, 25, 2)
    assert set(found["wins"]) == {"effect", "interval"}


@pytest.mark.lengthy
def test_a_gift_that_never_comes_is_said_so_and_dropped(planted):
    out = planted("--give", "specialists.rich", "--at", "3")
    assert ": 50 games" in out
    assert "1 gift was never given. From season 3 on" in out


@pytest.mark.process
def test_the_result_is_the_same_for_any_workers_and_after_ctrl_c(paddock, monkeypatch):
    args = (*OUTBACK, "--give", "actions", "--pay", "--within", "8", "--games", "120")
    whole = paddock(*args, "--workers", "1", "--report", "report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    games = {line.split()[-1] for line in whole.out.splitlines() if " pp " in line}
    assert len(games) > 1, "the gifts should stop at different times"
    assert page.count("<circle") == 5
    assert paddock(*args, "--workers", "2", "--report", "report.html") == whole

    play_with = Design.play_with

    def impatient(design, key, number):
        if number == 40:
            raise KeyboardInterrupt
        return play_with(design, key, number)

    with monkeypatch.context() as patch:
        patch.setattr(Design, "play_with", impatient)
        status, _, err = paddock(*args, "--workers", "1")
    assert (status, "--seed 1 --resume" in err) == (130, True)
    assert paddock(*args, "--workers", "1", "--report", "report.html", "--resume") == whole
    assert Path("report.html").read_text(encoding="utf-8") == page


def test_a_crash_with_the_gift_is_named_and_left_out(paddock, monkeypatch):
    play_with = Design.play_with
    monkeypatch.setattr(Design, "play_with", lambda *args: play_with(*args) if args[2] else 1 / 0)
    status, out, err = paddock(*OUTBACK, "--give", "wild", "--games", "5", "--workers", "1", "--json")
    assert (status, json.loads(out)["gifts"][0]["games"], json.loads(out)["score"]["interval"]) == (
        1,
        4,
        None,
    )
    assert "game 1 crashed, and is left out: ZeroDivisionError" in err


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((), "needs --give"),
        (("--give", "species.kangaro"), "Did you mean 'species.kangaroo'?"),
        (("--give", "Hop"), "Did you mean 'actions.hop'?"),
        (("--give", "species.emu"), "needs another --option"),
        (("--give", "wild", "--at", "0"), "--at must be a whole number"),
        (("--give", "wild", "--within", "nan"), "--within takes a number"),
    ],
)
def test_bad_input_is_one_message(refusal, args, words):
    assert words in refusal(*OUTBACK, *args)


def test_the_gifts_are_listed(paddock):
    status, out, _ = paddock(*OUTBACK, "--gifts")
    assert (status, "actions.hop" in out, "--at counts turns" in out) == (0, True, True)
