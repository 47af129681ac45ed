"""Real games that compare two lots of weights on the same luck."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from paddock.bots import LEVELS, Bot, bot, judged
from paddock.bots.playing import play_out, seed_for
from paddock.engine.game import Game
from paddock.engine.state import State
from paddock.titles.game_spec import GameSpec, open_spec
from paddock.titles.judge import Tables
from paddock.titles.trainable import trainable_of
from paddock.titles.weights_file import WeightsFile

USUAL_RIVALS: Final = ("normal", "easy")
# One bout in so many is against rivals, who are the usual ones or chosen ones. In the others the two lots of
# weights meet in one game, which tells about four times as much for its cost.
USUAL_RIVALS_TURN: Final = 8
CHOSEN_RIVALS_TURN: Final = 2
# The share of a table's search that `strong` makes.
BUDGET: Final = 0.25
# A lone player who fails, as at a scenario, loses this share of the score.
FAILURE: Final = 0.25

Pair = tuple[Tables, Tables]


class Arena(NamedTuple):
    """A setting, the level that is being trained, and its rivals. Levels among those play by `start`."""

    setup: GameSpec
    level: str
    start: Tables
    rivals: tuple[str, ...]
    seed: int

    @property
    def game(self) -> Game:
        return open_spec(self.setup)

    def pairs_in(self, number: int) -> int:
        """How many pairs a bout has room for."""
        return 1 if self._is_against_rivals(number) else max(self.game.sitters // 2, 1)

    def games_in(self, number: int) -> int:
        sitters = self.game.sitters
        return 2 if sitters == 1 or (sitters == 2 and self._is_against_rivals(number)) else 1

    def games_a_bout(self) -> float:
        return sum(map(self.games_in, range(USUAL_RIVALS_TURN))) / USUAL_RIVALS_TURN

    def bout(self, pairs: Sequence[Pair], number: int, use: str) -> list[float]:
        """For each pair, how many points better its first weights did than its second."""
        seed = seed_for(self.seed, number, use)
        seats = Random(seed).sample(range(self.game.sitters), self.game.sitters)
        if self.games_in(number) == 2:
            one, other = (self._results({seats[0]: tables}, seed)[seats[0]] for tables in pairs[0])
            return [one - other]
        results = self._results(dict(zip(seats, [one for pair in pairs for one in pair], strict=False)), seed)
        return [results[seats[2 * at]] - results[seats[2 * at + 1]] for at in range(len(pairs))]

    def _is_against_rivals(self, number: int) -> bool:
        return number % (CHOSEN_RIVALS_TURN if self.rivals else USUAL_RIVALS_TURN) == 1

    def _results(self, seated: dict[int, Tables], seed: int) -> list[float]:
        """Plays a game, with rivals in the other seats, and gives each seat's lead."""
        game, players = self.game, {}
        for seat in range(game.sitters):
            own_seed = seed_for(seed, seat, "bot")
            name = self.level if seat in seated else Random(own_seed).choice(self.rivals or USUAL_RIVALS)
            players[seat] = bot_by(game, name, seated.get(seat, self.start), own_seed)
        state = game.new(seed)
        points = points_less_luck(state, players)
        if game.players == 1:
            return [points[0] - (0.0 if state.winners() else FAILURE * abs(points[0]))]
        return [own - (sum(points) - own) / (game.players - 1) for own in points]


def bot_by(game: Game, name: str, tables: Tables, seed: int) -> Bot:
    """A level that plays by these weights, or any other bot as it is."""
    if name not in LEVELS:
        return bot(name, seed)
    return judged(name, seed, as_file(game, tables), BUDGET)


def as_file(game: Game, tables: Tables) -> WeightsFile:
    own = {name: dict(weights) for name, weights in tables.items()}
    return WeightsFile(game.title.name, {trainable_of(game.title).sets(game)[0]: own})


def points_less_luck(state: State, players: dict[int, Bot]) -> list[float]:
    """Plays a game out, and gives its scores less what the judge puts down to chance."""
    luck_of, luck = trainable_of(state.game.title).luck, [0.0] * state.game.players

    def note_luck(before: State, seat: int, action: int, after: State) -> None:
        assert luck_of is not None
        for lucky, points in enumerate(luck_of(before, seat, action, after)):
            luck[lucky] += points

    play_out(state, players, note_luck if luck_of else None)
    return [score - own for score, own in zip(state.scores(), luck, strict=True)]
