"""Saved boxes: keeping them, moving them as files, and playing them."""

import html
import json
import re
import tomllib
from dataclasses import replace

import pytest

from paddock.boxes.loading import MOST_BYTES, box_from_bytes, find_box, shipped_boxes
from paddock.tables.errors import TooMany
from paddock.tables.storage import saved_boxes
from paddock.tables.storage.backup import back_up
from paddock.tables.storage.database import open_database
from paddock.titles.registry import title_named
from paddock.web.http.limits import BOXES
from paddock.web.routes import boxes
from tests.helpers.games import WITH_EDITOR
from tests.helpers.postgres import execute, on_both
from tests.web.players import sit
from tests.web.routes.test_same_dice import finished

pytestmark = [pytest.mark.process, on_both]

WORLD = title_named("dinoworld")
BOXES_PAGE, NEW = "/games/dinoworld/boxes", "/games/dinoworld/new"
HEAD = '[box]\ngame = "dinoworld"\nextends = "house-1"\n'
ISLAND = f"""{HEAD}name = "Island"
[maps.C]
columns = 9
rows = 9
lake = ["e5"]
entrance = "a3"
entrance_edge = "w"
bands = [50, 100, 140, 175]
[dinosaurs.protoceratops]
title = "Pocketsaurus"
"""


def copy(client, ref="house-3", game="dinoworld", **form):
    made = client.post(f"/games/{game}/boxes/{ref}/copy", data=form, follow_redirects=False)
    assert made.status_code == 303, made.text
    return made.headers["location"].rpartition("/")[2]


def send(client, text, game="dinoworld", file="mine.toml"):
    return client.post(f"/api/games/{game}/boxes", params={"file": file}, content=text)


def upload(client, text, game="dinoworld"):
    sent = send(client, text, game)
    assert sent.status_code == 201, sent.text
    return sent.json()["page"].rpartition("/")[2]


def listed(client):
    return [html.unescape(name) for name in re.findall("<h3><bdi>(.*)</bdi>", client.get(BOXES_PAGE).text)]


def chosen(page):
    return re.search(r'data-box="([\w-]+)"', page.text)[1]


@pytest.fixture
def client(house):
    return house.stranger().client


@pytest.fixture
def engine(house):
    return house.store().engine


def test_a_copy_is_listed_for_its_maker_with_a_name_that_is_free(client, house):
    for name in ("", " ", "my COPY", "house-1", "<b>Zoë</b>", "x" * 40, "x" * 40):
        copy(client, name=name)
    mine = ["My copy", "My copy 2", "my COPY 3", "house-1 2", "<b>Zoë</b>", "x" * 40, "x" * 37 + " 2"]
    assert listed(client) == [*reversed(mine), "house-3", "house-2", "house-1"]
    assert "<b>Zoë" not in client.get(BOXES_PAGE).text + client.get(NEW).text
    assert listed(house.stranger().client) == ["house-3", "house-2", "house-1"]
    refused = client.post(f"{BOXES_PAGE}/house-2/copy", data={"name": "y" * 41})
    assert (refused.status_code, "at most 40" in refused.text, "y" * 41 in refused.text) == (422, True, True)


def test_a_copy_goes_on_to_the_place_in_the_editor_that_was_asked_for(client):
    assert re.fullmatch(r"\w{24}\?at=maps.A&q=a%0D%0Ab", copy(client, then="?at=maps.A&q=a\r\nb"))


def test_only_its_maker_or_the_owner_changes_a_box_but_its_link_lets_anyone_copy_it(client, house, engine):
    ref, other = copy(client, "house-1", name="Mine"), house.stranger().client
    for path in (f"{ref}/rename", f"{ref}/delete", "house-1/rename", "house-1/delete"):
        assert other.post(f"{BOXES_PAGE}/{path}", data={"name": "Theirs"}).status_code == 403
    assert saved_boxes.one(engine, copy(other, ref)).base == "house-1"
    assert "Shared with you" in other.get(NEW, params={"box": ref}).text
    assert "Delete this box?" in client.get(f"{BOXES_PAGE}/{ref}/delete").text
    assert listed(client)[0] == "Mine"
    house.owner().client.post(f"{BOXES_PAGE}/{ref}/delete").raise_for_status()
    assert "Mine" not in listed(client)


def test_renaming_refuses_a_name_in_use(client):
    ref, _ = copy(client, name="One"), copy(client, name="Two")
    for name in ("two", "House-1", ""):
        refused = client.post(f"{BOXES_PAGE}/{ref}/rename", data={"name": name})
        assert (refused.status_code, "One keeps its name" in refused.text) == (422, True)
    client.post(f"{BOXES_PAGE}/{ref}/rename", data={"name": "ONE"}, follow_redirects=False)
    assert "<bdi>ONE</bdi>" in client.get("/games/dinoworld/rules", params={"box": ref}).text


def test_the_owners_boxes_are_offered_to_everybody(client, house, engine):
    ref = copy(house.owner().client, name="Club copy")
    assert listed(client)[0] == "Club copy"
    assert ref in client.get(NEW).text
    assert f"{ref}/delete" not in client.get(BOXES_PAGE).text
    saved_boxes.delete(engine, ref)


