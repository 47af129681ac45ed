"""A box's cards, tiles and locations, with their effects, in the form that the rules read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from paddock.games.dinogenics.box import schema, vocabulary
from paddock.games.dinogenics.box.operation_kind import operation_kinds
from paddock.games.dinogenics.rules.model.goods import DNA, GOOD, NOTHING

if TYPE_CHECKING:
    from paddock.games.dinogenics.rules.effects.interpreter import Op

Amount = int | vocabulary.Count


class Node:
    """One operation of one effect. Frames refer to it by its place in the box, which is `number`."""

    def __init__(self, script: Script, source: Source, written: vocabulary.Operation) -> None:
        self.number = len(script.nodes)
        script.nodes.append(self)
        self.source = source
        self.written = written
        self.kind = operation_kinds()[written.op]
        self.op: Op = self.kind.step
        self.what = written.what
        self.good = GOOD.get(written.what, NOTHING)
        self.n: Amount = written.n
        self.must: bool = written.must
        self.times: int = written.times
        self.price: int = written.price
        self.keep: int = written.keep
        self.cost = Node(script, source, written.cost) if written.cost else None
        self.do = script.compile(source, written.do)
        # What the cost of a `may` buys.
        self.offered = self.do[: vocabulary.offered_part(written.do)]
        self.options = [
            (Node(script, source, way.cost) if way.cost else None, script.compile(source, way.do))
            for way in written.options
        ]


class Trigger:
    def __init__(self, script: Script, source: Source, written: vocabulary.Clause) -> None:
        self.number = len(script.triggers)
        script.triggers.append(self)
        self.source = source
        self.written = written
        self.do = script.compile(source, written.do)


class Script:
    """Every operation and trigger of a box."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.triggers: list[Trigger] = []

    def compile(self, source: Source, written: list[vocabulary.Operation]) -> list[Node]:
        return [Node(self, source, operation) for operation in written]


class Source:
    """Whatever has an effect. `table` is its table in the box, and `number` its place in the game's list."""

    def __init__(self, table: str, name: str, number: int, title: str) -> None:
        self.table = table
        self.id = name
        self.key = f"{table}.{name}"
        self.number = number
        self.title = title


class Component(Source):
    def __init__(self, script: Script, table: str, name: str, number: int, written: schema.Component) -> None:
        super().__init__(table, name, number, written.title)
        self.set = written.set
        self.copies = written.copies
        self.clauses = written.effect
        # Both go by their word, and then their location or subject: `visit ferry`, `price dna`.
        self.triggers: dict[str, list[Trigger]] = {}
        self.modifiers: list[tuple[str, Amount]] = []
        for clause in written.effect:
            key = f"{clause.when or clause.modifier} {clause.at or clause.what}".strip()
            if clause.when:
                self.triggers.setdefault(key, []).append(Trigger(script, self, clause))
            else:
                self.modifiers.append((key, clause.n))

    def fixed(self, key: str) -> int:
        return sum(n for modifier, n in self.modifiers if modifier == key and isinstance(n, int))


class Species(Component):
    def __init__(self, script: Script, name: str, number: int, written: schema.Species) -> None:
        super().__init__(script, "species", name, number, written)
        self.written_deck = written.deck
        self.deck = DNA
        self.is_wild = written.role == "wild"
        self.is_hybrid = written.role == "hybrid"
        self.need = written.need
        self.vp = written.vp
        self.rep: Amount = written.rep
        self.size = written.size
        self.home = written.home
        self.diet = written.diet
        self.goats = written.goats if written.diet == "carn" else 0
        self.sell = written.sell
        self.mixes = bool(self.fixed("mixes"))
        self.lethal = bool(self.fixed("lethal"))
        self.dice = self.fixed("dice") or 1
        self.kin_need = self.fixed("kin-need") or self.need


class Facility(Component):
    def __init__(self, script: Script, name: str, number: int, written: schema.Facility) -> None:
        super().__init__(script, "facilities", name, number, written)
        self.sector = written.sector
        self.cost = written.cost
        self.vp = written.vp
        self.supply = written.supply
        self.is_large = written.supply.startswith("large")
        self.is_hotel = any(key == "beds" for key, _ in self.modifiers)
        # The kind of enclosure that it is, if any.
        self.holds = next((clause.what for clause in written.effect if clause.modifier == "enclosure"), "")
        self.room = self.fixed(f"enclosure {self.holds}")


class Place(Source):
    """Somewhere for workers: a location, or the spaces on a news card or a tile, which is then its `host`."""

    def __init__(self, table: str, name: str, number: int, title: str, spaces: int, fee: int = 0) -> None:
        super().__init__(table, name, number, title)
        self.spaces = spaces
        self.fee = fee
        self.host: Component | None = None
        self.do: list[Node] = []
        # The operations without which nobody may go there.
        self.needs: list[Node] = []
        self.visit = f"visit {name}"

    def takes(self, do: list[Node]) -> None:
        self.do = do
        self.needs = [node for node in do if node.op.is_need(node)]
