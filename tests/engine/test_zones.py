from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paddock.engine.chance import Scripted, seeded
from paddock.engine.zones import Layout, Zones, audience_of

FACES = "ABCD"
A, B, C, D = range(4)
LAYOUT = Layout()
DECK, SPARE = LAYOUT.deck("deck", FACES), LAYOUT.deck("spare", FACES)
ANN, BEN, CAT = HANDS = [LAYOUT.zone(f"hand {seat}", FACES, seat) for seat in range(3)]
ONLY_D = LAYOUT.zone("only D", FACES, 2, holds=[D])
VIEWERS = (0, 1, 2, None)


def dealt(ann="", ben="", pool="AABBCCDD"):
    zones = Zones.empty(LAYOUT)
    zones.fill(DECK, map(FACES.index, pool))
    for hand, faces in ((ANN, ann), (BEN, ben)):
        for face in faces:
            zones.draw(Scripted(face), DECK, hand)
    return zones


def known(zones, zone):
    """What seats 0, 1 and 2 and a spectator know to be there."""
    return ["".join(FACES[kind] for kind in zones.seen(zone, viewer)) for viewer in VIEWERS]


def redealt(zones, seat, seed):
    twin = zones.clone()
    twin.redeal(seat, seeded(seed))
    return twin


def test_a_drawn_card_is_known_to_its_owner_alone():
    zones = dealt(ann="BA")
    assert known(zones, ANN) == ["AB", "", "", ""]
    assert (zones.count(ANN), zones.size(DECK)) == (2, 6)


def test_a_draw_can_be_limited_to_some_kinds():
    assert {dealt().draw(seeded(seed), DECK, ANN, range(B, D)) for seed in range(30)} == {B, C}


def test_a_reveal_shows_its_audience_and_notes_only_those_who_learn():
    zones = dealt(ann="AB")
    zones.reveal(ANN, audience_of(0) | audience_of(1))
    assert (known(zones, ANN), zones.shown) == (["AB", "AB", "", ""], audience_of(1))
    zones.shown = 0
    zones.reveal(ANN, audience_of(1))
    assert zones.shown == 0


def test_a_peek_fixes_the_top_of_the_deck_for_whoever_draws():
    zones = dealt()
    assert zones.peek(Scripted("CA"), DECK, 2, seat=0) == [C, A]
    assert [zones.seen_in_order(DECK.top, seat) for seat in (0, 1)] == [[C, A], [None, None]]
    zones.shown = 0
    assert zones.draw(Scripted(()), DECK, BEN) == C
    assert (known(zones, BEN), zones.shown) == (["C", "C", "", ""], audience_of(1))


def test_drawing_a_card_that_one_has_peeked_at_shows_nothing_new():
    zones = dealt()
    zones.peek(Scripted("C"), DECK, 1, seat=0)
    zones.shown = 0
    assert (zones.draw(Scripted(()), DECK, ANN), zones.shown) == (C, 0)


def test_a_shallower_peek_sees_the_same_top_and_no_further():
    zones = dealt()
    zones.peek(Scripted("CA"), DECK, 2, seat=0)
    assert zones.peek(Scripted(()), DECK, 1, seat=1) == [C]
    assert zones.seen_in_order(DECK.top, 1) == [C, None]


def test_a_deck_runs_from_its_top_through_its_pool_to_its_bottom():
    zones = dealt(pool="AB")
    zones.add(DECK.bottom, C)
    zones.add(DECK.bottom, D)
    zones.peek(Scripted("B"), DECK, 1, seat=0)
    script = Scripted("A")
    assert [zones.draw(script, DECK, ANN) for _ in range(4)] == [B, A, C, D]
    assert not zones.can_draw(DECK)


def test_a_peek_past_the_pool_reaches_the_bottom_and_stops_there():
    zones = dealt(pool="A")
    zones.add(DECK.bottom, D, audience=0)
    assert zones.peek(Scripted("A"), DECK, 5, seat=0) == [A, D]
    assert zones.size(DECK) == 2


def test_a_card_given_face_down_is_known_to_giver_and_taker():
    zones = dealt(ann="AB")
    zones.give(ANN, B, BEN)
    assert (known(zones, BEN), known(zones, ANN)) == (["B", "B", "", ""], ["A", "", "", ""])
    assert zones.shown == audience_of(1)


def test_those_who_miss_which_card_was_given_lose_track_of_the_hand():
    zones = dealt(ann="AB")
    zones.reveal(ANN)
    zones.give(ANN, B, BEN)
    assert (known(zones, ANN), known(zones, BEN)) == (["A", "A", "", ""], ["B", "B", "", ""])


