"""Effects in words. Every card's text comes from here, so it can't disagree with the box."""

from collections.abc import Sequence
from typing import Final

from paddock.engine.words import counted, listed
from paddock.games.dinogenics.box.schema import DinoGenicsBox, Goal
from paddock.games.dinogenics.box.vocabulary import FACILITY_COUNTS, Clause, Count, Operation, Way

NOUNS: Final = {
    "credit": ("credit", "credits"),
    "vp": ("VP", "VP"),
    "goat": ("goat", "goats"),
    "fence": ("fence", "fences"),
    "visitor": ("visitor", "visitors"),
    "scandal": ("Scandal", "Scandals"),
    "refined": ("Refined DNA", "Refined DNA"),
    "market-token": ("Market Token", "Market Tokens"),
    "promotion": ("Promotion Token", "Promotion Tokens"),
    "training": ("Training Token", "Training Tokens"),
    "dna": ("DNA card", "DNA cards"),
    "edna": ("eDNA card", "eDNA cards"),
    "manip": ("Manipulation card", "Manipulation cards"),
}
_KINDS: Final = {
    "herb": "herbivore",
    "carn": "carnivore",
    "omni": "omnivore",
    "water": "aquatic dinosaur",
    "other": "other dinosaur",
    "self": "dinosaur",
    "lone": "dinosaur that is alone of its species",
    "unpenned": "dinosaur in an open area",
    "beside": "dinosaur in a habitat beside it",
    "park": "park facility",
    "commercial": "commercial facility",
    "hotel": "hotel",
}
_WHEN: Final = {
    "open": "As each season opens",
    "start": "As Upkeep starts",
    "hunt": "Before feeding",
    "feed": "After feeding",
    "score": "At Upkeep",
    "collect": "At Upkeep",
    "end": "At the end",
    "copied": "When a rival adds a facility or dinosaur of a kind that you have",
}


def things(n: int, what: str) -> str:
    return counted(n, *NOUNS[what])


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _plural(noun: str) -> str:
    for word in ("dinosaur", "facility", "hotel", "herbivore", "carnivore", "omnivore"):
        if word in noun:
            return noun.replace(word, "facilities" if word == "facility" else f"{word}s").replace(
                "that is", "that are"
            )
    return noun


