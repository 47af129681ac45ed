"""The policies of the balance benchmark do what their names say."""

import pytest

import paddock
from benchmarks import dinoworld_policies as policies
from paddock.lab.run.matches import Match, play, play_out
from paddock.titles.game_spec import spec_of
from tests.dinoworld.table import LEVEL_1, LEVEL_2, Park, Table


def choice(table, bot):
    return table.state.name(0, bot.choose(table.state, 0))


@pytest.mark.parametrize(("rival", "least"), [(policies.Random, 6), (policies.Careless, 5)])
@pytest.mark.lengthy
def test_the_bot_beats_weaker_players_from_either_seat(rival, least):
    match = Match(spec_of(paddock.load("dinoworld", players=2)), ("normal", rival.named()), 1)
    games = [play(match, number, measuring=False) for number in range(6)]
    assert sum(game.winners == game.seats[:1] for game in games) >= least


@pytest.mark.parametrize("ability", policies.ABILITIES)
@pytest.mark.lengthy
def test_each_ability_can_be_denied(ability):
    def is_used(bot, seed):
        state = paddock.load("dinoworld", players=1).new(seed)
        play_out(state, {0: paddock.bot(bot, seed)})
        sheet = state.sheets[0]
        if ability == "fill-line":
            return bool(sheet.lines)
        # Only an escape can cross a building that is not used.
        items = zip(sheet.items, sheet.crosses, strict=True)
        return any(item.kind.ability == ability and crosses > sheet.breakouts for item, crosses in items)

    seed = next(seed for seed in range(50) if is_used("normal", seed))
    assert not is_used(policies.DENIED[ability, False].named(), seed)


@pytest.mark.parametrize(("is_ahead", "takes"), [(True, "take 4"), (False, "take 2 2")])
def test_the_game_is_ended_only_from_the_lead(is_ahead, takes):
    table = Table(*(Park(f"G1 G1 {exits}", "d12", numbers={"Q": 2, "S": 4}) for exits in ("sw", "ns")))
    state, ground = table.state, table.game.ground
    for sheet in state.sheets:
        # Gaps of four squares are too small for a Stegosaurus.
        sheet.empty = ground.named(f"{column}{row}" for column in "abcdijkl" for row in (1, 3, 5, 7, 9))
    state.sheets = state.sheets if is_ahead else state.sheets[::-1]
    state.shown, state.level = tuple(sheet.copy() for sheet in state.sheets), 2
    assert choice(table.roll(2, 2), policies.EndsWhenAhead(1)) == takes


def test_a_favourite_is_taken_as_often_as_the_dice_allow():
    table = Table(Park(numbers={**LEVEL_1, **LEVEL_2}), level=2).roll(4, 4)
    assert choice(table, policies.ALWAYS["gift-shop"](1)) == "take 4 4"
    assert choice(table, policies.ALWAYS["velociraptor"](1)) == "take 8"


def test_a_die_is_shifted_for_a_favourite_only_if_that_gives_a_copy_more():
    park = Park("V1 V1 . / V1 . . / ne ew sw", "d10", numbers={**LEVEL_1, **LEVEL_2})
    assert choice(Table(park, level=2).roll(4, 5), policies.ALWAYS["gift-shop"](1)) == "shift 5 down"
    assert choice(Table(park, level=2).roll(4, 6), policies.ALWAYS["gift-shop"](1)) == "take 4 6"


def test_a_favourite_gets_the_first_new_number():
    table = Table().roll(3)
    for item in ("protoceratops", "gift-shop"):
        assert choice(table, policies.ALWAYS[item](1)) == f"assign {item}"
