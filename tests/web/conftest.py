import pytest

from tests.web.people import House


@pytest.fixture
def house(server_db, url):
    with House(server_db, url) as house:
        yield house
