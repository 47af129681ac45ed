"""Checks that a box's parts agree, and that its effects name only what it holds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from paddock.games.dinogenics.box.automa import HERE, SPECIAL, Automa
from paddock.games.dinogenics.box.loops import check_loops
from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.box.vocabulary import (
    ANYWHERE,
    DINOSAUR_FILTERS,
    FACILITY_COUNTS,
    FACILITY_FILTERS,
    TRIGGERS,
    Clause,
    Count,
    Operation,
    only_scores,
)
from paddock.kit.extras import BoxFault, KeyPath, listed, quote, suggest

if TYPE_CHECKING:
    from paddock.games.dinogenics.box.schema import Component, DinoGenicsBox, Location, Scenario

# The counts, filters and modifiers that have a meaning only in a dinosaur's own effect.
_FOR_SPECIES = ("room", "strangers", "self", "other", "neighbours", "mixes", "lethal", "dice", "kin-need")
# The triggers and modifiers whose n must be a plain number.
_PLAIN_N = dict.fromkeys(("enclosure", "dice", "kin-need", "pairs", "space"), range(1, 10))
# The choices of a modifier's `what`.
_SUBJECTS: dict[str, tuple[str, ...]] = {
    "enclosure": ("pen", "dome", "water"),
    "price": ("facility", "dna", "training", "any"),
}
# The triggers that can come while such a card or token is in play.
IN_TIME = {
    "manipulations": ("now",),
    "tokens": ("now",),
    "news": tuple(when for when in TRIGGERS if when not in ("open", "end")),
}
# The keys of DiNO's rulings that only some tables can use.
RULED_ON = {
    "needs": ("locations", "news"),
    "bonuses": ("locations", "manipulations"),
    "special": ("news",),
    "stands_for": ("facilities",),
}
_RESERVED = {
    "locations": (*ANYWHERE, "hq1", SPECIAL, HERE),
    "species": (*DINOSAUR_FILTERS, *FACILITY_FILTERS),
    "facilities": (*DINOSAUR_FILTERS, *FACILITY_FILTERS, "top", "deep"),
}


def check_references(box: DinoGenicsBox) -> None:
    _check_tables(box)
    _check_island(box)
    for name, mode in box.modes.items():
        known(("modes", name, "locations"), "location", mode.locations, box.locations)
        known(("modes", name, "extra_species"), "species", mode.extra_species, box.species)
        known(("modes", name, "without"), "facility", mode.without, box.facilities)
    for name, scenario in box.scenarios.items():
        _check_scenario(box, ("scenarios", name), scenario)
    for name, location in box.locations.items():
        check_operations(box, ("locations", name, "do"), location.do)
    for table, components in box.components().items():
        for name, component in components.items():
            check_clauses(box, (table, name, "effect"), component.effect)
    for name, species in box.species.items():
        _check_amount(box, ("species", name, "rep"), species.rep)
        if isinstance(species.rep, Count) and species.rep.count != "season":
            raise BoxFault(("species", name, "rep"), "is a number, or counts the season.")
        if name in box.manipulations:
            raise BoxFault(("manipulations", name), "a species has this id too.")
        if species.goats and species.diet != "carn":
            raise BoxFault(("species", name, "goats"), 'must be 0: only the diet "carn" eats goats.')
    _check_rulings(box)
    if box.dino:
        _check_automa(box, box.dino)
    check_loops(box)


def known(at: KeyPath, noun: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            raise BoxFault(at, f"there is no {noun} {quote(name)} to use here. {suggest(name, among)}", name)


def _check_tables(box: DinoGenicsBox) -> None:
    counts = set(box.setup.workers)
    by_players = {("setup", key): getattr(box.setup, key) for key in ("promotions", "training")}
    spaces = {("locations", name, "spaces"): place.spaces for name, place in box.locations.items()}
    for at, table in (*by_players.items(), *spaces.items()):
        if missing := sorted(counts - set(table)):
            raise BoxFault(at, f"needs a figure for {missing[0]} players.")
    for season, row in box.visitors.seasons.items():
        for count in map(int, counts):
            key = "many" if count >= box.visitors.many_from else "few"
            if len(getattr(row, key)) < count:
                raise BoxFault(("visitors", "seasons", season, key), f"needs {count} figures, one a player.")
    if len({name.lower() for name in box.news}) < len(box.news):
        raise BoxFault(("news",), "two ids differ only in their letter case.")
    for key, words in _RESERVED.items():
        for name in (name for name in getattr(box, key) if name in words):
            raise BoxFault((key, name), "effects use this word, so it can't be an id.")
    for name in (name for name in box.facilities if name in box.locations):
        raise BoxFault(("facilities", name), "a location has this id too.")
    known(("hq", "ocean_species"), "species", [box.hq.ocean_species], _creatures(box))


def _spaces(box: DinoGenicsBox, marks: str) -> list[str]:
    rows = enumerate(box.island.rows[::-1], 1)
    return [f"{'abcdefgh'[x]}{y}" for y, row in rows for x, mark in enumerate(row) if mark in marks]


def _check_island(box: DinoGenicsBox) -> None:
    if not _spaces(box, "P"):
        raise BoxFault(("island", "rows"), "needs at least one park space, P.")
    known(("island", "shore"), "space", box.island.shore, _spaces(box, "PC"))


def _check_scenario(box: DinoGenicsBox, at: KeyPath, scenario: Scenario) -> None:
    known((*at, "mode"), "mode", [scenario.mode], box.modes)
    known((*at, "news"), "news card", scenario.news, box.news)
    known((*at, "tokens"), "token", scenario.tokens, box.tokens)
    decks = {name: species for name, species in box.species.items() if species.deck in ("dna", "edna")}
    cards = {
        n: c for n, c in {**decks, **box.manipulations}.items() if c.set in box.modes[scenario.mode].sets
    }
    known((*at, "cards"), "card", scenario.cards, cards)
    for name in scenario.cards:
        if scenario.cards.count(name) > cards[name].copies:
            raise BoxFault((*at, "cards"), f"the game has only {cards[name].copies} of {name}.")
    for goal in scenario.objective:
        _check_amount(box, (*at, "objective"), goal.n)
    if "2" not in box.setup.workers:
        raise BoxFault(at, "a scenario uses the board for 2 players, so setup.workers needs that figure.")


def _check_automa(box: DinoGenicsBox, automa: Automa) -> None:
    known(("dino", "city", "hotel"), "facility", [automa.city.hotel], box.facilities)
    for key, names in automa.spaces:
        marks = "C" if key.endswith("commercial") else "P"
        known(("dino", "spaces", key), "space", names, _spaces(box, marks))
    if list(automa.levels) != [str(level + 1) for level in range(len(automa.levels))]:
        raise BoxFault(("dino", "levels"), "must be numbered in order from 1.")
    known(("dino", "usual_level"), "level", [str(automa.usual_level)], automa.levels)
    for name, card in automa.cards.items():
        at = ("dino", "cards", name)
        known((*at, "locations"), "location", card.locations, (*box.locations, SPECIAL))
        if len(card.bonuses) != len(automa.levels):
            raise BoxFault((*at, "bonuses"), f"needs {len(automa.levels)} entries, one a level.")


def _check_rulings(box: DinoGenicsBox) -> None:
    parts: dict[str, Mapping[str, Component | Location]] = {"locations": box.locations, **box.components()}
    for table, name, part in ((table, *item) for table, named in parts.items() for item in named.items()):
        if (ruling := part.dino) is None:
            continue
        at = (table, name, "dino")
        for key in ruling.model_fields_set.intersection(RULED_ON):
            if table not in RULED_ON[key]:
                raise BoxFault((*at, key), f"has a meaning only for {listed(RULED_ON[key])}.")
        if ruling.stands_for:
            known((*at, "stands_for"), "location", [ruling.stands_for], box.locations)
        if ruling.special:
            known((*at, "special"), "location", [ruling.special], (*box.locations, HERE))
        if ruling.do is None:
            continue
        check_operations(box, (*at, "do"), ruling.do)
        if table != "locations":
            whens = [clause.when for clause in box.components()[table][name].effect if clause.when]
            if not whens:
                raise BoxFault((*at, "do"), "the effect has no trigger for this to replace.")
            if whens[0] == "end" and not only_scores(ruling.do):
                raise BoxFault((*at, "do"), "at the end, an effect can only gain vp or be manual.")


def _creatures(box: DinoGenicsBox) -> list[str]:
    return [name for name, species in box.species.items() if species.role != "wild"]


def subjects(word: str) -> tuple[str, ...]:
    """The choices of an operation's or a modifier's `what`, where those are not components."""
    kind = operation_kinds().get(word)
    return kind.subjects if kind else _SUBJECTS.get(word, ())


def plain_n(word: str) -> range | None:
    """The values of a word's `n`, where that must be a plain number."""
    kind = operation_kinds().get(word)
    return kind.plain_n if kind else _PLAIN_N.get(word)


