import pytest

from tests.web.club.club import Club, forget_club


@pytest.fixture
def no_club(house):
    forget_club(house)


@pytest.fixture
def club(house, no_club):
    return Club(house)
