"""The editor's "Too strong?" button: a real process behind real routes."""

import html

import httpx
import pytest

from paddock.web.editor import background, experimenting
from tests.helpers.servers import eventually


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("game", "gift", "other"),
    [
        ("outback", "actions.hop", "setup"),
        ("dinoworld", "buildings.hotel", "maps.A"),
        ("dinogenics", "specialists.biogeneticist", "news.D1"),
    ],
)
def test_only_what_can_be_given_has_the_button(client, game, gift, other):
    editor = client.post(f"/games/{game}/boxes/house-1/copy").url.path
    for entry in (gift, other):
        drawn = client.post(f"{editor}/changes", params={"open": entry}, json={"do": "look", "revision": 0})
        assert (f"{editor}/experiment?give={entry}" in drawn.json()["regions"]["entry"]) == (entry == gift)
    assert "Run the experiment" in client.get(f"{editor}/experiment", params={"give": gift}).text
    assert client.get(f"{editor}/experiment", params={"give": other}).status_code == 404


@pytest.mark.process
def test_the_button_leads_to_a_report_that_only_the_boxs_owner_sees(client, url, monkeypatch):
    # At the lowest priority, other tests would starve it.
    monkeypatch.setattr(background, "lower_priority", lambda process: None)
    monkeypatch.setattr(experimenting, "WITH_FAMILY", (2, 600))
    address = client.post("/games/outback/boxes/house-1/copy").url.path + "/experiment"
    asking, form = {"give": "actions.hop"}, {"use": "small", "at": "2", "what": "family", "price": "paid"}
    assert client.post(address, params=asking, data=form | {"at": "99"}).status_code == 422
    assert "Stop and show" in client.post(address, params=asking, data=form).text
    eventually(lambda: client.get(f"{address}/progress").json() is None, 120)
    assert "<iframe" in client.get(address, params=asking).text
    report = client.get(f"{address}/report")
    assert report.headers["content-security-policy"].startswith("default-src 'none'")
    assert all(words in html.unescape(report.text) for words in ("Stampede", "Paid a turn", "from turn 2 on"))
    with httpx.Client(base_url=url, trust_env=False) as stranger:
        for method, end in (("GET", ""), ("GET", "/report"), ("POST", ""), ("POST", "/stop")):
            assert stranger.request(method, address + end, params=asking).status_code == 403