def is_for_species(word: str) -> bool:
    kind = operation_kinds().get(word)
    return kind.is_for_species if kind else word in _FOR_SPECIES


def check_clauses(box: DinoGenicsBox, at: KeyPath, clauses: Sequence[Clause]) -> None:
    for word in ("enclosure", "space"):
        if sum(word in (clause.modifier, clause.when) for clause in clauses) > 1:
            raise BoxFault(at, f"has room for only one {word} clause.")
    for clause in clauses:
        if clause.modifier in _SUBJECTS:
            known(at, "word", [clause.what], _SUBJECTS[clause.modifier])
        known(at, "location", [clause.at] if clause.at else [], box.locations)
        _check_shared(box, at, clause.modifier or clause.when, clause)
        _check_timing(at, clause)
        if clause.modifier == "enclosure" and at[0] != "facilities":
            raise BoxFault(at, "only a facility can be an enclosure.")
        if clause.when == "space" and at[0] not in ("facilities", "news"):
            raise BoxFault(at, "only a facility or a news card can have worker spaces.")
        if clause.modifier == "rep" and any(count.count == "rep" for count in _counts(clause.n)):
            raise BoxFault(at, "reputation can't count itself.")
        check_operations(box, at, clause.do)


def _check_timing(at: KeyPath, clause: Clause) -> None:
    allowed = IN_TIME.get(at[0], TRIGGERS)
    if clause.when and clause.when not in allowed:
        raise BoxFault(
            at, f"{clause.when} never comes while this is in play; {listed(allowed, 'or')} can be used."
        )
    if clause.modifier and (at[0] == "manipulations" or (at[0], clause.modifier) == ("tokens", "beds")):
        raise BoxFault(at, f"it doesn't stay in play, so it can't have the modifier {clause.modifier}.")


