"""Effects restated with the amounts that a seat would really pay and get, for prompts and for the page.

Every amount comes from the function that the effect itself calls.
"""

from collections.abc import Sequence

from paddock.games.dinogenics.box.vocabulary import Clause, Operation, Way
from paddock.games.dinogenics.rules.effects import purse
from paddock.games.dinogenics.rules.effects.amounts import modifier, price, toll_price
from paddock.games.dinogenics.rules.model.components import Component
from paddock.games.dinogenics.rules.model.goods import CREDIT, GOOD, NOTHING, PROMOTION
from paddock.games.dinogenics.rules.model.position import Position
from paddock.games.dinogenics.text.terms import things
from paddock.kit.extras import listed


class Quote:
    """Restates the operations of one effect, in the order in which they run, at the location `at` if any.

    What needs no restating is returned as it is. `remarks` say why the rest differs from its printed text.
    Of an effect that `comes_later` only the prices are known.
    """

    def __init__(self, state: Position, seat: int, at: str = "", comes_later: bool = False) -> None:
        self._state, self._seat, self._at, self._comes_later = state, seat, at, comes_later
        # How much of each good the operations so far have been written to give.
        self._written: dict[int, int] = {}
        self._remarks: dict[str, None] = {}

    @property
    def remarks(self) -> list[str]:
        return list(self._remarks)

    def clause(self, clause: Clause) -> Clause:
        if clause.modifier == "liaison" and isinstance(clause.n, int):
            toll = toll_price(self._state, self._seat, clause.n)
            if toll != clause.n:
                self._blame("price any")
                return clause.model_copy(update={"n": toll})
        do = self.operations(clause.do)
        return clause if _same(do, clause.do) else clause.model_copy(update={"do": do})

    def operations(self, operations: Sequence[Operation]) -> list[Operation]:
        return [self.operation(op) for op in operations]

    def operation(self, op: Operation) -> Operation:
        if op.op in ("all", "rivals"):
            return op
        if op.do or op.options or op.cost:
            return self._with_branches(op)
        if not isinstance(op.n, int):
            return op
        n = self._amount(op, op.n)
        return op if n == op.n else op.model_copy(update={"n": n})

    def _with_branches(self, op: Operation) -> Operation:
        cost, do = self._branch(op.cost, op.do)
        is_same = cost is op.cost and _same(do, op.do)
        ways = []
        for way in op.options:
            way_cost, way_do = self._branch(way.cost, way.do)
            is_same = is_same and way_cost is way.cost and _same(way_do, way.do)
            ways.append((way_cost, way_do))
        if is_same:
            return op
        options = [Way(cost=way_cost, do=way_do) for way_cost, way_do in ways]
        return op.model_copy(update={"cost": cost, "do": do, "options": options})

    def _branch(
        self, cost: Operation | None, do: list[Operation]
    ) -> tuple[Operation | None, list[Operation]]:
        """A cost and its operations, restated. They are optional, so they use up nothing of a limit."""
        before = self._written.copy()
        restated = (self.operation(cost) if cost else None), self.operations(do)
        self._written = before
        return restated

    def _amount(self, op: Operation, n: int) -> int:
        state, seat = self._state, self._seat
        if op.op == "gain" and op.what in GOOD and not self._comes_later:
            return self._gain(GOOD[op.what], n)
        if (op.op, op.what) == ("pay", "credit"):
            due = price(state, seat, n)
            if due != n:
                self._blame("price any")
            return due
        if op.op == "draft":
            if op.price and (change := price(state, seat, op.price) - op.price):
                more = f"{things(abs(change), 'credit')} {'more' if change > 0 else 'less'}"
                self._remarks[f"With {self._causes('price any')}, their total price is {more}."] = None
            if self._at and (extra := modifier(state, seat, f"draw {self._at}")):
                self._blame(f"draw {self._at}")
                return max(n + extra, 0)
        return n

    def _gain(self, good: int, n: int) -> int:
        before = self._written.get(good, 0)
        self._written[good] = before + n
        got = self._receivable(good, before + n) - self._receivable(good, before)
        if got > n and good == CREDIT:
            self._blame("windfall")
        elif got < n:
            limit = "promotions" if good == PROMOTION else purse.limit_on(self._state, good)
            self._remarks[self._state.rules.limit_texts[limit]] = None
        return got

    def _receivable(self, good: int, n: int) -> int:
        state, seat = self._state, self._seat
        if good == PROMOTION:
            held = sum([state.parks[rival].goods[PROMOTION] for rival in state.rivals(seat)])
            return min(n, state.promotions + held)
        return purse.receivable(state, seat, good, n)

    def _blame(self, key: str) -> None:
        self._remarks[f"That is with {self._causes(key)}."] = None

    def _causes(self, key: str) -> str:
        """The titles of whatever has this modifier."""
        state, parts, park = self._state, self._state.rules.parts, self._state.parks[self._seat]
        in_play: list[Component] = [*park.specialists, *[dino.species for dino in park.dinos]]
        in_play += [tile.kind for tile in park.tiles if not tile.damaged]
        if state.active != NOTHING:
            in_play.append(parts.news[state.active])
        if state.token != NOTHING and state.turn == self._seat:
            in_play.append(parts.tokens[state.token])
        titles = [it.title for it in in_play if any(name == key for name, _ in it.modifiers)]
        return listed(dict.fromkeys(titles))


def _same(restated: list[Operation], written: list[Operation]) -> bool:
    return all(new is old for new, old in zip(restated, written, strict=True))
