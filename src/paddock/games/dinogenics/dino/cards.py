"""The cards that DiNO keeps, takes, swaps and plays."""

from paddock.games.dinogenics.dino.excuses import excuse
from paddock.games.dinogenics.dino.locations.bonuses import draw_bonuses
from paddock.games.dinogenics.dino.locations.dinosaurs import opening
from paddock.games.dinogenics.dino.stacks import Stacks, sort_cards
from paddock.games.dinogenics.rules.effects import op_cards, purse
from paddock.games.dinogenics.rules.effects.amounts import amount, matching, modifier
from paddock.games.dinogenics.rules.effects.interpreter import effect_of, node_of
from paddock.games.dinogenics.rules.effects.op_dinosaurs import with_reputation
from paddock.games.dinogenics.rules.locations import cards
from paddock.games.dinogenics.rules.locations.hands import DISCARD, pass_card
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import DNA, MANIP, NOTHING, VP
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args


def _extras_kept(state: Position, seat: int, node: Node) -> int:
    """The further cards that the news draws at a location, if its ruling lets DiNO keep them."""
    if state.active == NOTHING:
        return 0
    news = state.rules.parts.news[state.active]
    return news.fixed(f"draw {node.source.id}") if state.rules.dino.ruling(news).policy == "keeps-all" else 0


def draft(state: Position, seat: int, args: Args) -> None:
    """Draw cards and keep all that it may, or if `completing` only those that do. Rules S24, S40, S42."""
    node, me = effect_of(state, args)
    ruling, deck = state.rules.dino.ruling(node.source), cards.deck_named(state, node.what)
    n = amount(state, seat, node.n, me) + modifier(state, seat, f"draw {node.source.id}")
    most, drawn = node.keep + _extras_kept(state, seat, node), state.rules.drawn[seat][deck]
    is_picky = ruling.policy == "completing" and deck != MANIP
    if n <= most and not is_picky:
        cards.draw(state, seat, deck, n)
        return
    for _ in range(ruling.n if is_picky else 1):
        cards.draw(state, seat, deck, n, drawn)
        kept = 0
        while kept < most:
            stacks = Stacks(state, seat)
            wanted = [card for card in state.zones.kinds(drawn) if not is_picky or stacks.completed_by(card)]
            if not wanted:
                break
            op_cards.keep(state, seat, deck, wanted[0] if deck == MANIP else stacks.pick(wanted))
            sort_cards(state, seat)
            kept += 1
        op_cards.END_DRAFT.run(state, seat, (node.number, kept))
        if kept:
            return
        if is_picky:
            excuse(state, seat, "no-card")


def to_take(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    """The card that it takes from the Boneyard or the market. Rules S24, S27, S40."""
    node, acts, stacks = node_of(state, args), state.rules.acts, Stacks(state, seat)
    policy, wishes = state.rules.dino.ruling(node.source).policy, stacks.wishes()
    if policy == "match":
        wishes = stacks.matches() + wishes
    elif policy in ("preferred", "swaps"):
        wishes = stacks.preferred() + wishes
    card = state.rules.dino.mainland.find_card(state, seat, node.what, wishes)
    if card == NOTHING:
        return acts.done
    return acts.slot + state.market.index(card) if node.what == "market" else acts.take + card


def to_discard(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    is_dna = DISCARD.field(args, "deck") == DNA
    card = Stacks(state, seat).give_up() if is_dna else state.zones.kinds(state.rules.hands[seat][MANIP])[-1]
    return state.rules.acts.discard + card


def to_give(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return state.rules.acts.give + Stacks(state, seat).give_up()


def swap(state: Position, seat: int, args: Args) -> None:
    """Swap with a rival whose cards it has seen, but only for one that completes a stack. Rule S42."""
    rival, stacks = op_cards.SWAP_CARD.field(args, "rival"), Stacks(state, seat)
    completing = {card: kind for card in sorted(state.hand(rival)) if (kind := stacks.completed_by(card))}
    if completing:
        card = stacks.pick(list(completing))
        if expendable := stacks.expendable([completing[card]]):
            pass_card(state, rival, card, seat, "take-card", seat)
            pass_card(state, seat, expendable[0], rival, "give-card", seat)
            return
    excuse(state, seat, "nothing-to-give" if completing else "no-swap")


def at_random(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    return legal[state.chance.pick(state.rules.dino.whim, legal)]


def _safe_reputation(state: Position, seat: int, node: Node) -> int | None:
    """The lowest that a contagion may name which a rival's dinosaur has, and none of its own."""
    for rep in range(node.written.least, amount(state, seat, node.n) + 1):
        hits_a_rival = any(with_reputation(state, rival, rep) for rival in state.rivals(seat))
        if hits_a_rival and not with_reputation(state, seat, rep):
            return rep
    return None


def to_name(state: Position, seat: int, args: Args, legal: list[int]) -> int:
    rep = _safe_reputation(state, seat, node_of(state, args))
    return legal[0] if rep is None else state.rules.acts.number + rep


def has_no_safe_reputation(state: Position, seat: int, node: Node) -> bool:
    return _safe_reputation(state, seat, node) is None


def has_match(state: Position, seat: int, node: Node) -> bool:
    """Whether one of its dinosaurs matches the operation's `of`."""
    return bool(matching(state, seat, node.written.of, NOTHING))


def any_endangers(state: Position, seat: int, node: Node) -> bool:
    """Whether any operation that this one holds would put its dinosaurs at risk."""
    return any(inner.kind.endangers_dino(state, seat, inner) for inner in node.do)


def play(state: Position, seat: int, args: Args) -> None:
    """Play its top card. One that would make it check goes to the bottom, for the next. Rule S27."""
    rules, pile = state.rules, state.rules.hands[seat][MANIP]
    for face_down in state.zones.kinds(pile):
        state.zones.take(pile, face_down)
        card = rules.dino.mainland.turn_over(state, seat, face_down)
        component = rules.parts.cards[card]
        if not any(node.kind.endangers_dino(state, seat, node) for node in opening(state, component)):
            op_cards.play(state, seat, card)
            draw_bonuses(state, seat, rules.dino.ruling(component).bonuses)
            return
        state.zones.add(pile, card)
        cards.tell_card(state, "dino-skips", seat, card)
    purse.gain(state, seat, VP, rules.dino.values.uplink_vp, "")
