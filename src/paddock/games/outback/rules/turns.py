"""A turn: claim a trail, play the Hold tile, or draw."""

from typing import Final

from paddock.games.outback.rules.action_tiles import begin_use, is_possible
from paddock.games.outback.rules.placing import MAY_KEEP, PLACE, tell_drawn, tell_tile_on
from paddock.games.outback.rules.position import Position
from paddock.games.outback.text import prompts
from paddock.kit import Args, Decision, TurnEnd
from paddock.kit.extras import NOBODY


class Turn(Decision[Position]):
    """Claims, plays the Hold tile or draws; a player who can do none of these passes. Rules O7, O8, O11."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        can_draw = state.rules.draw in state.legal(seat)
        can_play = state.zones.count(state.rules.hold[seat]) > 0
        can_claim = bool(state.tokens[seat] and state.claims(seat))
        return prompts.TURN[can_draw, can_play, can_claim]

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rules, zones = state.rules, state.zones
        first = rules.play
        plays = [first + cell for cell in state.empty] if zones.count(rules.hold[seat]) else []
        legal = state.claims(seat) + plays if state.tokens[seat] else plays
        if zones.can_draw(rules.bag):
            legal.append(rules.draw)
        return legal or [rules.pass_]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        rules = state.rules
        refusals = state.claim_refusals(seat)
        refusals |= {rules.play + cell: prompts.CELL_TAKEN for cell in state.occupied()}
        if not state.zones.count(rules.hold[seat]):
            refusals |= {rules.play + cell: prompts.NO_HOLD_TILE for cell in state.empty}
        if not state.zones.size(rules.bag):
            refusals[rules.draw] = prompts.BAG_EMPTY
        if rules.pass_ not in state.legal(seat):
            refusals[rules.pass_] = prompts.MAY_NOT_PASS
        return refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules = state.rules
        # The turn ends after any steps that a draw adds.
        state.push(END_TURN, seat)
        if action == rules.draw:
            _draw(state, seat)
        elif action == rules.pass_:
            state.tell("pass", seat, {})
        elif action >= rules.claim:
            state.put_token(action - rules.claim, seat)
            if state.events is not None:
                state.tell("claim", seat, {"spot": rules.grid.spots[action - rules.claim]})
        else:
            state.put(action - rules.play, state.zones.take_only(rules.hold[seat]))
            if state.events is not None:
                tell_tile_on(state, "play", seat, action - rules.play)


def _draw(state: Position, seat: int) -> None:
    """Draws until an animal or a possible action tile comes, or the bag is empty. Rules O12, O13, O14."""
    rules, zones = state.rules, state.zones
    while True:
        tile = zones.draw(state.chance, rules.bag, rules.drawn[seat])
        if tile <= rules.tiles.wild:
            if state.events is not None:
                tell_drawn(state, seat, tile)
            state.push(PLACE, seat, MAY_KEEP)
            return
        state.spent += (zones.take_only(rules.drawn[seat]),)
        possible = is_possible(state, seat, rules.tiles.effects[tile])
        if state.events is not None:
            state.tell("action", seat, {"tile": rules.tiles.ids[tile], "possible": possible})
        if possible:
            begin_use(state, seat, tile, rules.tiles.times[tile])
            return
        if not zones.size(rules.bag):
            return


class EndTurn(TurnEnd[Position]):
    """Passes the turn to the next seat, or ends the game if the board is full. Rules O5, O17."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.empty:
            state.push(TURN, (seat + 1) % state.rules.players)
        else:
            state.tell("end", NOBODY, {})
            if state.events is not None:
                _tell_scores(state)


def _tell_scores(state: Position) -> None:
    spots = state.rules.grid.spots
    for seat, total in enumerate(state.scores()):
        owned = [spot for spot, owner in enumerate(state.owners) if owner == seat]
        trails = [[spots[spot], state.score_at(spot).total] for spot in owned]
        facts = {"trails": trails, "total": total}
        if start := state.rules.starting_points[seat]:
            facts["start"] = start
        state.tell("score", seat, facts)


TURN: Final = Turn("turn")
END_TURN: Final = EndTurn("end-turn")
STEPS: Final = (TURN, PLACE, END_TURN)
