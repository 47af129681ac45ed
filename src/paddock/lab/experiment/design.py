"""What an experiment gives, to whom and when, and how one deal of it is played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from paddock.bots.playing import MOST_DECISIONS, play_out
from paddock.engine.chance import seeded
from paddock.engine.errors import BrokenState
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.lab.run.matches import Match, Outcome
from paddock.support.errors import BadInput
from paddock.support.words import bare, closest, listed, quote
from paddock.titles.gifts import Gifts


class Design(NamedTuple):
    """Each of `keys` goes to a random seat, at its first chance from the moment `at` on.

    `within` is the precision in points at which to stop, or None for the usual rule.
    """

    match: Match
    keys: tuple[str, ...]
    at: int = 1
    pays: bool = False
    within: float | None = None

    @property
    def gifts(self) -> Gifts:
        return gifts_of(self.match.game)

    def receiver(self, number: int) -> int:
        return self.match.luck(number, "receiver") % len(self.match.bots)

    def play_with(self, key: str, number: int) -> tuple[Outcome, int] | None:
        """The match's game of that number with the gift, and the moment of giving. None if none came."""
        match, gifts, receiver = self.match, self.gifts, self.receiver(number)
        state, players = match.game.blank(seeded(match.luck(number))), match.players(number)
        state.begin()
        times_ready = 0
        for _ in range(MOST_DECISIONS):
            if state.is_over:
                return None
            seat = state.to_act()[0]
            if seat == receiver and gifts.is_ready(state, seat):
                times_ready += 1
                moment = gifts.moment(state, times_ready)
                if moment >= self.at and (given := with_gift(state, seat, key, self.pays)):
                    play_out(given, players)
                    return Outcome(number, match.seats(number), given.scores(), given.winners(), None), moment
            state.apply(seat, players[seat].choose(state, seat))
        raise BrokenState(f"the game has not ended after {MOST_DECISIONS} decisions")


@lru_cache(maxsize=16)
def gifts_of(game: Game) -> Gifts:
    return game.title.gifts(game)


def with_gift(state: State, seat: int, key: str, pays: bool) -> State | None:
    """A copy of the state in which the seat has been given this. None if it can't be given now."""
    trial = state.clone()
    trial.stack = trial.frames(seat)
    if not gifts_of(state.game).give(trial, seat, key, pays):
        return None
    # A state remembers the actions that it was last asked for, and its clone doesn't.
    given = trial.clone()
    given.resume(seat)
    return given


def families(game: Game) -> dict[str, list[str]]:
    """The keys in each family of this game's gifts."""
    found: dict[str, list[str]] = {}
    for key, gift in gifts_of(game).offered.items():
        for family in filter(None, (key.partition(".")[0], gift.family)):
            found.setdefault(family, []).append(key)
    return found


def read_keys(game: Game, names: Sequence[str], pays: bool) -> tuple[str, ...]:
    """The keys that these names of gifts or families stand for."""
    offered, groups = gifts_of(game).offered, families(game)
    if not offered:
        raise BadInput(f"{game.title.label} has nothing to give. A game offers gifts through Title.gifts.")
    known = {key: [key] for key in offered} | groups
    spellings = {bare(name): name for name in known}
    keys: list[str] = []
    for name in names:
        if bare(name) not in spellings:
            raise BadInput(_unknown(game, name, list(known), list(groups)))
        keys += known[spellings[bare(name)]]
    for key in keys:
        if pays and not offered[key].price:
            raise BadInput(f"{key} has no price, so it can only be given free.")
    return tuple(dict.fromkeys(keys))


def _unknown(game: Game, name: str, known: list[str], groups: list[str]) -> str:
    path = tuple(map(bare, name.split(".")))
    if any(tuple(map(bare, at[: len(path)])) == path for at in game.box.values):
        options = listed([option.name for option in game.title.options(game.box)] or ["players"], "or")
        hint = f"It is in the box, but is no gift, or needs another --option to be in play ({options})."
    else:
        by_id = {key.partition(".")[2]: key for key in known}
        close = by_id.get(bare(name)) or closest(name, known)
        hint = f"Did you mean {close!r}?" if close else ""
    sentences = f"{quote(name)} can't be given at this setting.", hint, f"The families are {listed(groups)}."
    return " ".join(filter(None, sentences))
