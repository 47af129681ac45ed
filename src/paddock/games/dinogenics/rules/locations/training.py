"""Training Tokens: getting them, and using them."""

from typing import Final

from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import price
from paddock.games.dinogenics.rules.effects.interpreter import fire_own
from paddock.games.dinogenics.rules.effects.op_flow import why_useless
from paddock.games.dinogenics.rules.island.geometry import has, plus
from paddock.games.dinogenics.rules.island.works import AFTER_FENCES
from paddock.games.dinogenics.rules.locations import dice
from paddock.games.dinogenics.rules.locations.cards import replaced
from paddock.games.dinogenics.rules.model import former
from paddock.games.dinogenics.rules.model.components import Component
from paddock.games.dinogenics.rules.model.goods import CREDIT, NOTHING, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Decision, Step


def why_no_token(state: Position, seat: int) -> str:
    """Why the seat can't gain a token, if it can't. Rules G56, S9."""
    if len(state.parks[seat].training) >= state.rules.most_tokens:
        return "All your Training Token slots are full."
    return "" if any(token != NOTHING for token in state.display) else "No Training Token is on display."


def roll_price(state: Position, seat: int, credits: int, kind: str = "") -> int:
    """What the seat pays of the credits that a roll asks. A roll that asks none has no price to raise."""
    return price(state, seat, credits, kind) if credits or state.keeps(former.PRICED_DROPS) else 0


def training_price(state: Position, seat: int, face: int) -> tuple[int, int]:
    """The credits and VP that this face of the die asks. Rule G54."""
    hq = state.rules.values.hq
    surcharge = hq.training_surcharge * len(state.parks[seat].training)
    if face == dice.DROP:
        return roll_price(state, seat, surcharge, "training"), hq.drop_vp
    return roll_price(state, seat, surcharge + face, "training"), 0


def settle_roll(state: Position, seat: int, credits: int, vp: int) -> bool:
    """Pay a roll's whole price, or forfeit the action and pay nothing. Rules G53, G55."""
    if not (purse.can_pay(state, seat, CREDIT, credits) and purse.can_pay(state, seat, VP, vp)):
        state.tell("forfeit", seat, {"credits": credits, "vp": vp})
        return False
    purse.pay(state, seat, CREDIT, credits, "")
    purse.pay(state, seat, VP, vp, "")
    return True


class Trained(Step[Position]):
    """Pays for a Roll for Training, or forfeits it. Rules G54, G55."""

    def run(self, state: Position, seat: int, args: Args) -> None:
        if settle_roll(state, seat, *training_price(state, seat, state.dice[0])):
            state.push(TAKE_TOKEN, seat)


class TakeToken(Decision[Position]):
    """Chooses a Training Token from the display. Rules G55, G56."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "Choose a Training Token from the display."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        tokens = [] if why_no_token(state, seat) else dict.fromkeys(state.display)
        return [state.rules.acts.token + token for token in tokens if token != NOTHING]

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        token = state.rules.parts.tokens[action - state.rules.acts.token]
        state.display = replaced(state.display, state.display.index(token.number), NOTHING)
        state.parks[seat].training += (token,)
        state.tell("token", seat, {"token": token.id})


def why_not_used(state: Position, seat: int, slot: int, is_after: bool) -> str:
    """Why the token in a slot can't be used now, if it can't. Rules G57, G58, G59, G88a."""
    park = state.parks[seat]
    token = park.training[slot]
    if has(park.flipped, slot):
        return "It is face down until the end of this season."
    if state.token != NOTHING:
        return "You have used a Training Token this turn."
    if is_after and state.rules.values.tokens[token.id].timing == "before":
        return "It strengthens an action, so it must come first."
    nodes = [node for trigger in token.triggers.get("now", []) for node in trigger.do]
    return "" if token.modifiers else why_useless(state, seat, nodes, NOTHING)


def token_uses(state: Position, seat: int, is_after: bool) -> dict[int, str]:
    """The action that uses each of the seat's tokens, with any reason why it may not."""
    uses: dict[int, str] = {}
    for slot, token in enumerate(state.parks[seat].training):
        if uses.get(state.rules.acts.use + token.number, "untried"):
            uses[state.rules.acts.use + token.number] = why_not_used(state, seat, slot, is_after)
    return uses


def use_token(state: Position, seat: int, token: Component) -> None:
    park = state.parks[seat]
    slot = next(n for n, held in enumerate(park.training) if held is token and not has(park.flipped, n))
    park.flipped = plus(park.flipped, slot)
    state.token = token.number
    state.tell("use", seat, {"token": token.id})
    state.push(AFTER_FENCES, seat)
    fire_own(state, seat, token)


class LateToken(Decision[Position]):
    """Offers to use a token after the primary action. Rules G57, G88a."""

    def prompt(self, state: Position, seat: int, args: Args) -> str:
        return "You may use a Training Token before your turn ends."

    def legal(self, state: Position, seat: int, args: Args) -> list[int]:
        if not state.parks[seat].training:
            return [state.rules.acts.done]
        legal = [action for action, why in token_uses(state, seat, True).items() if not why]
        return [*legal, state.rules.acts.done]

    def refusals(self, state: Position, seat: int, args: Args) -> dict[int, str]:
        return {action: why for action, why in token_uses(state, seat, True).items() if why}

    def apply(self, state: Position, seat: int, args: Args, action: int) -> None:
        if action != state.rules.acts.done:
            use_token(state, seat, state.rules.parts.tokens[action - state.rules.acts.use])


TRAINED: Final = Trained("trained")
TAKE_TOKEN: Final = TakeToken("take-token", skippable=True)
LATE_TOKEN: Final = LateToken("late-token", skippable=True)
STEPS: Final = (TRAINED, TAKE_TOKEN, LATE_TOKEN)
