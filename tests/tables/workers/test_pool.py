"""Real worker processes: their failures, time limits and ends."""

import asyncio
import os
import socket
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from paddock.support.errors import BadInput
from paddock.support.processes import JobFailed
from paddock.support.progress import reporting_to
from paddock.tables.errors import OutOfTime, Stopping, WorkerLost
from paddock.tables.workers import pool, process
from paddock.tables.workers.fair_queue import Asker
from paddock.tables.workers.lanes import Lane
from tests.helpers import jobs
from tests.helpers.servers import eventually

pytestmark = pytest.mark.process

ANN, BOB = Asker("ann"), Asker("bob")
ONE, TWO = Lane("one", 1, 60), Lane("two", 2, 60)
FAILURES = {
    jobs.refuse: (BadInput, "No."),
    jobs.raise_what_cannot_be_unpickled: (JobFailed, "Unpicklable: 1 and 2"),
    jobs.raise_what_cannot_be_pickled: (JobFailed, "ValueError"),
    jobs.run_dry: (JobFailed, "StopIteration"),
    jobs.leave: (JobFailed, "SystemExit: 3"),
    jobs.die: (WorkerLost, "ended"),
}


@pytest.fixture
def workers():
    with closing(pool.Workers()) as workers:
        yield workers


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        yield listener


async def hanging(workers, lane, listener):
    """A job that has begun, and a connection that lasts for as long as its processes do."""
    job = asyncio.create_task(workers.run(lane, ANN, jobs.hang, listener.getsockname()[1]))
    line, _ = await asyncio.to_thread(listener.accept)
    line.settimeout(60)
    return job, line


def has_ended(line):
    with line:
        return line.recv(1) == b""


def test_a_job_that_fails_in_any_way_leaves_the_other_jobs_alone(workers, tmp_path):
    signal, begun = tmp_path / "go", tmp_path / "go.begun"

    async def run():
        bystander = asyncio.create_task(workers.run(TWO, ANN, jobs.wait_for, signal))
        await asyncio.to_thread(eventually, begun.exists)
        for job, (kind, words) in FAILURES.items():
            failure, following = await asyncio.gather(
                workers.run(TWO, BOB, job), workers.run(TWO, BOB, abs, -1), return_exceptions=True
            )
            assert (type(failure), words in str(failure), following) == (kind, True, 1)
        signal.touch()
        return await bystander

    assert asyncio.run(run()) == "done"
    assert begun.read_text() == "x"


def test_a_full_lane_holds_up_no_other_and_giving_up_kills_the_job(workers, listener):
    async def run():
        job, line = await hanging(workers, ONE, listener)
        waiting = asyncio.create_task(workers.run(ONE, BOB, abs, -1))
        assert await workers.run(TWO, ANN, abs, -2) == 2
        assert not waiting.done()
        job.cancel()
        assert await waiting == 1
        assert has_ended(line)

    asyncio.run(run())


def test_a_job_is_stopped_at_its_lanes_limit_which_preparing_does_not_use_up(workers, tmp_path):
    signal = tmp_path / "go"
    lane = replace(ONE, seconds=0.05, prepare=partial(jobs.wait_for, signal))

    async def run():
        job = asyncio.create_task(workers.run(lane, ANN, jobs.wait_for, tmp_path / "never"))
        await asyncio.wait([job], timeout=4 * lane.seconds)
        assert not job.done()
        signal.touch()
        await job

    with pytest.raises(OutOfTime, match=r"limit of 0\.05 s"):
        asyncio.run(run())


def test_closing_ends_the_jobs_that_run_those_that_wait_and_later_ones(workers, listener):
    async def run():
        job, line = await hanging(workers, ONE, listener)
        waiting = asyncio.create_task(workers.run(ONE, BOB, abs, -1))
        await asyncio.sleep(0)
        workers.close()
        ends = await asyncio.gather(job, waiting, workers.run(TWO, BOB, abs, -1), return_exceptions=True)
        assert [type(end) for end in ends] == [Stopping] * 3
        assert has_ended(line)

    asyncio.run(run())


@pytest.mark.parametrize("stays_warm", [False, True])
def test_a_worker_is_used_again_until_it_has_been_idle_for_long(workers, monkeypatch, stays_warm):
    lane = replace(TWO, stays_warm=stays_warm)

    async def run():
        first = await workers.run(lane, ANN, os.getpid)
        monkeypatch.setattr(pool, "IDLE_SECONDS", 0)
        assert await workers.run(lane, BOB, os.getpid) == first
        await asyncio.sleep(0.01)
        assert (await workers.run(lane, BOB, os.getpid) == first) == stays_warm

    asyncio.run(run())


@pytest.mark.parametrize("is_spawned", [False, True])
def test_a_jobs_progress_reaches_whoever_waits_for_it(workers, monkeypatch, is_spawned):
    if is_spawned:
        monkeypatch.setattr(process, "start_method", lambda: "spawn")
    heard = []
    with reporting_to(heard.append):
        assert asyncio.run(workers.run(ONE, ANN, jobs.count_to_two)) == 2
    assert heard == [(0, "At 0."), (0.5, "At 1.")]
