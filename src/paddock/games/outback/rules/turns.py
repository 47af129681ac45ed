"""A turn: claim a trail, play the Hold tile, or draw."""

from typing import Final

from paddock.games.outback.rules.action_tiles import begin_use, is_possible
from paddock.games.outback.rules.placing import PLACE, TAKEN, tell_drawn, tell_placed
from paddock.games.outback.rules.position import Position
from paddock.kit import Args, Decision, TurnEnd
from paddock.kit.extras import NOBODY, listed


class Turn(Decision[Position]):
    def prompt(self, state: Position, seat: int, args: Args) -> str:
        rules, legal = state.rules, state.legal(seat)
        choices = []
        if rules.draw in legal:
            choices.append("draw a tile")
        if state.zones.count(rules.hold[seat]):
            choices.append("play your Hold tile on an empty cell")
        if state.tokens[seat] and state.claims(seat):
            choices.append("claim a trail at one of its ends")
        text = listed(choices, "or") or "you can't claim, play or draw, so you must pass"
        return f"{text[0].upper()}{text[1:]}."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        rules, zones = state.rules, state.zones
        legal = state.claims(seat) if state.tokens[seat] else []
        if zones.count(rules.hold[seat]):
            first = rules.play
            legal += [first + cell for cell in state.empty]
        if zones.can_draw(rules.bag):
            legal.append(rules.draw)
        return legal or [rules.pass_]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        rules = state.rules
        refusals = state.claim_refusals(seat)
        refusals |= {rules.play + cell: TAKEN for cell in state.occupied()}
        if not state.zones.count(rules.hold[seat]):
            refusals |= {rules.play + cell: "You have no Hold tile to play." for cell in state.empty}
        if not state.zones.size(rules.bag):
            refusals[rules.draw] = "The bag is empty."
        if rules.pass_ not in state.legal(seat):
            refusals[rules.pass_] = "You may pass only when you can't claim, play or draw."
        return refusals

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        rules = state.rules
        state.stack.append((END_TURN, seat, ()))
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
                tell_placed(state, "play", seat, action - rules.play)


def _draw(state: Position, seat: int) -> None:
    rules, zones = state.rules, state.zones
    while True:
        tile = zones.draw(state.chance, rules.bag, rules.drawn[seat])
        if tile <= rules.tiles.wild:
            if state.events is not None:
                tell_drawn(state, seat, tile)
            state.stack.append((PLACE, seat, (1,)))
            return
        state.spent += (zones.take_only(rules.drawn[seat]),)
        action = rules.tiles.actions[tile]
        possible = is_possible(state, seat, action.effect)
        if state.events is not None:
            state.tell("action", seat, {"tile": rules.tiles.ids[tile], "possible": possible})
        if possible:
            begin_use(state, seat, tile, action.times)
        if possible or not zones.size(rules.bag):
            return


class EndTurn(TurnEnd[Position]):
    def run(self, state: Position, seat: int, args: Args) -> None:
        if state.empty:
            state.stack.append((TURN, (seat + 1) % state.rules.players, ()))
        else:
            state.tell("end", NOBODY, {})
            if state.events is not None:
                _tell_scores(state)


def _tell_scores(state: Position) -> None:
    spots = state.rules.grid.spots
    for seat, total in enumerate(state.scores()):
        owned = [spot for spot, owner in enumerate(state.owners) if owner == seat]
        trails = [[spots[spot], state.score_at(spot).total] for spot in owned]
        state.tell("score", seat, {"trails": trails, "total": total})


TURN: Final = Turn("turn")
END_TURN: Final = EndTurn("end-turn")
STEPS: Final = (TURN, PLACE, END_TURN)
