"""What the lab counts."""

import pytest

import paddock
from paddock.bots.playing import play_out
from tests.dinogenics.rules.test_scenarios import FIVE_TOKENS, SHOPS, rest_to_the_end
from tests.dinogenics.table import Park, Table, load


def measures(game):
    return game.title.measures(game)


def measured(table):
    return measures(table.game).measure(table.state, table.state.events, 0)


def test_a_game_that_was_counted_by_hand():
    table = Table.new(scenario="H1").play("enclose a1", "worker iom", "create triceratops", "place a1")
    table.play("worker ferry", "worker uplink", "play private-investor", "rest", "worker news-20", "no")
    found = measured(rest_to_the_end(table))
    assert (found.length, found.endings) == (4 + 4 + 4 + 5, ["objective"])
    assert found.taken == [{"species.triceratops", "manipulations.private-investor"}]
    assert {key: figure for key, figure in found.figures.items() if figure[0]} == {
        **dict.fromkeys(["dinosaurs", "reputation", "created.triceratops"], (1, 1)),
        **dict.fromkeys(["turns.iom", "turns.ferry", "turns.uplink", "cards-and-tiles"], (1, 17)),
        "beds": (2, 1),
        "rests": (13, 17),
    }


@pytest.mark.parametrize(
    ("vp", "training", "ending", "passed", "met"),
    [
        (193, FIVE_TOKENS, "top", 1, 1),
        (113, FIVE_TOKENS, "pass", 1, 1),
        (112, FIVE_TOKENS, "score", 0, 1),
        (193, "", "objective", 0, 0),
    ],
)
def test_a_scenario_ends_in_a_band_or_by_what_was_missed(vp, training, ending, passed, met):
    found = measured(Table(Park(" ".join(SHOPS), vp=vp, training=training), scenario="18").end())
    assert (found.endings, found.figures["passed"], found.figures["objective"]) == (
        [ending],
        (passed, 1),
        (met, 1),
    )


@pytest.mark.parametrize(("credits", "ending"), [(0, "lead"), (3, "tie"), (6, "final-scoring")])
def test_a_contest_ends_by_what_decided_it(credits, ending):
    assert measured(Table(Park(vp=11), Park(vp=10, credits=credits)).end()).endings == [ending]


def test_only_what_is_in_play_is_listed():
    core, full = (measures(load(mode=mode)).components for mode in ("core", "full"))
    assert {"species.mutant", "facilities.museum", "manipulations.black-market"} <= core.keys()
    assert {"species.megalodon", "specialists.pilot", "tokens.greeter"} <= full.keys() - core.keys()
    assert not {"species.polymorphic", "species.dimetrodon"} & full.keys()


@pytest.mark.lengthy
def test_all_that_is_counted_is_listed_and_dino_is_left_out_of_the_figures():
    game = load(players=3, mode="full", dino=1, elites=True)
    listed, tables = measures(game), set()
    for seed in range(10):
        state = game.new(seed)
        state.events = []
        play_out(state, {seat: paddock.bot("random", seed) for seat in range(2)})
        found = listed.measure(state, state.events, 0)
        assert found.figures.keys() == listed.figures.keys()
        assert set().union(*found.taken) <= listed.components.keys()
        assert (found.length, found.figures["rests"][1]) == (3 * 32, 2 * 32)
        tables |= {key.split(".")[0] for keys in found.taken for key in keys}
    assert tables == {"species", "facilities", "specialists", "tokens", "manipulations"}
