"""Checks of play as a table has it: with drafts, undo, confirm and a record."""

import json

from paddock.boxes.loading import box_from_document
from paddock.conformance.play import Play, require, require_same
from paddock.conformance.state_diff import saved, shown
from paddock.engine.chance import seeded
from paddock.engine.undo import CONFIRM, DraftedGame, Move
from paddock.titles.records.record import make_record, replay


def same_game(play: Play) -> None:
    for confirms in (True, False):
        drafted, moves = _play_at_table(play, confirms)
        require(not drafted.strokes, "a draft is left at the end")
        # In a simultaneous phase moves become final in another order than they were made, so each seat's
        # own order is all that must hold.
        for seat in range(play.game.players):
            final = [move["action"] for move in moves if move["seat"] == seat]
            taken = [play.game.actions[action] for who, action in play.taken if who == seat]
            require_same(final, taken, f"seat {seat}'s final moves are not those that it made")
        require_same(saved(drafted.state), saved(play.last), "the game came to another end at a table")


def undo(play: Play) -> None:
    play.start()
    drafted, _ = DraftedGame.begin(play.game, seeded(play.seed))
    for seat, action, probed in play.steps():
        name = play.game.actions[action]
        if probed:
            for other in dict.fromkeys([name, *play.few(_actions(drafted, seat))]):
                _check_step(play, drafted, seat, other)
        drafted, _ = _take(drafted, seat, name, confirms=True)


def _check_step(play: Play, drafted: DraftedGame, seat: int, name: str) -> None:
    after, final = drafted.play(seat, [name])
    if final:
        require(seat not in after.strokes, f"{name!r} is final, but left a draft to undo")
        return
    draft = drafted.draft(seat).state
    require(not after.draft(seat).moves[-1]["outcomes"], f"{name!r} used chance, but can be undone")
    # A step that can be undone must go the same way whatever the secrets and the luck.
    for _ in range(play.budget.breadth):
        elsewhere, _ = DraftedGame(draft.sample(seat, play.random.getrandbits(32))).play(seat, [name])
        problem = f"{name!r} shows something, but can be undone"
        require_same(shown(elsewhere, seat), shown(after, seat), problem)
    for viewer in play.viewers(seat)[1:]:
        require_same(shown(after, viewer), shown(drafted, viewer), f"seat {viewer} sees the draft {name!r}")
    undone = after.undo(seat)
    require_same(undone.strokes, drafted.strokes, f"undoing {name!r} changed another draft")
    require_same(saved(undone.draft(seat).state), saved(draft), f"undoing {name!r} left a trace")
    require_same(shown(undone, seat), shown(drafted, seat), f"undoing {name!r} left a trace")


def record(play: Play) -> None:
    drafted, moves = _play_at_table(play, confirms=True)
    stored = json.loads(json.dumps(make_record(drafted.state, moves)))
    title = play.game.title
    game = title.open(box_from_document(title, stored["box"]), stored["options"])
    *_, last = replay(game, stored["steps"])
    require_same(saved(last) | {"chance": None}, stored["snapshot"] | {"chance": None}, "the replay differs")
    resumed = game.from_json(json.dumps(stored["snapshot"]))
    require_same(saved(resumed), stored["snapshot"], "the record's snapshot resumes differently")


def _play_at_table(play: Play, confirms: bool) -> tuple[DraftedGame, list[Move]]:
    play.start()
    drafted, set_up = DraftedGame.begin(play.game, seeded(play.seed))
    moves = [set_up]
    for seat, action, _ in play.steps():
        drafted, final = _take(drafted, seat, play.game.actions[action], confirms)
        moves += final
        if final:
            for acting in drafted.state.to_act():
                require(not drafted.state.is_paused(acting), f"seat {acting} is stuck at the end of a turn")
    return drafted, moves


def _take(drafted: DraftedGame, seat: int, name: str, confirms: bool) -> tuple[DraftedGame, list[Move]]:
    drafted, final = drafted.play(seat, [name], confirms)
    if not final and drafted.draft(seat).state.is_paused(seat):
        require(confirms, "the table waits for a confirmation that was switched off")
        require_same(_actions(drafted, seat), [CONFIRM], "the end of a turn offers more than to confirm")
        return drafted.play(seat, [CONFIRM])
    return drafted, final


def _actions(drafted: DraftedGame, seat: int) -> list[str]:
    question = drafted.question(seat)
    return question.actions if question else []
