"""Looks back on a game: how the chances moved, and where one seat lost the most."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from paddock.bots.hints import LONGEST_RUN, Mistake, Teacher, outlook
from paddock.support.bidi import each_isolated
from paddock.support.progress import report
from paddock.tables.errors import OutOfTime
from paddock.tables.history.replay import History
from paddock.tables.workers.fair_queue import Asker
from paddock.tables.workers.lanes import LONG_JOBS
from paddock.tables.workers.pool import Workers
from paddock.titles.game_spec import GameSpec, open_spec, spec_of

MOST_POINTS: Final = 120
MOST_MISTAKES: Final = 3
# Every decision gets a glance. The worst get a hint's search and more samples, so that bad luck in the
# glance is not taken for a mistake.
GLANCE_SAMPLES: Final = 2
SUSPECTS: Final = 7
CLOSE_SAMPLES: Final = 16
LEAST_COST: Final = 1.0
# A cost with no known cause is likelier to be an accident of the playouts, so it counts for this share.
UNEXPLAINED: Final = 0.5
# A worker gets this many decisions at a time, so that other people's jobs get their turns.
BATCH: Final = 8
KEPT: Final = 64
MOST_SECONDS: Final = 300
# Roughly the share of a review's time that the glances take.
GLANCES_SHARE: Final = 0.5


class Choice(NamedTuple):
    """The position after `step`, in the seat's `turn`, and the run of actions that the seat took from it."""

    step: int
    turn: int
    snapshot: str
    actions: list[str]


class Finding(NamedTuple):
    """A mistake that was made after `step`. `when` names that moment as a player would."""

    step: int
    when: str
    mistake: Mistake


class Review(NamedTuple):
    """One seat's review. `outlooks` has each seat's outlook after some of the steps."""

    outlooks: dict[int, list[float]]
    findings: list[Finding]


class ReviewedSeat(NamedTuple):
    setup: GameSpec
    seat: int
    names: list[str]


class Reviews:
    """Makes each review once, however many ask for it, and keeps the latest."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._making = WeakValueDictionary[tuple[str, int], asyncio.Lock]()
        self._made = OrderedDict[tuple[str, int], Review]()

    def has(self, table_id: str, seat: int) -> bool:
        return (table_id, seat) in self._made

    async def of(self, history: History, seat: int, weights: str, asker: Asker) -> Review:
        key = history.table.id, seat
        async with self._making.setdefault(key, asyncio.Lock()):
            if key not in self._made:
                try:
                    async with asyncio.timeout(MOST_SECONDS):
                        self._made[key] = await _review(history, seat, weights, self._workers, asker)
                except TimeoutError:
                    raise OutOfTime(MOST_SECONDS) from None
                if len(self._made) > KEPT:
                    self._made.popitem(last=False)
            return self._made[key]


async def _review(history: History, seat: int, weights: str, workers: Workers, asker: Asker) -> Review:
    """Makes a review. The same game always gets the same one."""
    table, steps = history.table, sorted(history.states)
    reviewed = ReviewedSeat(spec_of(table.game, weights), seat, each_isolated(table.names))
    shown = sorted({*steps[:: len(steps) // MOST_POINTS + 1], steps[-1]})
    report(0, "Working out how the chances moved…")
    snapshots = [history.states[step].to_json() for step in shown]
    outlooks = await workers.run(LONG_JOBS, asker, _outlooks, reviewed.setup, snapshots)

    open_steps = [step for step in steps[:-1] if step + 1 in history.states and _chose(history, step, seat)]
    suspects: list[Finding] = []
    while open_steps:
        report(GLANCES_SHARE * open_steps[0] / steps[-1], "Looking at each decision…")
        batch = [_choice(history, step, seat) for step in open_steps[:BATCH]]
        found, following = await workers.run(LONG_JOBS, asker, _findings, reviewed, batch, False)
        suspects += found
        open_steps = [step for step in open_steps[BATCH:] if step >= following]
    findings: list[Finding] = []
    suspects = _costliest(suspects)[:SUSPECTS]
    for number, suspect in enumerate(suspects):
        done = GLANCES_SHARE + (1 - GLANCES_SHARE) * number / len(suspects)
        report(done, "Looking again at the costliest decisions…")
        found, _ = await workers.run(
            LONG_JOBS, asker, _findings, reviewed, [_choice(history, suspect.step, seat)], True
        )
        findings += [it for it in found if it.mistake.cost >= max(LEAST_COST, 2 * it.mistake.error)]
    listed = sorted(_costliest(findings), key=_weight, reverse=True)[:MOST_MISTAKES]
    return Review(dict(zip(shown, outlooks, strict=True)), _costliest(listed))


def _weight(finding: Finding) -> float:
    return finding.mistake.cost * (1.0 if finding.mistake.causes else UNEXPLAINED)


def _costliest(findings: list[Finding]) -> list[Finding]:
    """The worst of each moment, the costliest first."""
    worst: dict[str, Finding] = {}
    for finding in sorted(findings, key=lambda finding: -finding.mistake.cost):
        worst.setdefault(finding.when, finding)
    return list(worst.values())


def _chose(history: History, step: int, seat: int) -> bool:
    is_own = history.table.moves[step + 1]["seat"] == seat and step + 1 not in history.table.stand_in_moves
    return is_own and len(history.states[step].legal(seat)) > 1


def _choice(history: History, step: int, seat: int) -> Choice:
    own = takewhile(lambda move: move["seat"] == seat, history.table.moves[step + 1 : step + 1 + LONGEST_RUN])
    actions = [move["action"] for move in own]
    return Choice(step, _turn(history, step, seat), history.states[step].to_json(), actions)


def _turn(history: History, step: int, seat: int) -> int:
    """Which of its turns the seat is in, from 1. For a lone player each move is a turn."""
    movers = [move["seat"] for move in history.table.moves[: step + 2]]
    if len(history.table.seats) == 1:
        return movers.count(seat)
    return [mover for mover, _ in groupby(movers)].count(seat)


def _outlooks(setup: GameSpec, snapshots: Sequence[str]) -> list[list[float]]:
    return [outlook(open_spec(setup).from_json(snapshot)) for snapshot in snapshots]


def _findings(reviewed: ReviewedSeat, choices: Sequence[Choice], closely: bool) -> tuple[list[Finding], int]:
    """The mistakes, and the step after the last decision: a painted pen is one decision, of many steps."""
    found, following = [], 0
    for step, turn, snapshot, actions in choices:
        if step >= following:
            state = open_spec(reviewed.setup).from_json(snapshot)
            teacher = Teacher(state, reviewed.seat, reviewed.names, 1.0 if closely else 0.0)
            played = teacher.played(actions)
            following = step + len(played.actions)
            mistake = teacher.mistake(played, CLOSE_SAMPLES if closely else GLANCE_SAMPLES)
            if mistake:
                found.append(
                    Finding(step, state.game.judge.adviser().when(state, reviewed.seat, turn), mistake)
                )
    return found, following
