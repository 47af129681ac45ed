"""An effect's operations in words: the verbs to the nouns of `terms`."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from paddock.games.dinogenics.box.schema import DinoGenicsBox, Goal
from paddock.games.dinogenics.box.vocabulary import ANYWHERE, CARDS, FREE, Count, Operation, Way, offered_part
from paddock.games.dinogenics.text.terms import (
    FACILITY,
    HQ_OFFERS,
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
from paddock.kit.extras import listed

# What each operation comes to for a player with no rivals.
_ALONE: Final = {"give": "pay", "steal": "gain", "share": "gain", "all": "once"}


def _is_optional(op: Operation) -> bool:
    """Whether it starts with "you may". Taking "up to" several cards needs no such words."""
    if op.op in ("make", "take"):
        return not op.must and (op.op == "make" or op.n == 1)
    return op.op in ("may", "act", "build", "hire", "splice", "displace", "gamble")


def _is_short(op: Operation) -> bool:
    """Whether "and" can follow it without leaving a doubt about what belongs to what."""
    if op.op == "draft":
        return op.must and op.n == op.keep and not op.price
    short = ("gain", "lose", "pay", "give", "steal", "take", "check", "destroy", "spawn", "sate")
    return op.op in short and isinstance(op.n, int) and not _is_optional(op)


class Phrases:
    """Each method gives a phrase, for `sentence` or a prompt. A player who `is_alone` has no rivals."""

    def __init__(self, box: DinoGenicsBox, has_edna: bool = True, is_alone: bool = False) -> None:
        self._box = box
        self._is_alone = is_alone
        self._terms = Terms(box, has_edna, is_alone)

    def _worth_saying(self, operations: Sequence[Operation]) -> list[Operation]:
        """Alone, nobody does the rivals' part, and what would be done with them is done with the supply."""
        if not self._is_alone:
            return list(operations)
        kept: list[Operation] = []
        for op in [self._without_rivals(op) for op in operations if op.op != "rivals"]:
            last = kept[-1] if kept else None
            is_more = last is not None and (last.op, last.what) == ("gain", op.what) and op.op == "gain"
            if last and is_more and isinstance(last.n, int) and isinstance(op.n, int):
                kept[-1] = last.model_copy(update={"n": last.n + op.n})
            else:
                kept.append(op)
        return kept

    def _without_rivals(self, op: Operation) -> Operation:
        word = _ALONE.get(op.op) if self._is_alone else None
        return op.model_copy(update={"op": word}) if word else op

    def ops(self, operations: Sequence[Operation]) -> str:
        return self._sentences(operations, "")

    def _sentences(self, operations: Sequence[Operation], then: str) -> str:
        """Short operations share a sentence, and each other has its own."""
        text, link = "", ""
        for is_short, group in groupby(self._worth_saying(operations), _is_short):
            ops = list(group)
            for some in [ops] if is_short else [[op] for op in ops]:
                phrase = link + self._phrase(some)
                text = f"{text}. {sentence(phrase)[:-1]}" if text else phrase
                link = "either way, " if some[0].op == "if" else then
        return text or "do nothing"

    def _phrase(self, operations: Sequence[Operation], is_chosen: bool = False) -> str:
        """One phrase for them all. What `is_chosen` already needs no "you may"."""
        verbs: list[list[str]] = []
        operations = self._worth_saying(operations)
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
        cost = self._do(self._without_rivals(way.cost))
        if way.cost.op == "gain":
            cost = cost.replace("gain", "take", 1)
        return f"{cost} to {self._phrase(way.do, is_chosen=True)}" if way.do else cost

    def deal(self, op: Operation) -> str:
        """What a `may` offers, short of any further offer that it leads to."""
        return self.way(Way(cost=op.cost, do=op.do[: offered_part(op.do)]))

    def gamble(self, op: Operation) -> str:
        gain = f"gain the {NOUNS[op.what][1]} shown"
        return f"roll an Upkeep Die to {gain}, or on a drop {self._phrase(op.do)}"

    def condition(self, op: Operation | Goal) -> str:
        return self._terms.condition(op)

    def op(self, op: Operation) -> str:
        return f"you may {self._do(op)}" if _is_optional(op) else self._do(op)

    def _do(self, op: Operation) -> str:
        return self._flow(op) or self._goods(op) or self._cards(op) or self._park(op) or self._mainland(op)

    def _flow(self, op: Operation) -> str:
        match op.op:
            case "may":
                further = op.do[offered_part(op.do) :]
                again = f", up to {times(op.times)}" if op.times > 1 else ""
                return self.deal(op) + again + (f". If you do, {self._phrase(further)}" if further else "")
            case "choose":
                # Without eDNA, a choice between the two decks is no choice.
                *ways, last = dict.fromkeys(map(self.way, op.options)) or ["do nothing"]
                gap = "; " if any("," in way or " and " in way for way in (*ways, last)) else ", "
                head = f"choose {times(op.times)}, repeats allowed" if op.times > 1 else "choose one"
                if ways:
                    return f"{head}: {gap.join([*ways, f'or {last}'])}"
                return f"{last}, {times(op.times)}" if op.times > 1 else last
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
            case "each-worker":
                return f"for each worker at {self._terms.place(op.at)}, {self._phrase(op.do)}"
            case "gamble":
                return self.gamble(op)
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
            case "spy" if self._is_alone:
                return "you may swap one of your DNA cards for one from the Boneyard"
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
                price = " for free" if op.n == FREE else less
                return f"build {tile or a(terms.kinds([op.what], FACILITY)[0])}{price}"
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
                check = "Every player makes a rampage check for one of their dinosaurs"
                if self._is_alone:
                    check = "Make a rampage check for one of your dinosaurs"
                return f"name a number from {op.least} to {op.n}. {check} with that reputation"
        return {
            "repair": "repair one of your facilities for free",
            "damage": "damage one of your facilities",
            "demolish": "demolish one of your unoccupied facilities",
            "sate": "count this one as fed",
        }.get(op.op, "")

    def _mainland(self, op: Operation) -> str:
        match op.op:
            case "act":
                return self._act(op)
            case "city":
                return (
                    "do each of these at most once: buy fences; build or repair a facility;"
                    " buy or sell a DNA card"
                )
            case "hire" if op.most:
                return f"hire available Specialists for free, whose costs come to {op.most} or less"
            case "dismiss":
                return f"discard {HQ_OFFERS[op.what]} from the HQ"
            case "hq":
                head = "choose one" if op.n == 1 else f"take up to {op.n} actions, repeats allowed"
                return (
                    f"{head}: buy a Large Facility, hire a Specialist, make an Open Ocean Roll,"
                    " or Roll for Training"
                )
        return {
            "restock": "put a new tile on each facility stack but the first",
            "hire": "hire an available Specialist for free",
            "displace": "move all the workers off a location to another, then take the action they left",
            "sighting": "this season's Open Ocean Rolls are for the next aquatic species in the eDNA deck",
            "play": "play a Manipulation card",
            "copy": "take the action of another location that has a worker",
            "encore": "score the game-end effect of one of your Specialists now. It scores again at game end",
        }[op.op]

    def _act(self, op: Operation) -> str:
        again = f", up to {times(op.times)}" if op.times > 1 else ""
        if op.at == "hq1":
            return "take 1 extra HQ action"
        if op.at not in ANYWHERE:
            return f"visit {self._terms.place(op.at)} without a worker{again}"
        places = self._box.locations.items()
        barred = [name for name, place in places if any(inner.op in ("play", "copy") for inner in place.do)]
        but = f" (not {listed(map(self._terms.place, barred), 'or')})" if barred else ""
        if op.at == "any":
            return f"take the action of any location{but}{again}"
        if op.at == "nearly-full":
            return f"take the action of one location that has a worker and at most 1 free space{but}{again}"
        worker = "one of your workers" if self._is_alone else "a rival's worker"
        if op.times == 1:
            return f"take the action of a location with {worker}{but}"
        return f"take the actions of up to {op.times} different locations with {worker}{but}"