def test_keeping_only_one_browser_moves_the_owners_boxes_to_it(client, house, engine):
    kept, other = house.owner().client, house.owner().client
    refs = [copy(browser, name="Club copy") for browser in (kept, other)]
    copy(client, name="A guest's")
    assert "taken over 1 box " in kept.post("/owner", data={"disown": ""}).text
    assert listed(kept)[:2] == listed(house.stranger().client)[:2] == ["Club copy 2", "Club copy"]
    assert ("A guest's" in listed(kept), "A guest's" in listed(client)) == (False, True)
    assert other.post(f"{BOXES_PAGE}/{refs[1]}/delete").status_code == 403
    for ref in refs:
        saved_boxes.delete(engine, ref)


def test_a_ref_is_never_a_path_nor_another_games_box(client):
    path = WORLD.folder / "box" / "house-1.toml"
    for ref in (str(path), "house-1.toml", "\0", copy(client, "house-1", "outback")):
        assert client.get(NEW, params={"box": ref}).status_code == 404
        refused = client.post(NEW, data={"box": ref, "name-0": "Typed"})
        assert (refused.status_code, "no such box" in refused.text, "Typed" in refused.text) == (
            422,
            True,
            True,
        )


def test_a_save_from_an_earlier_revision_is_refused(client, engine):
    ref = copy(client)
    assert saved_boxes.save(engine, ref, 0, "first", None)
    assert not saved_boxes.save(engine, ref, 0, "second", "draft")
    saved = saved_boxes.one(engine, ref)
    assert (saved.document, saved.draft, saved.revision) == ("first", None, 1)


def test_the_number_of_boxes_is_bounded_and_so_is_the_rate(client, house, engine, monkeypatch):
    for _ in range(saved_boxes.MOST_BOXES):
        saved_boxes.add(engine, "outback", "Box", "house-1", "{}", "collector")
    with pytest.raises(TooMany, match="20 boxes"):
        saved_boxes.add(engine, "outback", "Box", "house-1", "{}", "collector")
    assert len(saved_boxes.offered_to(engine, "outback", "collector")) == saved_boxes.MOST_BOXES
    monkeypatch.setattr(boxes, "BOXES", replace(BOXES, local=1))
    copy(client)
    assert client.post(f"{BOXES_PAGE}/house-1/copy").status_code == send(client, ISLAND).status_code == 429


def test_a_box_whose_game_never_ends_makes_no_table_and_is_not_taken_in(client, monkeypatch):
    async def here(_, work, *args, **lane):
        return work(*args)

    for module in ("routes.boxes", "http.box_lookup"):
        monkeypatch.setattr(f"paddock.web.{module}.run_in_process", here)
    monkeypatch.setattr("paddock.lab.run.box_smoke_test.MOST_DECISIONS", 3)
    ref = copy(client)
    body = {"game": "dinoworld", "options": {"box": ref}, "seats": ["human"]}
    form, file = client.post(NEW, data={"box": ref}), send(client, ISLAND)
    for refused in (form, file, client.post("/api/tables", json=body)):
        assert (refused.status_code, "has not ended after 3" in refused.text) == (422, True)
    assert (chosen(form), file.json()["detail"][:10]) == (ref, "mine.toml:")
    assert "/tables/" not in client.get("/").text
    assert "Island" not in listed(client)


def test_a_backup_holds_the_boxes(client, house, engine, tmp_path, backend):
    if backend == "postgres":
        pytest.skip("PostgreSQL has pg_dump")
    ref = copy(client)
    back_up(house.db, tmp_path / "copy")
    restored = open_database(str(tmp_path / "copy"))
    assert saved_boxes.one(restored, ref) == saved_boxes.one(engine, ref)
    restored.dispose()


@pytest.mark.parametrize("game", WITH_EDITOR)
def test_a_download_uploads_as_the_same_box_beside_the_first(client, engine, game):
    oldest = shipped_boxes(title_named(game))[0]
    ref = copy(client, oldest, game, name='Zoë\'s "best"/..')
    file = client.get(f"/games/{game}/boxes/{ref}/download")
    names = f"filename={game}-zo-s-best.toml; filename*=UTF-8''{game}-zo%C3%AB-s-best.toml"
    assert file.headers["content-disposition"] == f"attachment; {names}"
    box, shipped = box_from_bytes(file.content, "file", title_named), find_box(title_named(game), oldest)
    assert (box.values, box.digest, box.extends) == (shipped.values, shipped.digest, None)
    again = saved_boxes.one(engine, upload(client, file.content, game))
    assert (again.name, again.document, again.base) == ('Zoë\'s "best"/.. 2', box.json, oldest)


