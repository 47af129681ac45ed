"""Boxes and records as people type them, and where their faults are said to be."""

import json
import re
import tomllib

import pytest

from paddock import BadInput
from paddock.boxes.loading import box_from_bytes, box_from_values, find_box
from paddock.boxes.origins import BoxFault, Value
from paddock.boxes.writing import box_as_toml
from paddock.support.key_lines import line_of
from paddock.titles.records.reading import read_record
from paddock.titles.registry import title_named
from tests.helpers.games import GAMES
from tests.web.positions import middle, record_of


def read(text, game="outback"):
    return box_from_bytes(
        f'box = {{game = "{game}", extends = "house-1"}}\n{text}'.encode(), "a.toml", title_named
    )


@pytest.mark.parametrize(
    "game",
    [pytest.param(game, marks=pytest.mark.lengthy) if game == "dinogenics" else game for game in GAMES],
)
def test_a_whole_box_in_capitals_and_with_stray_spaces_is_the_same(game):
    box = find_box(title_named(game))
    prose = r"(?:title|name|blurb|difficulty|text|top|pass|failure|P\d+) = \"(?:[^\"\\]|\\.)*\"|bands = .*"
    parts = re.split(f"({prose})", box_as_toml(title_named(box.game), box))
    parts[::2] = [re.sub('"([^"\n]*)"', '" \\1\t"', part.upper()) for part in parts[::2]]
    shouted = box_from_bytes("".join(parts).encode(), "a.toml", title_named)
    different = {path[-1] for path in box.values if shouted.values[path] != box.values[path]}
    # Squares may be in either case.
    assert different <= {"lake", "entrance"}
    assert list(shouted.values) == list(
        box_from_bytes(box_as_toml(title_named(box.game), box).encode(), "a.toml", title_named).values
    )


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        ("outback", "[Species.Kangaroo]\nDoubles-From = 3", "species.kangaroo.doubles_from = 3"),
        ("outback", 'actions."New Trail".effect = "Move "', 'actions.new-trail.effect = "move"'),
        ("outback", 'species.Ému.title = " E\u0301mu "', 'species.emu.title = "Ému"'),
        ("outback", 'sides.small.without = ["E\u0301mu"]', 'sides.small.without = ["emu"]'),
        (
            "outback",
            'wild = {copies = 1, Origin.Copies = "Published: p1"}',
            'wild = {copies = 1, origin = "published:P1"}',
        ),
        (
            "dinoworld",
            "maps.a.rows = 12\nbuildings.hotel.public = False",
            "maps.A.rows = 12\nbuildings.hotel.public = false",
        ),
        (
            "dinogenics",
            'news.n1.copies = 2\nscenarios.h2.news = ["n1"]',
            'news.N1.copies = 2\nscenarios.H2.news = ["N1"]',
        ),
    ],
)
def test_a_file_of_differences_reads_as_the_clean_one(game, typed, clean):
    assert read(typed, game).values == read(clean, game).values


def test_the_header_is_forgiven_too_and_remembers_what_it_extends():
    box = box_from_bytes(
        b'[Box]\nGame = "Outback "\nExtends = "House-1"\nRemove = ["Actions. Hop"]', "a.toml", title_named
    )
    assert (box.extends, "hop" in box.parts.actions, "extends" in box.json) == ("house-1", False, False)


def test_tables_spelled_in_two_ways_keep_the_order_of_the_file():
    tile = '[{}]\ntitle = "A"\ncopies = 1\neffect = "move"\ntimes = 1\n'
    box = read("".join(map(tile.format, ("actions.a", "Actions.b", "actions.c"))))
    assert list(box.parts.actions)[-3:] == ["a", "b", "c"]


