"""Looks back on a game: how the chances moved, and where one seat lost the most."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from itertools import takewhile
from typing import Final, NamedTuple

from paddock.bots.hints import LONGEST_RUN, Mistake, Teacher, outlook
from paddock.support.bidi import each_isolated
from paddock.tables.history.replay import History
from paddock.tables.runtime.bot_pool import BotPool
from paddock.titles.game_spec import GameSpec, open_spec, spec_of

MOST_POINTS: Final = 120
MOST_MISTAKES: Final = 3
# Every decision gets a glance. The worst get a search and fresh samples, so that bad luck in the glance
# is not taken for a mistake.
GLANCE_SAMPLES: Final = 2
SUSPECTS: Final = 7
CLOSE_SAMPLES: Final = 16
CLOSE_BUDGET: Final = 0.5
LEAST_COST: Final = 1.0
# A worker gets this many decisions at a time, so that bots at other tables are not kept waiting.
BATCH: Final = 8
KEPT: Final = 64


class Choice(NamedTuple):
    """The position after `step`, and the run of actions that the seat took from it."""

    step: int
    snapshot: str
    actions: list[str]


class Review(NamedTuple):
    """One seat's review. `outlooks` has each seat's outlook after some of the steps."""

    outlooks: dict[int, list[float]]
    mistakes: list[tuple[int, Mistake]]


class ReviewedSeat(NamedTuple):
    setup: GameSpec
    seat: int
    names: list[str]


class Reviews:
    """Makes one review at a time, so that they never hold more than one worker, and keeps the latest."""

    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._turn = asyncio.Lock()
        self._made = OrderedDict[tuple[str, int], Review]()

    def has(self, table_id: str, seat: int) -> bool:
        return (table_id, seat) in self._made

    async def of(self, history: History, seat: int, weights: str = "") -> Review:
        key = history.table.id, seat
        if key not in self._made:
            async with self._turn:
                if key not in self._made:
                    self._made[key] = await _review(history, seat, self._pool, weights)
                if len(self._made) > KEPT:
                    self._made.popitem(last=False)
        return self._made[key]


async def _review(history: History, seat: int, pool: BotPool, weights: str) -> Review:
    """Makes a review. The same game always gets the same one."""
    table, steps = history.table, sorted(history.states)
    reviewed = ReviewedSeat(spec_of(table.game, weights), seat, each_isolated(table.names))
    shown = sorted({*steps[:: len(steps) // MOST_POINTS + 1], steps[-1]})
    outlooks = await pool.run(_outlooks, reviewed.setup, [history.states[step].to_json() for step in shown])

    open_steps = [step for step in steps[:-1] if step + 1 in history.states and _chose(history, step, seat)]
    suspects: list[tuple[int, Mistake]] = []
    while open_steps:
        batch = [_choice(history, step, seat) for step in open_steps[:BATCH]]
        found, following = await pool.run(_mistakes, reviewed, batch, False)
        suspects += found
        open_steps = [step for step in open_steps[BATCH:] if step >= following]
    mistakes: list[tuple[int, Mistake]] = []
    for step, _ in _costliest(suspects)[:SUSPECTS]:
        found, _ = await pool.run(_mistakes, reviewed, [_choice(history, step, seat)], True)
        mistakes += [(at, slip) for at, slip in found if slip.cost >= max(LEAST_COST, 2 * slip.error)]
    return Review(dict(zip(shown, outlooks, strict=True)), _costliest(mistakes)[:MOST_MISTAKES])


def _costliest(mistakes: list[tuple[int, Mistake]]) -> list[tuple[int, Mistake]]:
    return sorted(mistakes, key=lambda found: -found[1].cost)


def _chose(history: History, step: int, seat: int) -> bool:
    is_own = history.table.moves[step + 1]["seat"] == seat and step + 1 not in history.table.stand_in_moves
    return is_own and len(history.states[step].legal(seat)) > 1


def _choice(history: History, step: int, seat: int) -> Choice:
    own = takewhile(lambda move: move["seat"] == seat, history.table.moves[step + 1 : step + 1 + LONGEST_RUN])
    return Choice(step, history.states[step].to_json(), [move["action"] for move in own])


def _outlooks(setup: GameSpec, snapshots: Sequence[str]) -> list[list[float]]:
    return [outlook(open_spec(setup).from_json(snapshot)) for snapshot in snapshots]


def _mistakes(
    reviewed: ReviewedSeat, choices: Sequence[Choice], closely: bool
) -> tuple[list[tuple[int, Mistake]], int]:
    """The mistakes, and the step after the last gesture: a painted pen is one decision, of many steps."""
    found, following = [], 0
    for step, snapshot, actions in choices:
        if step >= following:
            state = open_spec(reviewed.setup).from_json(snapshot)
            teacher = Teacher(state, reviewed.seat, reviewed.names, 2 * step + closely)
            played = teacher.gesture(actions)
            following = step + len(played.actions)
            effort = (CLOSE_SAMPLES, CLOSE_BUDGET) if closely else (GLANCE_SAMPLES, 0.0)
            mistake = teacher.mistake(played, *effort)
            # A move that was made a moment later is only a change of order.
            if mistake and not set(mistake.better.move.actions) <= set(actions):
                found.append((step, mistake))
    return found, following
