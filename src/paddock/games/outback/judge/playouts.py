"""Plays turns by the real rules, with every seat taking the move that gains most at once."""

from paddock.games.outback.judge.luck import has_drawn_an_animal, luck_of_animal, luck_of_effect
from paddock.games.outback.judge.openings import Survey, Surveys
from paddock.games.outback.judge.ratings import Normal
from paddock.games.outback.judge.sketch import NOWHERE
from paddock.games.outback.rules import action_tiles
from paddock.games.outback.rules.placing import PLACE
from paddock.games.outback.rules.position import Position
from paddock.games.outback.rules.turns import TURN
from paddock.kit.extras import Features


def share(state: Position, seat: int, other: int) -> float:
    """How much a rise in the other seat's lead adds to this seat's."""
    return 1.0 if other == seat else -1 / (state.rules.players - 1)


def luck_of(surveys: Surveys, after: Position, seat: int, action: int, spent: tuple[int, ...]) -> Features:
    """The features of any luck in the seat's latest action, before which these action tiles were spent."""
    is_draw, is_animal = action == after.rules.draw, has_drawn_an_animal(after)
    if not is_draw and not is_animal:
        return {}
    survey = surveys.of(after)
    openings = survey.openings(seat)
    luck = luck_of_effect(after, spent, openings, survey.board.unit) if is_draw else {}
    return luck | luck_of_animal(after, seat, openings) if is_animal else luck


class Playout:
    """A position that is being played on, and the luck that one seat has had in it so far."""

    def __init__(self, surveys: Surveys, normal: Normal, state: Position, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.luck: Features = {}
        self._surveys = surveys
        self._normal = normal

    def survey(self) -> Survey:
        return self._surveys.of(self.state)

    def take_turn(self) -> None:
        self.finish_turn(self._quick_choice())

    def finish_turn(self, action: int) -> None:
        """Takes this action, and any more that its turn needs."""
        state = self.state
        mover = state.frames()[-1][1]
        while True:
            spent = state.spent
            state.apply(mover, action)
            for name, luck in luck_of(self._surveys, state, mover, action, spent).items():
                self.luck[name] = self.luck.get(name, 0.0) + share(state, self.seat, mover) * luck
            if state.is_over or state.frames()[-1][0] is TURN:
                return
            action = self._quick_choice()

    def _quick_choice(self) -> int:
        """Much as `normal` would choose, but from the best of each kind of move instead of from them all."""
        state, survey = self.state, self.survey()
        rules, (step, mover, args) = state.rules, state.frames()[-1]
        if step is TURN:
            return self._turn(survey, mover)
        openings = survey.openings(mover)
        if step is PLACE:
            tile = state.zones.kinds(rules.drawn[mover])[0]
            is_poor = openings.best[tile] < self._normal.hold_worth(openings.mean)
            return rules.keep if is_poor and rules.keep in state.legal(mover) else openings.cell_for(tile)
        if step is action_tiles.REMOVE:
            return rules.remove + openings.choice("remove")[1]
        if step is action_tiles.MOVE_FROM:
            return rules.move + openings.choice("move")[1]
        if step is action_tiles.MOVE_TO and step.field(args, "picked") == openings.choice("move")[1]:
            return openings.choice("move")[2]
        if step is action_tiles.SWAP_FIRST:
            return rules.swap + openings.choice("swap")[1]
        if step is action_tiles.SWAP_SECOND and step.field(args, "picked") == openings.choice("swap")[1]:
            return rules.swap + openings.choice("swap")[2]
        actions = state.legal(mover)
        ratings = self._normal.rate(survey.board, state, mover, actions)
        return actions[ratings.index(max(ratings))]

    def _turn(self, survey: Survey, mover: int) -> int:
        state, rules, board = self.state, self.state.rules, survey.board
        spot = board.best_spot(state, mover) if state.tokens[mover] else NOWHERE
        if spot != NOWHERE and self._normal.is_time_to_claim(state, mover, board.promise(spot)):
            return rules.claim + spot
        can_draw, openings = state.zones.can_draw(rules.bag), survey.openings(mover)
        for held in state.zones.kinds(rules.hold[mover]):
            if not can_draw or openings.best[held] > openings.mean + self._normal.action_worth(state):
                return rules.play + openings.cell_for(held)
        return rules.draw if can_draw else state.legal(mover)[0]
