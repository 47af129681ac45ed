"""A box cut down to what is known of the printed game, and to what can be done without seeing the players.

Every other effect becomes a `manual` one, which the companion leaves to the players.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, Final, TypeVar

from paddock.games.dinogenics.box import schema
from paddock.games.dinogenics.box.vocabulary import Amount, Clause, Count, Operation
from paddock.games.dinogenics.text.companion_terms import STAND_IN_TITLES, news_title
from paddock.kit import Box

C = TypeVar("C", bound=schema.Component)

# Stand-ins for printed components that the box doesn't name.
OTHER: Final = "-other"
RISKY_CARD: Final = "-risky"
OTHER_STAR: Final = "-star"
OTHER_HOTEL: Final = "-hotel"
OTHER_TILES: Final = {"bag": ("-park", "-commercial"), "large": ("-large-park", "-large-commercial")}
HOTEL_SIZES: Final = range(1, 7)
# The worker spaces of a news card whose face is unknown.
NEWS_SPACES: Final = "-spaces"
# Unseen Specialists, each of whom adds or takes away one of a modifier.
CORRECTIONS: Final = {
    ("beds", 1): "-more-beds",
    ("beds", -1): "-fewer-beds",
    ("rep", 1): "-more-rep",
    ("rep", -1): "-less-rep",
}
# An unseen card with an effect for each thing that the players can have DiNO do.
ERRANDS_CARD: Final = "-by-hand"

# The rulings on these news cards say all that DiNO does, and the box's effects only spell them out.
_SPELLED_OUT: Final = ("N1", "N9")
# The operations that touch nothing but DiNO's park, and what `Mainland` can ask about.
_WITHIN_REACH: Final = (
    *("gain", "lose", "pay", "may", "choose", "if", "gamble", "draft", "take", "play", "act", "copy"),
    *("make", "spawn", "splice", "check", "destroy", "grow", "sate", "herd-bonus"),
    *("repair", "damage", "demolish", "tear-down", "city", "hq"),
)
# What a news card does once to the mainland, which the players see to.
_CHORES: Final = ("once", "refresh", "restock", "sighting")
_BY_HAND: Final = [Operation(op="manual", text="As its face says.")]
_UNKNOWN: Final = [Clause(when="now", do=_BY_HAND)]


class KnownBox:
    """`box` is what the companion plays by, and `full` the box from which it was cut."""

    def __init__(self, full: Box) -> None:
        self.full = full
        values: schema.DinoGenicsBox = full.parts
        house = [path for path, value in full.values.items() if value.origin == "house"]
        self._house = {path[:depth] for path in house for depth in (2, 3)}
        # The keys of components whose faces are unknown, and of all whose effects aren't applied in full.
        self.unknown: set[str] = set()
        self.by_hand: set[str] = set()
        # Those of the latter that may score at the end.
        self.unscored: set[str] = set()
        tables: dict[str, dict[str, schema.Component]] = {
            table: {name: self._cut(table, name, part) for name, part in parts.items()}
            for table, parts in values.components().items()
        }
        for table, name, part in _stand_ins(values):
            tables[table][name] = part
            if any(clause.do == _BY_HAND for clause in part.effect):
                self._leave_unknown(f"{table}.{name}")
        self.box = replace(full, parts=values.model_copy(update=tables))

    def is_house(self, *path: str) -> bool:
        """Whether a value, or any value in a table, is a house value. The path has two or three keys."""
        return path in self._house

    def is_printed(self, table: str, name: str, key: str) -> bool:
        """Whether a component's value is known. A stand-in has none."""
        return not is_stand_in(name) and not self.is_house(table, name, key)

    def is_named(self, table: str, name: str) -> bool:
        """Whether the players could recognise the component, by its title or by its effect."""
        has_effect = (table, name, "effect") in self.full.values and self.is_printed(table, name, "effect")
        return has_effect or self.is_printed(table, name, "title")

    def has_printed_ruling(self, table: str, name: str) -> bool:
        return self.is_printed(table, name, "dino") and bool(self.full.parts.components()[table][name].dino)

    def _leave_unknown(self, key: str) -> None:
        for keys in (self.unknown, self.by_hand, self.unscored):
            keys.add(key)

    def _cut(self, table: str, name: str, part: C) -> C:
        changes: dict[str, Any] = {}
        ruling = part.dino
        if ruling and self.is_house(table, name, "dino"):
            ruling = ruling.model_copy(update={"do": None})
        part = part.model_copy(update={"dino": ruling})
        if self.is_named(table, name) and self.is_printed(table, name, "effect"):
            changes["effect"] = list(self._within_reach(f"{table}.{name}", part))
        elif (ruled := self._despite_its_face(table, name, part)) is not None:
            changes["effect"] = ruled
        else:
            changes["effect"] = _UNKNOWN
            self._leave_unknown(f"{table}.{name}")
        if ruling and f"{table}.{name}" in self.by_hand:
            changes["dino"] = ruling.model_copy(update={"do": None})
        if table == "news" and self.is_house(table, name, "title"):
            changes["title"] = news_title(name)
        # The companion asks for these numbers when it comes to them.
        asked = {"species": "sell", "facilities": "vp"}.get(table)
        if asked and self.is_house(table, name, asked):
            changes[asked] = 0
        is_plain_tile = table == "facilities" and not _houses_anyone(changes["effect"])
        if is_plain_tile and self.is_house(table, name, "sector"):
            changes["sector"] = "either"
        return part.model_copy(update=changes)

    def _within_reach(self, key: str, part: schema.Component) -> Iterator[Clause]:
        compares_scores = part.dino is not None and part.dino.policy == "until-leading"
        for clause in part.effect:
            is_reached = not compares_scores and _is_own(clause.n) and all(map(_is_within_reach, clause.do))
            if not is_reached or clause.when in ("copied", "rolled"):
                self.by_hand.add(key)
            if clause.when == "end" and not is_reached:
                self.unscored.add(key)
            elif is_reached and clause.when != "copied":
                yield clause
            elif clause.when not in ("", "copied"):
                yield clause.model_copy(update={"do": _BY_HAND})

    def _despite_its_face(self, table: str, name: str, part: schema.Component) -> list[Clause] | None:
        """What is known to happen for DiNO, whatever the face says. A hotel's beds are just a number."""
        if part.effect and all(clause.modifier == "beds" for clause in part.effect):
            return part.effect
        ruling = part.dino
        if ruling is None or not self.has_printed_ruling(table, name):
            return None
        if table == "news" and ruling.policy == "refuses":
            return []
        is_replaced = table == "manipulations" and ruling.do is not None
        if is_replaced or ruling.stands_for or (table == "news" and name in _SPELLED_OUT):
            return part.effect
        return None