def test_a_known_last_card_stays_known_when_it_is_given():
    zones = dealt(ann="A")
    zones.reveal(ANN, audience_of(2))
    zones.give(ANN, A, BEN)
    assert known(zones, BEN) == ["A", "A", "A", ""]


@pytest.mark.parametrize("audiences", [(0, 2), (2, 0)])
def test_playing_one_of_two_copies_does_not_tell_that_there_was_a_second(audiences):
    zones = dealt()
    for audience in audiences:
        zones.add(ANN, A, audience)
    assert known(zones, ANN) == ["AA", "A", "", ""]
    zones.take(ANN, A)
    assert known(zones, ANN) == ["A", "", "", ""]


def test_taking_a_card_that_is_not_there_changes_nothing():
    zones = dealt(ann="A")
    with pytest.raises(LookupError, match="no B in hand 0"):
        zones.take(ANN, B)
    assert zones.save() == dealt(ann="A").save()


def test_a_redeal_keeps_what_the_seat_knows_and_deals_the_rest_evenly():
    zones = dealt(ann="A", ben="B", pool="ABCCD")
    twins = [redealt(zones, 0, seed) for seed in range(800)]
    assert {tuple(twin.kinds(ANN)) for twin in twins} == {(A,)}
    counts = Counter(twin.kinds(BEN)[0] for twin in twins)
    assert counts == pytest.approx({B: 200, C: 400, D: 200}, abs=50)


def test_a_redeal_keeps_no_trace_of_the_order_in_which_a_hand_was_drawn():
    assert redealt(dealt(ann="AB"), 0, seed=1).save() == redealt(dealt(ann="BA"), 0, seed=1).save()


def test_a_redeal_mixes_decks_with_the_same_backs_and_keeps_their_sizes():
    zones = dealt(pool="AAA")
    zones.fill(SPARE, [B])
    twins = [redealt(zones, 0, seed) for seed in range(30)]
    assert {tuple(twin.contents(SPARE)) for twin in twins} == {(A,), (B,)}
    assert {twin.size(DECK) for twin in twins} == {3}


def test_a_redeal_gives_a_choosy_zone_its_kind_before_others_can_take_it():
    zones = dealt(ben="AB", pool="ABD")
    zones.draw(Scripted("D"), DECK, ONLY_D)
    assert {tuple(redealt(zones, 0, seed).kinds(ONLY_D)) for seed in range(30)} == {(D,)}


def test_a_redeal_reaches_cards_that_never_come_from_a_deck():
    layout = Layout()
    hand, bid = layout.zone("hand", FACES, 1), layout.zone("bid", FACES, 1)
    worlds = []
    for chosen in (A, B):
        zones = Zones.empty(layout)
        zones.add(hand, A)
        zones.add(hand, B)
        zones.give(hand, chosen, bid)
        worlds.append(redealt(zones, 0, seed=1))
    assert worlds[0].save() == worlds[1].save()
    assert worlds[0].census(FACES) == {A: 1, B: 1}


SEATS = st.integers(0, 2)
DEEDS = st.lists(st.tuples(st.sampled_from(["draw", "peek", "reveal", "give", "return"]), SEATS, SEATS))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(DEEDS, st.sampled_from(VIEWERS))
def test_after_any_history_cards_are_kept_saves_are_exact_and_redeals_forget(deeds, viewer):
    zones, chance = dealt(ann="AB", ben="A"), seeded(0)
    for deed, seat, other in deeds:
        hand, held = HANDS[seat], zones.kinds(HANDS[seat])
        if deed == "draw" and zones.can_draw(DECK):
            zones.draw(chance, DECK, hand)
        elif deed == "peek":
            zones.peek(chance, DECK, other + 1, seat)
        elif deed == "reveal":
            zones.reveal(hand, audience_of(other))
        elif deed == "give" and held:
            zones.give(hand, held[0], DECK.bottom if other == seat else HANDS[other])
        elif deed == "return" and held:
            zones.take(hand, held[-1])
            zones.mix_in(SPARE, held[-1])
    loaded = Zones.empty(LAYOUT)
    loaded.restore(zones.save())
    twin = redealt(zones, viewer, 1)
    assert [known(loaded, zone) for zone in LAYOUT.zones] == [known(zones, zone) for zone in LAYOUT.zones]
    assert zones.census(FACES) == twin.census(FACES) == loaded.census(FACES) == dealt().census(FACES)
    assert [twin.seen(zone, viewer) for zone in LAYOUT.zones] == [zones.seen(z, viewer) for z in LAYOUT.zones]
    assert redealt(redealt(zones, viewer, 2), viewer, 1).save() == twin.save()
