import httpx
import pytest

from tests.servers import running


@pytest.fixture(scope="module")
def server_db(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "paddock.db"


@pytest.fixture(scope="module")
def url(server_db):
    # All of 127/8 is loopback on Linux, so a second address can stand for the Wi-Fi's.
    with running(server_db, wifi=["127.0.0.2"]) as url:
        yield url


@pytest.fixture
def client(url):
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=30) as client:
        yield client
