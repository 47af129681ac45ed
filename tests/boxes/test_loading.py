import codecs
import json
from dataclasses import replace

import pytest
import tomlkit

import paddock
from paddock import BadInput
from paddock.boxes.loading import MOST_BYTES, MOST_VALUES, box_from_document, find_box, read_box
from paddock.titles.registry import title_named
from tests.toys.bazaar import title as toy_title

OUTBACK = title_named("outback")
HOUSE = find_box(OUTBACK, "house-1")
HEADER = '[box]\ngame = "outback"\nextends = "house-1"\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_box(path, title_named)

    return read


def test_each_value_has_the_origin_of_its_key_or_else_of_its_table():
    assert HOUSE.origin("species", "devil", "title") == "published:P2"
    assert HOUSE.origin("species", "devil", "points") == "house"
    assert HOUSE.origin("setup", "tokens", "2") == "rulebook"


def test_a_table_is_as_uncertain_as_its_least_certain_value():
    assert (HOUSE.origin("species", "devil"), HOUSE.origin("setup")) == ("house", "rulebook")


def test_a_box_holds_only_its_differences_which_are_the_owners(read):
    box = read(HEADER + "[wild]\ncopies = 3")
    changed = {path: value for path, value in box.values.items() if value != HOUSE.values[path]}
    assert changed == {("wild", "copies"): (3, "owner")}
    assert (box.name, box.parts.wild.copies, HOUSE.parts.wild.copies) == ("mine", 3, 5)


def test_a_box_may_remove_and_add_tables(read):
    added = '[actions.leap]\ntitle = "Leap"\ncopies = 1\neffect = "move"\ntimes = 2'
    box = read(HEADER + 'remove = ["actions.hop", "actions.swap"]\n' + added)
    assert list(box.parts.actions) == ["run-away", "stampede", "new-trail", "leap"]


def test_a_box_may_cite_a_source_of_its_own(read):
    box = read(HEADER + 'sources.S = "A review"\n[wild]\ncopies = 3\norigin = "published:S"')
    assert (box.origin("wild", "copies"), set(box.sources)) == ("published:S", {"S", *HOUSE.sources})


def test_a_document_is_the_whole_box_as_json_or_toml(read):
    box = read(HEADER + 'remove = ["actions.hop"]\n[wild]\ncopies = 3')
    for again in (box_from_document(OUTBACK, json.loads(box.json)), read(tomlkit.dumps(box.document()))):
        assert (again.name, again.values, again.sources) == (box.name, box.values, box.sources)
        assert again.digest == box.digest


def test_the_digest_ignores_names_origins_and_the_order_of_a_tables_keys(read):
    rewritten = read(HEADER + 'name = "Mine"\nremove = ["wild"]\n[wild]\ncopies = 5\ntitle = "Wild"')
    assert rewritten.digest == HOUSE.digest


def test_the_digest_follows_values_and_the_order_that_numbers_the_pieces(read):
    moved = '[actions.hop]\ntitle = "Hop"\ncopies = 4\neffect = "move"\ntimes = 1'
    boxes = [HOUSE, read(HEADER + "[wild]\ncopies = 4"), read(HEADER + 'remove = ["actions.hop"]\n' + moved)]
    assert len({box.digest for box in boxes}) == 3


