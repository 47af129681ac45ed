"""Whatever becomes of one job in a pool of processes, the others get their answers."""

import importlib
import inspect
import multiprocessing
import pickle
import pkgutil

import pytest

import paddock
from paddock.games.dinogenics.companion.questions import Question
from paddock.lab.run.batches import Work
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import Halted, Pool
from paddock.titles.game_spec import spec_of
from paddock.titles.registry import titles

# For each parameter of an exception, by its name. Any other gets text.
ARGUMENTS = {
    "odds": {"6": 1.0},
    "path": ("tiles", "copies"),
    "actions": [(0, "draw")],
    "question": Question("dna", 0, ("yes", "no")),
    "wait": 5,
    "seconds": 3,
}


def our_exceptions():
    for module in pkgutil.walk_packages(paddock.__path__, "paddock."):
        # These two run when they are imported.
        if not module.name.endswith((".__main__", ".migrations.env")):
            for kind in vars(importlib.import_module(module.name)).values():
                is_exception = isinstance(kind, type) and issubclass(kind, BaseException)
                if is_exception and kind.__module__ == module.name:
                    yield kind


def example_of(kind):
    if kind.__name__ == "ScriptMismatch":
        # A compiled constructor shows no signature.
        return kind("die", ARGUMENTS["odds"], None)
    if not inspect.isfunction(kind.__init__):
        return kind("a cause")
    return kind(**{name: ARGUMENTS.get(name, name) for name in inspect.signature(kind).parameters})


@pytest.mark.lengthy
def test_every_exception_of_ours_comes_back_whole_from_another_process():
    errors = [example_of(kind) for kind in our_exceptions()]
    assert len(errors) > 10
    for error in errors:
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def work_of(bot):
    game = paddock.load(titles()[0].name, players=2)
    return Work((Match(spec_of(game), (bot, "random"), 1),), with_rows=True)


@pytest.mark.process
def test_the_lab_plays_a_dead_workers_games_again_and_outlives_a_game_that_kills():
    work, others = work_of("random"), set(multiprocessing.active_children())
    with Pool(1) as alone:
        expected = "".join(batch.csv for batch in alone.batches(work, range(40)))
    with Pool(2) as pool:
        batches = pool.batches(work, range(40))
        rows = next(batches).csv
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        assert rows + "".join(batch.csv for batch in batches) == expected
        with pytest.raises(Halted, match="death of a worker"):
            list(pool.batches(work_of("tests.lab.bots:Fatal"), range(2)))
        assert "".join(batch.csv for batch in pool.batches(work, range(40))) == expected
