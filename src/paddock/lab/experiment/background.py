"""An experiment made for a server, in a process of its own."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, NamedTuple

from paddock.lab.experiment.design import Design, gifts_of, read_keys
from paddock.lab.experiment.run import Experiment
from paddock.lab.run.background import Status, serve, spare_workers
from paddock.lab.run.matches import Match
from paddock.lab.run.pool import Halted
from paddock.lab.stats.pairing import LEVEL
from paddock.titles.game_spec import GameSpec, open_spec, spec_of

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class BackgroundExperiment(NamedTuple):
    """A request for at most `games`, or as many as fit into `seconds`. `setup` need not have every option."""

    setup: GameSpec
    key: str
    with_family: bool
    at: int
    pays: bool
    seed: int
    games: int
    seconds: float


def run_in_worker(pipe: Connection) -> None:
    serve(pipe, _experiment, Status(), "experiment")


def _experiment(request: BackgroundExperiment, status: Status, pipe: Connection) -> None:
    game = open_spec(request.setup)
    keys = read_keys(game, [request.key], request.pays)
    if request.with_family:
        family = gifts_of(game).offered[request.key].family or request.key.partition(".")[0]
        keys = read_keys(game, [family], request.pays)
    match = Match(spec_of(game), (LEVEL,) * game.sitters, request.seed)
    run, began = Experiment(Design(match, keys, request.at, request.pays), request.games), time.monotonic()

    def tell(played: int) -> None:
        if not played:
            return
        spent = time.monotonic() - began
        status.games, status.done = played, min(1, max(played / request.games, spent / request.seconds))
        status.seconds_left = spent / status.done - spent
        pipe.send(status)
        if status.done == 1 or pipe.poll():
            raise Halted("its time limit, or its owner")

    with spare_workers() as pool:
        run.run(pool, tell)
    from paddock.lab.report.pages import experiment_page

    status.report = experiment_page(run)
