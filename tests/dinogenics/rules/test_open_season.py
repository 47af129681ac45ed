"""Rules G16 to G22: how a season opens."""

import pytest

from tests.dinogenics.table import Park, Table

# Between them, five parks with at least 7 beds each.
HOTELS = [
    "d2:large-hotel d3:basic-hotel",
    "d2:large-hotel d3:basic-hotel",
    "d2:medium-hotel d3:basic-hotel",
    "d2:medium-hotel d3:basic-hotel",
    "d2:medium-hotel d3:basic-hotel",
]


def visitors(table):
    return [table[seat].visitors for seat in table.view()["order"]]


def test_g16_a_season_opens_with_order_visitors_income_open_effects_news_and_stock():
    table = Table(Park("d2:press-office", scandals=1), upcoming="4").next_season("yes")
    steps = [event.get("why", event["kind"]) for event in table.heard()]
    assert list(dict.fromkeys(steps)) == [
        *("season", "order", "arrivals", "visitors", "facilities.press-office"),
        *("news", "news.4", "stock", "market", "for-hire"),
    ]
    assert table.step == "turn"


def test_g16_season_1_starts_at_the_stocking():
    table = Table(season=0, upcoming="4").next_season()
    assert [event["kind"] for event in table.heard()] == ["season", *["stock"] * 3, "market", "for-hire"]
    assert table.view()["news"]["upcoming"] == "4"


def test_g16_each_visitor_brings_a_credit():
    table = Table(Park(HOTELS[0], credits=1), Park(), season=1).next_season()
    assert (visitors(table), table[0].credits, table[1].credits) == ([4, 2], 5, 2)


def test_g16_the_upcoming_news_is_active_until_the_end_of_upkeep():
    table = Table(upcoming="17").next_season(draws="9")
    assert table.view()["news"] == {"active": "17", "upcoming": "9", "next": []}
    assert table.play("worker farm")[0].goats == 5
    assert table.upkeep().view()["news"]["active"] is None


def test_g16_each_stack_but_the_first_gets_a_tile_and_the_market_a_card():
    table = Table(stacks=["museum"], market="raptor").next_season(
        draws="biodome gift-shop restaurant stegosaurus"
    )
    assert table.view()["stacks"] == [
        ["basic-hotel"] * 8,
        ["museum", "biodome"],
        ["gift-shop"],
        ["restaurant"],
    ]
    assert table.market == "stegosaurus raptor . . ."


def test_g16_turns_go_round_until_no_worker_is_left():
    table = Table(Park(workers=1), Park(workers=3), Park(workers=2)).play(*["rest"] * 6)
    assert [event["seat"] for event in table.heard("rest")] == [0, 1, 2, 1, 2, 1]
    assert table.view()["season"] == 3


@pytest.mark.parametrize(
    ("ahead", "behind"),
    [
        (Park("a1:A+triceratops"), Park("d2:museum", credits=9)),
        (Park("d2:museum"), Park(credits=9)),
        (Park("d2:museum"), Park("d2:museum! d3:gift-shop!", credits=9)),
        (Park(credits=2), Park(credits=1)),
    ],
    ids=["reputation", "facilities", "undamaged facilities", "credits"],
)
def test_g17_turn_order_goes_by_reputation_then_facilities_then_credits(ahead, behind):
    table = Table(behind, ahead).next_season()
    assert (table.view()["order"], table.turn) == ([1, 0], 1)


def test_g17_a_full_tie_keeps_the_old_order():
    table = Table(players=3)
    table.state.order = (2, 0, 1)
    assert table.next_season().view()["order"] == [2, 0, 1]


@pytest.mark.parametrize(
    ("season", "few", "many"),
    [
        (2, [2 + 2, 2, 1], [3 + 2, 2, 2, 1, 1]),
        (3, [3 + 2, 2 + 1, 2], [3 + 2, 3 + 1, 2, 2, 1]),
        (4, [3 + 2, 3 + 1, 2], [3 + 2, 3 + 1, 3, 2, 2]),
        (5, [3 + 2, 3 + 1, 3 + 1], [4 + 2, 3 + 1, 3 + 1, 3, 2]),
        (6, [4 + 2, 3 + 1, 3 + 1], [4 + 2, 4 + 1, 3 + 1, 3, 3]),
        (7, [4 + 2, 4 + 1, 3 + 1], [5 + 2, 4 + 1, 4 + 1, 3 + 1, 3]),
    ],
)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_g18_visitors_and_their_bonus_go_by_season_and_position(players, season, few, many):
    table = Table(*map(Park, HOTELS[:players]), season=season - 1).next_season()
    assert visitors(table) == (few if players < 4 else many)[:players]


def test_g19_bonus_visitors_who_do_not_fit_pass_down_the_order_once():
    table = Table(Park(promotions=1), Park(HOTELS[0]), Park(HOTELS[1]), season=2).next_season()
    assert visitors(table) == [2, 2 + 1, 2 + 1]


def test_g20_the_visitor_center_has_two_beds_and_those_who_do_not_fit_cost_nothing():
    table = Table(season=6).next_season()
    assert (table[0].beds, table[0].visitors, table[0].scandals, table[0].vp) == (2, 2, 0, 0)
    assert table.play("worker time-share")[0].visitors == 2


def test_g20_visitors_leave_when_their_beds_are_lost():
    table = Table(Park("a1:triceratops d2:basic-hotel", visitors=4)).upkeep("done", dice="slash")
    assert [event["n"] for event in table.heard("lose") if event["what"] == "visitor"] == [2]
    assert (table[0].vp, table[0].scandals) == (3, 0)


@pytest.mark.parametrize("actions", [["worker time-share"], ["worker uplink", "play ad-campaign"]])
def test_g21_nobody_gains_a_visitor_in_season_1(actions):
    seasons = [Table(Park(hand="ad-campaign"), season=season).play(*actions) for season in (1, 2)]
    assert [table[0].visitors > 0 for table in seasons] == [False, True]


def test_g22_reputation_is_settled_dinosaurs_modifiers_and_promotion_tokens():
    park = Park("a1:A+raptor c4:pterodactyl d2:news-studio", specialists="publicist", promotions=1)
    assert Table(park)[0].reputation == 2 + 2 + 2 + 1


def test_g22_reputation_is_always_current():
    table = Table(Park("a1:A+raptor", gaps="a1-w", reserve=1))
    assert table[0].reputation == 0
    assert table.play("works", "fence a1-w")[0].reputation == 2


def test_g22_reputation_has_no_cap():
    domes = " ".join(f"a{row}:biodome+pterodactyl*2" for row in range(1, 5))
    assert Table(Park(domes))[0].reputation == 32