def test_the_newest_shipped_box_is_the_default(tmp_path):
    toy = toy_title()
    (tmp_path / "box").mkdir()
    text = (toy.folder / "box" / "bazaar-1.toml").read_text(encoding="utf-8")
    for name in ("house-1", "house-10", "house-2"):
        (tmp_path / "box" / f"{name}.toml").write_text(text.replace("bazaar-1", name), encoding="utf-8")
    assert find_box(replace(toy, folder=tmp_path)).name == "house-10"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[wild]\ncopys = 3", "line 5: wild.copys: unknown key. Did you mean 'copies'?"),
        ("[species.emu]\n\ncopys = 3", "line 6: species.emu.copys: unknown key. Did you mean 'copies'?"),
        ('[wild]\ncopies = "3"', "line 5: wild.copies: should be a valid integer; found '3'."),
        ("[wild]\ncopies = true", "line 5: wild.copies: should be a valid integer; found True."),
        ("[wild]\ncopies = -1", "line 5: wild.copies: should be greater than or equal to 0; found -1."),
        ("[wild]\ntitle = 2020-01-01", "line 5: wild.title: should be a valid string"),
        ('[species.emu]\npoints = [1, "x"]', "line 5: species.emu.points.1: should be a valid integer"),
        ('[species.koala]\ntitle = "Koala"', "line 4: species.koala.letter: this key is missing"),
        ('[wild]\norigin = "hous"', "line 5: wild.origin: 'hous' is not an origin. Did you mean 'house'?"),
        ('[wild]\norigin = "published"', "line 5: wild.origin: only a published value has a source"),
        ('[wild]\ncopies = 1\norigin = "house:"', "line 6: wild.origin: only a published value has a source"),
        (
            '[wild]\ncopies = 1\norigin = "published:Z"',
            "line 6: wild.origin: [box.sources] has no source 'Z'",
        ),
        ('[wild]\ncopies = 1\norigin.copys = "owner"', "wild.origin.copys: there is no key 'copys' here."),
        ("[setup]\ntokens = 3", "line 5: setup.tokens: a table and a single value are mixed up"),
        ("[wild.copies]\nmany = 3", "line 5: wild.copies.many: a table and a single value are mixed up"),
        (
            'remove = ["actions.skip"]',
            "line 4: box.remove.0: the box that this extends has no 'actions.skip'.",
        ),
        ('remove = ["wild"]', "wild: this key is missing"),
        ("format = 2", "line 4: box.format: should be 1; found 2."),
        ("[wild\n", "line 4: is not valid TOML: Expected ']' at the end of a table declaration."),
    ],
)
def test_a_fault_names_the_file_the_line_the_key_and_the_cause(read, tmp_path, text, message):
    with pytest.raises(BadInput) as error:
        read(HEADER + text)
    assert str(error.value).startswith(str(tmp_path / "mine.toml"))
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", r"needs a \[box\] table"),
        ("box = 3", "line 1: box: should be a table"),
        ('[box]\ngame = "outbak"', "line 2: box.game: .*Did you mean 'outback'"),
        ('[box]\ngame = "outback"\nextends = "../house-1"', "line 3: box.extends: there is no box"),
        ("#" * (MOST_BYTES + 1), "larger than the limit of 512 KB"),
        (f"{HEADER}[wild]\ncopies = [{'1,' * MOST_VALUES}]", "more than the limit of 50000 values"),
        (f"{HEADER}[wild]\ncopies = {'[' * 20}{']' * 20}", "deeper than the limit"),
        (f"{HEADER}[wild]\ncopies = {'[' * 5000}{']' * 5000}", "deeper than the limit"),
        (f"{HEADER}[{'a.' * 100}a]", "deeper than the limit"),
        (f"{HEADER}[wild]\ncopies = {'9' * 5000}", "not valid TOML"),
        (f"{HEADER}[wild]\ncopies = 0x{'f' * 5000}", "wild.copies: should be less than or equal to 60"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_file_that_is_no_box_or_is_over_a_limit_is_refused(read, content, message):
    with pytest.raises(BadInput, match=rf"mine\.toml.*{message}"):
        read(content)


def test_another_games_box_is_refused():
    with pytest.raises(BadInput, match="this box is for 'bazaar', not 'outback'"):
        paddock.load("outback", box=toy_title().folder / "box" / "bazaar-1.toml")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(BadInput, match=r"none\.toml: can't be read"):
        read_box(tmp_path / "none.toml", title_named)
    with pytest.raises(BadInput, match="it is a folder"):
        read_box(tmp_path, title_named)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_a_box_reads_alike_however_an_editor_saved_it(read, mark, encoding, newline):
    def saved(text):
        return mark + (HEADER + text).replace("\n", newline).encode(encoding)

    assert read(saved('[species.emu]\ntitle = "Émeu"\n')).parts.species["emu"].title == "Émeu"
    with pytest.raises(BadInput, match="line 5"):
        read(saved("[wild]\ncopies = -1\n"))
