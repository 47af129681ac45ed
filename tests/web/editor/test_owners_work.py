"""In every game, what an owner enters is kept and credited, and nothing else is."""

import re

import pytest

from paddock.boxes import forms
from paddock.boxes.loading import box_from_bytes, box_from_values, find_box, shipped_boxes
from paddock.boxes.origins import Value
from paddock.render.board_renderer import BoardRenderer
from paddock.tables.storage import saved_boxes
from paddock.titles.board import Region
from paddock.titles.registry import title_named, titles
from tests.helpers.editing import opened
from tests.web.editor.test_editor import Editing

pytestmark = pytest.mark.process

every_game = pytest.mark.parametrize("game", [title.name for title in titles() if title.editor])
SHIPPED = [(title.name, name) for title in titles() for name in shipped_boxes(title)]
HOUSE_MARK = '<span class="origin house">'


def number_fields(game):
    """The first number of each entry that may be 1 higher: the entry, its control's name, path and value."""
    box = opened(game)
    for entry in box.entries.values():
        for placed in forms.walk(box.form(entry)):
            if isinstance(placed.control, forms.Number) and placed.path in entry.values:
                if not box.edited(entry, placed.name, "type", [str(placed.value + 1)]).faults:
                    yield entry, placed
                break


def type_in(editing, field, text, begins=False):
    entry, placed = field
    dotted = ".".join(entry.path)
    change = {"entry": dotted, "control": placed.name, "act": "type", "begins": begins, "given": [str(text)]}
    return editing.send("edit", f"open={dotted}", **change)


def played(editing):
    """The values that a table, a print or a download would get."""
    return box_from_bytes(
        editing.client.get(f"{editing.address}/download").content, "mine.toml", title_named
    ).values


def stored(house, game, box, base):
    return (
        f"/games/{game}/boxes/"
        + saved_boxes.add(house.store().engine, game, "A", base, box.json, box.digest).id
    )


def with_owners(game, is_entered, name=None):
    title = title_named(game)
    box = find_box(title, name)
    values = {at: Value(it.value, "owner") if is_entered(at) else it for at, it in box.values.items()}
    return box_from_values(title, "Mine", box.sources, values)


@every_game
def test_a_number_on_the_way_to_a_mistake_is_not_kept(client, game):
    mine, field = Editing(client, game=game), next(number_fields(game))
    path, half = field[1].path, field[1].value + 1
    type_in(mine, field, half, begins=True)
    assert played(mine)[path] == (half, "owner")
    assert "Saved as a draft" in type_in(mine, field, f"{half}00000")["regions"]["status"]
    assert played(mine) == opened(game).values


@every_game
def test_undoing_back_to_a_mistake_keeps_nothing_of_what_was_undone(client, game):
    mine, field = Editing(client, game=game), next(number_fields(game))
    type_in(mine, field, "many", begins=True)
    type_in(mine, field, field[1].value + 1, begins=True)
    mine.send("undo")
    assert played(mine) == opened(game).values


@every_game
def test_undo_in_a_form_leaves_other_components_alone_and_elsewhere_names_them(client, game):
    mine, fields = Editing(client, game=game), number_fields(game)
    field, (other, _) = next(fields), next(fields)
    undo = re.compile(r'data-do="undo" (disabled)?')
    assert undo.findall(type_in(mine, field, field[1].value + 1)["regions"]["entry"]) == [""]
    refused = mine.send("undo", "open=" + ".".join(other.path))
    assert undo.findall(refused["regions"]["entry"]) == ["disabled"]
    assert "Close this form" in refused["notice"]
    assert played(mine) != opened(game).values
    assert mine.send("undo")["news"] == f"Undo took back a change to {field[0].title}."
    assert played(mine) == opened(game).values


def changes_listed(client, address):
    return re.findall(r'data-tile="([^"]+)"', client.get(address, params={"show": "changed"}).text)


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_a_shipped_box_that_is_downloaded_and_uploaded_lists_no_change(client, game, name):
    client.get("/")
    file = client.get(f"/games/{game}/boxes/{name}/download").content
    address = client.post(f"/api/games/{game}/boxes", content=file).json()["page"]
    assert changes_listed(client, address) == []
    assert f"From {name} " in client.get(f"/games/{game}/boxes").text


@pytest.mark.parametrize(("game", "name"), SHIPPED)
def test_a_copy_that_was_stored_with_another_base_lists_no_change(client, house, game, name):
    title = title_named(game)
    for base in {shipped_boxes(title)[0], shipped_boxes(title)[-1]} - {name}:
        assert changes_listed(client, stored(house, game, find_box(title, name), base)) == []


@every_game
def test_nothing_is_marked_house_once_all_that_a_copy_shows_is_entered(client, house, game):
    title, box = title_named(game), with_owners(game, lambda path: path[-1] != "letter")
    tips = title.board(title.open(box, {})).tips()
    assert [name for name, tip in tips.items() if tip.origin == "house"] == []
    if title.printable:
        printed = client.get(stored(house, game, box, shipped_boxes(title)[-1]) + "/print").text
        assert (HOUSE_MARK in printed, "house values" in printed) == (False, False)


def test_outbacks_points_are_the_owners_wherever_they_show_once_they_alone_are_entered(client, house):
    title = title_named("outback")

    def marks(box):
        address = stored(house, "outback", box, "house-1")
        ref = address.rpartition("/")[2]
        summary = BoardRenderer(title.open(box, {})).draw(Region("summary.html", {"spent": []}))
        pages = {
            "<h2>Points": summary,
            "add up their points.": client.get("/games/outback/rules", params={"box": ref}).text,
            "<h1>Scoring card": client.get(f"{address}/print").text,
        }
        found = (str(page).partition(words)[2] for words, page in pages.items())
        return [re.search(r'class="origin (\w+)', after)[1] for after in found]

    entered = with_owners("outback", lambda path: path[-1] == "points")
    assert marks(entered) == ["owner", "owner", "owner"]
    assert title.board(title.open(entered, {})).tips()["kangaroo"].origin == "owner"
    # The emu is not on the small side.
    all_but_the_emu = with_owners("outback", lambda path: path[-1] == "points" and path[1] != "emu")
    assert marks(all_but_the_emu) == ["owner", "house", "owner"]
