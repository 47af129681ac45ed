"""What holds for every game's score pad."""

import random
import re
from contextlib import suppress

import pytest

import paddock
from paddock.boxes.loading import box_from_values, find_box
from paddock.boxes.origins import Value
from paddock.support.errors import BadInput
from paddock.titles.registry import title_named
from paddock.web.pads.entries import Entries
from tests.helpers.games import BUILT_IN
from tests.helpers.pads import ENTRIES, finished, html_of, is_house_scenario, pad_after

GAMES_EACH = {"outback": 10, "dinoworld": 2, "dinogenics": 1}


def games_of(name):
    title = title_named(name)
    box = find_box(title)
    return [title.open(box, options) for options in title.every_setting(box)]


@pytest.mark.lengthy
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_pad_fed_the_end_of_a_game_gives_its_scores_and_winners(name):
    for number, game in enumerate(games_of(name)):
        for seed in range(GAMES_EACH[name]):
            # Random play makes ties, and a bot makes full parks.
            level = "normal" if seed == 0 and number % 5 == 0 else "random"
            state = finished(game, 100 * number + seed, level)
            pad = pad_after(game, *ENTRIES[name](state), "look score")
            assert pad.scores() == state.scores(), game.options
            assert pad.winners() == state.winners() or is_house_scenario(game), game.options
        totals = re.findall(r"<b>(-?\d+)</b></h\d>", html_of(pad))
        assert list(map(int, totals)) == sorted(state.scores(), reverse=True)


@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("outback", {"players": 3}),
        ("dinoworld", {"players": 6}),
        ("dinogenics", {"dino": 1, "dino_level": 5}),
    ],
)
def test_no_number_that_a_pad_leaves_unasked_changes_its_scores(name, options):
    game = paddock.load(name, **options)
    entries = [*ENTRIES[name](finished(game, 3)), "look score"]
    pad = pad_after(game, *entries)
    asked, box = {need.path for need in pad.page().needs}, game.box

    def scores_with(paths):
        values = dict(box.values)
        for path in paths:
            value = values[path].value
            values[path] = Value([n + 1 for n in value] if isinstance(value, list) else value + 1, "house")
        other = box_from_values(game.title, "other", box.sources, values)
        return pad_after(game.title.open(other, game.options), *entries).scores()

    of_points = {"points", "all_different", "doubles_from", "multiplier", "fame", "breakouts", "vp"}
    numbers = {
        path
        for path, (value, _) in box.values.items()
        if (path[-1] in of_points or "scoring" in path) and re.fullmatch(r"[-\d, \[\]]+", repr(value))
    }
    assert numbers - asked
    assert scores_with(numbers - asked) == pad.scores()
    assert scores_with(numbers & asked) != pad.scores()


@pytest.mark.parametrize("name", BUILT_IN)
def test_whatever_a_pad_offers_is_taken_or_refused_and_it_can_always_be_drawn(name):
    game, luck, offered = paddock.load(name), random.Random(1), []
    entries, screens = Entries(lambda: pad_after(game), []), set()
    for _ in range(250):
        controls = re.findall(r'<(button|input)[^>]* data-enter="([^"]*)"', html_of(entries.pad))
        offered.append(luck.choice(controls))
        # A tap may come late, from a screen that has since gone.
        tag, entry = luck.choice(offered[-3:])
        typed = luck.choice(["", " 3", " -2", " <b>", " 1e9"]) if tag == "input" else ""
        with suppress(BadInput):
            entries.add(entry + typed)
        screens.add(entries.pad.screen)
    assert screens == {"players", *entries.pad.screens, "score"}
    assert html_of(pad_after(game, *entries.kept)) == html_of(entries.pad)


@pytest.mark.parametrize(
    ("name", "entries", "words"),
    [
        ("outback", ["tile emu", "tile emu", "token row 1 left"], ["side by side"]),
        ("outback", ["tile wild", "token row 1 left"], ["side by side", "A Wild"]),
        ("outback", ["token row 1 left"], ["side by side", "share the win"]),
        ("dinoworld", ["item 0 protoceratops by 1"], []),
        ("dinoworld", ["item 0 hotel to 2", "breakouts 0 to 4"], ["scores once", "can still win", "no more"]),
        ("dinogenics", ["count 0 credits to 9"], []),
        ("dinogenics", [], ["share the win"]),
        ("dinogenics", ["dinos 1", "level 4", "count 2 supplies to 9"], ["added before"]),
        ("dinogenics", ["players 1"], ["missed objective"]),
    ],
)
def test_a_result_names_just_the_house_rulings_on_which_it_rests(name, entries, words):
    pad = pad_after(paddock.load(name), *entries, "look score")
    for word, ruling in zip(words, pad.rulings(), strict=True):
        assert word in ruling
        assert word in html_of(pad)


@pytest.mark.parametrize("name", BUILT_IN)
def test_names_stay_text_and_tell_players_apart(name):
    pad = pad_after(
        paddock.load(name), "name 0 <i>Ann\N{RIGHT-TO-LEFT OVERRIDE}", "name 1 \N{ZERO WIDTH JOINER}"
    )
    assert pad.names() == ["<i>Ann", "Player 2"]
    assert "<i>Ann" not in html_of(pad)
    with pytest.raises(BadInput, match="already called"):
        pad.take("name 1 <I>ann")
    with pytest.raises(BadInput, match="at most 20"):
        pad.take("name 1 " + "x" * 21)
