"""The lab on a real Dask scheduler and real workers, all on 127.0.0.1."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

import paddock as package
from benchmarks.clusters import OwnCluster
from paddock.lab.run.runs import Run
from paddock.support import optional
from tests.helpers.own_games import EXAMPLE, announce

pytestmark = [pytest.mark.slow, pytest.mark.process]

SOURCES = Path(package.__file__).parent
ROOT = Path(__file__).parents[3]
# Paddock is installed through a .pth file, which Python then does not read.
NO_PADDOCK = {"python": ["-S"], "PYTHONPATH": sysconfig.get_path("purelib")}
SIMULATE = "simulate", "outback", "--bots=random,random", "--games=300", "--seed=3", "--json"


def path_with(*folders):
    return os.pathsep.join([*map(str, folders), str(SOURCES.parent), str(ROOT)])


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with closing(OwnCluster(tmp_path_factory.mktemp("cluster"), **NO_PADDOCK)) as cluster:
        cluster.add_worker(PYTHONPATH=path_with())
        cluster.flag = f"--scheduler={cluster.address}"
        yield cluster


@pytest.fixture
def join(shared):
    """Adds a worker to the shared cluster for one test."""
    added = []

    def add(*flags, **settings):
        added.append(shared.add_worker(*flags, **{"PYTHONPATH": path_with(), **settings}))
        return added[-1]

    yield add
    for worker in added:
        worker.kill()
        worker.wait()


@pytest.fixture
def empty(tmp_path_factory):
    with closing(OwnCluster(tmp_path_factory.mktemp("cluster"))) as cluster:
        cluster.flag = f"--scheduler={cluster.address}"
        yield cluster


@pytest.fixture
def after(monkeypatch):
    """Does something once, when a run has that many games. Batches are small, so that many are to come."""
    monkeypatch.setattr("paddock.lab.run.cluster.Cluster._batch_seconds", 0.01)
    take, due = Run._take, []

    def taking(run, batch):
        take(run, batch)
        if due and run.tally.played >= due[0][0]:
            due.pop(0)[1]()

    monkeypatch.setattr(Run, "_take", taking)
    yield lambda games, deed: due.append((games, deed))
    assert not due


@pytest.fixture
def own_box(tmp_path):
    (tmp_path / "own.toml").write_text(
        '[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 3'
    )
    return "own.toml"


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """Paddock with another shuffle of seeds, under the same version number."""
    folder = tmp_path_factory.mktemp("changed")
    file = shutil.copytree(SOURCES, folder / "paddock") / "lab" / "run" / "matches.py"
    file.write_bytes(file.read_bytes().replace(b'"chance"', b'"change"'))
    return {"PYTHONPATH": path_with(folder)}


def outputs(paddock, *command, files=()):
    result = paddock(*command)
    written = [Path(file).read_bytes() for file in files]
    for file in files:
        Path(file).unlink()
    return result, written


def on_dask(cluster, question):
    from distributed import Client

    with Client(cluster.address, set_as_default=False) as client:
        return client.run_on_scheduler(question)


def test_the_report_rows_and_json_are_the_local_ones_with_a_worker_killed_halfway(
    paddock, shared, join, after, own_box
):
    command, files = (*SIMULATE, f"--box={own_box}", "--report=a.html", "--csv=a.csv"), ("a.html", "a.csv")
    local, doomed = outputs(paddock, *command, "--workers=1", files=files), join()
    after(150, doomed.kill)
    assert outputs(paddock, *command, shared.flag, files=files) == local
    assert (local[0].status, json.loads(local[0].out)["games"], doomed.wait() != 0) == (0, 300, True)
    assert on_dask(shared, lambda dask_scheduler: len(dask_scheduler.tasks)) == 0


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("compare outback house-1 own.toml --games=60 --report=a.html", "a.html"),
        ("tune outback --vary=setup.multiplier=1..4 --target=score=0..99 --games=20 --out=a.toml", "a.toml"),
    ],
)
def test_compare_and_tune_give_the_local_results(paddock, shared, own_box, words, file):
    command = *words.split(), "--bots=random,random", "--seed=3", "--json"
    local = outputs(paddock, *command, "--workers=1", files=[file])
    assert (outputs(paddock, *command, shared.flag, files=[file]), local[0].status) == (local, 0)


def test_a_tournament_and_records_are_the_local_ones(paddock, shared):
    command = "tournament", "outback", "--bots=random,random,easy", "--games=12", "--seed=3", "--json"
    local = paddock(*command, "--workers=1")
    assert (paddock(*command, shared.flag), local.status) == (local, 0)
    paddock(*SIMULATE, "--games=3", "--records=here", "--workers=1")
    paddock(*SIMULATE, "--games=3", "--records=there", shared.flag)
    here, there = ({it.name: it.read_bytes() for it in Path(name).iterdir()} for name in ("here", "there"))
    assert (there, len(here)) == (here, 3)


def test_an_experiment_stops_each_gift_where_it_does_locally(paddock, shared):
    command = "experiment", "outback", "--bots=random,random", "--give=actions", "--within=8", "--seed=1"
    local = paddock(*command, "--json", "--workers=1")
    assert (paddock(*command, "--json", shared.flag), local.status) == (local, 0)
    assert len({gift["games"] for gift in json.loads(local.out)["gifts"]}) > 1


def test_games_that_crash_on_a_worker_leave_their_records_here(paddock, shared):
    command = *SIMULATE, "--bots=tests.lab.bots:Fragile,random", "--games=12"
    result = paddock(*command, shared.flag)
    assert json.loads(Path(json.loads(result.out)["crashes"][0]["record"]).read_bytes())["steps"]
    assert result == paddock(*command, "--workers=1")


def test_a_run_goes_from_the_cluster_to_one_machine_and_back_after_ctrl_c(paddock, shared, after):
    command = *SIMULATE, "--games=900", "--csv=a.csv"
    whole = outputs(paddock, *command, "--workers=1", files=["a.csv"])
    for games, more in ((20, [shared.flag]), (100, ["--workers=1", "--resume"])):
        after(games, lambda: signal.raise_signal(signal.SIGINT))
        status, out, err = paddock(*command, *more)
        assert (status, games <= json.loads(out)["games"] < 900, err.count("\n")) == (130, True, 1)
        assert on_dask(shared, lambda dask_scheduler: len(dask_scheduler.tasks)) == 0
    assert outputs(paddock, *command, shared.flag, "--resume", files=["a.csv"]) == whole


@pytest.mark.parametrize(
    ("kind", "cause"), [("changed", "another version of Paddock"), ("bare", "no Paddock")]
)
def test_a_worker_with_other_code_is_refused_whenever_it_joins(
    paddock, refusal, shared, join, after, changed, kind, cause
):
    command, workers = (*SIMULATE, "--csv=a.csv"), []
    whole = outputs(paddock, *command, "--workers=1", files=["a.csv"])
    after(20, lambda: workers.append(join(**(changed if kind == "changed" else NO_PADDOCK))))
    status, _, err = paddock(*command, shared.flag)
    refused = f"The worker at {shared.addresses[workers[0]]} is refused. It has {cause}"
    assert (status, refused in err, "--resume" in err, err.count("\n")) == (1, True, True, 2)

    assert refused in refusal(*command, shared.flag, "--resume")
    assert outputs(paddock, *command, "--workers=1", "--resume", files=["a.csv"]) == whole


def test_a_worker_needs_the_same_outside_game_and_own_bot(tmp_path, shared, empty):
    def site(name, changed_file=None):
        folder = shutil.copytree(EXAMPLE / "src", tmp_path / name)
        shutil.copy(ROOT / "tests" / "lab" / "bots.py", folder / "mine.py")
        announce(folder, "rockpools", "rockpools:TITLE")
        if changed_file:
            (folder / changed_file).write_bytes((folder / changed_file).read_bytes() + b"CHANGED = True\n")
        return {"PYTHONPATH": path_with(folder)}

    def simulate(game, bot, flag):
        words = "simulate", game, f"--bots={bot},random", "--games=9", "--seed=1", flag
        done = subprocess.run(
            [sys.executable, "-m", "paddock", *words], env=here, capture_output=True, text=True, check=False
        )
        return done.stdout + done.stderr

    here = os.environ | site("here")
    lacks = "is refused. It lacks the game or a bot: "
    assert f"{lacks}There is no game called 'rockpools'" in simulate("rockpools", "random", shared.flag)
    assert f"{lacks}The module of 'mine:First' can't be" in simulate("outback", "mine:First", shared.flag)
    empty.add_worker(**site("other bot", "mine.py"))
    assert simulate("rockpools", "random", empty.flag) == simulate("rockpools", "random", "--workers=1")
    assert "another version of the bot mine:First" in simulate("rockpools", "mine:First", empty.flag)
    empty.add_worker(**site("other game", "rockpools/__init__.py"))
    assert "another version of the game rockpools" in simulate("rockpools", "random", empty.flag)


def test_a_run_waits_for_its_first_worker_and_again_when_the_last_has_gone(
    paddock, empty, after, monkeypatch
):
    local, said, workers = paddock(*SIMULATE, "--workers=1"), [], []

    def say(line):
        said.append(line.split()[0])
        if line.startswith("Waiting"):
            workers.append(empty.add_worker("--nthreads=4"))

    monkeypatch.setattr("paddock.cli.output.complain", say)
    after(100, lambda: workers.pop().kill())
    assert paddock(*SIMULATE, empty.flag) == local
    assert said == ["Waiting", "warning:", "Waiting"]


def test_a_lost_scheduler_stops_the_run_and_keeps_its_place(paddock, empty, after):
    empty.add_worker()
    after(50, empty.scheduler.kill)
    status, _, err = paddock(*SIMULATE, empty.flag)
    assert (status, err.count("\n")) == (1, 1)
    assert f"stopped by the loss of the scheduler at {empty.address}" in err
    assert paddock(*SIMULATE, "--workers=1", "--resume") == paddock(*SIMULATE, "--workers=1")


def test_a_batch_that_kills_workers_stops_the_run(paddock, tmp_path):
    with closing(OwnCluster(tmp_path, DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES="1")) as cluster:
        for _ in range(2):
            cluster.add_worker(PYTHONPATH=path_with())
        fatal = "--bots=tests.lab.bots:Fatal,random", "--games=1"
        status, _, err = paddock(*SIMULATE, *fatal, f"--scheduler={cluster.address}")
    assert (status, "2 workers died while playing game 1," in err, "--resume" in err) == (1, True, True)


def test_a_scheduler_that_does_not_answer_is_named(refusal, monkeypatch):
    monkeypatch.setattr("paddock.lab.run.cluster._CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        assert f"no Dask scheduler answers at tcp://{address}" in refusal(*SIMULATE, f"--scheduler={address}")


@pytest.mark.parametrize("address", ["", "127.0.0.1", ":1", "http://127.0.0.1:1", "127.0.0.1:99999", "[::1"])
def test_a_bad_address_is_refused(refusal, address):
    assert "--scheduler takes an address such as" in refusal(*SIMULATE, f"--scheduler={address}")


def test_scheduler_needs_its_extra_and_no_workers_flag(refusal, shared, monkeypatch):
    assert "--workers can't go with --scheduler" in refusal(*SIMULATE, shared.flag, "--workers=2")
    monkeypatch.setattr(optional, "find_spec", lambda module: None)
    assert 'pip install ".[cluster]"' in refusal(*SIMULATE, shared.flag)


def test_training_on_a_cluster_writes_the_same_file(paddock, shared):
    command = "train", "outback", "--games=24", "--seed=3", "--out=w.toml"
    assert paddock(*command, "--workers=1").status == 0
    alone = Path("w.toml").rename("alone.toml")
    assert paddock(*command, shared.flag).status == 0
    assert Path("w.toml").read_bytes() == alone.read_bytes()
