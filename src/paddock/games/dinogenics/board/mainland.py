"""What lies in the middle of the table, with the prices that the park on show would pay."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from paddock.games.dinogenics.board import districts
from paddock.games.dinogenics.board.catalogue import HOMES
from paddock.games.dinogenics.board.prices import Prices, Visit, printed
from paddock.games.dinogenics.board.scene import Scene
from paddock.games.dinogenics.box.vocabulary import Operation
from paddock.games.dinogenics.rules.effects.amounts import amount
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.locations import city, hq
from paddock.games.dinogenics.rules.locations.training import why_no_token
from paddock.games.dinogenics.rules.model.components import Facility, Place, Species
from paddock.games.dinogenics.rules.model.goods import DNA, GOOD, NOTHING
from paddock.games.dinogenics.rules.season.scenarios import is_met
from paddock.games.dinogenics.rules.season.turns import liaison_toll, occupants
from paddock.games.dinogenics.text.forecasts import ocean_odds, training_odds
from paddock.games.dinogenics.text.terms import sentence
from paddock.kit.extras import listed

Data = dict[str, Any]
# A few words or a number, and any icon that goes with it.
Yield = tuple[str, str]
_MINUS: Final = "\N{MINUS SIGN}"
# A location's sign has room for a few words and icons. Its whole text is in its tip.
_SHORT: Final = {
    "make": ("+1 dinosaur", ""),
    "city": ("Fences, build, trade", ""),
    "hq": ("Hire, build, roll", ""),
    "copy": ("Copy", "worker"),
    "play": ("Play", "manip"),
    "manual": ("By hand", ""),
}
_ELSEWHERE: Final = {"any": ("Use any location", ""), "busy": _SHORT["copy"]}
_LONGEST_PHRASE: Final = 40


def locations(scene: Scene, prices: Prices) -> Data:
    """The map: its districts, each with its places. Rest is the one place without data."""
    titles = tuple([place.title for place in prices.visits])
    places = {place.id: _location(scene, place, visit, titles) for place, visit in prices.visits.items()}
    rows = districts.districts([*places, "rest"])
    return {
        "districts": [(name, [places.get(place) for place in row]) for name, row in rows],
        "rest": prices.credits_for(scene.game.values.seasons.rest),
    }


def _location(scene: Scene, place: Place, visit: Visit, titles: tuple[str, ...]) -> Data:
    source, workers = place.host or place, occupants(scene.state, scene.shown, place)
    return {
        "id": place.id,
        "key": source.key,
        "landmark": districts.landmark(source.table, place.id),
        "sign": districts.sign(place.title, titles),
        "spaces": place.spaces,
        "workers": workers,
        "who": [scene.names[who] for who in dict.fromkeys(workers)],
        "yields": _toll(scene, place) + _yields(scene, place, visit),
    }


def _toll(scene: Scene, place: Place) -> list[Yield]:
    """What it costs to go where only a shared space is left."""
    actions = scene.question.actions if scene.question else []
    if f"share {place.id}" not in actions or f"worker {place.id}" in actions:
        return []
    return [(f"{_MINUS}{liaison_toll(scene.state, scene.shown)}", "credit")]


def _yields(scene: Scene, place: Place, visit: Visit) -> list[Yield]:
    is_as_printed = not visit.added and visit.own == printed(scene.game, place)
    usual = _usual_yields(scene.game, place) if is_as_printed else None
    return _yields_of(scene.game, visit, scene.park.goods) if usual is None else usual


@lru_cache(maxsize=1024)
def _usual_yields(game: DinoGenics, place: Place) -> list[Yield] | None:
    """Those of the printed operations, or None if they depend on what a park has to lose."""
    own = printed(game, place)
    return None if any(op.op == "lose" for op in own) else _yields_of(game, Visit(own, [], []), ())


def _yields_of(game: DinoGenics, visit: Visit, goods: Sequence[int]) -> list[Yield]:
    """A place's own operations, with the goods that other components are sure to add or take."""
    added = [op for _, operations in visit.added for op in operations if _is_in_goods(op)]
    found: list[Yield] = []
    changes: dict[str, int] = {}
    for op in (*visit.own, *added):
        if not _is_in_goods(op):
            found += _either(op) or _bargain(op) or [_short(op) or _in_words(game, op)]
            continue
        assert isinstance(op.n, int)
        so_far = changes.get(op.what, 0)
        changes[op.what] = so_far + (op.n if op.op == "gain" else -min(op.n, goods[GOOD[op.what]] + so_far))
    gained = {op.what for op in (*visit.own, *added) if op.op == "gain"}
    shown = {what: n for what, n in changes.items() if n or what in gained}
    return found + [(f"{_MINUS}{-n}" if n < 0 else f"+{n}", what) for what, n in shown.items()]


def _is_in_goods(op: Operation) -> bool:
    return op.op in ("gain", "lose") and op.what in GOOD and isinstance(op.n, int)


