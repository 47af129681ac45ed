"""Own bots as objects and with arguments, from training to a table."""

import json
import pickle
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import httpx
import pytest

import paddock
from paddock.adapters import gymnasium
from paddock.bots.custom import label_of, maker_of
from paddock.kit import conform
from paddock.lab.run.fingerprints import fingerprint
from tests.helpers.own_games import expose
from tests.helpers.servers import Process, eventually
from tests.lab.bots import First, Picky

ROOT = Path(__file__).parents[2]
PICKY = "tests.lab.bots:Picky"


def test_arguments_reach_the_constructor_as_the_types_that_it_wants(tmp_path):
    diary = tmp_path / "lr=0.1" / "diary"
    diary.parent.mkdir()
    made = maker_of(f"{PICKY}@-1@{diary}@game=7@mood=0.5")(3)
    assert made.given == {"place": -1, "diary": diary, "game": "7", "mood": 0.5, "seed": 3}
    assert maker_of(f"{PICKY}@0@seed=9@mood=calm")(3).given.items() >= {"seed": 9, "mood": "calm"}.items()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        (f"{PICKY}@first", "place can't be 'first'"),
        (f"{PICKY}@plaice=1", "Did you mean 'place'"),
        (f"{PICKY}@1@place=2", "given 'place' twice"),
        (f"{PICKY}@1@a@b@c@d", "no parameter left for 'd'"),
        (f"{PICKY}@", "lacks an argument"),
        ("tests.lab.bots:Plain@1", "takes no arguments"),
    ],
)
def test_a_bad_argument_is_refused(name, message):
    with pytest.raises(paddock.BadInput, match=message):
        paddock.bot(name)


def test_a_label_tells_checkpoints_apart_without_their_folders():
    assert label_of(r"nets:Net@C:\runs\late.pt@heat=0.5") == "Net late 0.5"


def test_a_run_knows_a_changed_checkpoint_from_the_one_that_it_began_with(tmp_path):
    marks = set()
    for text in ("one", "two"):
        (tmp_path / text).write_text(text, encoding="utf-8")
        marks.add(tuple(fingerprint("outback", [f"{PICKY}@0@mood={tmp_path / text}"]).values()))
    assert len(marks) == 2


def test_an_object_plays_in_gymnasium_uncopied_and_on_samples():
    class Spoiler(First):
        asked = 0

        def choose(self, state, seat):
            self.asked += 1
            action = super().choose(state, seat)
            state.apply(seat, action)
            return action

    rival = Spoiler()
    env = gymnasium.env("outback", players=3, seat=2, opponents=[rival, paddock.bot("random", 1)])
    env.reset(seed=1)
    assert rival.asked
    assert env.game_state.to_act() == [2]


def test_an_environment_with_an_object_can_be_pickled():
    env = gymnasium.env("outback", opponents=Picky(-1))
    env.reset(seed=1)
    twin, action = pickle.loads(pickle.dumps(env)), env.game_state.legal(0)[-1]
    assert twin.step(action)[0].tolist() == env.step(action)[0].tolist()


def test_a_class_or_an_object_serves_wherever_a_bot_does():
    game = paddock.load("outback")
    state = game.new(1)
    assert paddock.bot(First).choose(state, 0) == state.legal(0)[0]
    assert paddock.bot(Picky(-1)).choose(state, 0) == state.legal(0)[-1]
    conform(game, bots=[Picky(0), paddock.bot("random", 1)])
    with pytest.raises(paddock.BadInput, match="plays only with 2 players, not 3"):
        gymnasium.env("outback", players=3, opponents=f"{PICKY}@0")


def sit(client, bot, game="outback", people=1):
    return client.post("/api/tables", json={"game": game, "seats": [f"bot:{bot}", *["human"] * people]})


def takes_a_turn(client, bot):
    table = sit(client, bot).json()
    address, key = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['tokens'][1]}"}
    return eventually(lambda: client.get(address, headers=key).json()["decision"])


@pytest.mark.process
def test_at_a_table_it_is_made_once_a_process_and_only_sits_where_it_plays(tmp_path):
    name = f"{PICKY}@-1@{tmp_path / 'diary'}"
    with (
        Process(tmp_path / "db", args=["--bot", name]) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert ">Picky -1 diary<" in client.get("/games/outback/new").text
        assert "Picky" not in client.get("/games/dinoworld/new").text
        assert "plays only outback" in sit(client, name, "dinoworld").text
        assert "only with 2 players" in sit(client, name, people=2).text
        assert all(takes_a_turn(client, name) for _ in range(6))
    assert set(Counter((tmp_path / "diary").read_text(encoding="utf-8").split()).values()) == {1}


@pytest.mark.process
def test_the_example_goes_from_records_to_a_rating_and_a_seat_as_the_manual_says(
    tmp_path, monkeypatch, capfd
):
    source = (ROOT / "examples" / "learner.py").read_text(encoding="utf-8")
    manual = (ROOT / "docs" / "research.md").read_text(encoding="utf-8")
    excerpt, commands = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    assert excerpt in source
    assert commands in source
    (tmp_path / "learner.py").write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        program, *args = re.sub(r"--games \d+", "--games 12 --seed 1 --workers 1", line).split()
        module = ["-P", "-m", "paddock"] if program == "paddock" else []
        return subprocess.check_output([sys.executable, *module, *args, *more])

    simulate, train, tournament, serve = commands.splitlines()
    run(simulate)
    run(train)
    rated = json.loads(run(tournament, "--json"))
    policy = rated["bots"][0]
    assert policy["interval"][0] < policy["rating"] < policy["interval"][1]
    assert (rated["games"], rated["crashes"]) == (12, [])
    # The test's server runs in another folder.
    expose(monkeypatch, tmp_path)
    name = serve.split()[-1].replace("@", f"@{tmp_path}/")
    with (
        Process(tmp_path / "db", args=["--bot", name]) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        assert takes_a_turn(client, name)
    assert "failed" not in capfd.readouterr().err
