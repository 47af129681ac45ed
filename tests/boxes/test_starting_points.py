"""Starting points by seat, in every game."""

from random import Random

import pytest

import paddock
from paddock.boxes.loading import find_box, shipped_boxes
from paddock.boxes.starting_points import points_by_seat
from paddock.engine.chance import seeded
from paddock.engine.events import seen_by
from paddock.render.board_renderer import renderer_of
from paddock.render.pictures import ending
from paddock.support.errors import BadInput
from paddock.titles.registry import title_named
from tests.helpers.games import BUILT_IN

NAMES = ["Ann", "Ben", "Cat"]
every_game = pytest.mark.parametrize("name", BUILT_IN)


def loaded(name, folder, seats="players-3 = { seat-2 = 41, seat-3 = 400 }"):
    title, path = title_named(name), folder / "mine.toml"
    header = f'[box]\ngame = "{name}"\nextends = "{shipped_boxes(title)[-1]}"\n'
    path.write_text(f"{header}[{'.'.join(title.starting_points)}]\n{seats}\n", encoding="utf-8")
    return paddock.load(name, path, players=3)


def played(game):
    state, luck = game.blank(seeded(1)), Random(1)
    state.events = []
    state.begin()
    while not state.is_over:
        seat = state.to_act()[0]
        state.apply(seat, luck.choice(state.for_bots(seat)))
    return state


@every_game
def test_they_count_from_the_start_and_only_for_that_many_players(name, tmp_path):
    game = loaded(name, tmp_path)
    usual = paddock.load(name, players=3).new(1).scores()
    assert [new - old for new, old in zip(game.new(1).scores(), usual, strict=True)] == [0, 41, 400]
    assert (
        game.title.open(game.box, {"players": 2}).new(1).scores()
        == paddock.load(name, players=2).new(1).scores()
    )


@every_game
def test_they_decide_the_winner_and_the_result_log_and_rules_tell_of_them(name, tmp_path):
    game = loaded(name, tmp_path)
    state, renderer = played(game), renderer_of(game)
    assert state.winners() == [2]
    assert game.from_json(state.to_json()).scores() == state.scores()
    result = renderer.draw(ending(state, state.view(), NAMES))
    assert result.count("Starting points") == 2
    assert all(f"<b>{points}</b>" in result for points in (41, 400, *state.scores()))
    last_lines = [renderer.board.line(seen_by(event, 0), NAMES).text for event in state.events[-3:]]
    assert any("400" in line and str(state.scores()[2]) in line for line in last_lines)
    rules = renderer.render("rules.html", {"figure": lambda name: ""})
    assert "the seats start on 0, 41 and 400 points" in rules
    usual = renderer_of(paddock.load(name, players=3)).render("rules.html", {"figure": lambda name: ""})
    assert "the seats start on" not in usual


@every_game
def test_the_editor_draws_them(name, tmp_path):
    game = loaded(name, tmp_path)
    face = game.title.editor().face(game, game.title.starting_points[:1])
    assert "With 3 players, the seats start on 0, 41 and 400 points." in renderer_of(game).draw(face)


@every_game
def test_no_shipped_box_has_any(name):
    title = title_named(name)
    for box in shipped_boxes(title):
        assert not any("starting_points" in path for path in find_box(title, box).values)
    assert points_by_seat({}, 3) == [0, 0, 0]


@pytest.mark.parametrize(
    ("seats", "words"),
    [
        ("players-3 = { seat-4 = 1 }", "a game of 3 players has no seat-4"),
        ("players-3 = { seat-0 = 1 }", "counting from 1"),
        ("3 = { seat-1 = 1 }", "as in players-3"),
        ("players-3 = { seat-1 = -1 }", "greater than or equal to 0"),
    ],
)
def test_a_slip_is_named(tmp_path, seats, words):
    with pytest.raises(BadInput, match=words):
        loaded("outback", tmp_path, seats)
