"""What a spreadsheet's cells do to a family's grid."""

import pytest

from paddock.boxes.families import NAME, Family
from paddock.boxes.loading import shipped_boxes
from paddock.boxes.pasting import pasted
from paddock.support.errors import BadInput
from paddock.titles.registry import title_named
from tests.helpers.editing import opened
from tests.helpers.games import WITH_EDITOR

SHEET = "Name\tPen size\tFame\nProtoceratops\t4\t5\nCompsognathus\t3\t1200\n"
CHANGES = {"protoceratops.size": 4, "protoceratops.fame": 5, "compsognathus.fame": 1200}


def family_of(box, table):
    return Family(box, next(k for k in box.editor.kinds if k.path == (table,)), list(box.entries.values()))


def paste(text, row=0, column="Pen size"):
    box = opened("dinoworld", "house-3")
    after, news = pasted(box, family_of(box, "dinosaurs"), row, column, text)
    return {".".join(p[1:]): v.value for p, v in after.values.items() if v.value != box.values[p].value}, news


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        "4\t5\n3\t1200",
        "Protoceratops\t4\t5\nCompsognathus\t3\t1200",
        "fame\tNAME\tsize\n1 200\tcompsognathus \t3\n\n5.0\tProtoceratops\t4\n",
        SHEET.replace("\n", "\r\n"),
        SHEET.replace("\t", ";"),
        SHEET.replace("\t", ","),
        f"\N{BOM}My dinosaurs\n\n{SHEET}Total\t7\t1205\n\t\t\n",
        f"```tsv\n{SHEET}```",
        SHEET.replace("Fame\n", "Fame\n\tsquares\tpoints\n"),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_kept(text):
    assert paste(text) == (CHANGES, "Pasted 4 numbers. Undo takes all of it back.")


def test_bare_numbers_start_at_the_chosen_cell_and_an_empty_one_changes_nothing():
    assert paste("7\n\n9\n", 0, "Fame")[0] == {"protoceratops.fame": 7, "stegosaurus.fame": 9}


def test_a_new_name_replaces_a_made_up_one_and_says_so():
    changes, news = paste("Dodo\t4\n", column=NAME)
    assert changes == {"protoceratops.title": "Dodo", "protoceratops.size": 4}
    assert "Protoceratops is now Dodo." in news


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4\t1,200\n", "Protoceratops, Fame: '1,200' is not a whole number"),
        ("1,200\n", "'1,200' is not a whole number"),
        ("99\t5\n", "Protoceratops, Pen size, '99'"),
        ("4\t5\t2\t8\n", "no column for '8'"),
        ("3\n" * 7, "7 rows"),
        ("Stegosaurus\t5\nProtoceratopz\t4\n", "Did you mean 'Protoceratops'"),
        ("Stegosaurus\t5\nStegosaurus\t4\n", "two rows"),
        ("Name\tFame\nProtoceratops\t4\nDodo\0\t4\n", "control character"),
        ("Name\tFame\nDodo\t4\n", "is called 'Dodo'"),
        ("Beast\tFame\nDodo\t4\n", "goes by 'Dodo'"),
        ("No.\tFame\n3\t4\n", "goes by '3'"),
        ("Name\tFame\n", "no numbers"),
        ("\t" * 200 + "\n" * 200, "10,000 cells"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=f"Nothing was pasted.*{cause}"):
        paste(text)


def paste_news(text):
    box = opened("dinogenics", "house-3")
    after = pasted(box, family_of(box, "news"), 0, NAME, text).box
    before = {path: value for path, (value, _) in box.values.items()}
    return {".".join(p[1:]): v.value for p, v in after.values.items() if v.value != before.get(p)}


@pytest.mark.parametrize(
    "text",
    [
        "No.\tName\tCopies\tEffect\nN2\tHeat Wave\t1\tLose 2 goats\n25\tBig Storm\t2\tSing\n",
        "Name\tCopies\tCard number\nBig Storm\t2\t#25\nHeat Wave\t1\tn-02\n",
        "Ref\tName\tCopies\nN2\tHeat Wave\t1\n25\tBig Storm\t2\n",
        "N2\tHeat Wave\t1\n25\tBig Storm\t2\n",
    ],
)
def test_a_row_goes_to_the_card_with_its_number(text):
    assert paste_news(text) == {"N2.title": "Heat Wave", "25.title": "Big Storm", "25.copies": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("No.\tName\nN99\tHeat Wave\n", "has the number 'N99'"),
        ("N99\t2\n", "has the number 'N99'"),
        ("N2\t2\nn2\t3\n", "two rows"),
        ("No.\tCopies\nN2\t2\n\t3\n", "doesn't say which"),
        ("Heat Wave\t1\nBig Storm\t1\n", "is called 'Heat Wave'"),
    ],
)
def test_a_row_for_no_sure_card_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        paste_news(text)


def test_a_list_is_checked_only_when_all_its_items_are_pasted():
    box = opened("outback")
    family, path = family_of(box, "species"), ("species", "kangaroo", "points")
    cells = list(map(str, box.values[path].value))
    assert pasted(box, family, 0, "1 tile", "\t".join(cells[:2])).box.values[path].origin == "house"
    assert pasted(box, family, 0, "1 tile", "\t".join(cells)).box.values[path].origin == "owner"


@pytest.mark.parametrize("game", WITH_EDITOR)
def test_every_grid_takes_its_own_numbers_back_and_then_has_no_house_value(game):
    box = opened(game, shipped_boxes(title_named(game))[-1])
    families = [Family(box, kind, list(box.entries.values())) for kind in box.editor.kinds if kind.noun]
    for family in (family for family in families if family.values):
        lines = [
            [row.entry.title, *(getattr(row.cells.get(label), "value", None) for label in family.columns)]
            for row in family.rows
        ]
        text = "\n".join("\t".join("" if cell is None else str(cell) for cell in line) for line in lines)
        after = pasted(box, family, 0, NAME, text).box
        assert after.tables == box.tables
        rows = Family(after, family.kind, list(after.entries.values())).rows
        assert "house" not in {row.origin_of(cell) for row in rows for cell in row.cells.values()}
