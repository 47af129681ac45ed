"""The score pad: each paper sheet, totalled from counts of what is on it."""

from collections import Counter, defaultdict
from typing import Any, ClassVar, Final

from paddock.games.dinoworld.rules.components import Kind
from paddock.games.dinoworld.rules.game import DinoWorld
from paddock.games.dinoworld.rules.sheet import Item, Score, rank, score_of
from paddock.games.dinoworld.text import pads as words
from paddock.games.dinoworld.text.tips import table_of
from paddock.kit import Box, Title
from paddock.kit.extras import (
    NOT_ON_PAD,
    BadInput,
    Need,
    PadPage,
    ScorePad,
    count_after,
    points_by_seat,
)

_MOST_ITEMS: Final = 99


class DinoWorldPad(ScorePad):
    blurb = "Totals each paper sheet from a few counts, and breaks a tie."
    screens: ClassVar = {"sheets": "Sheets"}

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        game = self.open({})
        assert isinstance(game, DinoWorld)
        self._game = game
        self._kinds = {kind.id: kind for kind in game.parts.kinds if kind.can_score}
        # All by seat. A printed sheet may have items that the box lacks, and their fame is `other`.
        self._items = defaultdict[int, Counter[str]](Counter)
        self._other = Counter[int]()
        self._breakouts = Counter[int]()
        # For ties: the dinosaurs and the Attractions that no row has counted.
        self._unconnected = Counter[int]()
        self._unlisted = Counter[int]()

    def enter_own(self, verb: str, rest: str) -> None:
        number, _, change = rest.partition(" ")
        seat = self.seat_at(number)
        if verb == "item":
            kind, _, change = change.partition(" ")
            if kind not in self._kinds:
                raise BadInput(NOT_ON_PAD)
            self._items[seat][kind] = count_after(self._items[seat][kind], change, most=_MOST_ITEMS)
        elif verb == "other":
            self._other[seat] = count_after(self._other[seat], change)
        elif verb == "breakouts":
            self._breakouts[seat] = count_after(self._breakouts[seat], change, most=_MOST_ITEMS)
        elif verb == "unconnected":
            self._unconnected[seat] = count_after(self._unconnected[seat], change, most=_MOST_ITEMS)
        elif verb == "unlisted":
            self._unlisted[seat] = count_after(self._unlisted[seat], change, most=_MOST_ITEMS)
        else:
            raise BadInput(NOT_ON_PAD)

    def _score(self, seat: int) -> Score:
        items = [Item(self._kinds[kind], 0) for kind in self._items[seat].elements()]
        dinosaurs = [item for item in items if item.kind.is_pen]
        attractions = [item for item in items if not item.kind.is_pen]
        return score_of(self._game.parts, dinosaurs, attractions, self._breakouts[seat])

    def _starts(self) -> list[int]:
        return points_by_seat(self.box.parts.scoring.starting_points, self.players)

    def scores(self) -> list[int]:
        return [
            start + self._other[seat] + self._score(seat).total for seat, start in enumerate(self._starts())
        ]

    def ranks(self) -> list[tuple[int, ...]]:
        ranks = []
        for seat, points in enumerate(self.scores()):
            score = self._score(seat)
            dinosaurs = len(score.dinosaurs) + self._unconnected[seat]
            attractions = len(score.attractions) + (self._unlisted[seat] if self._other[seat] else 0)
            ranks.append(rank(points, self._breakouts[seat], dinosaurs, attractions))
        return ranks

    def page(self) -> PadPage:
        body = self.body(
            kinds=list(self._kinds.values()),
            counts=self._items[self.seat],
            other=self._other[self.seat],
            breakouts=self._breakouts[self.seat],
        )
        step = f"{self.screen} {self.seat}"
        if self.screen != "score":
            return PadPage(self._game, body, step)
        return PadPage(self._game, body, step, self.result(**self._working()), self._needs())

    def _counted(self, seat: int) -> list[tuple[Kind, int]]:
        return [
            (kind, self._items[seat][name]) for name, kind in self._kinds.items() if self._items[seat][name]
        ]

    def _level_with_best(self, steps: int) -> list[int]:
        """The seats that are level with the best after the score and its tie-breaks, so many in all."""
        ranks = self.ranks()
        return [seat for seat, each in enumerate(ranks) if each[:steps] == max(ranks)[:steps]]

    def rulings(self) -> list[str]:
        boxes, seats = len(self._game.parts.breakout_track), range(self.players)
        applies = {
            words.ONCE_A_BUILDING: any(self._score(seat).attractions for seat in seats),
            words.CLOSED_PARK: any(self._breakouts[seat] >= boxes for seat in self.winners()),
            words.PAST_THE_TRACK: any(self._breakouts[seat] > boxes for seat in seats),
            words.TIE_COUNTS: len(self._level_with_best(2)) > 1,
        }
        return [ruling for ruling in applies if applies[ruling]]

    def _working(self) -> dict[str, Any]:
        players = [
            {
                "counted": self._counted(seat),
                "other": self._other[seat],
                "breakouts": self._breakouts[seat],
                "penalty": self._score(seat).penalty,
                "start": self._starts()[seat],
                "unconnected": self._unconnected[seat],
                "unlisted": self._unlisted[seat],
            }
            for seat in range(self.players)
        ]
        return {
            "players": players,
            "level_on_fame": self._level_with_best(1),
            "level_on_breakouts": self._level_with_best(2),
            "level_on_dinosaurs": self._level_with_best(3),
        }

    def _needs(self) -> list[Need]:
        seats = range(self.players)
        needs = [
            Need((table_of(kind), name, "fame"), words.FAME.format(item=kind.title))
            for name, kind in self._kinds.items()
            if any(self._items[seat][name] for seat in seats)
        ]
        if any(self._breakouts[seat] for seat in seats):
            boxes = [words.BOX.format(number=n + 1) for n in range(len(self._game.parts.breakout_track))]
            needs.append(Need(("scoring", "breakouts"), words.TRACK, boxes, hint=words.TRACK_HINT))
        return needs + self.starting_needs(self.box.parts.scoring.starting_points)
