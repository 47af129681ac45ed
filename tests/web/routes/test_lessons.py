import random
import re
from dataclasses import replace

import pytest

from paddock.engine.errors import IllegalAction
from paddock.render.board_renderer import renderer_of
from paddock.titles.board import Region
from paddock.titles.lessons import Lesson
from paddock.titles.records.record import make_record, replay
from paddock.titles.registry import title_named
from tests.helpers.learning import LESSONS, course, every_lesson, told
from tests.helpers.postgres import on_both
from tests.web.positions import moved

pytestmark = [on_both]


def test_each_game_has_a_first_lesson_and_new_arrivals_its_own():
    assert LESSONS == [
        ("outback", "first"),
        ("dinoworld", "first"),
        ("dinogenics", "first"),
        ("dinogenics", "new-arrivals"),
    ]


@every_lesson
def test_every_sentence_is_shown_in_its_order_and_is_short(game, name):
    lesson = title_named(game).lessons()[name]
    written = [words for beat in lesson.beats for words in (beat.say, beat.then) if words] + [lesson.closing]
    shown = [page["say"] for table in course(game, name) for page in told(table)["lesson"]["pages"]]
    assert [words for words in dict.fromkeys(shown) if words in written] == written
    assert "" not in shown
    assert max(map(len, shown)) <= 220


@every_lesson
def test_all_that_is_pointed_at_is_on_the_page(game, name):
    for table in course(game, name):
        update = told(table)
        html = renderer_of(table.game).draw(Region("layout.html", {})) + "".join(update["regions"].values())
        there = set(re.findall(r'data-(?:target|place|region)="([^"]+)"', html.unescape()))
        guide = update["lesson"]
        assert {target for page in guide["pages"] for target in page["show"]} <= there
        if move := guide["move"]:
            buttons = [button["label"] for button in update["turn"]["buttons"]]
            assert set(move["targets"]) <= there if move["targets"] else move["label"] in buttons


@every_lesson
def test_afterwards_the_luck_is_real_and_the_game_plays_to_an_end_that_replays(game, name):
    *scripted, table = course(game, name)
    assert {it.drafted.state.chance.save()["source"] for it in scripted} == {"scripted"}
    assert table.drafted.state.chance.save() == {"source": "system"}
    assert told(table)["lesson"]["is_over"]
    choose = random.Random(1).choice
    while not table.is_over:
        seat = choose(table.to_act())
        table = moved(table, seat, choose(table.question(seat).actions))
    assert table.lesson is None
    record = make_record(table.drafted.state, table.moves)
    *_, last = replay(table.game, record["steps"])
    assert last.scores() == table.drafted.state.scores()


@every_lesson
def test_no_other_move_is_taken_and_the_guide_can_be_left_anywhere(game, name):
    for table in course(game, name)[:-1]:
        wanted = table.scripted_actions(0)[:1]
        other = next((a for a in table.question(0).actions if a not in (*wanted, "confirm")), None)
        if other is None:
            continue
        with pytest.raises(IllegalAction, match="The guide has another move in mind"):
            moved(table, 0, other)
        left = table.without_lesson()
        assert left.view(0) == table.view(0)
        assert left.drafted.state.chance.save() == {"source": "system"}
        assert told(moved(left, 0, other))["lesson"] is None


@every_lesson
def test_undo_takes_the_guide_back_too(game, name):
    tables = course(game, name)
    drafts = [n for n, table in enumerate(tables) if table.drafted.strokes]
    assert drafts
    for n in drafts:
        assert told(tables[n].after_undo(0))["lesson"] == told(tables[n - 1])["lesson"]


def test_a_learner_who_has_stopped_confirming_is_guided_to_the_end():
    table = course("dinoworld", "first")[0].with_seat(0, confirms=False)
    while table.is_scripted:
        table = moved(table, 0, *told(table)["lesson"]["move"]["actions"])
    assert table.view(0) == course("dinoworld", "first")[-1].view(0)


def test_a_lesson_as_revision_0003_stores_it_can_still_be_read():
    beats = [{"seat": 1, "do": ["draw"]}, {"say": "A", "show": ["bag"], "do": ["draw"], "then": "B"}]
    about = {"title": "T", "blurb": "B", "box": "house-1", "options": {"players": 2}, "closing": "C"}
    lesson = Lesson.model_validate(about | {"seed": 1, "luck": {"bag": ["wild"]}, "beats": beats})
    assert lesson.place(0, 0).left == ["draw"]


def test_a_pens_squares_may_come_in_another_order():
    table = course("dinoworld", "first")[1]
    assert moved(table, 0, "pen h11", "pen h12", "pen g12").scripted_actions(0) == ["path f12 nesw"]


@pytest.mark.process
def test_a_lesson_begins_from_the_home_page_and_its_bot_keeps_to_the_script(house):
    ann = house.stranger()
    assert 'formaction="/games/outback/lessons/first"' in ann.client.get("/").text
    page = ann.at(ann.client.post("/games/outback/lessons/first")).open()
    assert not page.status["has_hints"]
    assert "another move in mind" in page.refusal("move", decision=page.decision, actions=["draw"])
    page.move("claim row 1 left").move("confirm").until(lambda: page.status["turn"])
    assert page.log[-1]["text"] == "Easy bot claimed column b, on the Platypus."
    assert page.do("leave-lesson").status["lesson"] is None
    assert page.status["has_hints"]
    assert ann.client.post("/games/outback/lessons/second").status_code == 404


@pytest.mark.process
def test_a_table_keeps_the_lesson_that_it_began_with(house):
    table = course("outback", "first")[3]
    table = replace(table, lesson=table.lesson.model_copy(update={"closing": "Of an earlier Paddock."}))
    table_id, keys = house.put(table)
    assert house.store().load(table_id).lesson == table.lesson
    [ann] = house.enter(table_id, keys)
    assert house.stranger(table_id).open().status["lesson"] is None
    assert "no seat" in house.stranger(table_id).open().refusal("leave-lesson")
    ann.open().do("leave-lesson")
    assert house.store().load(table_id).lesson is None