def is_stand_in(name: str) -> bool:
    """Their names start with a dash, which no name in a box can."""
    return name.startswith("-")


@lru_cache(maxsize=16)
def known_box(full: Box) -> KnownBox:
    return KnownBox(full)


def _houses_anyone(effect: list[Clause]) -> bool:
    return any(clause.modifier in ("beds", "enclosure") for clause in effect)


def _is_own(n: Amount | None) -> bool:
    """Whether an amount counts only DiNO's own things."""
    return not isinstance(n, Count) or (n.count not in ("world", "fossils") and _is_own(n.minus))


def _is_within_reach(outer: Operation) -> bool:
    if outer.op == "once":
        return all(op.op in _CHORES for op in outer.within())
    return all(
        op.op in _WITHIN_REACH
        and _is_own(op.n)
        and op.test not in ("most", "top")
        and op.at not in ("busy", "nearly-full")
        for op in outer.within()
    )


def errands(values: schema.DinoGenicsBox) -> dict[str, Operation]:
    """The operations of `ERRANDS_CARD` by name, in the order of its effects."""
    return {
        "dna": Operation(op="gain", what="dna", n=1),
        "edna": Operation(op="gain", what="edna", n=1),
        "boneyard": Operation(op="take", what="boneyard", n=1),
        "market": Operation(op="take", what="market", n=1),
        "discard": Operation(op="pay", what="dna", n=1),
        "make": Operation(op="make", n=0),
        "tear-down": Operation(op="tear-down", n=1),
        **{word: Operation(op=word) for word in ("check", "destroy", "repair", "damage", "demolish")},
        **{f"act:{at}": Operation(op="act", at=at) for at in ("any", *values.locations)},
        **{f"spawn:{name}": Operation(op="spawn", what=name) for name in values.species},
    }


def _stand_ins(values: schema.DinoGenicsBox) -> Iterator[tuple[str, str, schema.Component]]:
    assert values.dino is not None

    def made(kind: type[C], name: str, effect: list[Clause] = _UNKNOWN, copies: int = 0, **more: Any) -> C:
        return kind(title=STAND_IN_TITLES.get(name, name), copies=copies, effect=effect, **more)

    risk = [Clause(when="now", do=[Operation(op="check")])]
    to_do = [Clause(when="now", do=[operation]) for operation in errands(values).values()]
    yield "manipulations", OTHER, made(schema.Component, "card")
    yield "manipulations", RISKY_CARD, made(schema.Component, "card", risk)
    yield "manipulations", ERRANDS_CARD, made(schema.Component, "errand").model_copy(update={"effect": to_do})
    yield "news", OTHER, made(schema.Component, "news")
    yield "news", NEWS_SPACES, made(schema.Component, NEWS_SPACES, [Clause(when="space", n=1, do=_BY_HAND)])
    star_cost = values.dino.hq.star_cost
    yield "specialists", OTHER, made(schema.Specialist, "specialist", cost=int(not star_cost))
    yield "specialists", OTHER_STAR, made(schema.Specialist, "specialist", cost=star_cost)
    for (modifier, n), name in CORRECTIONS.items():
        effect = [Clause.model_construct(modifier=modifier, n=n)]
        yield (
            "specialists",
            name,
            made(schema.Specialist, name, [], 1, cost=0).model_copy(update={"effect": effect}),
        )
    for supply, names in OTHER_TILES.items():
        for name, sector in zip(names, ("park", "commercial"), strict=True):
            yield "facilities", name, made(schema.Facility, name, sector=sector, cost=0, supply=supply)
    for beds in HOTEL_SIZES:
        hotel = made(
            schema.Facility, OTHER_HOTEL, [Clause(modifier="beds", n=beds)], sector="commercial", cost=0
        )
        yield "facilities", f"{OTHER_HOTEL}-{beds}", hotel
