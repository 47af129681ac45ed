"""The words in which a box writes effects. Its operations are in the game's `operations.py`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import Discriminator, Field, Tag, model_validator

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.kit import Part
from paddock.kit.extras import listed, quote, suggest

GOODS: Final = ("credit", "vp", "goat", "fence", "visitor", "scandal", "refined", "market-token", "promotion")
LOSABLE: Final = tuple(good for good in GOODS if good != "promotion")
CARDS: Final = ("dna", "edna", "manip")
COUNTS: Final = (
    *GOODS,
    *("dna", "manip", "training", "rep", "season", "dinos", "species", "world", "herds", "facilities"),
    *("room", "bigpen", "fossils", "neighbours", "strangers"),
    *("settled", "settled-species", "built", "vacancies"),
)
DINOSAUR_FILTERS: Final = ("herb", "carn", "omni", "water", "self", "other", "lone", "unpenned", "beside")
DINOSAUR_COUNTS: Final = ("dinos", "species", "world", "settled", "settled-species")
FACILITY_COUNTS: Final = ("facilities", "neighbours", "built", "vacancies")
FACILITY_FILTERS: Final = ("park", "commercial", "hotel")

# What an `act` may name in place of a location.
ANYWHERE: Final = ("any", "busy", "nearly-full")
# A discount that makes any facility free.
FREE: Final = 99
COSTS: Final = ("pay", "give", "destroy", "demolish", "damage", "tear-down", "gain")
# Each trigger's and modifier's keys: those that it needs, and those that it may have.
TRIGGERS: Final[dict[str, tuple[str, str]]] = {
    **dict.fromkeys(
        ("now", "open", "start", "hunt", "feed", "score", "collect", "end", "copied"), ("do", "")
    ),
    **dict.fromkeys(("scandal", "rolled"), ("do", "")),
    "visit": ("at do", ""),
    "placed": ("do", "of"),
    "space": ("n do", ""),
}
MODIFIERS: Final[dict[str, tuple[str, str]]] = {
    **dict.fromkeys(("beds", "rep", "ration", "guard", "dice", "kin-need", "pairs", "flat-price"), ("n", "")),
    **dict.fromkeys(("soothe", "windfall", "liaison"), ("n", "")),
    **dict.fromkeys(("mixes", "lethal", "reroll"), ("", "")),
    **dict.fromkeys(("enclosure", "price"), ("what n", "")),
    "draw": ("at n", ""),
}

Small = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]


class Count(Part):
    """An amount that counts: `times` the count `beyond` a number, over `per`, up to `most`, less `minus`."""

    count: str
    of: list[str] = Field(default_factory=list)
    least: Positive = 1
    beyond: Small = 0
    times: Small = 1
    per: Positive = 1
    most: Small | None = None
    minus: Count | None = None

    @model_validator(mode="after")
    def _known(self) -> Self:
        if self.count not in COUNTS:
            raise ValueError(f"there is no count {quote(self.count)}. {suggest(self.count, COUNTS)}")
        if self.of and self.count not in (*DINOSAUR_COUNTS, *FACILITY_COUNTS):
            raise ValueError(f"the count {self.count} takes no of")
        if "least" in self.model_fields_set and self.count != "fossils":
            raise ValueError(f"the count {self.count} takes no least")
        return self


Amount: TypeAlias = Annotated[
    Annotated[Annotated[int, Field(ge=-99, le=99)], Tag("[number]")] | Annotated[Count, Tag("[table]")],
    Discriminator(lambda given: "[table]" if isinstance(given, dict | Count) else "[number]"),
]


class Way(Part):
    """One option of a `choose`."""

    cost: Operation | None = None
    do: list[Operation] = Field(default_factory=list)


class Operation(Part):
    """One operation as a box writes it. The table of operations says which keys each word takes."""

    op: str
    what: str = ""
    at: str = ""
    text: Annotated[str, Field(min_length=1, max_length=300)] = ""
    of: list[str] = Field(default_factory=list)
    n: Amount = 0
    keep: Positive = 1
    price: Small = 0
    per: Positive = 1
    least: Small = 1
    most: Small = 0
    times: Annotated[int, Field(ge=1, le=9)] = 1
    must: bool = False
    rest: Literal["discard", "market"] = "discard"
    test: Literal["at-least", "none", "most", "top"] = "at-least"
    cost: Operation | None = None
    do: list[Operation] = Field(default_factory=list)
    options: Annotated[list[Way], Field(max_length=6)] = Field(default_factory=list)

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        _check_keys(self, "op", self.op, operation_keys())
        for cost in (self.cost, *(way.cost for way in self.options)):
            if cost is not None and cost.op not in COSTS:
                raise ValueError(f"{cost.op} can't be a cost; {listed(COSTS, 'or')} can")
        if isinstance(self.n, int) and self.n < 0:
            raise ValueError("the amount n can't be negative here")
        if self.op == "choose" and len(self.options) < 2:
            raise ValueError("choose needs at least 2 options")
        if (
            "least" in operation_kinds()[self.op].needs.split()
            and isinstance(self.n, int)
            and self.least > self.n
        ):
            raise ValueError("least can't be more than n")
        if self.at == "hq1" and self.times > 1:
            raise ValueError("hq1 is one action, so it takes no times")
        return self

    def within(self) -> Iterator[Operation]:
        """This operation, and all that it holds."""
        yield self
        for inner in (self.cost, *self.do, *(op for way in self.options for op in (way.cost, *way.do))):
            if inner is not None:
                yield from inner.within()


class Clause(Part):
    """A trigger with its operations, or a modifier."""

    when: str = ""
    modifier: str = ""
    what: str = ""
    at: str = ""
    of: list[str] = Field(default_factory=list)
    n: Amount = 1
    do: list[Operation] = Field(default_factory=list)

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        if self.modifier:
            _check_keys(self, "modifier", self.modifier, MODIFIERS)
        elif self.when:
            _check_keys(self, "when", self.when, TRIGGERS)
        else:
            raise ValueError("a clause needs `when` or `modifier`")
        if isinstance(self.n, int) and self.n < 1 and self.modifier not in ("rep", "price", "draw"):
            raise ValueError(f"{self.modifier or self.when} needs an n of 1 or more")
        if self.modifier == "beds" and not isinstance(self.n, int):
            raise ValueError("beds needs a plain number as its n")
        if self.when == "end" and not only_scores(self.do):
            raise ValueError("at the end, an effect can only gain vp or be manual, with or without an `if`")
        return self


@cache
def operation_keys() -> dict[str, tuple[str, str]]:
    """Each operation's keys: those that it needs, and those that it may have."""
    return {word: (kind.needs, kind.takes) for word, kind in operation_kinds().items()}


def offered_part(do: list[Operation]) -> int:
    """How many of a `may`'s operations it offers itself, before any further offer that it leads to."""
    return next((at for at, inner in enumerate(do) if at and inner.op == "may"), len(do))


def only_scores(operations: list[Operation]) -> bool:
    inner = [op for outer in operations for op in outer.within()]
    return all(op.op in ("if", "manual") or (op.op, op.what) == ("gain", "vp") for op in inner)


def _check_keys(part: Part, key: str, word: str, vocabulary: dict[str, tuple[str, str]]) -> None:
    if word not in vocabulary:
        raise ValueError(f"there is no {key} {quote(word)}. {suggest(word, vocabulary)}")
    needed, optional = (set(keys.split()) for keys in vocabulary[word])
    given = part.model_fields_set - {key}
    if needed - given:
        raise ValueError(f"{word} needs {listed(sorted(needed - given))}")
    if given - needed - optional:
        raise ValueError(f"{word} takes no {listed(sorted(given - needed - optional), 'or')}")