@pytest.mark.parametrize(
    ("name", "kept"),
    [("", "mine"), ('name = "house-1"', "Copy of house-1"), (f'name = "\\u0007{"n" * 50}"', "n" * 40)],
)
def test_an_upload_gets_a_usable_name_and_the_base_that_it_extends(client, engine, name, kept):
    saved = saved_boxes.one(engine, upload(client, HEAD + name))
    assert (saved.name, saved.base) == (kept, "house-1")


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (
            HEAD + '[dinosaurs.protoceratops]\nfame = "x"',
            422,
            "mine.toml, line 5: dinosaurs.protoceratops.fame",
        ),
        (HEAD + "[maps", 422, "mine.toml.*not valid TOML"),
        ('[box]\ngame = "outback"', 422, "mine.toml, line 2: .*for 'outback'"),
        (b"\x89PNG\xff\0", 422, "mine.toml"),
        ("#" * (MOST_BYTES + 1), 413, "512 KB"),
    ],
    ids=["value", "syntax", "game", "binary", "size"],
)
def test_a_bad_upload_names_its_cause_and_keeps_nothing(client, text, status, cause):
    refused = send(client, text)
    assert refused.status_code == status
    assert re.search(cause, refused.json()["detail"])
    assert listed(client) == ["house-3", "house-2", "house-1"]


def test_the_form_follows_the_box_and_remembers_the_last_one_played(client, engine):
    ref = upload(client, ISLAND)
    assert (chosen(page := client.get(NEW)), 'value="C"' in page.text) == ("house-3", False)
    assert 'value="C"' in client.get(NEW, params={"box": ref}).text
    client.post(NEW, data={"box": ref, "map": "C"}).raise_for_status()
    assert chosen(client.get(NEW)) == ref
    assert "<bdi>Island</bdi>" in client.get("/").text
    assert "<bdi>Island</bdi></h1>" in client.post(NEW).text
    client.post(NEW, data={"box": "house-3"})
    assert chosen(client.get(NEW)) == "house-3"
    client.post(NEW, data={"box": ref})
    saved_boxes.delete(engine, ref)
    assert chosen(client.get(NEW)) == "house-3"


def test_a_box_with_a_faulty_draft_plays_its_last_sound_state_and_says_so(client, engine):
    ref = upload(client, ISLAND)
    pages = [f"{NEW}?box={ref}", BOXES_PAGE, f"{BOXES_PAGE}/{ref}/print", f"{BOXES_PAGE}/{ref}/compare"]
    assert [page for page in pages if "have a fault" in client.get(page).text] == []
    saved_boxes.save(engine, ref, 0, saved_boxes.one(engine, ref).document, "{}")
    assert [page for page in pages if "have a fault" in client.get(page).text] == pages
    assert "Pocketsaurus" in client.get(f"{client.post(NEW, data={'box': ref}).url}/rules").text


def test_a_table_and_all_that_follows_it_keep_the_box_that_it_began_with(house, engine):
    me = house.stranger()
    ref = upload(me.client, ISLAND)
    me = me.at(me.client.post(NEW, data={"box": ref, "map": "C"}))
    began = house.store().load(me.id)

    def check(page):
        table = page.raise_for_status().url.path
        assert "<bdi>Island</bdi></h1>" in page.text
        assert house.store().load(table.split("/")[2]).game.box.json == began.game.box.json
        rules = me.client.get(f"{table}/rules").text
        assert ("Pocketsaurus" in rules, "<bdi>Island</bdi>" in rules) == (True, True)

    assert saved_boxes.save(engine, ref, 0, find_box(WORLD).json, None)
    saved_boxes.rename(engine, ref, "Changed")
    check(me.get())
    assert "Pocketsaurus" not in me.client.get(f"{me.client.post(NEW).url}/rules").text
    me.client.post(f"{BOXES_PAGE}/{ref}/delete").raise_for_status()
    check(me.get())

    (me,) = house.seat(finished(began, 1), {began.host: me.key})
    check(me.post("/rematch"))
    dice = re.search(r"/same-dice/\w+/0", me.get("/same-dice").text)[0]
    challenge = me.client.get(dice).text
    assert "<bdi>Island</bdi>" in challenge
    assert "Pocketsaurus" in me.client.get(re.search(r'"(\S+/rules)"', challenge)[1]).text
    check(me.client.post(dice, data={"name": "Bea"}))


def test_the_json_route_takes_a_saved_boxs_id(client, house):
    (player,) = sit(client, ["human"], "dinoworld", box=upload(client, ISLAND), map="C")
    assert house.store().load(player.id).game.box.name == "Island"


def test_a_box_that_the_game_now_refuses_can_still_be_downloaded_and_a_damaged_one_deleted(client, house):
    ref = upload(client, ISLAND)
    client.post(NEW, data={"box": ref}).raise_for_status()

    def store(document):
        execute(house.db, "UPDATE saved_boxes SET document = :text WHERE id = :id", text=document, id=ref)

    store(json.dumps(find_box(WORLD).document() | {"retired": {"key": 1}}))
    assert "retired" in client.get(NEW, params={"box": ref}).text
    assert chosen(client.get(NEW)) == "house-3"
    assert tomllib.loads(client.get(f"{BOXES_PAGE}/{ref}/download").text)["retired"]["key"] == 1
    store("{")
    assert "is damaged" in client.get(BOXES_PAGE).text
    assert client.get("/").status_code == 200
    assert "Island" not in client.post(f"{BOXES_PAGE}/{ref}/delete").raise_for_status().text
