"""The editor's routes: who may change a box, and what is kept."""

import re
import tomllib

import httpx
import pytest

KANGAROO = "species.kangaroo"


class Editing:
    def __init__(self, client, address=None, game="outback"):
        self.client = client
        self.address = address or client.post(f"/games/{game}/boxes/house-1/copy").url.path
        self.revision = int(re.search(r'data-revision="(\d+)"', client.get(self.address).text)[1])

    def post(self, do, query="", **change):
        body, headers = {"do": do, "revision": self.revision, **change}, {"Accept": "application/json"}
        return self.client.post(f"{self.address}/changes?{query}", json=body, headers=headers)

    def send(self, do, query="", **change):
        answer = self.post(do, query, **change).raise_for_status().json()
        self.revision = answer["revision"]
        return answer

    def type(self, key, text, begins=True):
        form = self.send("look", f"open={KANGAROO}")["regions"]["entry"]
        name = re.search(rf'data-control="([^"]*-{key}_\d+)"', form)[1]
        change = {"entry": KANGAROO, "control": name, "act": "type", "begins": begins, "given": [text]}
        return self.send("edit", f"open={KANGAROO}", **change)

    def kangaroo(self):
        return tomllib.loads(self.client.get(f"{self.address}/download").text)["species"]["kangaroo"]


@pytest.fixture
def mine(client):
    return Editing(client)


def left(answer):
    return int(re.search(r"<b>(\d+) house values", answer["regions"]["status"])[1])


def test_a_tick_lowers_the_count_and_leaves_the_filter_of_house_values(mine):
    before = mine.send("look", "show=house")
    after = mine.send("tick", "show=house", entry=KANGAROO, given=["yes"])
    assert left(before) - left(after) == 2
    tile = f'data-tile="{KANGAROO}"'
    assert (tile in before["regions"]["gallery"], tile in after["regions"]["gallery"]) == (True, False)


def test_a_fault_shows_at_its_field_and_outlives_the_page_while_tables_get_the_sound_box(mine):
    mine.type("copies", "7")
    mine.type("copies", "many")
    page = mine.client.get(f"{mine.address}?open={KANGAROO}").text
    assert re.search(r'aria-invalid="true" value="many">.*?Type a whole number', page, re.S)
    assert mine.kangaroo()["copies"] == 7


def test_undo_takes_back_all_that_was_typed_in_one_field(mine):
    mine.type("copies", "6")
    for title in ("R", "Ro", "Roo"):
        mine.type("title", title, begins=title == "R")
    mine.send("undo")
    assert (mine.kangaroo()["title"], mine.kangaroo()["copies"]) == ("Kangaroo", 6)
    mine.send("undo")
    assert mine.kangaroo()["copies"] == 5
    assert mine.send("undo")["notice"] == "There is nothing to undo."


def test_removing_says_what_else_it_changed_and_counts_none_of_that_as_checked(mine):
    before, after = mine.send("look"), mine.send("remove", entry=KANGAROO)
    assert re.fullmatch(r"Removing it also changed .*small.* and .*large.*", after["news"])
    assert left(before) - left(after) == 2


def test_a_change_from_a_tab_that_is_behind_is_refused(mine):
    other_tab = Editing(mine.client, mine.address)
    mine.type("copies", "6")
    assert "changed somewhere else" in other_tab.send("remove", entry=KANGAROO)["notice"]
    assert mine.kangaroo()["copies"] == 6


def test_only_its_holder_changes_a_box_and_nobody_a_shipped_one(mine, url):
    with httpx.Client(base_url=url, trust_env=False) as stranger:
        for visit in (Editing(stranger, mine.address), Editing(mine.client, "/games/outback/boxes/house-1")):
            assert visit.post("look").status_code == 200
            refusal = visit.post("tick", entry=KANGAROO, given=["yes"])
            assert (refusal.status_code, "Make a copy" in refusal.json()["detail"]) == (403, True)


def test_a_title_stays_text(mine):
    mine.type("title", '"><script>x</script>')
    page = mine.client.get(f"{mine.address}?open={KANGAROO}&find=%22%3E%3Cscript%3E").text
    assert "<script>x" not in page
    assert "&lt;script&gt;x" in page


@pytest.mark.parametrize(
    "change",
    [
        {"do": "edit", "entry": KANGAROO, "control": "nothing"},
        {"do": "remove", "entry": "setup"},
        {"do": "add", "entry": "setup"},
        {"do": "tick", "entry": "species.unicorn"},
    ],
)
def test_what_the_forms_do_not_offer_changes_nothing(mine, change):
    answer = mine.send(**change)
    assert (answer["notice"], answer["revision"]) == ("That is no longer on this form.", 0)
