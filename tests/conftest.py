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


@pytest.fixture(scope="session", autouse=True)
def lab_folder(tmp_path_factory):
    """Stopped runs and records of crashes stay out of the user's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PADDOCK_LAB", str(tmp_path_factory.mktemp("lab")))
        yield
