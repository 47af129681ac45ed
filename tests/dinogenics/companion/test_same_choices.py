"""Told what happened in a game on screen, the companion does all that DiNO did there."""

import pytest

from paddock.games.dinogenics.dino.model.saving import save_mind
from paddock.render.board_renderer import renderer_of
from tests.dinogenics.companion.digital_table import CONFIRMED, HOUSE, TITLE, DigitalTable, DinoCompanion

BOXES = {"house": HOUSE, "confirmed": CONFIRMED}


def island(park):
    dinos = [(dino.species.id, dino.space, dino.growth) for dino in park.dinos]
    return park.habitats.fences, [(tile.space, tile.damaged) for tile in park.tiles], dinos


@pytest.mark.parametrize(
    ("box", "seed", "mode", "people", "dinos", "level"),
    [
        ("house", 1, "core", 1, 2, 1),
        ("house", 2, "wild", 1, 3, 2),
        ("house", 8, "full", 1, 1, 5),
        ("house", 14, "full", 2, 3, 3),
        ("house", 19, "full", 1, 4, 5),
        ("confirmed", 16, "core", 1, 1, 4),
        ("confirmed", 17, "wild", 3, 2, 4),
        ("confirmed", 3, "full", 1, 4, 2),
        ("confirmed", 34, "full", 1, 3, 3),
    ],
)
def test_it_makes_the_same_choices_and_has_the_same_goods_and_score(box, seed, mode, people, dinos, level):
    table = DigitalTable(BOXES[box], seed, mode, people, dinos, level)
    real = table.play_beside().real
    assert table.heard == table.told
    assert len(table.told) == dinos
    for seat, events in table.told.items():
        assert sum(event["kind"] == "worker" for event in events) >= 20
        assert real.state.parks[seat].goods == table.state.parks[seat].goods
        assert island(real.state.parks[seat]) == island(table.state.parks[seat])
        assert save_mind(real.state, seat) == save_mind(table.state, seat)
        assert sum(real.points(seat).values()) == table.state.scores()[seat]


@pytest.mark.parametrize(("box", "seed", "dinos"), [("house", 13, 2), ("confirmed", 4, 1)])
def test_every_entry_of_a_game_has_a_control_on_the_page(box, seed, dinos):
    pad = DinoCompanion(TITLE, BOXES[box])
    for entry in DigitalTable(BOXES[box], seed, "full", 1, dinos, 5).entries(pad):
        page = pad.page()
        html = renderer_of(page.game).render(page.body.template, page.body.data)
        has_number = entry.startswith("start") or " end-" in entry
        control = entry.rpartition(" ")[0] if has_number else entry
        assert ">Adjust<" in html if entry.startswith("count") else f'data-enter="{control}"' in html
        pad.take(entry)
    assert pad.page().result
