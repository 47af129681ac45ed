"""A server in its own process, with an owner's bot that hangs."""

import signal
import socket
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from tests.helpers.servers import Process, eventually

pytestmark = pytest.mark.process


def table_with(client, bot):
    return client.post("/api/tables", json={"game": "outback", "seats": [f"bot:{bot}", "human"]}).json()["id"]


def stored(db, table_id):
    with closing(Store(open_database(str(db)))) as store:
        return store.load(table_id)


def test_a_bot_that_passes_its_time_limit_moves_at_random_after_one_try(tmp_path):
    bot, db = "tests.lab.bots:Stuck", tmp_path / "tables.db"
    with (
        (tmp_path / "log").open("w") as log,
        Process(db, args=[f"--bot={bot}", "--bot-seconds=1"], stderr=log) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        table_id = table_with(client, bot)
        eventually(lambda: "did not move" in (tmp_path / "log").read_text())
        eventually(lambda: stored(db, table_id).stand_in_moves)
    table = stored(db, table_id)
    assert [remark.text for remark in table.chat] == [
        "The bot playing Stuck failed, so a move was made at random."
    ]
    time_outs = (tmp_path / "log").read_text().count(f"The {bot} bot did not move within 1 s")
    assert 1 <= time_outs <= len(table.stand_in_moves) + 1


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C can't be sent to one process")
def test_other_bots_play_while_one_hangs_and_ctrl_c_ends_it_quietly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        bot, db = f"tests.helpers.jobs:Hanging@{listener.getsockname()[1]}", tmp_path / "tables.db"
        with (
            Process(db, args=[f"--bot={bot}", "--bot-seconds=3600"], stderr=subprocess.PIPE) as server,
            httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
        ):
            for _ in range(6):
                table_with(client, bot)
            line, _ = listener.accept()
            table_id = table_with(client, "normal")
            moves = eventually(lambda: stored(db, table_id).moves[1:])
            server.process.send_signal(signal.SIGINT)
            # Every process of the server's has this pipe, so its end shows that none is left.
            assert server.process.communicate(timeout=60)[1] == ""
            assert server.process.returncode == 0
        with line:
            line.settimeout(60)
            assert line.recv(1) == b""
    assert stored(db, table_id).moves[1:][: len(moves)] == moves


def test_a_process_that_must_exit_waits_for_no_thread():
    program = (
        "import threading; from paddock.support.processes import exit_within;"
        "threading.Thread(target=threading.Event().wait).start(); exit_within(0.1)"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0
