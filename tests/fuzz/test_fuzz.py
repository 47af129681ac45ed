"""Whatever is done to a file, it is read or refused with a cause. Then come the faults found so."""

import json
from pathlib import Path

import pytest

from paddock import bot
from paddock.bots.playing import play_out
from paddock.boxes.loading import box_from_bytes, find_box
from paddock.boxes.writing import box_as_toml
from paddock.tables.history.replay import History, table_from
from paddock.titles.registry import title_named, titles
from tests.fuzz.mutations import mangled, mutated_box, outcome, plays
from tests.web.positions import finished, record_of

pytestmark = pytest.mark.lengthy
POSITIONS = {
    "outback": "KKW*K\nPEDTW\nTWTEP\nDWEPD\n*WPDT\nZoë: row 1 left, diagonal a1\nBen: column a top on emu\n",
    "dinoworld": (Path(__file__).parents[1] / "dinoworld/sheets/full-park.txt").read_text(encoding="utf-8"),
}


def some_are_read_and_some_refused(read, text, seeds):
    return {outcome(read, mangled(text, seed)) is None for seed in range(seeds)} == {True, False}


@pytest.mark.parametrize("game", POSITIONS)
def test_a_mangled_position(game):
    title = title_named(game)
    assert some_are_read_and_some_refused(
        lambda text: title.score(find_box(title), text), POSITIONS[game], 150
    )


def test_a_mangled_box():
    text = box_as_toml(title_named("outback"), find_box(title_named("outback")))
    assert some_are_read_and_some_refused(
        lambda text: box_from_bytes(text.encode(), "a.toml", title_named), text, 150
    )


def test_a_mangled_record():
    text = json.dumps(record_of(finished("outback")), indent=1)
    assert some_are_read_and_some_refused(lambda text: History.of(table_from(text, "a", None)), text, 60)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_a_mutated_box_is_played_and_drawn(title):
    box = mutated_box(title, seed=1)
    assert box.digest != find_box(title).digest
    assert plays(title, box, seed=1, most_moves=60)


def dinogenics(visit, more="", **options):
    """A game in which a visit to any of three locations does this."""
    text = 'box = {game = "dinogenics", extends = "house-1"}\n'
    text += "".join(f"locations.{name}.do = [{visit}]\n" for name in ("farm", "site-a", "time-share"))
    title = title_named("dinogenics")
    return title.open(
        box_from_bytes((text + more).encode(), "a.toml", title_named), {"players": 2, **options}
    )


def played(game):
    state = game.new(0)
    play_out(state, dict.fromkeys(range(game.sitters), bot("random", 0)))
    return state


def test_goods_that_multiply_stay_within_what_a_page_can_be_sent():
    game = dinogenics('{op = "gain", what = "credit", n = {count = "credit", times = 99}},' * 8)
    assert 999 < max(played(game).scores()) < 10**6


@pytest.mark.parametrize("automata", [0, 1])
def test_dinosaurs_stop_multiplying_when_the_park_is_full(automata):
    spawn = '{op = "spawn", what = "raptor"},'
    raptor = f'goats = 0, size = 0, home = "open", effect = [{{when = "feed", do = [{spawn * 20}]}}]'
    parks = played(dinogenics(spawn, f"species.raptor = {{{raptor}}}", dino=automata)).parks
    assert 50 <= max(len(park.dinos) for park in parks) < 50 + 10
