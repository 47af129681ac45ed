"""Who may have a hint or a review, and what the others learn of it."""

from dataclasses import replace

import pytest

from paddock.tables.storage import trained_weights
from tests.helpers.games import every_game
from tests.web.positions import drafting, finished, middle, moved

pytestmark = pytest.mark.process


@every_game
def test_a_hint_goes_to_its_seat_alone_is_counted_once_and_can_be_played(house, game):
    table = middle(game)
    seat = table.to_act()[0]
    pages = [person.open() for person in house.seat(table)]
    me, rival = pages[seat], pages[seat - 1]
    me.send("hint", decision=me.decision)
    hints = me.next("hints")
    me.send("hint", decision=me.decision)
    assert me.next("hints") == hints

    assert rival.settle().person(seat)["hints"] == 1
    assert rival.chat == [(-1, f"{table.names[seat]} is using hints.")]
    assert not any('"reason"' in text for text in rival.received)
    me.move(*hints["hints"][0]["actions"])
    assert "no longer open" in me.refusal("hint", decision=hints["decision"][::-1])


def test_hints_and_reviews_go_by_the_weights_trained_on_the_box(house, monkeypatch):
    def advice():
        seat = middle("outback").to_act()[0]
        page = house.seat(moved(middle("outback"), seat, "draw"))[seat].open()
        page.send("hint", decision=page.decision)
        me = house.seat(finished("outback"))[0]
        return page.next("hints")["hints"], me.get("/review/findings").text.replace(me.id, "")

    hints, review = advice()
    odd = 'game = "outback"\n[sets.two.leads]\ngaps = 9.0\n"hot cells" = -9.0\n'
    monkeypatch.setattr(trained_weights, "for_table", lambda *_: odd)
    trained_hints, trained_review = advice()
    assert trained_hints != hints
    assert trained_review != review


def test_a_hint_is_refused_with_the_cause(house):
    table = middle("outback")
    seat = table.to_act()[0]
    people = house.seat(replace(table, has_hints=False))
    page = people[seat].open()
    assert page.refusal("hint", decision=page.decision) == "This table is played without hints."
    assert "no longer open" in people[seat - 1].open().refusal("hint", decision=page.decision)
    assert "no seat" in people[seat].open("/watch/live").refusal("hint", decision=page.decision)
    assert page.settle().person(seat)["hints"] == 0

    table, seat = drafting("outback", confirming=True)
    page = house.seat(table)[seat].open()
    assert "nothing for you to decide" in page.refusal("hint", decision=page.decision)


def test_a_rematch_keeps_hints_switched_off(house):
    me = house.seat(replace(finished("outback"), has_hints=False))[0]
    assert me.at(me.post("/rematch")).open().status["has_hints"] is False


@pytest.mark.parametrize("page", ["/review", "/review/findings"])
def test_only_a_seat_of_a_past_game_is_reviewed(house, page):
    assert house.seat(middle("outback"))[0].get(page).status_code == 409
    answer = house.seat(finished("outback"))[0].get(f"{page}?seat=3")
    assert (answer.status_code, "no seat &#39;3&#39; to review" in answer.text) == (422, True)


def test_a_game_always_gets_the_same_review_and_names_stay_text(house):
    table = finished("outback").with_seat(0, name="<u>Ann")
    first, second = (house.seat(table)[0] for _ in range(2))
    text = first.get("/review/findings").raise_for_status().text
    assert text.replace(first.id, second.id) == second.get("/review/findings").text
    assert ("<u>" in text, text.count("<li>")) == (False, 3)
