"""Refuses effects that could keep a game from ending.

Tiles and Specialists run out, so only new dinosaurs, borrowed actions, played cards, rampage checks and
Scandals can come round again.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TYPE_CHECKING, Final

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
    """A moment is a visit to a location, a new dinosaur of a species, a played card, a check or a Scandal."""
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
        results = [moment for outer in operations for op in outer.within() for moment in _results(box, op)]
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


def _from_the_ocean(box: DinoGenicsBox) -> list[str]:
    """The species that an Open Ocean Roll can bring."""
    if "sighting" in box.operations():
        return [box.hq.ocean_species, *(name for name, kind in box.species.items() if kind.home == "water")]
    return [box.hq.ocean_species]


def _results(box: DinoGenicsBox, op: Operation) -> Iterator[KeyPath]:
    if op.op in ("make", "splice"):
        yield from (("species", name) for name in box.species)
    elif op.op == "play":
        yield from (("manipulations", name) for name in box.manipulations)
    elif op.op == "spawn":
        yield "species", op.what
    elif op.op == "hq" or op.at == "hq1":
        yield from (("species", name) for name in _from_the_ocean(box))
    elif op.op in ("check", "contagion"):
        yield from (_ROLL, _SCANDAL)
    elif op.op in ("gain", "give", "steal", "share", "gamble") and op.what == "scandal":
        yield _SCANDAL
    elif op.op == "act" and op.at in box.locations:
        yield "locations", op.at
    elif op.op in ("act", "copy", "displace"):
        barred = {"copy"} if op.op == "copy" else {"copy", "play"}
        for name, place in box.locations.items():
            if barred.isdisjoint(own.op for own in place.do):
                yield "locations", name
