"""Observations keep their size and bounds, tell positions apart, keep secrets, and change by version."""

import gzip
import random
from array import array
from hashlib import sha256
from math import isfinite
from types import SimpleNamespace

import numpy as np
import pytest

import paddock
from paddock.adapters import observe
from paddock.adapters.observations import Observations
from paddock.boxes.loading import box_from_document, find_box
from paddock.engine.steps import ASKS, ASKS_IF_CHOICE
from paddock.titles.observer import Numbers, observer_of
from paddock.titles.records.reading import read_record
from paddock.titles.registry import title_named, titles
from tests.dinogenics.edits import BY_HAND, load_edited
from tests.fixtures.make import FOLDER
from tests.helpers import extreme_boxes
from tests.helpers.games import BUILT_IN
from tests.toys.bazaar import bazaar
from tests.toys.bazaar import title as toy_title

SETTINGS = [
    pytest.param(title, options, id="-".join(map(str, [title.name, *options.values()])))
    for title in (*titles(), toy_title())
    for options in title.every_setting(find_box(title))
]
NAMES = [title.name for title in titles()]
# A game and version's digests: of its layout, and of one position's numbers. Add to these; never edit one.
PINNED = {
    ("outback", 1): ["2cc24fdc99bb", "72f702ba062a"],
    ("dinoworld", 1): ["a55c225a84d1", "31938e931e63"],
    ("dinogenics", 2): ["b875244f4052", "6c3d888ebf9c"],
    ("bazaar", 0): ["cc97e43bba71", "d8dd949d12bd"],
}


def positions(game, seed=1):
    """Each decision of a random game, and its end."""
    state, choose = game.new(seed), random.Random(seed).choice
    while not state.is_over:
        seat = choose(state.to_act())
        yield state, seat
        state.apply(seat, choose(state.legal(seat)))
    yield state, 0


def seen(state, seat):
    return observe(state, seat)["observation"]


def part(observer, state, seat, name):
    return seen(state, seat)[observer.layout[name].span].reshape(observer.layout[name].shape)


