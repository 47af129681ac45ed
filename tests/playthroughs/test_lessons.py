"""What each lesson says, beside what happens, so that words which have gone stale show in a diff."""

from paddock.engine.undo import CONFIRM
from tests.helpers.learning import course, every_lesson, told
from tests.playthroughs.texts import check_is_as_kept


def transcript(tables):
    heard, said = 0, []
    for table in tables:
        update = told(table)
        log, guide = update["log"]["add"], update["lesson"]
        yield from (f"    {line['text']}" for line in log[heard:])
        heard = len(log)
        yield from (page["say"] for page in guide["pages"] if page["say"] not in said)
        said = [page["say"] for page in guide["pages"]]
        if guide["move"]:
            yield f"  > {guide['move']['label']}"
        elif not guide["is_over"]:
            yield f"  > Confirm, at {table.drafted.draft(0).state.scores()}"


@every_lesson
def test_a_lesson_goes_as_it_did(game, name):
    check_is_as_kept(f"lesson-{game}-{name}", transcript(course(game, name)))


@every_lesson
def test_each_move_has_words_of_its_own_which_name_its_button(game, name):
    earlier, named = "", 0
    for table in course(game, name)[:-1]:
        update = told(table)
        move, words = update["lesson"]["move"], update["lesson"]["pages"][-1]["say"]
        actions = move["actions"] if move else [CONFIRM]
        for button in update["turn"]["buttons"]:
            if button["actions"] in (actions, [*actions, CONFIRM]):
                assert button["label"] in words
                named += 1
        assert words != earlier
        earlier = words
    assert named
