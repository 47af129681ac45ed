"""A game in another package gets all of Paddock, and a broken one harms nothing."""

import ast
import json
import re
import subprocess
import sys
import textwrap
from importlib.util import find_spec

import httpx
import pytest

from paddock import kit
from paddock.engine.build import is_compiled
from tests.helpers.own_games import BARE, EXAMPLE, add_bare, add_plain, announce, expose, install
from tests.helpers.servers import Process

DOCS = EXAMPLE.parents[1] / "docs"
GAMES = ["rockpools", "bare"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    site = install(folder)
    add_plain(site, folder)
    return site


@pytest.fixture
def python(site, monkeypatch, tmp_path):
    expose(monkeypatch, site)

    def python(*arguments, status=0):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return python


def test_the_example_imports_nothing_of_paddock_but_the_kit():
    imported = set()
    for path in EXAMPLE.glob("src/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported |= {getattr(node, "module", alias.name) for alias in node.names}
    assert {name for name in imported if name.startswith("paddock")} == {"paddock.kit"}


def test_the_manual_lists_the_whole_kit():
    section = (DOCS / "api.md").read_text(encoding="utf-8").partition("### Your own game")[2].split("\n#")[0]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|[^|]*", section, re.MULTILINE)))
    assert sorted(listed) == sorted(kit.__all__)


def test_the_walk_through_quotes_the_example_as_it_is():
    page = (DOCS / "own-game.md").read_text(encoding="utf-8")
    excerpts = re.findall(r"\(\.\./examples/rockpools/([^)]+)\)[^\n]*\n\n```\w+\n(.*?)```", page, re.DOTALL)
    assert len(excerpts) >= 7
    for path, excerpt in excerpts:
        source = (EXAMPLE / path).read_text(encoding="utf-8")
        assert excerpt in source or textwrap.indent(excerpt, "    ") in source, path


@pytest.mark.process
def test_it_conforms_as_the_walk_through_shows(python):
    page = (DOCS / "own-game.md").read_text(encoding="utf-8")
    code = re.search(r"## Check it.*?```python\n(.*?)```", page, re.DOTALL)[1]
    report = "from paddock.engine.build import is_compiled; print(is_compiled())"
    assert python("-c", code + report).strip() == str(is_compiled())


@pytest.mark.process
@pytest.mark.parametrize("game", GAMES)
def test_the_lab_plays_it_and_each_bot_beats_chance(python, tmp_path, game):
    paddock = ["-m", "paddock"]
    # Without a judge, `normal` and `strong` play thousands of random moves for each of their own.
    for level, games in {"easy": "20", "normal": "8", "strong": "4"}.items():
        match = ["--bots", f"{level},random", "--games", games, "--seed", "1", "--workers", "1"]
        result = json.loads(python(*paddock, "simulate", game, *match, "--json"))
        assert result["bots"][0]["win_rate"] >= 0.75
        assert not result["crashes"]
    python(*paddock, "box", "export", game, "mine.toml")
    box = tmp_path / "mine.toml"
    box.write_text(box.read_text(encoding="utf-8").replace("rounds = 6", "rounds = 3"), encoding="utf-8")
    assert "is fine" in python(*paddock, "box", "check", "mine.toml")
    match = ["--bots", "easy,easy", "--games", "20", "--seed", "1", "--workers", "2"]
    assert "changes the game" in python(*paddock, "compare", game, "first", "mine.toml", *match)
    python(*paddock, "simulate", game, *match, "--report", "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "<svg" in report
    assert ("Shells in a scoop" in report) == (game == "rockpools")


ADAPTERS = {
    "pettingzoo": """
from pettingzoo.test import api_test
from paddock.adapters.pettingzoo import env
api_test(env("rockpools", players=3), num_cycles=30)
made = env("rockpools", render_mode="ansi")
made.reset(seed=1)
print(made.render())
""",
    "gymnasium": """
from gymnasium.utils.env_checker import check_env
from paddock.adapters.gymnasium import env
made = env("rockpools", render_mode="ansi")
check_env(made.unwrapped, skip_render_check=True)
made.reset(seed=1)
assert [made.step(0)[2] for _ in range(6)] == [False] * 5 + [True]
print(made.render())
""",
    "pyspiel": """
import pyspiel
from paddock.adapters.openspiel import load
game = load("rockpools")
pyspiel.random_sim_test(game, num_sims=2, serialize=False, verbose=False)
state = game.new_initial_state()
while not state.is_terminal():
    last = state.action_to_string(state.legal_actions()[0])
    state.apply_action(state.legal_actions()[0])
print(last)
""",
}


@pytest.mark.process
@pytest.mark.parametrize("library", ADAPTERS)
def test_each_adapter_passes_its_librarys_own_checks(python, library):
    if find_spec(library) is None:
        pytest.skip(f"{library} is not installed")
    assert ("scoop 1" if library == "pyspiel" else "Rock Pools") in python("-c", ADAPTERS[library])


@pytest.mark.process
def test_no_link_or_picture_is_dead_for_want_of_an_optional_part(site, monkeypatch, tmp_path):
    expose(monkeypatch, site)
    with (
        Process(tmp_path / "db") as server,
        httpx.Client(base_url=server.url, follow_redirects=True) as client,
    ):
        client.get("/")
        left, seen = ["/", "/games/bare/rules"], set()
        for game, box_name in [*((game, "first") for game in GAMES), ("pig", "standard")]:
            box = client.get(f"/games/{game}/boxes/{box_name}/download").content
            left.append(client.post(f"/api/games/{game}/boxes", content=box).json()["page"])
            left.append(client.post(f"/games/{game}/new").url.path)
        while left:
            path = left.pop()
            if path not in seen and not re.search("outback|dino|phones|owner", path):
                seen.add(path)
                answer = client.get(path)
                assert answer.status_code == 200, path
                left += re.findall(r'(?:href|src)="(/[^"#]*)', answer.text.replace("&amp;", "&"))
        for name in ("cover.svg", "board.css", "pieces.css"):
            assert any(f"games/bare/{name}" in path for path in seen)
        assert "unofficial" not in client.get("/games/rockpools/rules").text
        assert "unofficial" in client.get("/games/outback/rules").text


@pytest.mark.process
def test_broken_games_say_what_is_wrong_and_the_others_play_on(python, site, monkeypatch, tmp_path):
    broken, example = tmp_path / "broken", site / "rockpools"
    add_bare(broken, example, "raises", "1 / 0")
    add_bare(broken, example, "exits", "raise SystemExit('<b>Bye</b>')")
    add_bare(broken, example, "number", "TITLE = 3")
    add_bare(broken, example, "misnamed", BARE.replace('"bare"', '"other"'))
    add_bare(broken, example, "unplayable", BARE.replace("game=RockPools", "game=None"))
    (add_bare(broken, example, "boxless") / "box" / "first.toml").unlink()
    (add_bare(broken, example, "boardless") / "board" / "templates" / "layout.html").unlink()
    (add_bare(broken, example, "misboxed") / "box" / "first.toml").write_text("[box", encoding="utf-8")
    announce(broken, "missing", "nowhere:TITLE")
    announce(broken, "Loud", "bare:TITLE")
    announce(broken, "outback", "bare:TITLE")
    expose(monkeypatch, broken)
    causes = {
        "raises": "ZeroDivisionError.*__init__.py, line 1",
        "exits": "SystemExit: &lt;b&gt;Bye",
        "number": "should be a Title",
        "misnamed": "another name",
        "unplayable": "TypeError",
        "boxless": r"no box/\*.toml",
        "boardless": "no board/templates/layout.html",
        "misboxed": "first.toml",
        "missing": "No module named",
        "Loud": "small letters",
        "outback": "paddock.games.outback:TITLE has that name",
    }
    with (tmp_path / "log").open("w") as log, Process(tmp_path / "db", stderr=log) as server:
        home = httpx.get(server.url).text
        for name, cause in causes.items():
            assert re.search(f"The game &#39;{name}&#39;.*{cause}", home), name
        assert "line 1" not in httpx.get(server.url, headers={"X-Forwarded-For": "192.0.2.1"}).text
        for game in ("outback", "rockpools"):
            assert f"/games/{game}/new" in home
            wanted = {"game": game, "seats": ["human", "human"]}
            assert httpx.post(f"{server.url}/api/tables", json=wanted).status_code == 201
    assert "ZeroDivisionError" in (tmp_path / "log").read_text(encoding="utf-8")
    complaint = python("-m", "paddock", "box", "schema", "raises", status=2)
    assert "ZeroDivisionError" in complaint
    assert "Traceback" not in complaint