def check_size_and_bounds(game, stride=1):
    observer = observer_of(game)
    low, high = np.array(observer.low), np.array(observer.high)
    assert all(map(isfinite, [low.min(), high.max()]))
    assert (low < high).all()
    ends = [0, *(part.span.stop for part in observer.layout.values())]
    assert ends == [*(part.offset for part in observer.layout.values()), observer.size]
    for number, (state, seat) in enumerate(positions(game)):
        if number % stride == 0 or state.is_over:
            values = seen(state, (seat + number // stride % 2) % game.sitters)
            assert values.shape == (observer.size,)
            assert ((low <= values) & (values <= high)).all()


@pytest.mark.lengthy
@pytest.mark.parametrize(("title", "options"), SETTINGS)
def test_every_setting_keeps_its_size_and_bounds(title, options):
    check_size_and_bounds(title.open(find_box(title), options), stride=options["players"] ** 2)


@pytest.mark.lengthy
@pytest.mark.parametrize(
    "document",
    [
        extreme_boxes.outback(size=7, copies=7),
        extreme_boxes.outback(size=3, copies=2),
        extreme_boxes.dinoworld(size=12, items=26),
        extreme_boxes.dinoworld(size=4, items=1),
    ],
)
def test_a_box_at_its_limits_keeps_its_size_and_bounds(document):
    title = title_named(document["box"]["game"])
    check_size_and_bounds(title.open(box_from_document(title, document), {"players": 2}))


@pytest.mark.lengthy
def test_effects_applied_by_hand_are_observed(tmp_path):
    game = load_edited(tmp_path, *BY_HAND, players=2)
    check_size_and_bounds(game)
    asking = {name for name, step in game.steps.items() if step.mode in (ASKS, ASKS_IF_CHOICE)}
    assert set(observer_of(game).layout["question"].axes[0]) == asking


@pytest.mark.parametrize("number", [-5000, -1, 0, 3, 200, 254, 255, 256, 5000])
def test_a_number_beyond_its_bounds_is_clipped(number):
    game = paddock.load("outback", players=2)
    observer, state = observer_of(game), game.new(1)
    game.starting_points[1] = state.tokens[1] = number
    assert part(observer, state, 0, "scores").tolist() == [0, np.clip(number, -1000, 1000)]
    assert part(observer, state, 0, "tokens")[1] == np.clip(number, 0, game.tokens)


def test_a_count_may_outgrow_a_byte_and_come_back():
    numbers = Numbers(2)
    for more, total in [(250, 250), (5, 255), (45, 300), (-301, -1), (4, 3)]:
        numbers.add(1, more)
        assert (numbers[0], numbers[1]) == (0, total)
    assert not numbers.large


def test_outback_is_shown_from_the_observers_seat():
    game = paddock.load("outback", players=3)
    observer, state = observer_of(game), game.new(1)
    state.apply(0, state.parse(0, "claim row 1 left"))
    tile = state.view(1)["seats"][1]["hold"]
    cell = next(cell for cell, held in state.view(1)["cells"].items() if cell[1] == "2" and not held)
    state.apply(1, state.parse(1, f"play {cell}"))
    for seat, owner, mover in [(0, 0, 2), (1, 2, 1), (2, 1, 0)]:
        values, layout = seen(state, seat), observer.layout
        assert values[layout["claims"].at("row 1 left", owner)] == values[layout["claims"].span].sum() == 1
        assert values[layout["turn"].at(mover)] == values[layout["step"].at("turn")] == 1
        assert values[layout["tiles"].at(tile, 1, "abcdefg".index(cell[0]))] == 1
    assert part(observer, state, 0, "hold")[:, -1].tolist() == [0, 0, 1]


def test_dinogenics_says_what_is_being_placed():
    game = paddock.load("dinogenics", players=2)
    observer = observer_of(game)
    state, seat = next((s, seat) for s, seat in positions(game) if s.frame(seat)[0].name == "site")
    step, _, args = state.frame(seat)
    values, layout = seen(state, seat), observer.layout
    tiles = layout["about_facility"]
    tile = tiles.axes[0][values[tiles.span].argmax()]
    assert game.values.facilities[tile].title in step.prompt(state, seat, args)
    assert values[layout["question"].at("site")] == values[layout["asked"].at(0)] == 1
    assert values[layout["amounts"].at(1, "credits")] == state.view()["seats"][1 - seat]["credits"]


@pytest.fixture(params=[*NAMES, "bazaar"])
def game(request):
    """Each has two seats that act."""
    options = {"players": 3, "dino": 1, "mode": "full"} if request.param == "dinogenics" else {"players": 2}
    return paddock.load(request.param, **options) if request.param in NAMES else bazaar(**options)


@pytest.mark.lengthy
def test_hidden_things_do_not_show(game):
    secrets = 0
    for number, (state, seat) in enumerate(positions(game)):
        if number % 5 == 0:
            other = state.sample(seat, number)
            assert (seen(other, seat) == seen(state, seat)).all()
            secrets += (seen(other, 1 - seat) != seen(state, 1 - seat)).any()
    assert secrets


@pytest.mark.lengthy
def test_different_positions_differ(game):
    """Tried on those that are most alike: a position, and what a few of its actions lead to."""
    views = {}
    for state, seat in positions(game):
        twins = {action: state.clone() for action in state.legal(seat)[:2]}
        for action, twin in twins.items():
            twin.apply(seat, action)
        for twin in (state, *twins.values()):
            view = twin.view(seat)
            key = seat, sha256(seen(twin, seat)).digest()
            assert views.setdefault(key, view) == view


@pytest.mark.parametrize("name", [*BUILT_IN, "bazaar"])
def test_a_layout_changes_only_with_its_version(name):
    if name in BUILT_IN:
        state = read_record(
            gzip.decompress((FOLDER / f"record-1-{name}.json.gz").read_bytes()).decode()
        ).state
    else:
        view = {"round": 2, "hands": [["fig", None], []], "on": True}
        state = SimpleNamespace(game=bazaar(players=2), view=lambda seat: view)
    observations = Observations(state.game)
    observer, numbers = observations.observer, array("f", observations.of(state, 1))
    layout = [(p.name, p.offset, p.axes) for p in observer.layout.values()], observer.low, observer.high
    digests = [sha256(repr(thing).encode()).hexdigest()[:12] for thing in (layout, numbers)]
    assert PINNED.get((name, observer.version)) == digests, "Raise the observer's version, and pin that."
