"""What a game gets without asking: a state that saves and shows itself, and the plain board."""

import json
from dataclasses import replace

import pytest

import paddock
from paddock.boxes.loading import find_box
from paddock.engine.undo import DraftedGame
from paddock.kit import BrokenState, Game, State, conform
from paddock.titles.plain_board import PlainBoard
from paddock.titles.registry import title_named
from tests.helpers.games import GAMES
from tests.toys import orchard


def opened(title=orchard.TITLE, **options):
    return title.open(find_box(title), options)


@pytest.mark.parametrize("players", [2, 6])
def test_a_game_with_hidden_cards_conforms_on_the_defaults_alone(players):
    conform(opened(players=players), seeds=range(2))


def test_the_default_view_shows_only_the_cards_that_the_seat_knows():
    state = opened().new(1)
    mine, theirs = state.view(0)["cards held"]
    assert set(mine["hand 0"]) <= set(orchard.FRUIT)
    assert theirs == {"hand 1": ["?"] * 3}
    assert state.view(0)["other cards"] == {"set aside": ["?"]}
    assert "_turns" not in state.view(0)
    assert not [fruit for fruit in orchard.FRUIT if fruit in json.dumps(state.view())]


def test_the_plain_board_is_the_same_whatever_the_secrets():
    state = opened().new(1)
    twins = [state.sample(0, seed) for seed in range(3)]
    assert {twin.picture(0)._repr_html_() for twin in twins} == {state.picture(0)._repr_html_()}
    assert len({twin.picture(1)._repr_html_() for twin in twins}) > 1


def test_two_dice_are_not_taken_for_one_a_player():
    game = opened(players=2)
    regions = PlainBoard(game).regions(game.new(1).view(0), 0, ["Ann", "Bo"])
    assert "Dice" in [fact["label"] for fact in regions["common"].data["facts"]]
    assert [fact["label"] for fact in regions["seats"].data["panels"][1]["facts"]] == ["Planted", "Hand"]


def test_the_plain_board_draws_text_as_text():
    state = opened().new(1)
    state.weather = {"<i>": "<b>"}
    page = state.picture()._repr_html_()
    assert "&amp;lt;b&amp;gt;" in page
    assert "&amp;lt;i&amp;gt;" in page


@pytest.mark.parametrize(
    ("event", "text"),
    [
        ({"kind": "rolled", "seat": 0, "die": 4}, "Ann rolled 4."),
        ({"kind": "gave_up", "seat": 0}, "Ann gave up."),
        ({"kind": "new-round", "seat": -1, "round": 2, "wind": "west"}, "New round: round 2, wind west."),
    ],
)
def test_an_event_becomes_a_sentence(event, text):
    assert PlainBoard(opened()).line(event, ["Ann"]).text == text


@pytest.mark.parametrize("name", GAMES)
def test_the_plain_board_can_show_any_game_and_offers_just_its_legal_actions(name, tmp_path):
    title = title_named(name)
    game = replace(title, board=PlainBoard, folder=tmp_path).open(find_box(title), {})
    state = game.new(1)
    seat = state.to_act()[0]
    question = DraftedGame(state).question(seat)
    offers = PlainBoard(game).offers(state.view(seat), seat, question, [])
    offered = [*offers.picks.values(), *(button for button in offers.buttons if not button.refusal)]
    assert sorted(offer.actions[0] for offer in offered) == sorted(question.actions)
    assert "plain-seats" in state.picture(seat)._repr_html_()


@pytest.mark.parametrize("value", [{1, 2}, (1, 2), {1: "a"}, [object()]])
def test_a_value_that_saving_would_change_is_refused_by_name(value):
    state = opened().new(1)
    state.basket = value
    with pytest.raises(BrokenState, match=r"state\.basket holds"):
        state.clone()


@pytest.mark.parametrize("name", ["scores", "game", "is_over"])
def test_a_save_cannot_replace_a_part_of_the_engine(name):
    game = opened()
    saved = json.loads(game.new(1).to_json())
    saved["position"][name] = 1
    with pytest.raises(paddock.BadInput, match="is taken by State"):
        game.from_json(json.dumps(saved))


def test_what_has_no_default_is_asked_for_by_name():
    class Empty(State):
        pass

    with pytest.raises(NotImplementedError, match=r"must set self\.state_class"):
        opened(replace(orchard.TITLE, game=Game)).new(1)
    with pytest.raises(NotImplementedError, match="Empty needs a method _set_up"):
        opened(replace(orchard.TITLE, game=Game.of(Empty, [], []))).new(1)


def test_there_is_no_default_view_while_all_act_at_once_since_it_would_show_their_moves():
    state = opened().new(1)
    state.all_at_once(orchard.PLANT)
    with pytest.raises(NotImplementedError, match="Field needs a method _view"):
        state.view(0)
