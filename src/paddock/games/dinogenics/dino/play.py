"""How DiNO starts, and what it does at each step of the rules.

The table of operations says what it does at each operation. Of the other steps, it has a routine of its own
for some, and an answer for some decisions. At any other decision it declines if it may, and otherwise takes
the first option (rule S41). All other work it does like anyone else.
"""

from collections.abc import Callable
from typing import Any, Final

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.dino import cards, priorities, turns
from paddock.games.dinogenics.dino.locations import city, housing, hq
from paddock.games.dinogenics.dino.locations.bonuses import DRAW_BONUS, draw_bonuses
from paddock.games.dinogenics.dino.stacks import sort_cards
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.effects.interpreter import RESOLVE, effect_of, node_of
from paddock.games.dinogenics.rules.locations.cards import deck_named, draw
from paddock.games.dinogenics.rules.model.goods import CREDIT, MARKET_TOKEN
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args, Step
from paddock.kit.extras import ASKS, ASKS_IF_CHOICE

Routine = Callable[[Position, int, Args], None]
# Given the legal actions too, it picks one.
Answer = Callable[[Position, int, Args, list[int]], int]


def deal_start(state: Position, seat: int) -> None:
    """Give DiNO its credits and cards. Rules S15, S21."""
    state.parks[seat].goods[CREDIT] = state.rules.values.setup.credits[seat]
    for what in state.rules.dino.values.cards_dealt:
        draw(state, seat, deck_named(state, what), 1)
        sort_cards(state, seat)


def _first_pen(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return state.rules.acts.enclose + state.rules.dino.spaces["pens"][0]


def _resolve(state: Position, seat: int, args: Args) -> None:
    """Resolve a trigger, or the one that a ruling puts in its place. Rule S42."""
    usual = state.rules.triggers[RESOLVE.field(args, "trigger")]
    RESOLVE.run(state, seat, (state.rules.dino.trigger(usual).number, RESOLVE.field(args, "me")))


def gain(state: Position, seat: int, args: Args) -> None:
    """Gain something. A Training Token is a bonus instead, and a Market Token nothing. Rules S16, S40."""
    node, me = effect_of(state, args)
    if node.what == "training":
        draw_bonuses(state, seat, amount(state, seat, node.n, me))
    elif node.good != MARKET_TOKEN:
        node.op.run(state, seat, args)


def _decline(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """The answer where no rule gives one: to decline if it may, or else the first. Rule S41."""
    refusals = (state.rules.acts.no, state.rules.acts.done)
    return next((action for action in legal if action in refusals), legal[0])


def _decide(state: Position, step: Step[Any], seat: int, args: Args, answer: Answer) -> None:
    if legal := step.legal(state, seat, args):
        step.apply(state, seat, args, answer(state, seat, args, legal))


def like_anyone(state: Position, seat: int, args: Args) -> None:
    """DiNO's routine for an operation that asks nothing, and that it does as a player would."""
    node_of(state, args).op.run(state, seat, args)


def declines(state: Position, seat: int, args: Args) -> None:
    """DiNO's routine for an operation that asks, and that it has no answer for. Rule S41."""
    _decide(state, node_of(state, args).op, seat, args, _decline)


def answers(answer: Answer) -> Routine:
    """DiNO's routine for an operation that asks, and that it answers so."""

    def routine(state: Position, seat: int, args: Args) -> None:
        _decide(state, node_of(state, args).op, seat, args, answer)

    return routine


ROUTINES: Final[dict[str, Routine]] = {
    "turn": turns.turn,
    "act-where": turns.act_where,
    "works": housing.works,
    "play-card": cards.play,
    "swap-card": cards.swap,
    "resolve": _resolve,
}
ANSWERS: Final[dict[str, Answer]] = {
    "first-pen": _first_pen,
    "site": city.site,
    "discard": cards.to_discard,
    "pass-card": cards.to_give,
    "swap-news": cards.at_random,
    "feed": priorities.to_feed,
    "infected": priorities.to_infect,
    "lose-fence": priorities.to_break,
    "wreck": priorities.to_wreck,
    "promote": priorities.to_demote,
    "reroll": priorities.to_reroll,
    "soothe": priorities.to_soothe,
}
STEPS: Final = (DRAW_BONUS, city.TRADE, hq.GO_FISHING, hq.SECOND_ACTION)


def carry_out(state: Position, step: Step[Any], seat: int, args: Args) -> None:
    """Take one of DiNO's frames. What it has no way of its own for, it does like a player. Rule S17."""
    if kind := operation_kinds().get(step.name):
        kind.dino(state, seat, args)
    elif step.name in ROUTINES:
        ROUTINES[step.name](state, seat, args)
    elif step.mode not in (ASKS, ASKS_IF_CHOICE):
        step.run(state, seat, args)
    else:
        _decide(state, step, seat, args, ANSWERS.get(step.name, _decline))
    sort_cards(state, seat)