EFFECT = '[species.raptor]\neffect = [\n{when = "score", do = [\n{op = "gain", what = "vp", n = 1},\n%s,\n]}]'


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("outback", "[wild]\ncopies = 1\nCopies = 2", "line 3: wild.copies: is given twice, as 'copies' and"),
        ("outback", "[species.kangaro]\ncopies = 3", "line 2: species.kangaro: .*Did you mean 'kangaroo'"),
        ("outback", "[Speceis.emu]\ncopies = 3", "line 2: Speceis: unknown key. Did you mean 'species'"),
        ("outback", '[wild]\norgin = "house"', "line 3: wild.orgin: unknown key. Did you mean 'origin'"),
        ("outback", 'actions.hop.effect = "mvoe"', "line 2: actions.hop.effect: .*Did you mean 'move'"),
        ("outback", "species.title.copys = 1", "line 2: species.title.copys: .*Did you mean 'copies'"),
        ("outback", '"[key]" = 1', r"line 2: \[key\]: unknown key"),
        ("outback", '"a\\nb" = 1', r"line 2: 'a\\nb': unknown key"),
        ("outback", "wild.title = “Joker”", "line 2: is not valid TOML.*Use straight quotes"),
        ("outback", '[species.emu]\npoints = [\n1, # [\n"x",\n]', "line 5: species.emu.points.1: should be"),
        ("outback", 'sides.small.without = [\n"emu",\n"Yak"]', "line 4: .*there is no species 'yak'"),
        ("outback", "a." * 100_000 + "a = 1", "line 2: nests deeper than the limit of 16"),
        ("dinogenics", "scenarios.H2.verdicts.pas = 1", "line 2: .*Did you mean 'pass'"),
        ("dinogenics", EFFECT % '{op = "gain", what = "gaot", n = 1}', "line 6: .*Did you mean 'goat'"),
        ("dinogenics", EFFECT % '{op = "make", n = {count = "vp", tims = 2}}', "line 6: .*mean 'times'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_has_its_own_line_and_a_suggestion(game, text, message):
    with pytest.raises(BadInput, match=f"a.toml, {message}"):
        read(text, game)


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("a.text", 2),
        ("a.when", 5),
        ("a.b.0.c", 7),
        ("a.b.1.d.0.e.f", 10),
        ("a.b.1.d.0.g.1.0", 12),
        ("a.z", 1),
    ],
)
def test_lines_are_found_past_long_strings_and_in_lists_of_tables(path, line):
    text = (
        '[a]\ntext = """\nwhen = [\n"""\nwhen = 1979-05-27 07:32:00.5\n[[a.b]]\nc = 1.5\n[[a.b]]\n[[a.b.d]]\n'
    )
    text += "e . 'f' = {}\ng = [[],\n[1]]\n"
    assert tomllib.loads(text)["a"]["b"][1]["d"][0]["g"][1] == [1]
    assert line_of(text, tuple(path.split("."))) == line


def test_an_editors_values_give_every_fault_with_its_whole_path():
    title = title_named("outback")
    box = find_box(title)
    assert box_from_values(title, "Mine", box.sources, box.values).digest == box.digest
    wrong = {("species", "emu", "points"): Value([1, "2"], "owner"), ("wild", "copies"): Value(61, "owner")}
    with pytest.raises(BoxFault) as caught:
        box_from_values(title, "Mine", box.sources, box.values | wrong)
    paths = [fault.path for fault in (caught.value, *caught.value.others)]
    assert paths == [("species", "emu", "points", "1"), ("wild", "copies")]


@pytest.fixture(scope="module")
def record():
    return json.dumps(record_of(middle("outback")), indent=1)


@pytest.mark.lengthy
def test_a_record_whose_keys_have_capitals_is_the_same(record):
    retyped = re.sub(
        '"(format|names|steps|action|outcomes|copies|own_stacks)":', lambda key: key[0].title(), record
    )
    first, second = read_record(record), read_record(retyped.replace('"players"', '"Players"', 1))
    assert (second.state.to_json(), *second[1:]) == (first.state.to_json(), *first[1:])


@pytest.mark.lengthy
@pytest.mark.parametrize("key", ["format", "names", "outcomes", "audience", "copies", "own_stacks"])
def test_a_mistyped_key_of_a_record_has_its_line_and_a_suggestion(record, key):
    before, _, after = record.partition(f'"{key}": ')
    line = before.count("\n") + 1
    with pytest.raises(BadInput, match=rf"line {line}: \S*{key}x: unknown key. Did you mean '{key}'"):
        read_record(f'{before}"{key}x": {after}')
