import gc
import random
import secrets
from contextlib import closing

import httpx
import pytest
import typer

from paddock.cli.app import app
from paddock.engine.chance import seeded
from tests.helpers.luck import seeded_secrets
from tests.helpers.servers import running
from tests.web.people import House

TABLE_SEEDS = random.Random(1)
# The folders whose slow tests spend their time in code that is compiled.
OF_COMPILED_CODE = {"bots", "conformance", "dinogenics", "dinoworld", "outback"}


def pytest_itemcollected(item):
    folder = item.path.relative_to(item.config.rootpath / "tests").parts[0]
    if folder in OF_COMPILED_CODE and item.get_closest_marker("slow"):
        item.add_marker("thorough")


def pytest_collection_finish():
    """Every library and test is loaded by now, and each full collection would walk through them all."""
    gc.freeze()


@pytest.fixture(autouse=True)
def same_luck():
    """Dice, bots and seating go the same way whichever tests have run before."""
    TABLE_SEEDS.seed(1)
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in seeded_secrets(1).items():
            patch.setattr(secrets, name, stand_in)
        yield


@pytest.fixture(scope="session")
def postgres():
    from tests.helpers.postgres import Postgres

    with closing(Postgres()) as server:
        yield server


@pytest.fixture(scope="module", autouse=True)
def backend(request):
    """A test marked `tests.helpers.postgres.on_both` runs on PostgreSQL too.

    As this fixture's own parameter, a change of backend ends the databases and servers of the last one.
    """
    return getattr(request, "param", "sqlite")


@pytest.fixture(scope="module")
def new_db(backend, request, tmp_path_factory):
    if backend == "postgres":
        return request.getfixturevalue("postgres").new
    return lambda: tmp_path_factory.mktemp("server") / "a folder" / "tables?.db"


@pytest.fixture(scope="module")
def server_db(new_db):
    return new_db()


@pytest.fixture(scope="module")
def url(server_db):
    # All of 127/8 is loopback on Linux, so a second address can stand for the Wi-Fi's.
    with running(server_db, lambda: seeded(TABLE_SEEDS.getrandbits(64)), wifi=["127.0.0.2"]) as url:
        yield url


@pytest.fixture
def client(url):
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=30) as client:
        yield client


@pytest.fixture
def house(server_db, url):
    with House(server_db, url) as house:
        yield house


@pytest.fixture(scope="session", autouse=True)
def lab_folder(tmp_path_factory):
    """Stopped runs and records of crashes stay out of the user's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        # Whether a run is long enough for advice on compiling would depend on the machine's load.
        patch.setattr("paddock.cli.progress.LONG_RUN_SECONDS", float("inf"))
        patch.setenv("PADDOCK_LAB", str(tmp_path_factory.mktemp("lab")))
        yield


@pytest.fixture(scope="session", autouse=True)
def no_settings():
    """The settings of the user's own server, and above all its database, stay out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for option in typer.main.get_command(app).commands["serve"].params:
            patch.delenv(option.envvar, raising=False)
        yield
