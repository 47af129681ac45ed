"""Estimates a seat's final lead from a position between turns, and from the few turns after it."""

from collections.abc import Iterator
from random import Random
from typing import Final

from paddock.games.outback.judge.leads import board_features, hold_features
from paddock.games.outback.judge.openings import Surveys
from paddock.games.outback.judge.outlook import outlook_of
from paddock.games.outback.judge.playouts import Playout
from paddock.games.outback.judge.ratings import Normal
from paddock.games.outback.rules.game import Outback
from paddock.games.outback.rules.position import Position
from paddock.kit.extras import Example, Features, Tables, Transition, temporal_differences

# A playout lasts so many turns, and each leaves this share of the weight to the estimates after it.
HORIZON: Final = 2
ONWARD: Final = 0.62
# With so few empty cells, it plays on for longer instead of estimating.
ENDGAME: Final = 4
ENDGAME_HORIZON: Final = 8
# In a fit, each seed is so many games, and this share of the turns draw, so that tokens kept back are seen.
GAMES_A_SEED: Final = 10
EXPLORING: Final = 0.1


class Lookahead:
    def __init__(self, game: Outback, tables: Tables) -> None:
        self._outlook = outlook_of(game.tiles, game.players)
        self.surveys = Surveys(self._outlook)
        self._normal = Normal(self._outlook, tables["normal"])
        self._weights = dict(tables["leads"])

    def start(self, state: Position, seat: int) -> Playout:
        return Playout(self.surveys, self._normal, state, seat)

    def lead(self, state: Position, seat: int, action: int) -> float:
        """A mean of the estimates after the action's turn and each of the next few, less their luck."""
        turns = HORIZON if len(state.empty) > ENDGAME + 1 else ENDGAME_HORIZON
        playout, total, left = self.start(state, seat), 0.0, 1.0
        playout.finish_turn(action)
        for _ in range(turns):
            if state.is_over:
                break
            if len(state.empty) > ENDGAME:
                total += left * (1 - ONWARD) * self.estimate(playout)
                left *= ONWARD
            playout.take_turn()
        return total + left * self.estimate(playout)

    def estimate(self, playout: Playout) -> float:
        """The final lead to be expected, less the luck that led here."""
        state, seat, survey = playout.state, playout.seat, playout.survey()
        if state.is_over:
            return survey.board.lead(seat) - self.weigh(playout.luck)
        key = (seat, state.frames()[-1][1], *state.spent)
        known = survey.estimates.get(key)
        if known is None:
            features = board_features(self._outlook, survey, state, seat)
            known = survey.estimates[key] = survey.board.lead(seat) + self.weigh(features)
        return known + self.weigh(hold_features(survey, state, seat)) - self.weigh(playout.luck)

    def weigh(self, features: Features) -> float:
        """A feature that has not been fitted counts for nothing."""
        total = 0.0
        for name, amount in features.items():
            total += self._weights.get(name, 0.0) * amount
        return total

    def features(self, playout: Playout) -> Features:
        state, seat, survey = playout.state, playout.seat, playout.survey()
        if state.is_over:
            return {}
        return board_features(self._outlook, survey, state, seat) | hold_features(survey, state, seat)


def examples(game: Outback, tables: Tables, seed: int) -> Iterator[Example]:
    """The equations for the table `leads`, from games that are played as playouts are."""
    luck, lookahead = Random(seed), Lookahead(game, tables)
    for _ in range(GAMES_A_SEED):
        state = game.new(luck.getrandbits(64))
        assert isinstance(state, Position)
        playout = lookahead.start(state, luck.randrange(game.players))
        yield from temporal_differences(_turns(lookahead, playout, luck))


def _turns(lookahead: Lookahead, playout: Playout, luck: Random) -> Iterator[Transition]:
    state, before = playout.state, lookahead.features(playout)
    while not state.is_over:
        lead, mover = playout.survey().board.lead(playout.seat), state.to_act()[0]
        playout.luck = {}
        explores = (
            state.tokens[mover] > 0 and state.rules.draw in state.legal(mover) and luck.random() < EXPLORING
        )
        if explores:
            playout.finish_turn(state.rules.draw)
        else:
            playout.take_turn()
        after, gain = lookahead.features(playout), playout.survey().board.lead(playout.seat) - lead
        yield Transition(before, after, gain, playout.luck, explores)
        before = after
