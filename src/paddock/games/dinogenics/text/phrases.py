"""An effect's operations in words: the verbs to the nouns of `terms`."""

from collections.abc import Callable, Sequence
from itertools import groupby
from string import Formatter
from typing import Final

from paddock.games.dinogenics.box.operation_kind import operation_kinds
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
    """Whether its phrase follows "you may". Taking "up to" several cards needs no such words."""
    if op.op == "make":
        return not op.must
    if op.op == "take":
        return not op.must and op.n == 1
    return operation_kinds()[op.op].is_optional


def _is_short(op: Operation) -> bool:
    """Whether "and" can follow it without leaving a doubt about what belongs to what."""
    if op.op == "draft":
        return op.must and op.n == op.keep and not op.price
    return operation_kinds()[op.op].is_short and isinstance(op.n, int) and not _is_optional(op)


def _is_plain_gain(op: Operation) -> bool:
    return op.op == "gain" and op.what not in CARDS


class Phrases:
    """Puts operations into phrases, for `sentence` or a prompt. A player who `is_alone` has no rivals."""

    def __init__(
        self, box: DinoGenicsBox, has_edna: bool = True, is_alone: bool = False, whose: str = "your"
    ) -> None:
        self._box, self._has_edna, self._is_alone = box, has_edna, is_alone
        self._terms = Terms(box, has_edna, is_alone, whose)

    def _worth_saying(self, operations: Sequence[Operation]) -> list[Operation]:
        """The operations that apply. Alone, the rivals' part goes, and the supply stands in for them."""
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
        """The operations as sentences: short ones share a sentence, and each other has its own."""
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
            if at and _is_plain_gain(operations[at - 1]) and _is_plain_gain(op) and isinstance(op.n, int):
                verbs[-1].append(self._goods(op))
            else:
                verbs.append([self._do(op) if is_chosen and not at else self.op(op)])
        phrases = [listed(verb) for verb in verbs] or ["do nothing"]
        is_list = all(map(_is_short, operations)) and all(len(verb) == 1 for verb in verbs)
        return listed(phrases) if is_list else ", then ".join(phrases)

    def way(self, way: Way) -> str:
        if way.cost is None:
            return self._phrase(way.do, is_chosen=True)
        if _is_plain_gain(way.cost):
            cost = f"take {self._goods(way.cost)}"
        else:
            cost = self._do(self._without_rivals(way.cost))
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
        kind = operation_kinds()[op.op]
        if self._is_alone and kind.wording_alone:
            return self.fill(kind.wording_alone, op)
        return self.fill(kind.wording, op) if isinstance(kind.wording, str) else kind.wording(self, op)

    def fill(self, template: str, op: Operation) -> str:
        """A phrase of the table of operations, with its slots filled. A slot may also be any key of `op`."""
        terms = self._terms
        slots: dict[str, Callable[[], str]] = {
            "goods": lambda: self._goods(op),
            "plural": lambda: NOUNS[op.what][1],
            "vp": lambda: terms.many(op.n, "vp"),
            "fences": lambda: terms.many(op.n, "fence"),
            "dinosaur": lambda: terms.one_of_yours(op.of),
            "species": lambda: terms.kinds([op.what])[0],
            "place": lambda: terms.place(op.at),
            "offer": lambda: HQ_OFFERS[op.what],
            "condition": lambda: self.condition(op),
            "text": lambda: quoted(op.text),
            "do": lambda: self._phrase(op.do),
            "they_do": lambda: Phrases(self._box, self._has_edna, whose="their")._phrase(op.do, True),
        }
        names = [name for _, name, _, _ in Formatter().parse(template) if name]
        values = {name: slots[name]() if name in slots else getattr(op, name) for name in names}
        return template.format_map(values)

    def _goods(self, op: Operation) -> str:
        some = self._terms.many(op.n, op.what)
        return f"{some} from the display" if op.what == "training" else some

    # The phrases that take more than slots, for the table of operations

    def may(self, op: Operation) -> str:
        offer = f"{self.deal(op)}, up to {times(op.times)}" if op.times > 1 else self.deal(op)
        further = op.do[offered_part(op.do) :]
        return f"{offer}. If you do, {self._phrase(further)}" if further else offer

    def choose(self, op: Operation) -> str:
        # Without eDNA, a choice between the two decks is no choice.
        *ways, last = dict.fromkeys(map(self.way, op.options)) or ["do nothing"]
        if not ways:
            return f"{last}, {times(op.times)}" if op.times > 1 else last
        gap = "; " if any("," in way or " and " in way for way in (*ways, last)) else ", "
        head = f"choose {times(op.times)}, repeats allowed" if op.times > 1 else "choose one"
        return f"{head}: {gap.join([*ways, f'or {last}'])}"

    def gain(self, op: Operation) -> str:
        return self.fill("draw {goods}" if op.what in CARDS else "gain {goods}", op)

    def pay(self, op: Operation) -> str:
        return self.fill("discard {goods}" if op.what in CARDS else "pay {goods}", op)

    def lose(self, op: Operation) -> str:
        is_all = isinstance(op.n, Count) and op.n.count == op.what and scaling(op.n) == (1, 1, None, None)
        return f"lose all your {NOUNS[op.what][1]}" if is_all else f"lose {self._goods(op)}"

    def steal(self, op: Operation) -> str:
        return self.fill("take {goods} from a rival" if op.n == 1 else "take up to {goods} from a rival", op)

    def take(self, op: Operation) -> str:
        cards = self._terms.amount(op.n, ("card", "cards"))
        pile = "the Boneyard" if op.what == "boneyard" else "the market for free"
        return f"take {cards} from {pile}" if op.must or op.n == 1 else f"take up to {cards} from {pile}"

    def draft(self, op: Operation) -> str:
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

    def foresee(self, op: Operation) -> str:
        if op.n == 1:
            return "look at the top news card. You may swap it with the upcoming card"
        return f"look at the top {op.n} news cards. You may swap one with the upcoming card"

    def make(self, op: Operation) -> str:
        fewer = self._terms.amount(op.n, qualified("fewer", NOUNS["dna"]))
        return f"create a dinosaur with {fewer}" if op.n else "create a dinosaur"

    def splice(self, op: Operation) -> str:
        cards = f"its usual number of DNA cards plus {op.n}" if op.n else "its usual number of DNA cards"
        return f"create a dinosaur from {cards}, only 1 of which must be of its species"

    def herd_bonus(self, op: Operation) -> str:
        if op.per == 1:
            return self.fill("gain {vp} for each one", op)
        return self.fill("gain {vp} for every {per} of this species that share a habitat", op)

    def build(self, op: Operation) -> str:
        any_tile = {"top": "the top tile of a stack", "deep": "any tile from any stack"}
        tile = any_tile.get(op.what) or a(self._terms.kinds([op.what], FACILITY)[0])
        if op.n == FREE:
            return f"build {tile} for free"
        discount = self._terms.amount(op.n, ("credit less", "credits less"))
        return f"build {tile} for {discount}" if op.n else f"build {tile}"

    def hire(self, op: Operation) -> str:
        if op.most:
            return f"hire available Specialists for free, whose costs come to {op.most} or less"
        return "hire an available Specialist for free"

    def hq(self, op: Operation) -> str:
        head = "choose one" if op.n == 1 else f"take up to {op.n} actions, repeats allowed"
        return (
            f"{head}: buy a Large Facility, hire a Specialist, make an Open Ocean Roll, or Roll for Training"
        )

    def act(self, op: Operation) -> str:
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
