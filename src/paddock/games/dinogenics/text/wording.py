"""Components in words. Every card's text comes from here, so it can't disagree with the box."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from paddock.games.dinogenics.box.vocabulary import Clause, Count
from paddock.games.dinogenics.text.phrases import Phrases
from paddock.games.dinogenics.text.terms import NOUNS, qualified, scaling, sentence, things, times
from paddock.kit.extras import listed

_NOW: Final = {"species": "when placed", "facilities": "when built", "specialists": "when hired"}
_WHEN: Final = {
    "open": "as each season opens",
    "start": "at the start of Upkeep",
    "hunt": "before feeding",
    "feed": "after feeding",
    "score": "at Upkeep",
    "collect": "at Upkeep",
    "end": "at game end",
    "scandal": "for each Scandal that you take",
    "rolled": "whenever any player rolls a Rampage Die",
    "copied": "whenever a rival adds a facility or dinosaur of a kind you have",
}
_RECURRING: Final = ("visit", "placed", "copied", "scandal", "rolled")
_LASTS: Final = {"news": "this season, ", "tokens": "this turn, "}


class Wording(Phrases):
    """Whole components in sentences: their operations, when those happen, and what lasts."""

    def text(self, table: str, name: str) -> str:
        """All that a component or location says: its effect, with any fee or special role."""
        if table == "locations":
            return sentence(self.ops(self._box.locations[name].with_fee()))
        return self.component(table, name, self._box.components()[table][name].effect)

    def component(self, table: str, name: str, clauses: Sequence[Clause]) -> str:
        """What a component says, with these clauses as its effect."""
        traits = self._traits(name) if table == "species" else []
        return " ".join([*map(sentence, traits), self.effect(clauses, table)]).strip()

    def limits(self) -> dict[str, str]:
        """Why a gain comes to less than it says, by the words of `purse.limit_on`, and `promotions`."""
        return {
            "season": f"No visitor comes before season {self._box.seasons.first_visitors}.",
            "beds": "You have no bed for another visitor.",
            "limit": f"You may hold only {things(self._box.limits.refined, 'refined')}.",
            "promotions": "No Promotion Token is left to take.",
        }

    def _traits(self, name: str) -> list[str]:
        species = self._box.species[name]
        role = {
            "wild": ["it stands for 1 card of any species, up to half of a dinosaur's cards"],
            "hybrid": [f"made from {things(species.need, 'dna')}, each of a different species"],
        }.get(species.role, [])
        if isinstance(species.rep, int):
            return role
        return [*role, f"gives {self._terms.amount(species.rep, ('reputation', 'reputation'))}"]

    def effect(self, clauses: Sequence[Clause], table: str) -> str:
        """An effect in sentences. Triggers in a row that do the same share one.

        What "now" means, and how long a modifier lasts, depend on the box's `table` that holds them.
        """
        sentences = []
        if self._is_alone:
            clauses = [clause for clause in clauses if clause.when != "copied"]
        for _, group in groupby(
            clauses, lambda c: c.do if self._when(c, table) and c.when != "space" else id(c)
        ):
            first, *others = group
            if first.modifier:
                sentences.append(_LASTS.get(table, "") + self._modifier(first, table))
            else:
                sentences.append(self._trigger([first, *others], table))
        return " ".join(map(sentence, sentences))

    def _when(self, clause: Clause, table: str) -> str:
        match clause.when:
            case "now":
                return _NOW.get(table, "")
            case "visit":
                return f"after you visit {self._terms.place(clause.at)}"
            case "placed":
                return f"whenever you place a new {self._terms.kinds(clause.of)[0]}"
            case "rolled" if self._is_alone:
                return "whenever you roll a Rampage Die"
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
        lasts = _LASTS.get(table, "") if first.when in _RECURRING else ""
        do = self._better_rate(first) or self._sentences(first.do, "then ")
        return f"{lasts}{when}{':' if first.when == 'space' else ','} {do}"

    def _better_rate(self, clause: Clause) -> str:
        """An end effect that takes back what credits score anyway, put as a change of rate; or else empty."""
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
        slash = "your slash" if self._is_alone else "any player's slash"
        shared = (
            "a space with one of yours if you pay" if self._is_alone else "a rival's space if you pay them"
        )
        return {
            "guard": f"{often} a season, a slash or maul that you roll counts as calm",
            "soothe": f"{often} a season, you may turn {slash} into calm",
            "dice": f"rolls {terms.amount(n, ('Rampage Die', 'Rampage Dice'))} in a rampage check",
            "mixes": "can share a habitat with any species",
            "lethal": "when it rolls a slash, it also kills a visitor",
            "kin-need": f"takes only {terms.many(n, 'dna')} to create if you already have one",
            "pairs": f"when you create a dinosaur, any {terms.many(n, 'dna')} may count as 1 wild",
            "flat-price": f"every card in the market costs {terms.many(n, 'credit')}, before discounts",
            "reroll": "after any roll of yours, you may reroll once",
            "windfall": f"the first time you gain credits, gain {terms.amount(n, ('more', 'more'))}",
            "liaison": f"your worker may share {shared} {terms.many(n, 'credit')}",
        }[clause.modifier]
