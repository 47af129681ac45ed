"""Effects in words. Every card's text comes from here, so it can't disagree with the box."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from paddock.engine.words import listed
from paddock.games.dinogenics.box.schema import DinoGenicsBox, Goal
from paddock.games.dinogenics.box.vocabulary import CARDS, Clause, Count, Operation, Way
from paddock.games.dinogenics.rules.terms import (
    FACILITY,
    NOUNS,
    Terms,
    a,
    qualified,
    quoted,
    scaling,
    sentence,
    things,
    times,
)

__all__ = ["NOUNS", "Wording", "sentence", "things"]

_NOW: Final = {"species": "when placed", "facilities": "when built", "specialists": "when hired"}
_WHEN: Final = {
    "open": "as each season opens",
    "start": "at the start of Upkeep",
    "hunt": "before feeding",
    "feed": "after feeding",
    "score": "at Upkeep",
    "collect": "at Upkeep",
    "end": "at game end",
    "copied": "whenever a rival adds a facility or dinosaur of a kind you have",
}
_LASTS: Final = {"news": "this season, ", "tokens": "this turn, "}


def _is_optional(op: Operation) -> bool:
    """Whether it starts with "you may". Taking "up to" several cards needs no such words."""
    if op.op in ("make", "take"):
        return not op.must and (op.op == "make" or op.n == 1)
    return op.op in ("may", "act", "build", "hire", "splice")


def _is_short(op: Operation) -> bool:
    """Whether "and" can follow it without leaving a doubt about what belongs to what."""
    if op.op == "draft":
        return op.must and op.n == op.keep and not op.price
    short = ("gain", "lose", "pay", "give", "steal", "take", "check", "destroy", "spawn", "sate")
    return op.op in short and isinstance(op.n, int) and not _is_optional(op)


class Wording:
    """`text` and `effect` give sentences. The other methods give a phrase, for `sentence` or a prompt."""

    def __init__(self, box: DinoGenicsBox) -> None:
        self._box = box
        self._terms = Terms(box)

    def text(self, table: str, name: str) -> str:
        """All that a component or location says: its effect, with any fee or special role."""
        if table == "locations":
            location = self._box.locations[name]
            fee = [Operation(op="pay", what="credit", n=location.fee)] if location.fee else []
            return sentence(self.ops([*fee, *location.do]))
        effect = self.effect(self._box.components()[table][name].effect)
        return " ".join([*map(sentence, self._traits(name) if table == "species" else []), effect]).strip()

    def _traits(self, name: str) -> list[str]:
        species = self._box.species[name]
        role = {
            "wild": ["a wild: it stands for 1 card of any species, up to half of a dinosaur's cards"],
            "hybrid": [f"made from {things(species.need, 'dna')}, each of a different species"],
        }.get(species.role, [])
        if isinstance(species.rep, int):
            return role
        return [*role, f"gives {self._terms.amount(species.rep, ('reputation', 'reputation'))}"]

    def effect(self, clauses: Sequence[Clause]) -> str:
        """Triggers in a row that do the same share a sentence."""
        table, sentences = self._table_of(clauses), []
        for _, group in groupby(
            clauses, lambda c: c.do if self._when(c, table) and c.when != "space" else id(c)
        ):
            first, *others = group
            if first.modifier:
                sentences.append(_LASTS.get(table, "") + self._modifier(first, table))
            else:
                sentences.append(self._trigger([first, *others], table))
        return " ".join(map(sentence, sentences))

    def _table_of(self, clauses: Sequence[Clause]) -> str:
        """The box's table that holds these clauses, on which "now" and how long they last depend."""
        for table, components in self._box.components().items() if clauses else ():
            if any(clause is clauses[0] for part in components.values() for clause in part.effect):
                return table
        return ""

    def ops(self, operations: Sequence[Operation]) -> str:
        return self._sentences(operations, "")

    def _sentences(self, operations: Sequence[Operation], then: str) -> str:
        """Short operations share a sentence, and each other has its own."""
        text, link = "", ""
        for is_short, group in groupby(operations, _is_short):
            ops = list(group)
            for some in [ops] if is_short else [[op] for op in ops]:
                phrase = link + self._phrase(some)
                text = f"{text}. {sentence(phrase)[:-1]}" if text else phrase
                link = "either way, " if some[0].op == "if" else then
        return text or "do nothing"

    def _phrase(self, operations: Sequence[Operation], is_chosen: bool = False) -> str:
        """One phrase for them all. What `is_chosen` already needs no "you may"."""
        verbs: list[list[str]] = []
        for at, op in enumerate(operations):
            phrase = self._do(op) if is_chosen and not at else self.op(op)
            is_gain = op.op == "gain" and op.what not in CARDS and isinstance(op.n, int)
            if at and is_gain and operations[at - 1].op == "gain" and verbs[-1][0].startswith("gain "):
                verbs[-1].append(phrase.removeprefix("gain "))
            else:
                verbs.append([phrase])
        phrases = [listed(verb) for verb in verbs] or ["do nothing"]
        is_list = all(map(_is_short, operations)) and all(len(verb) == 1 for verb in verbs)
        return listed(phrases) if is_list else ", then ".join(phrases)

    def way(self, way: Way) -> str:
        if way.cost is None:
            return self._phrase(way.do, is_chosen=True)
        cost = self._do(way.cost)
        if way.cost.op == "gain":
            cost = cost.replace("gain", "take", 1)
        return f"{cost} to {self._phrase(way.do, is_chosen=True)}" if way.do else cost

    def deal(self, op: Operation) -> str:
        """What a `may` offers, short of any further offer that it leads to."""
        return self.way(Way(cost=op.cost, do=op.do[: self._further_offer(op)]))

    def _further_offer(self, op: Operation) -> int:
        return next((at for at, inner in enumerate(op.do) if at and inner.op == "may"), len(op.do))

    def condition(self, op: Operation | Goal) -> str:
        return self._terms.condition(op)

    def op(self, op: Operation) -> str:
        return f"you may {self._do(op)}" if _is_optional(op) else self._do(op)

    def _do(self, op: Operation) -> str:
        return self._flow(op) or self._goods(op) or self._cards(op) or self._park(op) or self._mainland(op)

    def _flow(self, op: Operation) -> str:
        match op.op:
            case "may":
                further = op.do[self._further_offer(op) :]
                again = f", up to {times(op.times)}" if op.times > 1 else ""
                return self.deal(op) + again + (f". If you do, {self._phrase(further)}" if further else "")
            case "choose":
                *ways, last = map(self.way, op.options) if op.options else ["do nothing"]
                gap = "; " if any("," in way or " and " in way for way in (*ways, last)) else ", "
                head = f"choose {times(op.times)}, repeats allowed" if op.times > 1 else "choose one"
                return f"{head}: {gap.join([*ways, f'or {last}'])}" if ways else last
            case "if":
                return f"if {self.condition(op)}, {self._phrase(op.do)}"
            case "all" | "rivals":
                who = "all players" if op.op == "all" else "your rivals"
                text = f"{who} each {self._phrase(op.do, True)}"
                is_quoted = any(inner.op == "manual" for inner in op.within())
                return text if is_quoted else text.replace("your dinosaurs", "their dinosaurs")
            case "manual":
                return f"apply by hand: {quoted(op.text)}"
            case "once":
                return self._phrase(op.do)
        return ""

    def _goods(self, op: Operation) -> str:
        if op.op not in ("gain", "lose", "pay", "give", "steal", "share"):
            return ""
        is_all = isinstance(op.n, Count) and op.n.count == op.what and scaling(op.n) == (1, 1, None, None)
        if op.op == "lose" and is_all:
            return f"lose all your {NOUNS[op.what][1]}"
        some = self._terms.many(op.n, op.what)
        if op.what == "training":
            some += " from the display"
        return {
            "gain": f"{'draw' if op.what in CARDS else 'gain'} {some}",
            "lose": f"lose {some}",
            "pay": f"{'discard' if op.what in CARDS else 'pay'} {some}",
            "give": f"give a rival {some}",
            "steal": f"take {'' if op.n == 1 else 'up to '}{some} from a rival",
            "share": f"every player gains {some}",
        }[op.op]

    def _cards(self, op: Operation) -> str:
        terms = self._terms
        match op.op:
            case "draft":
                return self._draft(op)
            case "take":
                up_to = "" if op.must or op.n == 1 else "up to "
                pile = "the Boneyard" if op.what == "boneyard" else "the market for free"
                return f"take {up_to}{terms.amount(op.n, ('card', 'cards'))} from {pile}"
            case "make":
                fewer = f" with {terms.amount(op.n, qualified('fewer', NOUNS['dna']))}" if op.n else ""
                return f"create a dinosaur{fewer}"
            case "splice":
                cards = f"its usual number of DNA cards{f' plus {op.n}' if op.n else ''}"
                return f"create a dinosaur from {cards}, only 1 of which must be of its species"
            case "foresee":
                cards = "the top news card" if op.n == 1 else f"the top {op.n} news cards"
                return f"look at {cards}. You may swap {'it' if op.n == 1 else 'one'} with the upcoming card"
            case "spy":
                return "look at a rival's DNA cards. You may swap one of them for one of yours"
            case "refresh":
                return "discard the market and deal a new one"
        return ""

    def _draft(self, op: Operation) -> str:
        drawn = f"draw {self._terms.many(op.n, op.what)}"
        if _is_short(op):
            return drawn
        if op.must or op.keep == 1:
            keep = f"keep {op.keep}{'' if op.must else ' if you wish'}"
        else:
            keep = "keep any of them" if op.n == op.keep else f"keep up to {op.keep}"
        if op.price:
            keep += f" for {things(op.price, 'credit')}{' each' if op.keep > 1 else ''}"
        other = "the other" if op.must and op.n == op.keep + 1 else "the rest"
        return listed([drawn, keep, *([f"put {other} in the market"] if op.rest == "market" else [])])

    def _park(self, op: Operation) -> str:
        terms = self._terms
        match op.op:
            case "build":
                tile = {"top": "the top tile of a stack", "deep": "any tile from any stack"}.get(op.what)
                less = f" for {terms.amount(op.n, ('credit less', 'credits less'))}" if op.n else ""
                return f"build {tile or a(terms.kinds([op.what], FACILITY)[0])}{less}"
            case "spawn":
                return f"place a new {terms.kinds([op.what])[0]}"
            case "check":
                return f"make a rampage check for {terms.one_of_yours(op.of)}"
            case "destroy":
                return f"remove {terms.one_of_yours(op.of)}"
            case "tear-down":
                return f"lose {terms.many(op.n, 'fence')} (from your reserve first)"
            case "herd-bonus":
                herd = "each one" if op.per == 1 else f"every {op.per} of this species that share a habitat"
                return f"gain {terms.many(op.n, 'vp')} for {herd}"
            case "grow":
                return f"permanently add {terms.many(op.n, 'vp')} to its value (maximum {op.most})"
            case "contagion":
                return (
                    f"name a number from {op.least} to {op.n}. Every player makes a rampage check"
                    " for one of their dinosaurs with that reputation"
                )
        return {
            "repair": "repair one of your facilities for free",
            "damage": "damage one of your facilities",
            "demolish": "demolish one of your unoccupied facilities",
            "sate": "count this one as fed",
        }.get(op.op, "")

    def _mainland(self, op: Operation) -> str:
        city = self._box.city
        match op.op:
            case "act":
                return self._act(op)
            case "city":
                fences = f"{city.fences_a_lot} for {things(city.lot_price, 'credit')}"
                return (
                    f"do each of these at most once: buy fences ({fences}, at most"
                    f" {city.fence_lots * city.fences_a_lot}); build a facility, or repair one for"
                    f" {things(city.repair, 'credit')}; buy or sell a DNA card"
                )
            case "hq":
                head = "choose one" if op.n == 1 else f"take up to {op.n} actions, repeats allowed"
                return (
                    f"{head}: buy a Large Facility, hire a Specialist, make an Open Ocean Roll,"
                    " or Roll for Training"
                )
        return {
            "restock": "put a new tile on each facility stack but the first",
            "hire": "hire an available Specialist for free",
            "play": "play a Manipulation card",
            "copy": "take the action of another location that has a worker",
            "encore": "score the game-end effect of one of your Specialists now. It scores again at game end",
        }[op.op]

    def _act(self, op: Operation) -> str:
        again = f", up to {times(op.times)}" if op.times > 1 else ""
        if op.at == "hq1":
            return "take 1 extra HQ action"
        if op.at not in ("any", "busy"):
            return f"visit {self._terms.place(op.at)} without a worker{again}"
        places = self._box.locations.items()
        barred = [name for name, place in places if any(inner.op in ("play", "copy") for inner in place.do)]
        but = f" (not {listed(map(self._terms.place, barred), 'or')})" if barred else ""
        if op.at == "any":
            return f"take the action of any location{but}{again}"
        if op.times == 1:
            return f"take the action of a location with a rival's worker{but}"
        return f"take the actions of up to {op.times} different locations with a rival's worker{but}"

    def _when(self, clause: Clause, table: str) -> str:
        match clause.when:
            case "now":
                return _NOW.get(table, "")
            case "visit":
                return f"after you visit {self._terms.place(clause.at)}"
            case "placed":
                return f"whenever you place a new {self._terms.kinds(clause.of)[0]}"
            case "space":
                spaces = self._terms.amount(clause.n, ("worker space", "worker spaces"))
                return f"{spaces} for {'you alone' if table == 'facilities' else 'anyone'}"
        return _WHEN.get(clause.when, "")

    def _trigger(self, clauses: list[Clause], table: str) -> str:
        first = clauses[0]
        if all(clause.when == "visit" for clause in clauses):
            when = f"after you visit {listed((self._terms.place(c.at) for c in clauses), 'or')}"
        else:
            when = listed(self._when(clause, table) for clause in clauses)
        if not when:
            return self.ops(first.do)
        lasts = _LASTS.get(table, "") if first.when in ("visit", "placed", "copied") else ""
        do = self._better_rate(first) or self._sentences(first.do, "then ")
        return f"{lasts}{when}{':' if first.when == 'space' else ','} {do}"

    def _better_rate(self, clause: Clause) -> str:
        """An end effect that takes back what credits score anyway is a change of rate."""
        n, usual = clause.do[0].n if len(clause.do) == 1 else 0, self._box.scoring.credits_per
        if clause.when != "end" or (clause.do[:1] and clause.do[0].op != "gain") or isinstance(n, int):
            return ""
        if n.count != "credit" or n.most is not None or n.minus is None or n.minus.count != "credit":
            return ""
        if scaling(n.minus) != (1, usual, None, None) or n.beyond or n.times * usual < n.per:
            return ""
        return f"score {n.times} VP per {things(n.per, 'credit')} instead of 1 per {usual}"

    def _modifier(self, clause: Clause, table: str) -> str:
        terms, n = self._terms, clause.n
        size = n if isinstance(n, Count) else abs(n)
        is_less = isinstance(n, int) and n < 0
        sign = "\N{MINUS SIGN}" if is_less else "+"
        match clause.modifier:
            case "beds":
                is_hotel = table == "facilities" and not is_less
                return f"{'' if is_hotel else sign}{terms.amount(size, ('bed', 'beds'))}"
            case "rep":
                return f"{sign}{terms.amount(size, ('reputation', 'reputation'))}"
            case "ration":
                goats = terms.amount(size, qualified("free", NOUNS["goat"]))
                return f"at each feeding, your carnivores get {goats}{' fewer' if is_less else ''}"
            case "draw":
                cards = terms.amount(size, qualified("fewer" if is_less else "extra", ("card", "cards")))
                return f"at {terms.place(clause.at)}, draw {cards} but keep the usual number"
            case "price":
                what = {
                    "facility": "facilities cost",
                    "dna": "cards in the market cost",
                    "training": "a Roll for Training costs",
                    "any": "everything you pay credits for costs",
                }[clause.what]
                change = "less" if is_less else "more"
                who = "" if table in _LASTS else " you"
                return f"{what}{who} {terms.amount(size, (f'credit {change}', f'credits {change}'))}"
            case "enclosure":
                kind = {"pen": "a pen", "dome": "a dome", "water": "a water habitat"}[clause.what]
                return f"{kind} with room for {n}{'; it needs no fences' if clause.what == 'pen' else ''}"
        return self._ability(clause)

    def _ability(self, clause: Clause) -> str:
        terms, n = self._terms, clause.n
        often = times(n) if isinstance(n, int) else terms.amount(n, ("use", "uses"))
        return {
            "guard": f"{often} a season, a slash or maul that you roll counts as calm",
            "soothe": f"{often} a season, you may turn any player's slash into calm",
            "dice": f"rolls {terms.amount(n, ('Rampage Die', 'Rampage Dice'))} in a rampage check",
            "mixes": "can share a habitat with any species",
            "lethal": "when it rolls a slash, it also kills a visitor",
            "kin-need": f"takes only {terms.many(n, 'dna')} to create if you already have one",
            "pairs": f"when you create a dinosaur, any {terms.many(n, 'dna')} may count as 1 wild",
            "flat-price": f"every card in the market costs {terms.many(n, 'credit')}, before discounts",
            "reroll": "after any roll of yours, you may reroll once",
            "windfall": f"the first time you gain credits, gain {terms.amount(n, ('more', 'more'))}",
            "liaison": f"your worker may share a rival's space if you pay them {terms.many(n, 'credit')}",
        }[clause.modifier]
