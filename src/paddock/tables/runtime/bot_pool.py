"""Has bots think in worker processes, so that they never stall a table."""

import secrets
from collections.abc import Sequence
from functools import cache, partial

from paddock.bots import Bot, bot
from paddock.bots.hints import Advice, Teacher
from paddock.engine.state import State
from paddock.engine.undo import DraftedGame
from paddock.tables.workers.fair_queue import Asker
from paddock.tables.workers.lanes import QUICK_BOTS, SEARCHES, Lane
from paddock.tables.workers.pool import Workers
from paddock.titles.game_spec import GameSpec, open_spec, spec_of


class BotPool:
    def __init__(self, workers: Workers, own_bots: Sequence[str], own_bot_seconds: float) -> None:
        self._workers = workers
        # An owner's bot has a lane to itself, so that one which hangs holds up no other.
        own = partial(Lane, workers=SEARCHES.workers, seconds=own_bot_seconds, stays_warm=True)
        self._lanes = {name: own(name, prepare=partial(_load_own_bot, name)) for name in own_bots}
        self._lanes["strong"] = SEARCHES

    async def think(self, level: str, state: State, seat: int, weights: str, asker: Asker) -> list[str]:
        """The bot's actions up to its next final step. The worker gets a sample, and so no secret."""
        setup, sample = spec_of(state.game, weights), state.sample(seat).to_json()
        lane = self._lanes.get(level, QUICK_BOTS)
        return await self._workers.run(lane, asker, _think, setup, sample, seat, level, secrets.randbits(64))

    async def advise(
        self, state: State, seat: int, names: list[str], weights: str, asker: Asker
    ) -> list[Advice]:
        setup, sample = spec_of(state.game, weights), state.sample(seat).to_json()
        return await self._workers.run(SEARCHES, asker, _advise, setup, sample, seat, names)


def _advise(setup: GameSpec, sample: str, seat: int, names: list[str]) -> list[Advice]:
    return Teacher(open_spec(setup).from_json(sample), seat, names).hints()


@cache
def _own_bot(name: str) -> Bot:
    """The worker's one copy of an owner's bot, which may take long to load. It serves every table."""
    return bot(name, secrets.randbits(32))


def _load_own_bot(name: str) -> None:
    _own_bot(name)


def _think(setup: GameSpec, sample: str, seat: int, level: str, seed: int) -> list[str]:
    drafted = DraftedGame(open_spec(setup).from_json(sample))
    player = _own_bot(level) if ":" in level else bot(level, seed)
    actions: list[str] = []
    while True:
        state = drafted.draft(seat).state
        actions.append(state.name(seat, player.choose(state, seat)))
        drafted, final = drafted.play(seat, actions[-1:], confirms=False)
        if final:
            return actions
