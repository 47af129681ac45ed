"""Short games, whose measures were worked out by hand."""

from paddock.lab.run.matches import measures_of
from paddock.titles.measures import Measured
from tests.outback.table import ONE_GAP, Table


def measured(table):
    assert table.state.is_over
    measures = measures_of(table.game)
    found = measures.measure(table.state, table.state.events, 0)
    assert set().union(*found.taken) <= set(measures.components)
    assert (set(found.figures), set(found.endings) - set(measures.endings)) == (set(measures.figures), set())
    return found


def test_a_game_with_claims_and_action_tiles():
    table = Table("KKKKK WWWWW EEEEE PPPPP DDD..", "..")
    table.play("claim diagonal a1")
    # Seat 1 has no token to lift, so it draws again.
    table.play("draw", "place d5", draws=["new-trail", "dingo"])
    table.play("draw", "lift diagonal a1", "claim row 1 left", draws=["new-trail"])
    table.play("claim column a top")
    table.play("draw", "place e5", draws=["stampede", "devil"])
    assert measured(table) == Measured(
        length=5,
        endings=["bag-left"],
        taken=[
            {"action.new-trail", "action.stampede", "species.kangaroo", "trail.row"},
            {"species.echidna", "trail.column"},
        ],
        # Five kangaroos, doubled, are 48, and column a is all different for 13.
        figures={
            "first-claim-diagonal": (1, 1),
            "all-different": (1, 2),
            "token-points": (61, 2),
            "tokens-placed": (2, 8),
        },
    )


def test_a_pass_is_a_turn_and_a_game_may_have_no_claim():
    table = Table(ONE_GAP, "..D", bag=[])
    table.state.tokens = [0, 0, 0]
    found = measured(table.play("pass", "pass", "play e5"))
    assert (found.length, found.endings, found.taken) == (3, ["bag-empty"], [set()] * 3)
    assert found.figures["first-claim-diagonal"] == found.figures["all-different"] == (0, 0)


def test_only_the_first_claim_of_the_game_counts():
    table = Table(ONE_GAP, "D.").play("claim row 2 left", "claim diagonal e1", "play e5")
    assert measured(table).figures["first-claim-diagonal"] == (0, 1)


def test_a_species_that_no_spot_shows_is_not_listed():
    small, large = (measures_of(Table("." * size**2, "." * n).game) for size, n in ((5, 4), (6, 5)))
    assert set(large.components) - set(small.components) == {"species.emu"}
