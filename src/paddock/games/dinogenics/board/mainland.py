"""What lies in the middle of the table, with the prices that the park on show would pay."""

from collections import Counter
from typing import Any, Final

from paddock.engine.words import listed
from paddock.games.dinogenics.board.forecasts import ocean_odds, training_odds
from paddock.games.dinogenics.board.scene import Scene
from paddock.games.dinogenics.rules import cards, city, hq
from paddock.games.dinogenics.rules.amounts import amount, price
from paddock.games.dinogenics.rules.building import tile_price
from paddock.games.dinogenics.rules.components import Node, Place
from paddock.games.dinogenics.rules.goods import DNA, NOTHING
from paddock.games.dinogenics.rules.scenarios import is_met
from paddock.games.dinogenics.rules.terms import sentence
from paddock.games.dinogenics.rules.turns import occupants, open_places

Data = dict[str, Any]
# A location's tile has room for a few words and icons. Its whole text is in its tip.
_SHORT: Final = {
    "make": ("+1 dinosaur", ""),
    "city": ("Fences, build, trade", ""),
    "hq": ("Hire, build, roll", ""),
    "copy": ("Copy", "worker"),
    "play": ("Play", "manip"),
    "manual": ("By hand", ""),
}


def locations(scene: Scene) -> list[Data]:
    state, seat = scene.state, scene.shown
    return [
        {
            "id": place.id,
            "key": (place.host or place).key,
            "spaces": place.spaces,
            "workers": (workers := occupants(state, seat, place)),
            "who": [scene.names[who] for who in dict.fromkeys(workers)],
            "yields": _yields(scene, place),
            "wasted": [n.op.blocked(state, seat, n, NOTHING) for n in place.do if n.written.op == "gain"],
        }
        for place in open_places(state, seat)
    ]


def _yields(scene: Scene, place: Place) -> list[tuple[str, str]]:
    fee = [(f"\N{MINUS SIGN}{price(scene.state, scene.shown, place.fee)}", "credit")] if place.fee else []
    return fee + [short for node in place.do for short in _either(scene, node) or [_short(scene, node)]]


def _either(scene: Scene, node: Node) -> list[tuple[str, str]]:
    """A choice between two single things; nothing for any other operation."""
    ways = [[cost, *do] if cost else do for cost, do in node.options]
    if [len(way) for way in ways] != [1, 1] or node.written.times > 1:
        return []
    (text, icon), (other, other_icon) = (_short(scene, way[0]) for way in ways)
    # There is little room, and an icon alone says "one of these".
    return [("" if text == "+1" else text, icon), (f"or {other}", other_icon)]


def _short(scene: Scene, node: Node) -> tuple[str, str]:
    written, n = node.written, node.n
    if written.op in _SHORT:
        return _SHORT[written.op]
    if written.op == "draft":
        return f"+{written.keep}" if n == written.keep else f"{written.keep} of {n}", node.what
    if written.op == "take":
        return f"+{n}", "dna"
    if written.op in ("gain", "lose", "pay") and isinstance(n, int):
        return f"+{n}" if written.op == "gain" else f"\N{MINUS SIGN}{n}", node.what
    return "More\N{HORIZONTAL ELLIPSIS}", ""


def shops(scene: Scene) -> Data:
    state, seat, game = scene.state, scene.shown, scene.game
    parts, lots = game.parts, city.costs(state, seat, city.FENCES)
    stacks = []
    for tiles in state.stacks:
        top = parts.facilities[tiles[-1]] if tiles else None
        under = Counter(parts.facilities[tile].title for tile in reversed(tiles[:-1]))
        titles = listed(title if n == 1 else f"{title} ({n})" for title, n in under.items())
        stacks.append(
            top
            and {
                "key": top.key,
                "price": tile_price(state, seat, top),
                "height": len(tiles),
                "note": f"Under it: {titles}." if under else "",
            }
        )
    return {
        "is_open": bool(scene.question and scene.question.step == "city"),
        "market": [
            None
            if card == NOTHING
            else {"key": parts.cards[card].key, "price": cards.market_price(state, seat, slot)}
            for slot, card in enumerate(state.market)
        ],
        "stacks": stacks,
        "lots": [
            {"fences": n * game.values.city.fences_a_lot, "price": cost}
            for n, cost in enumerate(lots.values(), 1)
        ],
        "boneyard": [(parts.cards[card].key, n) for card, n in Counter(state.discards[DNA]).items()],
    }


def headquarters(scene: Scene) -> Data:
    state, seat, parts = scene.state, scene.shown, scene.game.parts
    large = [parts.facilities[tile] for tile in (*state.large_pile[-1:], *state.large) if tile != NOTHING]
    return {
        "large": [{"key": tile.key, "price": tile_price(state, seat, tile)} for tile in dict.fromkeys(large)],
        "specialists": [
            {
                "key": parts.specialists[card].key,
                "price": hq.hiring_price(state, seat, card),
                "contractor": card not in state.specialists,
            }
            for card in hq.for_hire(state)
        ],
        "tokens": [(parts.tokens[t].key, n) for t, n in Counter(state.display).items() if t != NOTHING],
        "training": training_odds(state, seat),
        "ocean": ocean_odds(state, seat) | {"key": hq.ocean_species(state).key},
    }


def objective(scene: Scene) -> list[Data]:
    """A scenario's goals, each with how it stands."""
    state, scenario, score = scene.state, scene.game.scenario, scene.view["seats"][0]["score"]
    if scenario is None:
        return []
    goals = []
    for goal in scenario.objective:
        have = amount(state, 0, goal.n)
        progress = f"{have} of {goal.least}" if goal.test == "at-least" else f"{have} to go" * bool(have)
        text = sentence(scene.game.wording.condition(goal))
        goals.append({"text": text, "progress": progress, "met": is_met(state, goal)})
    text = f"Your final score is {scenario.pass_score} or more."
    progress = str(score) if state.is_over else f"{score} if it ended now"
    return [*goals, {"text": text, "progress": progress, "met": score >= scenario.pass_score}]