def _counts(amount: int | Count | None) -> list[Count]:
    return [amount, *_counts(amount.minus)] if isinstance(amount, Count) else []


def check_operations(box: DinoGenicsBox, at: KeyPath, operations: Iterable[Operation]) -> None:
    components = {"build": ("top", "deep", *box.facilities), "spawn": _creatures(box)}
    for op in (inner for outer in operations for inner in outer.within()):
        if "what" in op.model_fields_set:
            known(at, f"thing to {op.op}", [op.what], components.get(op.op, subjects(op.op)))
        if "at" in op.model_fields_set:
            anywhere = (*ANYWHERE, "hq1") if op.op == "act" else ()
            known(at, "location", [op.at], (*anywhere, *box.locations))
        _check_shared(box, at, op.op, op)
        if op.op in ("all", "rivals"):
            for inner in (inner for outer in op.do for inner in outer.within()):
                counts = [word for count in _counts(inner.n) for word in (count.count, *count.of)]
                for word in filter(is_for_species, (inner.op, *inner.of, *counts)):
                    raise BoxFault(at, f"{word} has no meaning inside {op.op}, which acts in other parks.")
        if op.rest == "market" and op.what == "manip":
            raise BoxFault(at, "Manipulation cards can't enter the market.")


def _check_shared(box: DinoGenicsBox, at: KeyPath, word: str, part: Clause | Operation) -> None:
    known(at, "kind of dinosaur", part.of, (*DINOSAUR_FILTERS, *box.species))
    _check_owner(at, word, *part.of)
    _check_amount(box, at, part.n)
    allowed = plain_n(word)
    if allowed and part.n not in allowed:
        raise BoxFault(at, f"{word} needs a plain number from {allowed[0]} to {allowed[-1]} as its n.")


def _check_amount(box: DinoGenicsBox, at: KeyPath, amount: int | Count | None) -> None:
    if isinstance(amount, Count):
        if amount.count == "vacancies":
            known(at, "sector", amount.of, ("park", "commercial"))
        elif amount.count in FACILITY_COUNTS:
            known(at, "kind of facility", amount.of, (*FACILITY_FILTERS, *box.facilities))
        else:
            known(at, "kind of dinosaur", amount.of, (*DINOSAUR_FILTERS, *box.species))
        _check_owner(at, amount.count, *amount.of)
        _check_amount(box, at, amount.minus)


def _check_owner(at: KeyPath, *words: str) -> None:
    for word in words:
        if is_for_species(word) and at[0] != "species":
            raise BoxFault(at, f"{word} has a meaning only in the effect of a species.", word)
        if word == "beside" and at[0] != "facilities":
            raise BoxFault(at, "beside has a meaning only in the effect of a facility.", word)
