import pytest
import typer

from paddock import BadInput
from paddock.cli.app import app
from tests.helpers.checkouts import ROOT

FLAGS = ["--host", "localhost", "--port", "0", "--db", "my.db", "--no-browser"]
COMMANDS = typer.main.get_command(app).commands
# A value for each flag of serve that takes one.
VALUES = {
    "--host": "localhost",
    "--port": "0",
    "--db": "my tables.db",
    "--public-url": "https://games.example.org",
    "--trusted-proxy": "10.0.0.0/24",
    "--bot": "tests.lab.bots:First",
    "--bot-seconds": "5",
}


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr("paddock.web.server.serve", lambda *args: calls.append(args))
    return calls


@pytest.mark.parametrize("args", [[], ["serve"]])
def test_it_serves_on_loopback_and_opens_the_browser_by_default(paddock, served, args):
    assert paddock(*args).status == 0
    assert served == [("127.0.0.1", None, None, True, "", None, [], [], 30)]


@pytest.mark.parametrize(
    "args", [FLAGS, ["serve", *FLAGS], [*FLAGS, "serve"], [*FLAGS[:4], "serve", *FLAGS[4:]]]
)
def test_flags_work_with_and_without_the_word_serve(paddock, served, args):
    assert paddock(*args).status == 0
    assert served == [("localhost", 0, "my.db", False, "", None, [], [], 30)]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Games.Example.org/", "https://games.example.org"),
        (" https://games.example.org:443", "https://games.example.org"),
        ("http://games.example.org:443", "http://games.example.org:443"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443"),
    ],
)
def test_a_public_url_becomes_the_origin_that_browsers_send(paddock, served, typed, origin):
    assert paddock("--public-url", typed).status == paddock("serve", "--public-url", typed).status == 0
    assert [call[4] for call in served] == [origin, origin]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port", "65536"], "--port must be a whole number from 0 to 65535, not '65536'"),
        (["serve", "--port", "http"], "not 'http'"),
        (["--bot-seconds", "0"], "--bot-seconds must be a whole number from 1 to"),
        (["--host", ""], "--host is empty"),
        (["--db", " "], "--db is empty"),
        (["--public-url", "games.example.org"], "like https://example.org"),
        (["--public-url", "https://example.org/games"], "with no path"),
        (["--public-url", "https://ann:secret@example.org"], "--public-url"),
        (["--public-url", "https://example.org:70000"], "--public-url"),
        (["--public-url", ""], "--public-url"),
        (["--trusted-proxy", "caddy"], "like 10.0.0.2 or 10.0.0.0/24, not 'caddy'"),
        (["--trusted-proxy", "10.0.0.2/8"], "--trusted-proxy is one IP address or network"),
        (["--trusted-proxy", "*"], "--trusted-proxy is one IP address or network"),
        (["--trusted-proxy", "0.0.0.0/0"], "every client choose its own address"),
        (["--port", "1", "score", "outback", "x"], "belong to serve"),
    ],
)
def test_a_bad_flag_starts_nothing(refusal, served, args, cause):
    assert cause in refusal(*args)
    assert served == []


def test_a_refusal_by_the_server_is_one_line(refusal, monkeypatch):
    def serve(*args):
        raise BadInput("The port is taken.")

    monkeypatch.setattr("paddock.web.server.serve", serve)
    assert refusal() == "paddock: The port is taken.\n"


@pytest.mark.parametrize("command", [[], ["serve"]])
@pytest.mark.parametrize("option", COMMANDS["serve"].params, ids=lambda option: option.name)
def test_each_flag_has_a_documented_variable_that_does_the_same(
    paddock, served, monkeypatch, option, command
):
    (flag,) = option.opts
    paddock(*command)
    paddock(*command, flag if option.is_flag else f"{flag}={VALUES[flag]}")
    monkeypatch.setenv(option.envvar, "1" if option.is_flag else VALUES[flag])
    paddock(*command)
    by_default, by_flag, by_variable = served
    assert by_variable == by_flag != by_default
    assert f"| `{flag}` | `{option.envvar}` |" in (ROOT / "docs/commands.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("place", [0, 2, 4, 6])
def test_a_flag_beats_its_variable_on_either_side_of_the_word_serve(paddock, served, monkeypatch, place):
    monkeypatch.setenv("PADDOCK_PORT", "1")
    monkeypatch.setenv("PADDOCK_TRUSTED_PROXY", "10.0.0.1")
    flags = ["--port", "2", "--trusted-proxy", "10.0.0.2", "--trusted-proxy", "10.0.0.3"]
    paddock(*flags[:place], "serve", *flags[place:])
    assert served == [("127.0.0.1", 2, None, True, "", None, [], ["10.0.0.2/32", "10.0.0.3/32"], 30)]


def test_a_variable_may_be_empty_or_off_or_a_list(paddock, served, monkeypatch):
    monkeypatch.setenv("PADDOCK_HOST", "")
    monkeypatch.setenv("PADDOCK_NO_BROWSER", "0")
    monkeypatch.setenv("PADDOCK_TRUSTED_PROXY", "10.0.0.0/8 fd00::/8")
    paddock()
    assert served == [("127.0.0.1", None, None, True, "", None, [], ["10.0.0.0/8", "fd00::/8"], 30)]


@pytest.mark.parametrize("name", ["PORT", "PUBLIC_URL", "TRUSTED_PROXY", "BOT", "BOT_SECONDS", "NO_BROWSER"])
def test_a_bad_variable_is_named(refusal, served, monkeypatch, name):
    monkeypatch.setenv(f"PADDOCK_{name}", "tcp://10.0.0.1:8642")
    assert f"PADDOCK_{name}" in refusal()
    assert served == []


def test_the_other_commands_read_the_databases_variable_and_ignore_the_rest(refusal, monkeypatch):
    options = [option for command in COMMANDS.values() for option in command.params]
    assert {option.envvar for option in options if "--db" in option.opts} == {"PADDOCK_DB"}
    monkeypatch.setenv("PADDOCK_DB", "elsewhere.db")
    monkeypatch.setenv("PADDOCK_PORT", "8642")
    for command in (["owner"], ["backup", "copy.db"]):
        assert "elsewhere.db: there is no database here" in refusal(*command)
