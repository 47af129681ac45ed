"""The commands and /health on an SQLite file that is damaged, read-only or in use."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from paddock.tables.storage import damage
from paddock.tables.storage.database import open_database
from tests.helpers.servers import Process, eventually, running
from tests.web.people import House
from tests.web.positions import finished, middle, record_of

# It is refused before anything connects.
NO_POSTGRES = "postgresql:///unused?host=/nonexistent"
SERVE = ["serve", "--port", "0", "--no-browser"]
REPLAY = ["replay", "game.json", "--port", "0", "--no-browser"]


@pytest.fixture
def db(tmp_path):
    """A database with one table, and beside its folder a record."""
    path = tmp_path / "data" / "tables #1?.db"
    with House(path) as house:
        house.put(middle("outback"))
    (tmp_path / "game.json").write_text(json.dumps(record_of(finished("outback"))))
    return path


@pytest.fixture
def never_serves(monkeypatch):
    monkeypatch.setattr("paddock.web.server.web_server", lambda *_, **__: pytest.fail("it began to serve"))


def spoil(db, how):
    with closing(sqlite3.connect(db)) as reader:
        (size,) = reader.execute("PRAGMA page_size").fetchone()
        pages = dict(reader.execute("SELECT name, rootpage FROM sqlite_schema"))
    data = db.read_bytes()
    with db.open("r+b") as file:
        if how == "cut short":
            file.truncate(len(data) // 2)
        elif how == "schema":
            file.seek(data.index(b"CREATE TABLE moves") + 7)
            file.write(b"\xff" * 5)
        else:
            file.seek((pages[how] - 1) * size)
            file.write(bytes(size))


def health(url):
    return httpx.get(f"{url}/health", trust_env=False, timeout=30)


@pytest.mark.usefixtures("never_serves")
@pytest.mark.parametrize("how", ["moves", "sqlite_autoindex_seats_1", "schema", "cut short"])
def test_a_damaged_database_is_neither_copied_nor_served(refusal, db, how):
    spoil(db, how)
    before = db.read_bytes()
    for command in (["backup", "copy.db"], ["copy-db", NO_POSTGRES], SERVE, REPLAY):
        assert "it is damaged" in refusal(*command, "--db", str(db))
    assert sorted(file.name for file in Path().iterdir()) == ["data", "game.json"]
    assert db.read_bytes() == before


def test_a_good_backup_outlives_the_damage(paddock, refusal, db):
    assert paddock("backup", "copy.db", "--db", str(db)).status == 0
    good = Path("copy.db").read_bytes()
    spoil(db, "moves")
    refusal("backup", "copy.db", "--db", str(db))
    assert Path("copy.db").read_bytes() == good


@pytest.mark.process
def test_health_finds_damage_that_comes_while_the_server_runs(db):
    with running(db) as url:
        assert health(url).json() == {"status": "ok"}
        spoil(db, "moves")
        eventually(lambda: health(url).status_code == 503)
        assert "it is damaged" in health(url).json()["detail"]


def test_checks_for_damage_rest_a_hundred_times_as_long_as_they_work(db, monkeypatch):
    class Clock:
        now = 0.0
        monotonic = thread_time = staticmethod(lambda: Clock.now)

    def check(path):
        Clock.now += 1
        return f"found at {Clock.now:.0f}"

    monkeypatch.setattr(damage, "time", Clock)
    monkeypatch.setattr(damage, "fault_of", check)
    monkeypatch.setattr(damage, "_PATIENCE", None)
    watch, found = damage.Watch(db), []
    for Clock.now in (0, 2, 100, 101):
        found.append(watch.fault())
    assert found == ["found at 1"] * 3 + ["found at 102"]


def without_privilege(*args, cwd):
    """Runs the command as somebody whom a file's permissions bind, which they don't root."""
    humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    if humble and not shutil.which("setpriv"):
        pytest.skip("root can write to anything")
    command = [*humble, sys.executable, "-m", "paddock", *args]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120, check=False)


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="a folder there has no such permission")
@pytest.mark.parametrize(("part", "writer"), [("it", SERVE), ("its folder", ["owner"])])
def test_a_read_only_database_is_refused_in_one_line_but_can_be_backed_up(db, tmp_path, part, writer):
    place = db if part == "it" else db.parent
    place.chmod(0o500)
    try:
        refused = without_privilege(*writer, "--db", db, cwd=tmp_path)
        copied = without_privilege("backup", "copy.db", "--db", db, cwd=tmp_path)
    finally:
        place.chmod(0o700)
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert f"{part} is read-only" in refused.stderr
    assert copied.stdout == "Copied 1 table to copy.db.\n"
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.process
@pytest.mark.usefixtures("never_serves")
def test_a_file_has_one_server_which_other_commands_work_beside_until_it_is_killed(paddock, refusal, db):
    Path("alias.db").symlink_to(db)
    with Process(db) as server:
        for name in (str(db), "alias.db"):
            assert "another Paddock server is using" in refusal(*SERVE, "--db", name)
        assert paddock("backup", "copy.db", "--db", str(db)).out == "Copied 1 table to copy.db.\n"
        assert paddock("owner", "--db", str(db)).out.startswith(server.url)

        status, out, _ = paddock(*REPLAY, "--db", str(db))
        replay = out.split()[-1]
        assert (status, replay.startswith(server.url)) == (0, True)
        assert httpx.get(replay, trust_env=False, timeout=30).status_code == 200

        server.kill()
        server.start()
        assert health(server.url).json() == {"status": "ok"}


def test_commits_and_checkpoints_ask_the_drive_to_empty_its_cache(db):
    engine = open_database(str(db))
    with engine.connect() as connection:
        pragmas = ("synchronous", "fullfsync", "checkpoint_fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [2, 1, 1]
    engine.dispose()