class Wording:
    def __init__(self, box: DinoGenicsBox) -> None:
        self._box = box

    def effect(self, clauses: Sequence[Clause]) -> str:
        return " ".join(sentence(self._modifier(c) if c.modifier else self._trigger(c)) for c in clauses)

    def ops(self, operations: Sequence[Operation]) -> str:
        """Gains that follow each other share one verb."""
        phrases: list[list[str]] = []
        for op in operations:
            phrase = self.op(op)
            if phrases and op.op == "gain" and phrase[:5] == phrases[-1][0][:5] and isinstance(op.n, int):
                phrases[-1].append(phrase[5:])
            else:
                phrases.append([phrase])
        return "; then ".join(listed(phrase) for phrase in phrases)

    def way(self, way: Way) -> str:
        cost = way.cost and self.op(way.cost)
        return (
            f"{cost} to {self.ops(way.do)}" if cost and way.do else cost or self.ops(way.do) or "do nothing"
        )

    def deal(self, op: Operation) -> str:
        """What a `may` offers."""
        return self.way(Way(cost=op.cost, do=op.do)).replace(" to you may ", " to ")

    def op(self, op: Operation) -> str:
        n, again = op.n, f", up to {op.times} times" if op.times > 1 else ""
        match op.op:
            case "gain" if op.what in ("dna", "edna", "manip"):
                return f"draw {self._many(n, op.what)}"
            case "pay" if op.what in ("dna", "manip"):
                return f"discard {self._many(n, op.what)}"
            case "gain" | "lose" | "pay":
                return f"{op.op} {self._many(n, op.what)}"
            case "give":
                return f"give a rival {self._many(n, op.what)}"
            case "steal":
                return f"take up to {self._many(n, op.what)} from a rival"
            case "share":
                return f"every player gains {self._many(n, op.what)}"
            case "may":
                return f"you may {self.deal(op)}{again}"
            case "choose":
                head = f"choose {op.times} times" if op.times > 1 else "choose"
                return f"{head}: {'; or '.join(map(self.way, op.options))}"
            case "if":
                return f"if {self.condition(op)}, {self.ops(op.do)}"
            case "all" | "rivals":
                return f"{'all players' if op.op == 'all' else 'your rivals'} each {self.ops(op.do)}"
            case "once":
                return self.ops(op.do)
            case "draft":
                return self._draft(op)
            case "take":
                cards = counted(n, "card") if isinstance(n, int) else self._many(n, "dna")
                pile = "the Boneyard" if op.what == "boneyard" else "the market, free"
                return f"take {'' if op.must else 'up to '}{cards} from {pile}"
            case "act":
                return f"you may take {self._action(op.at)}{again}"
            case "build":
                tile = {"top": "the top tile of a stack", "deep": "any tile from any stack"}.get(op.what)
                less = f" for {self._many(n, 'credit')} less" if n else ""
                return f"you may build {tile or f'a {self._kind(op.what)}'}{less}"
            case "make":
                fewer = f" with {self._many(n, 'dna')} fewer" if n else ""
                return f"{'' if op.must else 'you may '}create a dinosaur{fewer}"
            case "spawn":
                return f"place a new {self._kind(op.what)}"
            case "check" if op.of == ["self"]:
                return "make a rampage check for it"
            case "check":
                return f"make a rampage check for 1 {self._kinds(op.of)}"
            case "destroy":
                return "remove it" if op.of == ["self"] else f"remove 1 {self._kinds(op.of)} of yours"
        return self._named(op)

    def _named(self, op: Operation) -> str:
        n, city = op.n if isinstance(op.n, int) else self._many(op.n, "vp"), self._box.city
        return {
            "restock": "put a new tile on each stack but the first",
            "refresh": "replace the whole market",
            "repair": "repair a facility, free",
            "damage": "damage one of your facilities",
            "demolish": "remove an empty facility of yours",
            "tear-down": f"lose {self._many(op.n, 'fence')}, from your reserve first",
            "hire": "you may hire a Specialist, free",
            "play": "play a Manipulation card",
            "copy": "take the action of another location that has a worker",
            "city": f"once each: buy fences, {city.fences_a_lot} for {things(city.lot_price, 'credit')};"
            " build or repair a facility; buy or sell a DNA card",
            "hq": f"take up to {n} actions: buy a Large Facility, hire a Specialist,"
            " make an Open Ocean Roll or Roll for Training",
            "herd-bonus": f"gain {n} VP for every {op.per} of them in one habitat",
            "splice": "you may create a dinosaur from 1 of its own cards and any others,"
            f" {n} more in all than it needs",
            "foresee": f"see the next {n} news cards, and you may swap one with the upcoming card",
            "contagion": f"name a reputation from {op.least} to {n}: every player makes a rampage check for 1"
            " dinosaur that has it",
            "spy": "see a rival's DNA cards, and you may swap one for one of yours",
            "grow": f"raise its VP by {n} for good (to at most {op.most})",
            "sate": "count it as fed",
            "encore": "score the end effect of one of your Specialists now, and again at the end",
        }[op.op]

    def _draft(self, op: Operation) -> str:
        drawn = f"draw {self._many(op.n, op.what)}"
        if op.must and op.n == op.keep and not op.price:
            return drawn
        each = f" at {things(op.price, 'credit')} each" if op.price else ""
        rest = "; the rest enter the market" if op.rest == "market" else ""
        return f"{drawn} and keep {'' if op.must else 'up to '}{op.keep}{each}{rest}"

    def _action(self, at: str) -> str:
        special = {
            "any": "the action of any location that neither plays a card nor copies an action",
            "busy": "the action of a different location with a rival's worker",
            "hq1": "one more HQ action",
        }
        return special.get(at) or f"the action of the {self._box.locations[at].title}"

    def _trigger(self, clause: Clause) -> str:
        do = self.ops(clause.do)
        match clause.when:
            case "now":
                return do
            case "visit":
                return f"After you visit the {self._box.locations[clause.at].title}, {do}"
            case "placed":
                return f"For each new {self._kinds(clause.of)} that you add, {do}"
            case "space":
                return f"{counted(clause.n if isinstance(clause.n, int) else 1, 'worker space')}: {do}"
        return f"{_WHEN[clause.when]}, {do}"

    def _modifier(self, clause: Clause) -> str:
        n = clause.n
        plain = n if isinstance(n, int) else 1
        match clause.modifier:
            case "beds":
                return self._per(n, "bed", "beds")
            case "rep":
                return f"{'+' if plain >= 0 else ''}{self._per(n, 'reputation', 'reputation')}"
            case "ration":
                return f"{self._per(n, 'extra goat', 'extra goats')} at each feeding"
            case "draw":
                cards, place = self._per(n, "more card", "more cards"), self._box.locations[clause.at].title
                return f"Draw {cards} to choose from at the {place}"
            case "price":
                what = {"facility": "Facilities", "dna": "Market cards", "training": "Training rolls"}
                change = self._many(abs(n) if isinstance(n, int) else n, "credit")
                return (
                    f"{what.get(clause.what, 'All things')} cost {change} {'less' if plain < 0 else 'more'}"
                )
            case "enclosure":
                kind = {"pen": "A pen", "dome": "A dome", "water": "A water habitat"}[clause.what]
                return f"{kind} with room for {plain}"
        return {
            "guard": f"Calms {self._per(n, 'Rampage Die', 'Rampage Dice')} of yours each season",
            "dice": f"Rolls {plain} Rampage Dice",
            "mixes": "Shares a habitat with any species",
            "lethal": "Its slash also kills a visitor",
            "kin-need": f"Takes only {counted(plain, 'card')} while you have one",
            "pairs": f"When you create a dinosaur, any {plain} DNA cards may stand for 1 wild",
            "flat-price": f"Every market card costs {self._many(n, 'credit')}, less its slot's discount",
            "reroll": "You may reroll each of your rolls once",
            "soothe": f"{self._per(n, 'time', 'times')} a season, you may turn anyone's slash into calm",
            "windfall": f"The first time that you gain credits this turn, gain {self._many(n, 'credit')} more",
            "liaison": f"Your worker may share a rival's space, paying them {self._many(n, 'credit')}",
        }[clause.modifier]

    def _many(self, n: int | Count, what: str) -> str:
        return self._per(n, *NOUNS[what])

    def _per(self, n: int | Count, one: str, many: str) -> str:
        if isinstance(n, int):
            return counted(n, one, many)
        single, several = self._counted(n)
        text = f"{counted(n.times, one, many)} {f'per {single}' if n.per == 1 else f'per {n.per} {several}'}"
        text += "" if n.most is None else f" (at most {n.most})"
        return f"{text}, less {self._per(n.minus, one, many)}" if n.minus else text

    def _counted(self, n: Count) -> tuple[str, str]:
        """What is counted: one of it, and several."""
        if n.count in NOUNS:
            return NOUNS[n.count][0], NOUNS[n.count][1]
        of_tiles = n.count in FACILITY_COUNTS
        kind = self._kinds(n.of, "facility" if of_tiles else "dinosaur")
        pattern = {
            "dinos": "{} of yours",
            "facilities": "{} of yours",
            "built": "{} of yours",
            "settled": "settled {}",
            "world": "{} in all parks",
            "neighbours": "{} beside it",
        }.get(n.count)
        if pattern:
            pattern = (
                "{}"
                if " " in kind.removeprefix("aquatic ") and not of_tiles and n.count == "dinos"
                else pattern
            )
            return pattern.format(kind), pattern.format(_plural(kind))
        if n.count == "vacancies":
            return f"empty {listed(n.of, 'or')} space", f"empty {listed(n.of, 'or')} spaces"
        single = {
            "settled-species": "settled species",
            "species": f"species of {kind}" if n.of else "species",
            "herds": "species of which you have 2 or more",
            "fossils": f"species with {n.least} or more cards in the Boneyard",
            "rep": "reputation",
            "season": "season",
            "room": "room in its habitat",
            "bigpen": "room in your largest pen",
            "strangers": "neighbouring pen or enclosure with another species",
        }[n.count]
        return single, single

    def condition(self, op: Operation | Goal) -> str:
        one, many = (str(op.n),) * 2 if isinstance(op.n, int) else self._counted(op.n)
        one, many = one.removesuffix(" of yours"), many.removesuffix(" of yours")
        who = (
            "it has"
            if isinstance(op.n, Count) and op.n.count in ("room", "strangers", "neighbours")
            else "you have"
        )
        return {
            "at-least": f"{who} at least {counted(op.least, one, many)}",
            "none": f"{who} no {one}",
            "most": f"you alone have the most {many}",
            "top": f"you have the most {many}, ties included",
        }[op.test]

    def _kinds(self, words: Sequence[str], otherwise: str = "dinosaur") -> str:
        return listed(map(self._kind, words), "or") or otherwise

    def _kind(self, word: str) -> str:
        return _KINDS.get(word) or (self._box.species.get(word) or self._box.facilities[word]).title
