"""What must hold for every game, checked on seeded random play. It knows no game and needs no test runner.

    conform(paddock.load("outback", players=3), seeds=range(5))

raises Nonconformity, which names the check and gives the seed and the actions that lead to the fault.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import Any, Final

from paddock.conformance import basics, copies, secrecy, table_play
from paddock.conformance.play import QUICK, THOROUGH, Budget, Chooser, MakeBot, Nonconformity, Play
from paddock.engine.game import Game

__all__ = ["CHECKS", "QUICK", "THOROUGH", "Budget", "Nonconformity", "conform"]

# A check may rely on those before it, so the first to fail is the one to read.
CHECKS: Final[dict[str, Callable[[Play], None]]] = {
    "ends": basics.ends,
    "seeded": basics.seeded_games_repeat,
    "way forward": basics.way_forward,
    "fields": basics.frames_fit,
    "conserved": basics.conserved,
    "json ready": basics.json_ready,
    "illegal action": basics.illegal_action,
    "clone": copies.clone,
    "save and load": copies.save_and_load,
    "sample": secrecy.sample,
    "secrets": secrecy.secrets,
    "table play": table_play.same_game,
    "undo": table_play.undo,
    "record": table_play.record,
    "bots": secrecy.bots,
}


def conform(
    game: Game, seeds: Iterable[int] = (0,), budget: Budget = QUICK, bots: Sequence[MakeBot | Chooser] = ()
) -> None:
    """Run every check on one random game a seed. Each of `bots` is a bot, or makes one from a seed."""
    for seed in seeds:
        play = Play(game, seed, budget, list(map(_maker, bots)))
        with play.checking("way forward"):
            play.play_out()
        for name, check in CHECKS.items():
            with play.checking(name):
                check(play)


def _maker(bot: Any) -> MakeBot:
    """A bot that is made already is copied each time, so that equal positions can get equal choices."""
    is_made = hasattr(bot, "choose") and not isinstance(bot, type)
    return (lambda seed: deepcopy(bot)) if is_made else bot
