"""Real servers for tests: the command in a process of its own, or the app in a thread."""

import asyncio
import os
import random
import re
import secrets
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from paddock.engine.chance import seeded
from paddock.tables.service import TableService
from paddock.tables.storage import ownership
from paddock.tables.storage.database import open_database
from paddock.tables.storage.store import Store
from paddock.web.app import create_app
from paddock.web.http.network import Network, listen, web_server


class Process:
    """`paddock serve` with seeded luck. It can be killed, and started again on the same port and database."""

    def __init__(self, db, port="0", args=(), stderr=None):
        self.args = args
        self.stderr = stderr
        self.db = db
        self.port = port
        self.start()

    def start(self):
        port = ["--port", self.port] if self.port else []
        # Each needs a seed of its own: processes on one PostgreSQL draw the numbers that tell them apart.
        paddock = [sys.executable, "-m", "tests.helpers.luck", str(secrets.randbits(64))]
        command = [*paddock, *self.args, "--no-browser", "--db", str(self.db), *port]
        self.process = subprocess.Popen(
            command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, stderr=self.stderr, text=True
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = self.url.rpartition(":")[2]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def lagging(app, seconds):
    """Holds back each answer and each socket message by up to so long, as a busy machine might."""
    luck = random.Random(1)

    async def slow_app(scope, receive, send):
        async def send_late(message):
            if message["type"] in ("http.response.start", "websocket.send"):
                await asyncio.sleep(luck.uniform(seconds / 4, seconds))
            await send(message)

        await app(scope, receive, send_late)

    return slow_app if seconds else app


@contextmanager
def running(db, chance=None, wifi=(), public="", port=0):
    """Yields the server's URL. Its tables have seeded luck, and `wifi` stands for its other addresses."""
    seeds = count()
    service = TableService(Store(open_database(str(db))), chance or (lambda: seeded(next(seeds))))
    with listen("127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        app = create_app(service, Network("127.0.0.1", port, lambda: list(wifi), public))
        lag = float(os.environ.get("PADDOCK_LAG", "0"))
        server = web_server(lagging(app, lag), stop_work=service.workers.close)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            eventually(lambda: server.started or not thread.is_alive())
            server.should_exit = True
            thread.join()


def owners_link(db, url=""):
    with closing(Store(open_database(str(db)))) as store:
        return ownership.link(store.engine, url)


def make_owner(client, db):
    """Does for an httpx client what opening the owner's link does for a browser."""
    answer = client.post("/owner/key", data={"key": owners_link(db).partition("#")[2]})
    assert not answer.is_error, answer.text
    return client


def eventually(check, seconds=30):
    """The first true result of `check`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "the awaited condition never held"
        time.sleep(0.02)
    return result
