"""Bots and clients that other people write, and our examples of them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import paddock
from paddock.bots.custom import maker_of
from tests.helpers.servers import Process, eventually
from tests.lab.bots import Plain

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_an_own_bot_gets_a_sample_and_so_neither_secrets_nor_the_game(monkeypatch):
    state, holds, choose = paddock.load("outback").new(1), set(), Plain.choose
    before = state.to_json()
    monkeypatch.setattr(Plain, "choose", lambda *a: holds.add(a[1].view(1)["seats"][1]["hold"]) or choose(*a))
    bot = paddock.bot("tests.lab.bots:Plain", 1)
    assert {bot.choose(state, 0) for _ in range(20)} == {state.parse(0, "claim row 4 right")}
    assert (state.to_json(), len(holds) > 2) == (before, True)


def test_a_seed_goes_only_to_the_parameter_that_is_meant_for_it():
    made = [maker_of(f"tests.lab.bots:{name}")(7).given for name in ("Deep", "Lucky")]
    assert made == [{"depth": 2}, {"depth": 2, "seed": 7}]


def test_an_own_bots_illegal_action_is_refused(monkeypatch):
    monkeypatch.setattr("tests.lab.bots.Plain.choose", lambda *_: "draw")
    with pytest.raises(paddock.IllegalAction, match="An action is an int"):
        paddock.bot("tests.lab.bots:Plain").choose(paddock.load("outback").new(1), 0)


@pytest.mark.process
def test_the_example_bot_has_30_lines_and_beats_random_from_its_own_folder():
    assert len((EXAMPLES / "my_bot.py").read_text().splitlines()) <= 30
    args = (
        "simulate",
        "outback",
        "--bots=my_bot:MyBot,random",
        "--games=8",
        "--seed=1",
        "--workers=2",
        "--json",
    )
    # With -P, as from an installed command, Python itself doesn't look in the current folder.
    out = subprocess.check_output([sys.executable, "-P", "-m", "paddock", *args], cwd=EXAMPLES)
    mine, other = json.loads(out)["bots"]
    assert (mine["name"], mine["mean_score"] > other["mean_score"] + 10) == ("my_bot:MyBot", True)


@pytest.mark.process
def test_the_example_client_finishes_a_game(url, client):
    command = [sys.executable, "-I", "-S", EXAMPLES / "client.py", url]
    out = subprocess.check_output(command, text=True, env=os.environ | {"no_proxy": "*"})
    assert client.get(f"/api/tables/{out.strip().rpartition('/')[2]}").json()["over"]


@pytest.mark.process
def test_only_the_bots_that_the_owner_names_sit_at_tables(tmp_path):
    def table(client, bot):
        return client.post("/api/tables", json={"game": "outback", "seats": [f"bot:{bot}", "human"]})

    with (
        Process(tmp_path / "db", args=["--bot", "tests.lab.bots:Plain"]) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert '<option value="tests.lab.bots:Plain" >Plain<' in client.get("/games/outback/new").text
        assert table(client, "tests.lab.bots:First").status_code == 422
        address = f"/api/tables/{table(client, 'tests.lab.bots:Plain').json()['id']}"
        assert eventually(lambda: client.get(address).json()["view"]["claims"]) == {"row 4 right": 0}
