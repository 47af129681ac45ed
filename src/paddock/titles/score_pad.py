"""What score pads share: the players, and a row of screens from those to the score."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Final

from paddock.boxes.starting_points import StartingPoints, points_by_seat, seat_keys
from paddock.support.errors import BadInput
from paddock.support.words import fold, quote
from paddock.titles.board import Region
from paddock.titles.pads import NOT_ON_PAD, Need, Pad, whole_number

if TYPE_CHECKING:
    from paddock.boxes.loading import Box
    from paddock.titles.title import Title

LONGEST_NAME: Final = 20
# Emoji and several scripts need these.
_JOINERS: Final = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class ScorePad(Pad):
    """Its templates are `pads/score.html` and `pads/result.html`, which extend `shared/score_*.html`.

    `screens` are the labels of those between the players and the score. The last is filled in seat by seat.
    """

    name = "score"
    label = "Score pad"
    lasting: ClassVar[Sequence[str]] = ("players", "name")
    screens: ClassVar[Mapping[str, str]]

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        self.player_counts = sorted(title.players(box))
        self.players = 2 if 2 in self.player_counts else self.player_counts[0]
        self.screen = "players"
        self.seat = 0
        self._typed_names: dict[int, str] = {}
        self._screens = {"players": "Players", **self.screens, "score": "Score"}

    @abstractmethod
    def enter_own(self, verb: str, rest: str) -> None:
        """Takes an entry of the game's own."""

    @abstractmethod
    def scores(self) -> list[int]: ...

    def ranks(self) -> Sequence[tuple[int, ...]]:
        """Each seat's score, and then its tie-breaks."""
        return [(score,) for score in self.scores()]

    def rulings(self) -> list[str]:
        """The house rulings on which this result rests."""
        return []

    def winners(self) -> list[int]:
        ranks = self.ranks()
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def names(self) -> list[str]:
        return [self._typed_names.get(seat) or f"Player {seat + 1}" for seat in range(self.players)]

    def enter(self, verb: str, rest: str) -> None:
        first, _, more = rest.partition(" ")
        if verb == "players" and rest in map(str, self.player_counts):
            self.seat_players(int(rest))
        elif verb == "name":
            self._name(whole_number(first, 0, self.players - 1), more)
        elif verb == "look" and first in self._screens:
            self.look(first, more)
        else:
            self.enter_own(verb, rest)

    def seat_players(self, players: int) -> None:
        self.players, self.seat = players, 0

    def look(self, screen: str, where: str) -> None:
        self.screen, self.seat = screen, self.seat_at(where or "0")

    def seat_at(self, number: str) -> int:
        if number not in map(str, range(len(self.names()))):
            raise BadInput(NOT_ON_PAD)
        return int(number)

    def _name(self, seat: int, typed: str) -> None:
        name = "".join(letter for letter in typed if letter.isprintable() or letter in _JOINERS).strip()
        if len(name) > LONGEST_NAME:
            raise BadInput(f"A name here can have at most {LONGEST_NAME} characters; this has {len(name)}.")
        self._typed_names[seat] = name if fold(name) else ""
        names = [fold(each, keep_accents=True) for each in self.names()]
        if names.count(names[seat]) > 1:
            raise BadInput(f"Someone is already called {quote(self.names()[seat])}.")

    def starting_needs(self, table: StartingPoints) -> list[Need]:
        """The starting points that the box gives to any of these seats."""
        seats = zip(seat_keys(self.players), points_by_seat(table, self.players), self.names(), strict=True)
        path = self.title.starting_points
        return [Need((*path, *key), f"Starting points of {name}") for key, points, name in seats if points]

    def body(self, **data: Any) -> Region:
        """The present screen, with the game's own data."""
        names, screens = self.names(), list(self._screens)
        is_by_seat = self.screen == screens[-2]
        following = None
        if is_by_seat and self.seat + 1 < len(names):
            following = f"look {self.screen} {self.seat + 1}", names[self.seat + 1]
        elif self.screen != "score":
            screen = screens[screens.index(self.screen) + 1]
            following = f"look {screen}", self._screens[screen]
        shared = {
            "screens": self._screens,
            "screen": self.screen,
            "is_by_seat": is_by_seat,
            "following": following,
            "player_counts": self.player_counts,
            "typed_names": [self._typed_names.get(seat, "") for seat in range(self.players)],
            "longest_name": LONGEST_NAME,
            "names": names,
            "seat": self.seat,
        }
        return Region("pads/score.html", shared | data)

    def result(self, **data: Any) -> Region:
        """The standings, with the game's own data. `ranking` is the seats, best first."""
        ranks = self.ranks()
        shared = {
            "names": self.names(),
            "scores": self.scores(),
            "ranking": sorted(range(len(ranks)), key=ranks.__getitem__, reverse=True),
            "winners": self.winners(),
            "rulings": self.rulings(),
        }
        return Region("pads/result.html", shared | data)
