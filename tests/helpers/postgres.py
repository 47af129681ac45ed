"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest
import sqlalchemy as sa

from paddock.tables.storage.database import open_database

MARKS = [pytest.mark.postgres, pytest.mark.slow]
on_both = pytest.mark.parametrize("backend", ["sqlite", pytest.param("postgres", marks=MARKS)], indirect=True)


def find_programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Postgres:
    def __init__(self):
        self.programs = find_programs()
        assert self.programs, "PostgreSQL is not installed: scripts/test.py --all installs it."
        self.folder = Path(tempfile.mkdtemp(prefix="paddock-postgres-"))
        # It refuses to run as root.
        self.user = {"user": "nobody"} if getattr(os, "geteuid", lambda: 1)() == 0 else {}
        if self.user:
            shutil.chown(self.folder, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.password = secrets.token_hex(8)
        (self.folder / "password").write_text(self.password)
        login = "--username=paddock", "--pwfile=password", "--auth=scram-sha-256"
        self.run("initdb", "data", *login, "--encoding=UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
            )
        self.start()

    def run(self, program, *args):
        command = [self.programs / program, *args]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.user)

    def start(self):
        self.run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait")

    def crash(self):
        """With no checkpoint, so that it must recover from its log."""
        self.run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://paddock:{self.password}@127.0.0.1:{self.port}/{name}"

    def new(self, options=""):
        """The URL of an empty database."""
        name = f"d{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)


def execute(db, statement, **values):
    """As another program would, on either kind of database. Returns any rows."""
    engine = open_database(str(db))
    with engine.begin() as connection:
        result = connection.execute(sa.text(statement), values)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows
