import pytest

from paddock import BadInput

FLAGS = ["--host", "localhost", "--port", "0", "--db", "my.db", "--no-browser"]


@pytest.fixture
def served(monkeypatch):
    calls = []
    monkeypatch.setattr("paddock.web.server.serve", lambda *args: calls.append(args))
    return calls


@pytest.mark.parametrize("args", [[], ["serve"]])
def test_it_serves_on_loopback_and_opens_the_browser_by_default(paddock, served, args):
    assert paddock(*args).status == 0
    assert served == [("127.0.0.1", None, None, True, "", None, [])]


@pytest.mark.parametrize(
    "args", [FLAGS, ["serve", *FLAGS], [*FLAGS, "serve"], [*FLAGS[:4], "serve", *FLAGS[4:]]]
)
def test_flags_work_with_and_without_the_word_serve(paddock, served, args):
    assert paddock(*args).status == 0
    assert served == [("localhost", 0, "my.db", False, "", None, [])]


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
        (["--host", ""], "--host is empty"),
        (["--db", " "], "--db is empty"),
        (["--public-url", "games.example.org"], "like https://example.org"),
        (["--public-url", "https://example.org/games"], "with no path"),
        (["--public-url", "https://ann:secret@example.org"], "--public-url"),
        (["--public-url", "https://example.org:70000"], "--public-url"),
        (["--public-url", ""], "--public-url"),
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
