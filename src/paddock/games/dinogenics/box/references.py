"""Checks that a box's parts agree, and that its effects name only what it holds."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

from paddock.engine.origins import BoxFault, KeyPath
from paddock.engine.words import listed, quote, suggest
from paddock.games.dinogenics.box.loops import check_loops
from paddock.games.dinogenics.box.vocabulary import (
    CARDS,
    DINOSAUR_FILTERS,
    FACILITY_COUNTS,
    FACILITY_FILTERS,
    GOODS,
    TRIGGERS,
    Clause,
    Count,
    Operation,
)

if TYPE_CHECKING:
    from paddock.games.dinogenics.box.schema import DinoGenicsBox, Scenario

# What has a meaning only in a dinosaur's own effect.
_OF_A_DINOSAUR = (
    "herd-bonus",
    "grow",
    "sate",
    "room",
    "strangers",
    "self",
    "other",
    "neighbours",
    "mixes",
    "lethal",
    "dice",
    "kin-need",
)
_FIXED = ("enclosure", "dice", "kin-need", "pairs", "space", "foresee", "contagion", "splice", "hq")
# The triggers that can come while such a card or token is in play.
_IN_TIME = {
    "manipulations": ("now",),
    "tokens": ("now",),
    "news": tuple(when for when in TRIGGERS if when not in ("open", "end")),
}
_RESERVED = {
    "locations": ("any", "busy", "hq1"),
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
    check_loops(box)


def known(at: KeyPath, noun: str, names: Iterable[str], among: Collection[str]) -> None:
    for name in names:
        if name not in among:
            raise BoxFault(at, f"there is no {noun} {quote(name)} to use here. {suggest(name, among)}")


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


def _check_island(box: DinoGenicsBox) -> None:
    rows = box.island.rows[::-1]
    spaces = [f"{'abcdefgh'[x]}{y + 1}" for y, row in enumerate(rows) for x, c in enumerate(row) if c in "PC"]
    if "P" not in "".join(rows):
        raise BoxFault(("island", "rows"), "needs at least one park space, P.")
    known(("island", "shore"), "space", box.island.shore, spaces)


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


def _creatures(box: DinoGenicsBox) -> list[str]:
    return [name for name, species in box.species.items() if species.role != "wild"]


def check_clauses(box: DinoGenicsBox, at: KeyPath, clauses: Sequence[Clause]) -> None:
    for word in ("enclosure", "space"):
        if sum(word in (clause.modifier, clause.when) for clause in clauses) > 1:
            raise BoxFault(at, f"has room for only one {word} clause.")
    whats = {"enclosure": ("pen", "dome", "water"), "price": ("facility", "dna", "training", "any")}
    for clause in clauses:
        known(at, "word", [clause.what] if clause.modifier in whats else [], whats.get(clause.modifier, ()))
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
    allowed = _IN_TIME.get(at[0], TRIGGERS)
    if clause.when and clause.when not in allowed:
        raise BoxFault(
            at, f"{clause.when} never comes while this is in play; {listed(allowed, 'or')} can be used."
        )
    if clause.modifier and (at[0] == "manipulations" or (at[0], clause.modifier) == ("tokens", "beds")):
        raise BoxFault(at, f"it doesn't stay in play, so it can't have the modifier {clause.modifier}.")


def _counts(amount: int | Count | None) -> list[Count]:
    return [amount, *_counts(amount.minus)] if isinstance(amount, Count) else []


def check_operations(box: DinoGenicsBox, at: KeyPath, operations: Iterable[Operation]) -> None:
    goods = [good for good in GOODS if good != "promotion"]
    whats = {
        "gain": (*GOODS, *CARDS, "training"),
        "pay": (*goods, "dna", "manip"),
        "give": (*goods, "dna"),
        **dict.fromkeys(("lose", "steal", "share"), goods),
        "draft": CARDS,
        "take": ("boneyard", "market"),
        "build": ("top", "deep", *box.facilities),
        "spawn": _creatures(box),
    }
    for op in (inner for outer in operations for inner in outer.within()):
        known(at, f"thing to {op.op}", [op.what] if op.op in whats else [], whats.get(op.op, ()))
        known(at, "location", [op.at] if op.op == "act" else [], ("any", "busy", "hq1", *box.locations))
        _check_shared(box, at, op.op, op)
        if op.op in ("all", "rivals"):
            for inner in (inner for outer in op.do for inner in outer.within()):
                counts = [word for count in _counts(inner.n) for word in (count.count, *count.of)]
                for word in (word for word in (inner.op, *inner.of, *counts) if word in _OF_A_DINOSAUR):
                    raise BoxFault(at, f"{word} has no meaning inside {op.op}, which acts in other parks.")
        if op.rest == "market" and op.what == "manip":
            raise BoxFault(at, "Manipulation cards can't enter the market.")


def _check_shared(box: DinoGenicsBox, at: KeyPath, word: str, part: Clause | Operation) -> None:
    known(at, "kind of dinosaur", part.of, (*DINOSAUR_FILTERS, *box.species))
    _check_owner(at, word, *part.of)
    _check_amount(box, at, part.n)
    if word in _FIXED and not (isinstance(part.n, int) and (word != "splice") <= part.n <= 9):
        raise BoxFault(at, f"{word} needs a plain number from {int(word != 'splice')} to 9 as its n.")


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
        if word in _OF_A_DINOSAUR and at[0] != "species":
            raise BoxFault(at, f"{word} has a meaning only in the effect of a species.")
        if word == "beside" and at[0] != "facilities":
            raise BoxFault(at, "beside has a meaning only in the effect of a facility.")
