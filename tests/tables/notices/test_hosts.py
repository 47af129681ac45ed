"""Where notices may go, and what is asked of each kind of host. Nothing here is sent."""

import json
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from py_vapid.utils import b64urldecode

from paddock import BadInput
from paddock.tables.notices import hosts, push, webhooks
from paddock.tables.notices.channels import PUSH, Channel
from paddock.tables.notices.deliveries import Letter
from paddock.tables.notices.notifier import seconds_asked
from tests.helpers.push_host import Device

SITE = "https://paddock.test"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("https://other.test/a", "only to hooks.test"),
        ("https://fcm.googleapis.com/a", "only to hooks.test"),
        ("https://hooks.test.other.test/a", "only to"),
        ("https://hooks.test:8443/a", "only to"),
        ("https://hooks.test@other.test/", "no spaces or password"),
        ("https://hooks.test\\.other.test/", "starts with"),
        ("https://hoo\u212as.test/", "starts with"),
        ("https://hooks.test/a\r\nb", "no spaces"),
        ("ftp://hooks.test/a", "starts with"),
        ("https://hooks.test/".ljust(501, "a"), "at most 500"),
    ],
)
def test_a_webhook_must_be_on_a_listed_host_just_as_it_is_written(url, cause):
    assert hosts.webhook_host("https://HOOKS.test/".ljust(500, "a"), ["hooks.test"]) == "hooks.test"
    with pytest.raises(BadInput, match=cause):
        hosts.webhook_host(url, ["hooks.test"])


@pytest.mark.parametrize(
    "url",
    [
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://jmt17.google.com/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
    ],
)
def test_push_goes_to_a_browsers_service_only_by_https_at_its_exact_name(url):
    host = url.split("/")[2]
    assert hosts.push_host(url, []) == host
    others = [f"{host}.other.test", f"{host}:8443", f"{host}@other.test", host.replace(".", "-", 1)]
    for wrong in [url.replace("https", "http"), *(url.replace(host, other) for other in others)]:
        with pytest.raises(BadInput):
            hosts.push_host(wrong, [])


def test_push_goes_to_another_service_once_the_owner_lists_it():
    assert hosts.push_host("https://push.test/a", ["push.test"]) == "push.test"
    with pytest.raises(BadInput, match="owner can allow"):
        hosts.push_host("https://push.test/a", ["hooks.test"])


def test_the_owners_list_is_read_as_people_type_it():
    typed = "Hooks.test, https://chat.test/api/1\r\n hooks.test\tlan.test:8080"
    assert hosts.read_hosts(typed) == ["hooks.test", "chat.test", "lan.test:8080"]
    with pytest.raises(BadInput, match="is not a host"):
        hosts.read_hosts("*.test")
    with pytest.raises(BadInput, match="at most 50"):
        hosts.read_hosts(" ".join(f"h{number}.test" for number in range(51)))


def post(style):
    channel = Channel("id", "Ann", style, "https://hooks.test/a?thread_id=7", "hooks.test", SITE)
    return webhooks.request(channel, Letter("one", "<!here> @everyone Zoë", "/tables/1"))


def test_discord_is_asked_to_confirm_and_a_name_mentions_nobody_there():
    request = post("discord")
    assert dict(request.url.params) == {"thread_id": "7", "wait": "true"}
    assert request.headers["User-Agent"].startswith(f"DiscordBot ({SITE}, ")
    content = rf"\<!here\> \@everyone Zoë <{SITE}/tables/1>"
    assert json.loads(request.content) == {"content": content, "allowed_mentions": {"parse": []}}


def test_a_name_mentions_nobody_in_slack():
    text = f"&lt;!here&gt; @everyone Zoë {SITE}/tables/1"
    assert json.loads(post("slack").content) == {"text": text, "mrkdwn": False, "unfurl_links": False}


def test_apple_gets_no_topic_a_public_contact_and_the_same_token_again():
    secrets = Device(SimpleNamespace(name="", inboxes={}), "").subscription
    channel = Channel(
        "id", "Ann", PUSH, "https://web.push.apple.com/a", "web.push.apple.com", "", "", secrets
    )
    key = push._new_key()
    headers = [push.request(channel, Letter("one", "Hello", "/"), key).headers for _ in range(3)]
    claims = json.loads(b64urldecode(headers[0]["Authorization"].split(".")[1].encode()))
    assert (claims["aud"], claims["sub"]) == ("https://web.push.apple.com", "https://example.com")
    assert "Topic" not in headers[0]
    assert len({each["Authorization"] for each in headers}) < 3


def test_retry_after_is_read_as_seconds_or_as_a_date(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    later, earlier = (formatdate(time.time() + seconds, usegmt=True) for seconds in (90, -90))
    asked = {"120": 120, "0.5": 0.5, later: 90, earlier: 0, "": 0, "-1": 0, "nan": 0, "9" * 400: 86_400}
    assert {header: seconds_asked(header) for header in asked} == asked
