"""Which option of a choice DiNO takes. A ruling's `policy` replaces its habit. Rule S38."""

from typing import Final

from paddock.games.dinogenics.dino.locations.city import tile_to_build
from paddock.games.dinogenics.dino.offers import is_from_spares, tell_answer
from paddock.games.dinogenics.dino.priorities import evicts
from paddock.games.dinogenics.dino.stacks import Stacks
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.effects.interpreter import effect_of, run
from paddock.games.dinogenics.rules.island.building import can_be_damaged, set_damage
from paddock.games.dinogenics.rules.model.components import Node
from paddock.games.dinogenics.rules.model.goods import DECK, DNA, FENCE
from paddock.games.dinogenics.rules.model.position import Position
from paddock.kit import Args

# What it likes, best first. It would rather not lose these either, but for credits, which it never does.
GAINS: Final = ("gain vp", "lose scandal", "gain credit", "gain dna", "gain manip", "gain refined")
LOSSES: Final = {
    f"{verb} {what}" for verb in ("lose", "pay", "give") for what in ("vp", "dna", "manip", "refined")
}


def _words(cost: Node | None, do: list[Node]) -> set[str]:
    nodes = [cost, *do] if cost else do
    return {f"{node.written.op} {'dna' if node.what == 'edna' else node.what}".strip() for node in nodes}


def _is_idle(state: Position, seat: int, node: Node, me: int) -> bool:
    """Whether it would be offered something that it can't have. A harm that can't happen suits it."""
    if node.written.op == "build":
        return tile_to_build(state, seat, node.what) is None
    return node.written.op != "check" and bool(node.op.blocked(state, seat, node, me))


def _by_habit(state: Position, seat: int, node: Node, me: int, options: list[int]) -> int:
    """The best gain. To avoid a loss it takes Scandals, or else a check. Otherwise the first listed."""
    words = {option: _words(*node.options[option]) for option in options}
    is_threatened = any(LOSSES & some for some in words.values())

    def rank(option: int) -> tuple[bool, bool, int, int]:
        mine, do = words[option], node.options[option][1]
        is_idle = bool(do) and all(_is_idle(state, seat, inner, me) for inner in do)
        gain = min([at for at, word in enumerate(GAINS) if word in mine], default=len(GAINS))
        harm = 2 if "check" in mine else int("gain scandal" in mine)
        return bool(LOSSES & mine), is_idle, gain, harm * is_threatened

    return min(options, key=rank)


def _by_ruling(state: Position, seat: int, node: Node, me: int, options: list[int]) -> list[int]:
    ruling, ways = state.rules.dino.ruling(node.source), node.options
    if ruling.policy == "option":
        return [option for option in options if option == ruling.n - 1]
    if ruling.policy == "spare-first":
        cheap = [
            option
            for option in options
            if (cost := ways[option][0]) and is_from_spares(state, seat, cost, me)
        ]
        return cheap or options
    if ruling.policy == "wanted-deck":
        deck = next((kind.deck for kind in Stacks(state, seat).incomplete), DNA)
        return [
            option for option in options if any(DECK.get(inner.what) == deck for inner in ways[option][1])
        ]
    return []


def _shelter(state: Position, seat: int, node: Node, me: int) -> None:
    """Reserve fences; or else damage that hurts nobody; or else standing fences, as many as it has."""
    park = state.parks[seat]
    ways = {cost.written.op: [cost, *do] for cost, do in node.options if cost}
    fences, lived_in = ways.get("tear-down", []), {dino.space for dino in park.dinos}
    empty = [
        t for t in park.tiles if can_be_damaged(t) and t.space not in lived_in and not evicts(state, seat, t)
    ]
    has_reserve = fences and amount(state, seat, fences[0].n, me) <= park.goods[FENCE]
    if "damage" in ways and empty and not has_reserve:
        run(state, seat, ways["damage"][1:], me)
        set_damage(state, seat, min(empty, key=lambda tile: tile.kind.vp).space, True)
    else:
        run(state, seat, fences, me)


def choose(state: Position, seat: int, args: Args) -> None:
    node, me = effect_of(state, args)
    first = state.rules.acts.option
    policy = state.rules.dino.ruling(node.source).policy
    if policy == "refuses":
        tell_answer(state, seat, node, False)
    elif policy == "shelters":
        _shelter(state, seat, node, me)
    elif options := [action - first for action in node.op.legal(state, seat, args)]:
        ruled = _by_ruling(state, seat, node, me, options)
        node.op.apply(
            state, seat, args, first + (ruled[0] if ruled else _by_habit(state, seat, node, me, options))
        )
