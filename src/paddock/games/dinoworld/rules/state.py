"""A game of Welcome to DinoWorld: its start, its score, and what each seat sees of it."""

from typing import Any, Self

from paddock.games.dinoworld.migrations import TIES_COUNT_CONNECTED
from paddock.games.dinoworld.rules.abilities import ABILITIES, USE
from paddock.games.dinoworld.rules.acquisition import ASSIGN, BUILD, GROUP, LINE, PEN, PICK
from paddock.games.dinoworld.rules.paths import PATHS
from paddock.games.dinoworld.rules.position import Position
from paddock.games.dinoworld.rules.rounds import BEGIN, ROLL
from paddock.games.dinoworld.rules.saving import audit_sheet, sheet_from_data, sheet_to_data
from paddock.games.dinoworld.rules.security import GUARD
from paddock.games.dinoworld.rules.sheet import Sheet, rank
from paddock.kit import BrokenState, Chance, Zones
from paddock.kit.extras import NOBODY


class DinoWorldState(Position):
    __slots__ = ()

    def scores(self) -> list[int]:
        return [self.points(seat, sheet) for seat, sheet in enumerate(self.sheets)]

    def points(self, seat: int, sheet: Sheet) -> int:
        return self.rules.starting_points[seat] + sheet.score().total

    def audit(self) -> None:
        if not len(self.sheets) == len(self.shown) == self.rules.players:
            raise BrokenState("there is not one sheet a seat")
        for sheet in (*self.sheets, *self.shown):
            audit_sheet(sheet)

    def _ranks(self) -> list[tuple[int, ...]]:
        return [self._rank(seat, sheet) for seat, sheet in enumerate(self.sheets)]

    def _rank(self, seat: int, sheet: Sheet) -> tuple[int, ...]:
        score = sheet.score()
        dinosaurs = len(score.dinosaurs) if self.keeps(TIES_COUNT_CONNECTED) else sheet.dinosaurs
        points = self.rules.starting_points[seat] + score.total
        return rank(points, sheet.breakouts, dinosaurs, len(score.attractions))

    def _set_up(self) -> None:
        self.sheets = [Sheet(self.rules.parts) for _ in range(self.rules.players)]
        self.shown = tuple(sheet.copy() for sheet in self.sheets)
        self.push(ROLL, NOBODY)

    def _rewind(self, seat: int) -> None:
        self.sheets[seat] = self.shown[seat].copy()
        self.push(BEGIN, seat)

    def _copy(self, chance: Chance, zones: Zones) -> Self:
        twin = type(self)(self.rules, chance, zones)
        twin.round, twin.level, twin.guarding = self.round, self.level, self.guarding
        twin.dice, twin.security_dice = self.dice, self.security_dice
        twin.sheets = [sheet.copy() for sheet in self.sheets]
        twin.shown = self.shown
        return twin

    def sheets_in_sight(self, seat: int | None) -> list[Sheet]:
        """The seat's own sheet as it is, and the others as they stood at the latest roll. Rule W40."""
        return [self.sheets[owner] if owner == seat else sheet for owner, sheet in enumerate(self.shown)]

    def _view(self, seat: int | None) -> dict[str, Any]:
        return self._rolls() | {
            "map": self.rules.ground.name,
            "sheets": [self._with_score(*owned) for owned in enumerate(self.sheets_in_sight(None))],
            "mine": None if seat is None else self._with_score(seat, self.sheets_in_sight(seat)[seat]),
            "work": None if seat is None else self.work(seat),
        }

    def _with_score(self, seat: int, sheet: Sheet) -> dict[str, Any]:
        return sheet_to_data(sheet) | {"score": self.points(seat, sheet)}

    def work(self, seat: int) -> dict[str, Any]:
        """What the seat has still to do before the next roll."""
        kinds, frames = self.rules.parts.kinds, self.frames(seat)
        pending = {step: args for step, _, args in frames}
        drawing, pen = None, 0
        if PEN in pending:
            species, pen = pending[PEN]
            drawing = kinds[species].id
        elif BUILD in pending:
            drawing = kinds[BUILD.field(pending[BUILD], "building")].id
        return {
            "step": frames[-1][0].name if frames else None,
            "dice": list(pending.get(GROUP) or pending.get(GUARD, ())),
            "values": list(pending.get(PICK, ())),
            "assigning": ASSIGN.field(pending[ASSIGN], "value") if ASSIGN in pending else None,
            "drawing": drawing,
            "pen": self.rules.ground.names_of(pen),
            "line": LINE in pending,
            "paths": list(pending.get(PATHS, ())),
            "using": ABILITIES[USE.field(pending[USE], "ability")] if USE in pending else None,
        }

    def _rolls(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "level": self.level,
            "phase": "security" if self.guarding else "drawing",
            "dice": list(self.dice),
            "security_dice": list(self.security_dice),
        }

    def _save(self) -> dict[str, Any]:
        return self._rolls() | {
            "sheets": [sheet_to_data(sheet) for sheet in self.sheets],
            "shown": [sheet_to_data(sheet) for sheet in self.shown],
        }

    def _restore(self, position: dict[str, Any]) -> None:
        self.round, self.level = int(position["round"]), int(position["level"])
        self.guarding = position["phase"] == "security"
        self.dice = tuple(map(int, position["dice"]))
        self.security_dice = tuple(map(int, position["security_dice"]))
        self.sheets = [sheet_from_data(self.rules.parts, data) for data in position["sheets"]]
        self.shown = tuple(sheet_from_data(self.rules.parts, data) for data in position["shown"])
