import pytest

from paddock.tables.notices import notifier
from tests.helpers.postgres import execute
from tests.helpers.push_host import PushHost


@pytest.fixture(scope="module", autouse=True)
def quick_rounds():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(notifier, "ROUND_SECONDS", 0.03)
        yield


@pytest.fixture
def host(house):
    """A host on the owner's list. Notices wait until they are hurried, however slow the machine."""
    with PushHost() as host, pytest.MonkeyPatch.context() as patch:
        for pause in ("outbox.GRACE", "channels.FIRST_PAUSE", "leases.LEASE", "leases.LEAVING"):
            patch.setattr(f"paddock.tables.notices.{pause}_SECONDS", 600)
        host.allow(house.db)
        yield host
        execute(house.db, "DELETE FROM channels")