def _either(op: Operation) -> list[Yield]:
    """A choice between two single things; nothing for any other operation."""
    ways = [[way.cost, *way.do] if way.cost else way.do for way in op.options]
    if [len(way) for way in ways] != [1, 1] or op.times > 1:
        return []
    first, second = (_short(way[0]) for way in ways)
    if first is None or second is None:
        return []
    (text, icon), (other, other_icon) = first, second
    # There is little room, and an icon alone says "one of these".
    return [("" if text == "+1" else text, icon), (f"or {other}", other_icon)]


def _bargain(op: Operation) -> list[Yield]:
    """An offer of simple things at a simple price; nothing for any other operation."""
    if op.op != "may" or op.times > 1:
        return []
    parts = [_short(part) for part in ([op.cost, *op.do] if op.cost else op.do)]
    shown = [part for part in parts if part]
    return shown if len(shown) == len(parts) else []


def _in_words(game: DinoGenics, op: Operation) -> Yield:
    phrase = sentence(game.wording.op(op)).removesuffix(".")
    return (phrase if len(phrase) <= _LONGEST_PHRASE else "Special action"), ""


def _short(op: Operation) -> Yield | None:
    n = op.n
    if op.op in _SHORT:
        return _SHORT[op.op]
    if op.op == "act" and op.at in _ELSEWHERE:
        return _ELSEWHERE[op.at]
    if isinstance(n, int):
        if op.op == "draft":
            return f"+{n}" if n <= op.keep else f"{op.keep} of {n}", op.what
        if op.op == "take":
            return f"+{n}", "dna"
        if op.op in ("gain", "lose", "pay"):
            return f"+{n}" if op.op == "gain" else f"{_MINUS}{n}", op.what
    return None


def shops(scene: Scene, prices: Prices) -> Data:
    state, seat, game = scene.state, scene.shown, scene.game
    parts, lots = game.parts, city.costs(state, seat, city.FENCES)
    stacks = []
    for tiles in state.stacks:
        top = parts.facilities[tiles[-1]] if tiles else None
        under = Counter(parts.facilities[tile].title for tile in reversed(tiles[:-1]))
        titles = listed(title if n == 1 else f"{title} ({n})" for title, n in under.items())
        note = f"Under it: {titles}." if under else ""
        stacks.append(top and _tile(top, prices) | {"height": len(tiles), "note": note})
    return {
        "is_open": bool(scene.question and scene.question.step == "city"),
        "takes_token": {verb: prices.takes_token(verb) for verb in ("buy", "build", "fences")},
        "market": [
            None if card == NOTHING else {"key": parts.cards[card].key, "price": prices.of_card(slot)}
            for slot, card in enumerate(state.market)
        ],
        "stacks": stacks,
        "lots": [
            {"fences": n * game.values.city.fences_a_lot, "price": cost}
            for n, cost in enumerate(lots.values(), 1)
        ],
        "boneyard": [(parts.cards[card].key, n) for card, n in Counter(state.discards[DNA]).items()],
    }


def _tile(tile: Facility, prices: Prices) -> Data:
    return {"key": tile.key, "price": prices.of_tile(tile), "text": prices.texts.get(tile.key)}


def headquarters(scene: Scene, prices: Prices) -> Data:
    state, seat, parts = scene.state, scene.shown, scene.game.parts
    large = [parts.facilities[tile] for tile in (*state.large_pile[-1:], *state.large) if tile != NOTHING]
    catch = hq.ocean_species(state)
    return {
        "large": [_tile(tile, prices) for tile in dict.fromkeys(large)],
        "specialists": [
            {
                "key": parts.specialists[card].key,
                "price": prices.of_specialist(card),
                "text": prices.texts.get(parts.specialists[card].key),
                "contractor": card not in state.specialists,
            }
            for card in hq.for_hire(state)
        ],
        "tokens": [(parts.tokens[t].key, n) for t, n in Counter(state.display).items() if t != NOTHING],
        "training": training_odds(state, seat) | {"bar": why_no_token(state, seat)},
        "ocean": ocean_odds(state, seat) | {"key": catch.key, "bar": _why_no_catch(scene, catch)},
    }


def _why_no_catch(scene: Scene, species: Species) -> str:
    return "" if scene.park.habitats.places(species) else f"First you need room in {HOMES[species.home]}."


def objective(scene: Scene) -> list[Data]:
    """A scenario's goals, each with how it stands."""
    state, scenario, score = scene.state, scene.game.scenario, scene.view["seats"][0]["score"]
    if scenario is None:
        return []
    goals = []
    for goal in scenario.objective:
        have = amount(state, 0, goal.n)
        to_go = f"{have} to go" if have else ""
        progress = f"{have} of {goal.least}" if goal.test == "at-least" else to_go
        text = sentence(scene.game.wording.condition(goal))
        goals.append({"text": text, "progress": progress, "met": is_met(state, goal)})
    text = f"Your final score is {scenario.pass_score} or more."
    progress = str(score) if state.is_over else f"{score} if it ended now"
    return [*goals, {"text": text, "progress": progress, "met": score >= scenario.pass_score}]
