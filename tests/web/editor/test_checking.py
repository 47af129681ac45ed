"""A slow check of a box holds up nobody else, and not the server's end."""

import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from paddock.web.editor import box_jobs
from tests.helpers import jobs
from tests.helpers.servers import running

pytestmark = [pytest.mark.process, pytest.mark.lengthy]

BOX = '[box]\ngame = "outback"\nextends = "house-1"\n'


def endless(game, data, filename):
    """Stands for the check of an upload, whose text is the port of the test's own listener."""
    jobs.hang(data)


def test_others_upload_download_and_play_during_a_check_and_stopping_ends_it(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor() as threads:
        listener.settimeout(60)
        with running(tmp_path / "tables.db") as url:
            with monkeypatch.context() as patch:
                patch.setattr(box_jobs, "read_and_try", endless)
                options = {"content": str(listener.getsockname()[1]), "trust_env": False, "timeout": 120}
                slow = threads.submit(httpx.post, f"{url}/api/games/outback/boxes", **options)
                check, _ = listener.accept()
            with httpx.Client(base_url=url, trust_env=False, follow_redirects=True, timeout=60) as other:
                page = other.post("/api/games/outback/boxes", content=BOX).json()["page"]
                other.get(f"{page}/download").raise_for_status()
                table = other.post("/games/outback/new", data={"box": page.rpartition("/")[2]})
                assert table.url.path.startswith("/tables/")
            assert not slow.done()
        with check:
            check.settimeout(60)
            assert check.recv(1) == b"", "the check's process has gone"
        assert slow.result().status_code == 503


def test_a_page_is_told_of_a_checks_progress_and_stops_it_by_leaving(client, monkeypatch):
    monkeypatch.setattr(box_jobs, "read_and_try", endless)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        options = {"content": str(listener.getsockname()[1]), "headers": {"Accept": "text/event-stream"}}
        with client.stream("POST", "/api/games/outback/boxes", **options) as answer:
            assert next(answer.iter_lines()) == 'data: {"done":0.5,"doing":"Half way."}'
            check, _ = listener.accept()
        with check:
            check.settimeout(60)
            assert check.recv(1) == b"", "the check's process has gone"
