"""What each Training Token does."""

from tests.dinogenics.table import Park, Table


def used(token, *rivals, mainland=None, **more):
    return Table(Park(training=token, **more), *rivals, **mainland or {}).play(f"use {token}")


def test_goat_handler_buys_2_goats_for_1():
    seat = used("goat-handler", credits=2).play("yes")[0]
    assert (seat.goats, seat.credits) == (2, 1)


def test_greeter_brings_a_visitor_if_there_is_a_bed():
    assert used("greeter")[0].visitors == 1
    assert Table(Park(training="greeter", visitors=2)).refusal("use greeter")


def test_sales_rep_adds_2_to_the_first_credits_of_the_turn_only():
    table = used("sales-rep", hand="misdirection").play("worker uplink", "play misdirection", "visit ferry")
    assert table[0].credits == 2 + 2 + 4
    assert table.play("rest", "rest")[0].credits == 8 + 1


def test_negotiator_takes_1_off_every_price_of_the_turn():
    table = used("negotiator", credits=12, mainland={"market": "raptor"})
    table.play("worker city-center", "fences 3", "buy 1", "build basic-hotel from 1", "site e2", "done")
    assert table[0].credits == 12 - 2 - 4 - 3
    assert table.play("rest", "worker site-d")[0].credits == 3 - 1


def test_liaison_shares_a_rivals_space_for_a_credit_paid_to_them():
    table = used("liaison", Park(sent="farm"), credits=1, sent="ferry")
    assert table.legal("share") == {"farm"}
    assert (table.play("share farm")[0].goats, table[0].credits, table[1].credits) == (3, 0, 1)


def test_liaison_alone_shares_ones_own_space_and_pays_the_supply():
    seat = used("liaison", credits=1, sent="farm", mainland={"scenario": "18"}).play("share farm")[0]
    assert (seat.goats, seat.credits) == (3, 0)


def test_fence_crew_gives_2_fences_to_place_at_once():
    table = used("fence-crew")
    assert (table[0].reserve, table.step) == (2, "works")
