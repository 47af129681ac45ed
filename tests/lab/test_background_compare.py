"""A server's comparison, from the other end of its pipe."""

import json
import multiprocessing
import re

import pytest

from paddock.boxes.loading import box_from_bytes
from paddock.lab.run import background, background_compare, batches
from paddock.titles.registry import title_named

BOX = box_from_bytes(
    b'[box]\ngame = "outback"\nextends = "house-1"\n[setup]\nmultiplier = 4\n', "mine.toml", title_named
)
REQUEST = background_compare.BackgroundCompare("outback", "house-1", BOX.json, "", 1, 10**6, 600)


def last_status(monkeypatch, asked):
    monkeypatch.setattr(background, "follow_parent", lambda: None)
    monkeypatch.setattr(background, "cores", lambda: 2)
    monkeypatch.setattr(background, "lower_session_priority", lambda: None)
    pipe, far_end = multiprocessing.Pipe()
    sent = []
    pipe.send(asked)
    monkeypatch.setattr(far_end, "send", sent.append)
    background_compare.run_in_worker(far_end)
    return sent[-1]


@pytest.mark.lengthy
def test_when_its_time_is_up_it_reports_the_games_so_far_as_a_whole_run(monkeypatch):
    status = last_status(monkeypatch, REQUEST._replace(seconds=1e-9))
    assert (status.games, json.loads(status.tally)["played"], status.problem) == (1, 1, "")
    assert "--games 1 " in re.sub("<.*?>", "", status.report)
    assert "stopped early" not in status.report


@pytest.mark.lengthy
def test_a_box_whose_games_all_crash_is_named_and_leaves_no_records(monkeypatch, tmp_path):
    def play(match, number, *_):
        raise KeyError("no such tile")

    monkeypatch.setenv("PADDOCK_LAB", str(tmp_path))
    monkeypatch.setattr(batches, "play", play)
    status = last_status(monkeypatch, REQUEST)
    assert status.problem.startswith("No game could be played to its end with the box house-1: KeyError")
    assert (status.report, list(tmp_path.iterdir())) == ("", [])
