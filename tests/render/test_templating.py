"""The boards' patched Jinja2 environment draws exactly what the stock one does."""

import gc
import json
import re
import weakref
from random import Random

import pytest
from jinja2 import Environment, FileSystemLoader, UndefinedError
from markupsafe import Markup

from paddock.boxes.loading import find_box
from paddock.render.board_renderer import BoardRenderer, as_json
from paddock.render.pictures import ending
from paddock.render.templating import SETTINGS, BoardEnvironment
from paddock.titles.registry import titles

HOSTILE = "<script>'\"&amp;</script>"
MACROS = """
{% macro show(value) %}<b title="{{ value }}">{{ value }}</b>{% endmacro %}
{% macro inner(value) %}{% for item in value %}{{ show(item) }}{% endfor %}{% endmacro %}
{% macro wrap(value) %}<i>{{ value }}{{ caller() }}</i>{% endmacro %}
"""
SOURCES = [
    "{{ x }}",
    "{{ x if x }}|{{ x if not x }}",
    "{{ x ~ '<' }} {{ '<' ~ x ~ ('<br>' | safe) }}",
    "{{ x | safe }} {{ x | e }} {{ x | string | upper }}",
    "{{ [x, '<', '<br>' | safe] | join(', ') }}",
    "{{ x | tojson }} {{ {'b': x, 'a': [x]} | tojson }}",
    "<p{{ {'title': x} | xmlattr }}>",
    "{% set block %}<u>{{ x }}</u>{% endset %}{{ block }} {{ block ~ x }}",
    "{% filter upper %}<u>{{ x }}</u>{% endfilter %}",
    "{% autoescape false %}{{ x }}{% endautoescape %}{{ x }}",
    "{% set d = {'key': x, 'items': x} %}{{ d.key }} {{ d['items'] }} {{ d.items() | list }}",
    "{% for n in [1, 2] %}{{ loop.cycle(x, n) }}{{ range(n) | list }}{% endfor %}",
    "{% import 'macros.html' as m %}{{ m.show(x) }} {{ m.show(value=x) }}",
    "{% from 'macros.html' import inner %}{{ inner([x]) }}",
    "{% from 'macros.html' import wrap %}{% call wrap(1) %}{{ x }}{% endcall %}",
    "{% macro own() %}{{ x }}{% endmacro %}{{ own() }}",
    "{% include 'part.html' %}",
]
# Many are equal or alike as JSON, so a remembered drawing must not be taken for its neighbour's.
VALUES = [
    *(HOSTILE, Markup(HOSTILE), HOSTILE, "", None, 1, 1.0, True, 0, False, 10**30),
    *(
        [HOSTILE],
        [Markup(HOSTILE)],
        (HOSTILE,),
        (Markup(HOSTILE),),
        (1,),
        (True,),
        [1],
        [[1]],
        [(1,)],
        {"a": HOSTILE},
    ),
]


def stock_twin(patched):
    stock = Environment(loader=FileSystemLoader(patched.loader.searchpath), **SETTINGS)
    stock.globals.update(patched.globals)
    stock.filters = patched.filters | stock.filters
    return stock


@pytest.fixture
def patched(tmp_path):
    (tmp_path / "macros.html").write_text(MACROS)
    (tmp_path / "part.html").write_text("<p>{{ x }}</p>")
    return BoardEnvironment([tmp_path], {})


@pytest.mark.parametrize("source", SOURCES)
def test_a_value_is_drawn_and_escaped_as_by_stock_jinja(patched, source):
    ours, stock = patched.from_string(source), stock_twin(patched).from_string(source)
    for value in VALUES:
        assert ours.render(x=value) == stock.render(x=value), repr(value)


@pytest.mark.parametrize("source", ["{{ y }}", "{{ x.y }}", "{{ y if x }}", "{{ x.key.y }}", "{{ y() }}"])
def test_what_is_undefined_is_an_error_in_both(patched, source):
    for environment in (patched, stock_twin(patched)):
        with pytest.raises(UndefinedError):
            environment.from_string(source).render(x={"key": 1})


def regions_of_a_game(game, board, names, one_in):
    """What a seat and a spectator see at some decisions of a random game, and at its end."""
    state, luck = game.new(1), Random(1)
    while not state.is_over:
        seat = state.to_act()[0]
        if not luck.randrange(one_in):
            for viewer in (seat, None):
                yield from board.regions(state.view(viewer), viewer, names).values()
        state.apply(seat, luck.choice(state.for_bots(seat)))
    yield from board.regions(state.view(0), 0, names).values()
    yield ending(state, state.view(0), names)


@pytest.mark.lengthy
@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_a_games_own_templates_draw_the_same_in_both(title):
    box = find_box(title)
    first, *others = title.every_setting(box)
    for options in [first, *others[-1:]]:
        game = title.open(box, options)
        renderer, names = BoardRenderer(game), [f"{HOSTILE}{seat}" for seat in range(game.players)]
        stock, pages = stock_twin(renderer._environment), []
        for region in regions_of_a_game(game, renderer.board, names, one_in=30):
            pages.append(renderer.draw(region))
            assert pages[-1] == stock.get_template(region.template).render(json.loads(as_json(region.data)))
        assert any("&lt;script&gt;" in page for page in pages)
        assert not any(re.search("<script>'", page) for page in pages)


@pytest.mark.parametrize("title", titles(), ids=lambda title: title.name)
def test_remembered_drawings_keep_no_renderer_alive(title):
    game = title.open(find_box(title), {"players": 2})
    renderer = BoardRenderer(game)
    for region in renderer.board.regions(game.new(1).view(0), 0, ["Ann", "Ben"]).values():
        renderer.draw(region)
    parts = [weakref.ref(renderer), weakref.ref(renderer._environment)]
    del renderer
    gc.collect()
    assert [part() for part in parts] == [None, None]
