"""Notices in Chromium. A stand-in takes the place of the browser's push service, which is never called."""

import json
import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.driving import MADE_UP_HOST, SMALL_PHONE, button, mood
from tests.helpers.games import every_game
from tests.helpers.postgres import execute
from tests.helpers.push_host import Device, PushHost
from tests.helpers.servers import eventually
from tests.web.positions import NAMES, middle, opening

pytestmark = pytest.mark.browser

SUBSCRIBING = """({ endpoint, ...keys }) => {
  const subscription = { endpoint, toJSON: () => ({ keys }), unsubscribe: async () => localStorage.clear() };
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = subscription);
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
}"""
SHOWN = """async () => {
  const registration = await navigator.serviceWorker.ready;
  return (await registration.getNotifications()).map((notification) => notification.body);
}"""
# No script can make a real tap, without which a worker may not open a window.
TAP = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((opened) => {
    clients.openWindow = opened;
    ExtendableEvent.prototype.waitUntil = () => {};
    dispatchEvent(new NotificationEvent("notificationclick", { notification }));
  });
}"""
HIDE = """(hidden) => {
  if (hidden) Object.defineProperty(document, "hidden", { value: true, configurable: true });
  else delete document.hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def host(house):
    with PushHost() as host:
        host.allow(house.db)
        yield host
        execute(house.db, "DELETE FROM channels")


@pytest.fixture
def profile(browser, url, tmp_path):
    """A browser with a profile, since a private window can't install an app or show a notification."""
    path = os.environ.get("PADDOCK_CHROMIUM") or shutil.which("chromium")
    options = {
        "executable_path": path,
        "channel": None if path else "chromium",
        "args": ["--no-proxy-server"],
    }
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile", base_url=url, **options
    ) as context:
        context.grant_permissions(["notifications"])
        yield context


def become(context, person, url):
    context.add_cookies([{"name": "paddock_key", "value": person.key, "url": url}])


def end_turn(person):
    while decision := person.look()["decision"]:
        person.play(decision["actions"][-1])


def test_paddock_installs_and_a_push_shows_once_and_leads_to_the_table(profile, house, host, url):
    ann, ben, _ = house.seat(opening("outback"))
    become(profile, ben, url)
    page = profile.pages[0]
    page.goto("/me/notices")
    devtools, registrations = profile.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda it: registrations.extend(it["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    phone = Device(host, page.get_attribute("#push", "data-key"))
    page.add_init_script(f"({SUBSCRIBING})({json.dumps(phone.subscription)})")
    page.reload()
    page.get_by_role("button", name="Turn notices on").click()
    expect(page.get_by_text("Notices reach this device")).to_be_visible()

    end_turn(ann)
    host.drain(house.db)
    [message] = phone.taken
    push = {"origin": url, "registrationId": registrations[0]["registrationId"]}

    def deliver(**changes):
        devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message | changes)})
        eventually(lambda: page.evaluate(SHOWN) == [(message | changes)["text"]])

    deliver()
    deliver(text="The same one again")
    assert message["text"] == "Ben, it is your turn in Outback Crossing with Ann and Cat."
    assert profile.service_workers[0].evaluate(TAP) == ben.table
    deliver()
    page.goto(ben.table)
    mood(page, "turn")
    eventually(lambda: page.evaluate(SHOWN) == [])

    page.goto("/me/notices")
    page.get_by_role("button", name="Turn off this device").click()
    expect(page.get_by_role("button", name="Turn notices on")).to_be_visible()
    page.wait_for_function("() => !localStorage.subscribed")
    assert execute(house.db, "SELECT id FROM channels") == []


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "only from a site with HTTPS"),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("delete window.PushManager", "can't take notices"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "told to block"),
    ],
)
def test_the_page_says_why_push_is_impossible(open_page, url, script, words):
    page = open_page(SMALL_PHONE)
    page.add_init_script(script or "")
    page.goto((url if script else url.replace("127.0.0.1", MADE_UP_HOST)) + "/me/notices")
    expect(page.locator("[data-state]:visible")).to_contain_text(words)


def test_a_page_holds_its_lease_only_while_it_is_seen_and_used(open_page, house, host, url, monkeypatch):
    monkeypatch.setattr("paddock.tables.notices.leases.LEASE_SECONDS", 600)
    monkeypatch.setattr("paddock.tables.notices.leases.LEAVING_SECONDS", 0)
    ann, ben, _ = house.seat(opening("outback"))
    host.subscribe(ben.client)
    page = open_page()
    become(page.context, ben, url)
    page.clock.install()

    def wait_for_lease(is_held):
        held = "SELECT 1 FROM leases WHERE table_id = :id AND until > :now"
        eventually(lambda: bool(execute(house.db, held, id=ben.id, now=time.time())) == is_held)

    with page.expect_response("**/looking") as first:
        page.goto(ben.table)
    first.value.finished()
    mood(page, "waiting")
    wait_for_lease(True)
    page.evaluate(HIDE, True)
    wait_for_lease(False)
    page.evaluate(HIDE, False)
    wait_for_lease(True)
    page.clock.fast_forward("03:00")
    wait_for_lease(False)
    # Whoever has only been watching gets a moment to start on their turn.
    end_turn(ann)
    wait_for_lease(True)
    page.clock.fast_forward("00:30")
    wait_for_lease(False)
    page.mouse.move(5, 5)
    wait_for_lease(True)
    page.goto(f"{ben.table}/watch")
    mood(page, "waiting")
    wait_for_lease(False)


@every_game
def test_after_my_move_one_tap_takes_me_to_my_next_table(open_page, house, url, game):
    table = middle(game)
    people = house.seat(table)
    me = people[table.to_act()[0]]
    other, _ = house.put(table, {name: person.key for name, person in zip(NAMES, people, strict=True)})
    page = open_page(SMALL_PHONE)
    become(page.context, me, url)
    page.goto(me.table)
    mood(page, "turn")
    expect(button(page, "Next table")).to_have_count(0)
    end_turn(me)
    expect(button(page, "Next table")).to_be_in_viewport(ratio=1)
    button(page, "Next table").tap()
    page.wait_for_url(f"**/tables/{other}")
    mood(page, "turn")
