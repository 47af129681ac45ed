"""Box files as people save them, and what they are refused for though a stored box is not."""

import pytest

import paddock
from paddock import BadInput
from paddock.boxes.loading import (
    base_of,
    box_from_bytes,
    box_from_document,
    box_from_values,
    find_box,
    shipped_boxes,
)
from paddock.boxes.origins import Value
from paddock.boxes.writing import box_as_toml, changes_as_toml
from paddock.titles.registry import title_named, titles
from tests.helpers.editing import Owner

every_title = pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
OUTBACK = title_named("outback")
POINTS = ("species", "dingo", "points")


def read(lines="", game="outback", title=title_named, base="house-1"):
    text = f'[box]\ngame = "{game}"\nextends = "{base}"\n{lines}'
    return box_from_bytes(text.encode(), "mine.toml", title)


@every_title
def test_a_games_label_stands_for_its_name(title):
    base = find_box(title).name
    for label in (title.label, f" {title.label.upper()}"):
        assert read(game=label, base=base).game == read(game=label, title=title, base=base).game == title.name
        assert paddock.load(label).title is title
    for other in titles():
        if other is not title:
            with pytest.raises(BadInput, match="this box is for"):
                read(game=other.label, title=title)


@pytest.mark.parametrize(
    ("game", "table", "key", "written"),
    [
        ("outback", "species.dingo", "points", "[0, 3, 8, 15, 1,500]"),
        ("outback", "species.dingo", "points", "[0, 3, 8, 15, 24, 1,500]  # as printed"),
        ("dinoworld", "scoring", "breakouts", "[5, 1,500]"),
        ("dinogenics", "market", "discounts", "[0, 1,500]"),
    ],
)
def test_a_comma_for_thousands_is_not_read_as_two_numbers(game, table, key, written):
    with pytest.raises(BadInput, match=rf"line 5: {table}\.{key}: 1,500 would be read as two.*1500"):
        read(f"[{table}]\n{key} = {written}", game)


def test_numbers_without_spaces_and_commas_in_text_are_left_alone():
    box = read('[species.dingo]\npoints = [0,1,2,3,4,500]  # 1, 2 or 1,500\ntitle = "1, 2 or 1,500"')
    assert box.values[POINTS].value == [0, 1, 2, 3, 4, 500]


def test_points_for_more_tiles_than_a_trail_holds_are_refused_unless_they_are_meant():
    lines = "[species.dingo]\npoints = [0, 0, 3, 8, 15, 24, 35]"
    with pytest.raises(BadInput, match=r"line 5: species\.dingo\.points: has 7 entries.* more than 6 tiles"):
        read(lines)
    assert len(read(f'as_written = ["species.dingo.points"]\n{lines}').values[POINTS].value) == 7


def test_a_stored_box_with_such_points_opens_and_so_do_the_files_written_from_it():
    base = find_box(OUTBACK, "house-1")
    values = base.values | {POINTS: Value([0, 1, 2, 3, 4, 5, 6, 7], "owner")}
    stored = box_from_values(OUTBACK, "Mine", base.sources, values)
    assert box_from_document(OUTBACK, stored.document()).digest == stored.digest
    for text in (
        box_as_toml(title_named(stored.game), stored),
        changes_as_toml(title_named(stored.game), stored, base, []),
    ):
        assert box_from_bytes(text.encode(), "mine.toml", title_named).digest == stored.digest


def test_points_that_a_smaller_grid_has_left_over_are_no_slip():
    owner = Owner("outback")
    for size in (7, 5):
        owner.set("sides.large", "Grid", size)
    assert (len(owner["species.dingo.points"]), list(owner.now.checked.doubts())) == (7, [])


def test_a_block_copied_with_its_fences_is_read_and_keeps_its_lines():
    text = '\n```toml\n[box]\ngame = "outback"\nextends = "house-1"\n[wild]\ncopies = {}\n```\n'
    assert box_from_bytes(text.format(7).encode(), "mine.toml", title_named).parts.wild.copies == 7
    with pytest.raises(BadInput, match=r"line 7: wild\.copies: .*Leave out the quotes"):
        box_from_bytes(text.format('"7"').encode(), "mine.toml", title_named)


@every_title
def test_a_file_that_names_no_base_is_known_by_its_values(title):
    for name in shipped_boxes(title):
        box = find_box(title, name)
        ticked = {path: Value(value, "owner") for path, (value, _) in box.values.items()}
        assert base_of(title, box) == name
        assert base_of(title, box_from_values(title, "Mine", box.sources, ticked)) == name


@every_title
def test_a_box_that_is_all_the_owners_keeps_its_base_through_a_file(title):
    first, newest = shipped_boxes(title)[0], find_box(title)
    values = {path: Value(value, "owner") for path, (value, _) in newest.values.items()}
    text = box_as_toml(title, box_from_values(title, "Mine", newest.sources, values), first)
    again = box_from_bytes(text.encode(), "mine.toml", title_named)
    assert base_of(title, again, again.copy_of) == first
