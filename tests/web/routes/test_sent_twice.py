"""A request that starts a table starts one, however often it is sent."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from paddock.tables.model.seats import new_key
from paddock.titles.registry import titles
from tests.helpers.postgres import execute, on_both
from tests.helpers.servers import running
from tests.web.people import House
from tests.web.positions import finished

pytestmark = [pytest.mark.process, on_both]
TITLE = next(title for title in titles() if title.luck and title.lessons())
NEW, LESSON = f"/games/{TITLE.name}/new", f"/games/{TITLE.name}/lessons/{next(iter(TITLE.lessons()))}"
SEATS = {"step": "1", "kind-0": "here", "kind-1": "link", "kind-2": "link"}
# The page with a form, where it is sent, and its fields.
FORMS = [
    ("/", NEW, {}),
    ("/", LESSON, {}),
    (NEW, NEW, {"players": "2", "kind-1": "link", "pace": "2 days"}),
    ("{table}/continue", "{table}/continue", SEATS),
    ("/same-dice/{invitation}/0", "/same-dice/{invitation}/0", {"name": "Ann"}),
]


@pytest.fixture(scope="module")
def second_url(server_db, url, backend):
    if backend == "sqlite":
        yield url
    else:
        with running(server_db) as other:
            yield other


def count_tables(db):
    return execute(db, "SELECT count(*) FROM tables")[0][0]


@pytest.mark.parametrize(("shown_at", "sent_to", "fields"), FORMS)
def test_a_form_sent_twice_at_once_and_again_later_starts_one_table(
    house, second_url, shown_at, sent_to, fields
):
    ann = house.seat(finished(TITLE.name))[0]
    names = {"table": ann.table, "invitation": house.store().load(ann.id).invitation}

    def fresh_form():
        forms = re.findall(r"<form.*?</form>", ann.client.get(shown_at.format(**names)).text, re.DOTALL)
        form = next(form for form in forms if shown_at != "/" or sent_to in form)
        return fields | {"once": re.search(r'name="once" value="(\w+)"', form)[1]}

    def send(person, form):
        return person.client.post(sent_to.format(**names), data=form).raise_for_status().url.path

    form, before = fresh_form(), count_tables(house.db)
    with House(house.db, second_url) as other, ThreadPoolExecutor() as pool:
        [first, second] = pool.map(send, [ann, *other.enter(ann.id, [ann.key])], [form] * 2)
    assert first == second == send(ann, form)
    assert count_tables(house.db) == before + 1
    assert send(ann, fresh_form()) != first


def test_a_rematch_asked_for_twice_at_once_is_one_table_and_can_be_asked_for_again_once_deleted(
    house, second_url
):
    ann, ben, _ = house.seat(finished(TITLE.name))
    before = count_tables(house.db)
    with House(house.db, second_url) as other, ThreadPoolExecutor() as pool:
        [far] = other.enter(ben.id, [ben.key])
        first, second = pool.map(lambda person: person.at(person.post("/rematch")), [ann, far])
        assert (first.id, count_tables(house.db)) == (second.id, before + 1)
        deleted = house.store().load(first.id)
        first.post("/delete").raise_for_status()
        again = ann.at(ann.post("/rematch"))
    assert house.store().load(again.id, deleted).invitation != deleted.invitation


def test_a_form_that_is_changed_or_is_anothers_starts_its_own_table(house):
    ann, ben, form = house.stranger(), house.stranger(), {"once": "same", "players": "2", "kind-1": "link"}
    sent = [(ann, form), (ben, form), (ann, form | {"pace": "1 day"})]
    assert len({person.client.post(NEW, data=data).url.path for person, data in sent}) == 3
    assert "is not a pace" in ann.client.post(NEW, data=form | {"pace": "soon"}).text


def test_a_program_that_repeats_its_key_gets_the_same_table_and_tokens(client):
    def create(key):
        body = {"game": TITLE.name, "seats": ["human", "human"]}
        return client.post("/api/tables", json=body, headers={"Idempotency-Key": key})

    key = new_key()
    first, again, other = (create(each).json() for each in (key, key, new_key()))
    assert first == again
    assert len({first["id"], other["id"], *first["tokens"], *other["tokens"]}) == 6
    seen = client.get(f"/api/tables/{first['id']}", headers={"Authorization": f"Bearer {again['tokens'][1]}"})
    assert seen.status_code == 200
    assert "32 or more random characters" in create("1").json()["detail"]
