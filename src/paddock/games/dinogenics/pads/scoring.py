"""The score pad: final scoring from counts.

It takes the VP of facilities and of end effects as printed, so no house face stands in for a real one.
"""

from collections import Counter, defaultdict
from typing import Any, ClassVar, Final

from paddock.games.dinogenics.board.results import BANDS
from paddock.games.dinogenics.box.schema import DinoGenicsBox, Scenario
from paddock.games.dinogenics.dino.scoring import dino_points
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.season.scenarios import band_for
from paddock.games.dinogenics.rules.season.scoring import rank, usual_points
from paddock.games.dinogenics.text import score_pad as words
from paddock.games.dinogenics.text.terms import sentence
from paddock.kit import Box, Title
from paddock.kit.extras import NOT_ON_PAD, BadInput, Need, PadPage, ScorePad, count_after, whole_number

NO_SCENARIO: Final = "-"
REPUTATION: Final = "reputation"
_SIGNED: Final = ("seasons", "facilities", "effects", REPUTATION)
_MOST: Final = 999


class DinoGenicsPad(ScorePad):
    blurb = "Final scoring and its tie-break, with DiNO's by level and a solo scenario's result."
    lasting = (*ScorePad.lasting, "dinos", "level", "scenario")
    screens: ClassVar = {"parks": "Parks"}

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        self._values: DinoGenicsBox = box.parts
        # One person may play against DiNO, or in a scenario that the box lacks.
        self.player_counts = list(range(1, self.player_counts[-1] + 1))
        self._dinos = 0
        self._level = self._values.dino.usual_level if self._values.dino else 0
        # Our own scenarios are in nobody's printed book.
        self._printed = [name for name in self._values.scenarios if self._is_printed(name)]
        self._scenario_name = next(iter(self._printed), NO_SCENARIO)
        # Whether each goal is met, by its scenario and place.
        self._goals: dict[tuple[str, int], bool] = {}
        # People count up from 0 and DiNOs down from -1, so that adding a person moves nobody's counts.
        self._counts = defaultdict[int, Counter[str]](Counter)

    def _is_printed(self, scenario: str) -> bool:
        return self.box.origin("scenarios", scenario, "objective") != "house"

    def names(self) -> list[str]:
        assert self.title.automa is not None
        return super().names() + self.title.automa.names({self.title.automa.option: self._dinos})

    def seat_players(self, players: int) -> None:
        super().seat_players(players)
        self._dinos = min(self._dinos, self._most_dinos())

    def _most_dinos(self) -> int:
        return self.player_counts[-1] - self.players if self._values.dino else 0

    def _scenario(self) -> Scenario | None:
        return self._values.scenarios.get(self._scenario_name) if len(self.names()) == 1 else None

    def _counts_of(self, seat: int) -> Counter[str]:
        return self._counts[seat if seat < self.players else self.players - seat - 1]

    def enter_own(self, verb: str, rest: str) -> None:
        first, _, more = rest.partition(" ")
        scenario = self._scenario()
        if verb == "dinos":
            self._dinos, self.seat = whole_number(rest, 0, self._most_dinos()), 0
        elif verb == "level" and self._values.dino:
            self._level = whole_number(rest, 1, len(self._values.dino.levels))
        elif verb == "scenario" and rest in (*self._printed, NO_SCENARIO):
            self._scenario_name = rest
        elif verb == "goal" and scenario and more in ("yes", "no"):
            goal = whole_number(first, 0, len(scenario.objective) - 1)
            self._goals[self._scenario_name, goal] = more == "yes"
        elif verb == "count":
            self._count(self.seat_at(first), *more.partition(" ")[::2])
        else:
            raise BadInput(NOT_ON_PAD)

    def _count(self, seat: int, source: str, change: str) -> None:
        if source not in (*words.QUESTIONS, REPUTATION):
            raise BadInput(NOT_ON_PAD)
        counts = self._counts_of(seat)
        counts[source] = count_after(counts[source], change, -_MOST if source in _SIGNED else 0, _MOST)

    def _game(self) -> DinoGenics:
        with_dino = {"dino": 1, "dino_level": self._level} if self._dinos else {}
        game = self.open(with_dino)
        assert isinstance(game, DinoGenics)
        return game

    def points(self, seat: int) -> dict[str, int]:
        """The points from each source that counts for this seat."""
        n = self._counts_of(seat)
        points = usual_points(
            self._values.scoring,
            vp=n["seasons"],
            facilities=n["facilities"],
            species=n["species"],
            credits=n["credits"],
            cards=n["cards"],
            scandals=n["scandals"],
        )
        points["effects"] = n["effects"]
        if seat >= self.players:
            points = dino_points(self._game().dino, points, n["supplies"], n["dinosaurs"])
        return {source: points[source] for source in words.QUESTIONS if source in points}

    def scores(self) -> list[int]:
        return [sum(self.points(seat).values()) for seat in range(len(self.names()))]

    def ranks(self) -> list[tuple[int, ...]]:
        return [rank(score, self._counts_of(seat)[REPUTATION]) for seat, score in enumerate(self.scores())]

    def winners(self) -> list[int]:
        return [] if self.band() == "failure" else super().winners()

    def band(self) -> str | None:
        """A scenario's result, once each of its goals has been answered."""
        scenario, answers = self._scenario(), self._answers()
        if scenario is None or None in answers:
            return None
        return band_for(scenario, self.scores()[0], all(answers))

    def _answers(self) -> list[bool | None]:
        scenario = self._scenario()
        goals = range(len(scenario.objective) if scenario else 0)
        return [self._goals.get((self._scenario_name, goal)) for goal in goals]

    def page(self) -> PadPage:
        values, counts = self._values, self._counts_of(self.seat)
        scenarios = {name: values.scenarios[name].title for name in self._printed}
        body = self.body(
            dinos=self._dinos,
            most_dinos=self._most_dinos(),
            level=self._level,
            is_dino=self.seat >= self.players,
            scenarios=scenarios | {NO_SCENARIO: words.ANOTHER_SCENARIO},
            scenario=self._scenario_name,
            questions=[
                (source, *words.QUESTIONS[source], counts[source]) for source in self.points(self.seat)
            ],
        )
        step = f"{self.screen} {self.seat}"
        if self.screen != "score":
            return PadPage(self._game(), body, step)
        return PadPage(self._game(), body, step, self.result(**self._working()), self._needs())

    def rulings(self) -> list[str]:
        applies = {
            words.SUPPLIES_TOGETHER: "supplies" in self._used_sources(),
            words.JUDGED_AT_THE_END: self._scenario() is not None,
            words.SHARED_WIN: len(self.winners()) > 1,
        }
        return [ruling for ruling in applies if applies[ruling]]

    def _lines(self, seat: int) -> list[tuple[str, str, int]]:
        """Each source of the seat's points, with its working and its points."""
        counts = self._counts_of(seat)
        return [
            (source, words.working(self._values, source, counts[source]), points)
            for source, points in self.points(seat).items()
            if counts[source] or source == "seasons"
        ]

    def _working(self) -> dict[str, Any]:
        scores, scenario, wording = self.scores(), self._scenario(), self._game().wording
        seats = range(len(scores))
        goals = [sentence(wording.condition(goal)) for goal in scenario.objective] if scenario else []
        return {
            "lines": [self._lines(seat) for seat in seats],
            "reputations": [self._counts_of(seat)[REPUTATION] for seat in seats],
            "tied": [seat for seat in seats if scores[seat] == max(scores)],
            "scenario": scenario,
            "goals": list(zip(goals, self._answers(), strict=True)),
            "band": self.band(),
            "bands": BANDS,
        }

    def _used_sources(self) -> set[str]:
        seats = range(len(self.names()))
        return {source for seat in seats for source in self.points(seat) if self._counts_of(seat)[source]}

    def _needs(self) -> list[Need]:
        used = self._used_sources()
        needs = [Need(*rate) for source, rate in words.RATES.items() if source in used]
        if self._dinos:
            needs += words.level_needs(self._values, self._level)
        if self._scenario():
            at = ("scenarios", self._scenario_name)
            needs += [Need((*at, key), label) for key, label in words.BAND_SCORES.items()]
        return needs
