"""One seeded game of each title, as text, so that a change of rules shows as a diff."""

import json
from textwrap import fill

import pytest

from paddock.boxes.loading import find_box, shipped_boxes
from paddock.engine.chance import Stream, seeded
from paddock.engine.undo import DraftedGame
from paddock.engine.zones import EVERYONE
from paddock.titles.registry import title_named
from tests.helpers.games import BUILT_IN
from tests.playthroughs.texts import check_is_as_kept

SEED = 1


def playthrough(title):
    game = title.open(find_box(title, shipped_boxes(title)[0]), {})
    yield f"{title.label}, rules {title.rules}, box {game.box.name}, {json.dumps(game.options)}, seed {SEED}"
    drafted, set_up = DraftedGame.begin(game, seeded(SEED))
    yield from results(set_up)
    yield from position(drafted.state)
    # The engine's own source, because Python promises only that random() stays the same.
    picker, choices = seeded(SEED, "playthrough"), Stream("choices", ())
    while not drafted.state.is_over:
        seat = drafted.state.to_act()[0]
        question = drafted.question(seat)
        verbs = {}
        for action in sorted(question.actions):
            verbs.setdefault(action.split()[0], []).append(action)
        # A verb first, or a lone action such as a draw would drown among the cells.
        alike = list(verbs.values())[picker.pick(choices, range(len(verbs)))]
        action = alike[picker.pick(choices, range(len(alike)))]
        offered = ", ".join(f"{verb} ({len(names)})" for verb, names in verbs.items())
        yield f"\nseat {seat}, {question.step}: {question.prompt}\n  may: {offered}\n  > {action}"
        drafted, final = drafted.play(seat, [action], confirms=False)
        yield from results(final[-1] if final else drafted.draft(seat).moves[-1])
    yield from position(drafted.state)
    yield f"\nscores {drafted.state.scores()}, winners {drafted.state.winners()}"


def results(move):
    if move["outcomes"]:
        yield f"  chance: {', '.join(move['outcomes'])}"
    for event in move["events"]:
        secret = "" if event["audience"] == EVERYONE else " (secret)"
        yield f"  {event['kind']}{secret}: {json.dumps(event['facts'])}"


def position(state):
    yield "\nseat 0 sees"
    for key, value in state.view(0).items():
        yield fill(
            f"{key}: {json.dumps(value, separators=(', ', '='))}".replace('"', ""),
            110,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
        )


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_seeded_game_goes_as_it_did(game):
    check_is_as_kept(game, playthrough(title_named(game)))
