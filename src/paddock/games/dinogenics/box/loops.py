"""Refuses effects that could keep a game from ending.

Tiles and Specialists run out, so only new dinosaurs, borrowed actions, played cards, rampage checks and
Scandals can come round again.
"""

from __future__ import annotations

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TYPE_CHECKING, Final

from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.box.vocabulary import Clause, Operation
from paddock.kit.extras import BoxFault, KeyPath

if TYPE_CHECKING:
    from paddock.games.dinogenics.box.schema import DinoGenicsBox

MOST_OPERATIONS: Final = 100
# The filters that a dinosaur of any species may match, depending on where it stands.
_CIRCUMSTANCES: Final = ("other", "lone", "unpenned", "beside")
_MOMENTS: Final = {"species": "a new", "locations": "a visit to", "manipulations": "playing", "triggers": "a"}
_ROLL: Final = ("triggers", "rampage check")
_SCANDAL: Final = ("triggers", "Scandal")


def check_loops(box: DinoGenicsBox) -> None:
    """Refuse a circle of moments: visits to locations, new dinosaurs, played cards, checks and Scandals."""
    effects: list[tuple[KeyPath, list[KeyPath], list[Operation]]] = [
        (("locations", name, "do"), [("locations", name)], place.do) for name, place in box.locations.items()
    ]
    for name, place in box.locations.items():
        if place.dino and place.dino.do:
            effects.append((("locations", name, "dino", "do"), [("locations", name)], place.dino.do))
    for table, components in box.components().items():
        for name, component in components.items():
            for clause in component.effect:
                effects.append(((table, name, "effect"), _causes(box, (table, name), clause), clause.do))
            if component.dino and component.dino.do:
                causes = _causes(box, (table, name), next(c for c in component.effect if c.when))
                effects.append(((table, name, "dino", "do"), causes, component.dino.do))
    follows: dict[KeyPath, dict[KeyPath, KeyPath]] = {}
    for at, causes, operations in effects:
        if _length(operations) > MOST_OPERATIONS:
            raise BoxFault(at, f"its repeats come to more than {MOST_OPERATIONS} operations.")
        nested = [op for outer in operations for op in outer.within()]
        results = [moment for op in nested for moment in operation_kinds()[op.op].leads_to(box, op)]
        for cause in causes:
            follows.setdefault(cause, {}).update(dict.fromkeys(results, at))
    try:
        TopologicalSorter(follows).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        culprits = [follows[cause][result] for cause, result in pairwise(circle)]
        steps = ", which leads to ".join(f"{_MOMENTS[table]} {name}" for table, name in circle)
        at = min(culprits, key=lambda path: path[0] == "locations")
        raise BoxFault(at, f"this could go on for ever: {steps}.") from None


def _length(operations: Sequence[Operation]) -> int:
    return sum(
        op.times * (1 + _length(op.do) + max((_length(way.do) for way in op.options), default=0))
        for op in operations
    )


def _causes(box: DinoGenicsBox, owner: KeyPath, clause: Clause) -> list[KeyPath]:
    if clause.when == "visit":
        return [("locations", clause.at)]
    if clause.when == "now" and owner[0] in _MOMENTS:
        return [owner]
    if clause.when in ("rolled", "scandal"):
        return [_ROLL if clause.when == "rolled" else _SCANDAL]
    if clause.when not in ("placed", "copied"):
        return []
    return [
        ("species", name)
        for name, species in box.species.items()
        if not clause.of or {name, species.diet, species.home, *_CIRCUMSTANCES}.intersection(clause.of)
    ]


# The moments that operations can lead to, for the table of operations


def any_dinosaur(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    return [("species", name) for name in box.species]


def that_dinosaur(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    return [("species", op.what)]


def any_card(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    return [("manipulations", name) for name in box.manipulations]


def a_check(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    return [_ROLL, _SCANDAL]


def any_scandal(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    return [_SCANDAL] if op.what == "scandal" else []


def from_the_ocean(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    """The species that an Open Ocean Roll can bring."""
    names = [box.hq.ocean_species]
    if "sighting" in box.operations():
        names += [name for name, kind in box.species.items() if kind.home == "water"]
    return [("species", name) for name in names]


def visits(box: DinoGenicsBox, op: Operation) -> list[KeyPath]:
    """The locations whose action an operation can borrow."""
    if op.at == "hq1":
        return from_the_ocean(box, op)
    if op.at in box.locations:
        return [("locations", op.at)]
    barred = {"copy"} if op.op == "copy" else {"copy", "play"}
    places = box.locations.items()
    return [("locations", name) for name, place in places if barred.isdisjoint(own.op for own in place.do)]
