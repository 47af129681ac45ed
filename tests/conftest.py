import httpx
import pytest

from tests.servers import running


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    # All of 127/8 is loopback on Linux, so a second address can stand for the Wi-Fi's.
    with running(tmp_path_factory.mktemp("server") / "paddock.db", wifi=["127.0.0.2"]) as url:
        yield url


@pytest.fixture
def client(url):
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=30) as client:
        yield client
