"""The pad that runs DiNO: its entries, and its page."""

from typing import Any, Final

from paddock.games.dinogenics.board.parks import island_of
from paddock.games.dinogenics.board.results import SOURCES
from paddock.games.dinogenics.box.automa import SPECIAL
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.companion import adjustments, asking
from paddock.games.dinogenics.companion.known_box import CORRECTIONS, known_box
from paddock.games.dinogenics.companion.real_game import RealGame, game_for
from paddock.games.dinogenics.companion.real_steps import in_park
from paddock.games.dinogenics.companion.story import Story
from paddock.games.dinogenics.dino.model.saving import save_mind
from paddock.games.dinogenics.rules.game import DinoGenics
from paddock.games.dinogenics.rules.model.goods import NOTHING
from paddock.games.dinogenics.rules.season.turns import TURN
from paddock.games.dinogenics.rules.season.upkeep import UPKEEP
from paddock.games.dinogenics.text import companion_terms as words
from paddock.kit import Box, Region, Title
from paddock.kit.extras import NOT_ON_PAD, BadInput, Need, Pad, PadPage, count_after, whole_number

Data = dict[str, Any]

_LARGEST_SEED: Final = 2**32 - 1
_MOST_END_POINTS: Final = 999
# The questions that come up as DiNO goes down a card, each with its location, unless it names one itself.
_ABOUT_A_LOCATION: Final = {"free": "", "boneyard": "boneyard", "enough": SPECIAL}


class DinoCompanion(Pad):
    """Entries that move the game on carry its `_moves` so far, so that a double tap counts once."""

    name = "dino"
    label = "Run DiNO"
    blurb = "It takes DiNO's turns, and keeps its cards, goods, park and score."
    styles = ("pieces.css", "island.css", "companion.css")

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        values: DinoGenicsBox = box.parts
        if values.dino is None:
            raise BadInput("This box has no DiNO.")
        self._values, self._automa, self._known = values, values.dino, known_box(box)
        self._mode, self._level = next(iter(values.modes)), values.dino.usual_level
        self._dinos, self._people = 1, min(values.player_counts()) - 1
        self._moves = 0
        self._adjusted_seat = NOTHING
        self.real: RealGame | None = None

    def enter(self, verb: str, rest: str) -> None:
        real = self.real
        if real is None:
            self._set_up(verb, rest)
        elif verb == "look":
            self._adjusted_seat = self._seat(real, rest) if rest != "away" else NOTHING
        elif verb == "count" and not real.question:
            self._count(real, *_parts(rest, 3))
        else:
            moves, move = _parts(rest, 2)
            if moves != str(self._moves):
                raise BadInput(NOT_ON_PAD)
            self._move(real, verb, move)
            self._moves += 1

    def _choices(self) -> dict[str, dict[Any, str]]:
        counts = self._values.player_counts()
        return {
            "mode": {name: mode.title for name, mode in self._values.modes.items()},
            "people": {n: str(n) for n in range(1, max(counts))},
            "dinos": {n: str(n) for n in range(1, max(counts)) if self._people + n in counts},
            "level": {int(n): f"{n}: {level.title}" for n, level in self._automa.levels.items()},
        }

    def _set_up(self, verb: str, rest: str) -> None:
        if verb == "start":
            self.real = RealGame(self._game(), self._known, whole_number(rest, 0, _LARGEST_SEED))
            return
        if rest not in map(str, self._choices().get(verb, ())):
            raise BadInput(NOT_ON_PAD)
        if verb == "mode":
            self._mode = rest
        elif verb == "level":
            self._level = int(rest)
        elif verb == "dinos":
            self._dinos = int(rest)
        else:
            self._people = int(rest)
            self._dinos = min(self._choices()["dinos"], key=lambda n: abs(n - self._dinos))

    def _game(self) -> DinoGenics:
        return game_for(self.title, self._known, self._mode, self._people, self._dinos, self._level)

    def _seat(self, real: RealGame, typed: str) -> int:
        if typed not in map(str, real.state.minds):
            raise BadInput(NOT_ON_PAD)
        return int(typed)

    def _count(self, real: RealGame, whose: str, what: str, change: str) -> None:
        if what not in adjustments.COUNTS:
            raise BadInput(NOT_ON_PAD)
        seat, most = self._seat(real, whose), adjustments.MOST.get(what, adjustments.MOST_OF_OTHERS)
        n = count_after(adjustments.count(real.state, seat, what), change, 0, most)
        adjustments.set_count(real.state, seat, what, n)

    def _move(self, real: RealGame, verb: str, move: str) -> None:
        question, (first, second) = real.question, _parts(move, 2)
        if verb == "go" and real.waits_before:
            self._adjusted_seat = NOTHING
            real.go_on()
        elif verb == "answer" and question and first == question.kind and not question.options:
            real.answer(str(whole_number(second, -_MOST_END_POINTS, _MOST_END_POINTS)))
        elif verb == "answer" and question and first == question.kind and second in question.options:
            real.answer(second)
        elif verb == "adjust" and not question:
            seat, self._adjusted_seat = self._seat(real, first), NOTHING
            if second not in adjustments.possible(real.state, seat):
                raise BadInput(NOT_ON_PAD)
            real.adjust(seat, adjustments.ADJUSTMENTS[second])
        else:
            raise BadInput(NOT_ON_PAD)

    def page(self) -> PadPage:
        real = self.real
        if real is None:
            chosen = {"mode": self._mode, "people": self._people, "dinos": self._dinos, "level": self._level}
            choices = {key: list(options.items()) for key, options in self._choices().items()}
            return PadPage(
                self._game(), Region("companion/set-up.html", {"offered": choices, "chosen": chosen})
            )
        state, story = real.state, Story(real.state.rules, self._known)
        question = real.question and asking.put(state, real.question)
        lines = self._lines(real, story)
        body = {
            "moves": self._moves,
            "season": state.season,
            "news": state.active != NOTHING and state.rules.parts.news[state.active].title,
            "headline": story.headline(real.events),
            "lines": lines,
            "question": question,
            "next": self._next(real, story),
            "parks": [self._park(real, story, seat) for seat in state.minds],
            "adjusting": None if question else self._adjusting(real),
            "priorities": words.PRIORITIES,
        }
        told = [line["text"] for line in lines if line["style"] == "do" and not line["is_seen"]]
        return PadPage(
            state.rules,
            Region("companion/game.html", body),
            step=f"{self._moves} {self._adjusted_seat}",
            result=Region("companion/scores.html", {"scores": self._scores(real)}) if real.is_over else None,
            needs=self._needs() if real.is_over else (),
            news=" ".join(told),
        )

    def _lines(self, real: RealGame, story: Story) -> list[Data]:
        lines, question = story.lines(real.events, real.seen), real.question
        if question is None:
            return lines
        # Anything more above a question would push its buttons out of sight.
        fresh = [line for line in lines if not line["is_seen"] and line["style"] != "card"]
        if question.kind not in _ABOUT_A_LOCATION or not real.has_turned_a_card(question.seat):
            return fresh
        state, seat = real.state, question.seat
        name = state.rules.dino.card_names[state.minds[seat].discards[-1]]
        asked = _ABOUT_A_LOCATION[question.kind] or question.about[0]
        return [*fresh, story.card(name, [], None, asking.name_of(state, seat), asked) | {"is_seen": False}]

    def _next(self, real: RealGame, story: Story) -> Data | None:
        if real.waits_before is None:
            return None
        (step, seat), state = real.waits_before, real.state
        if step is TURN:
            kind = "turn"
        elif step is UPKEEP:
            kind = "upkeep"
        else:
            kind = "end" if state.season == state.rules.last_season else "season"
        who = asking.name_of(state, seat) if kind == "turn" else ""
        left_to_them = [part.key for dino in state.minds for part in in_park(state, dino)]
        if state.active != NOTHING:
            left_to_them.append(state.rules.parts.news[state.active].key)
        titles = [state.rules.parts.by_key[key].title for key in left_to_them if key in self._known.by_hand]
        return {
            "kind": kind,
            "who": who,
            "after_people": real.have_people_played,
            "is_alone": state.rules.sitters == 1,
            "by_hand": [] if kind == "turn" else list(dict.fromkeys(titles)),
        }

    def _park(self, real: RealGame, story: Story, seat: int) -> Data:
        state, mind = real.state, save_mind(real.state, seat)
        assert mind is not None
        pieces = [part for part in in_park(state, seat) if part.id not in CORRECTIONS.values()]
        species = [*(stack["species"] for stack in mind["stacks"]), *(part.id for part in pieces)]
        return {
            "seat": seat,
            "name": asking.name_of(state, seat),
            "mind": mind,
            "workers": state.parks[seat].workers,
            "counts": {what: adjustments.count(state, seat, what) for what in adjustments.COUNTS},
            "rows": island_of(state, seat),
            "staff": [part.key for part in pieces if part.table == "specialists"],
            "by_hand": [
                {"key": part.key, "text": story.effect(part.key)}
                for part in dict.fromkeys(pieces)
                if part.key in self._known.by_hand
            ],
            "house_species": [
                f"species.{name}" for name in dict.fromkeys(species) if story.has_house_numbers(name)
            ],
        }

    def _adjusting(self, real: RealGame) -> Data | None:
        state, seat = real.state, self._adjusted_seat
        if seat == NOTHING:
            return None
        counts = [what for what in adjustments.COUNTS if what != "refined" or state.rules.dino.has_refinement]
        return {
            "seat": seat,
            "name": asking.name_of(state, seat),
            "counts": [
                (what, words.COUNT_LABELS[what], adjustments.count(state, seat, what)) for what in counts
            ],
            "deeds": [(name, *words.ADJUSTMENT_LABELS[name]) for name in adjustments.possible(state, seat)],
        }

    def _scores(self, real: RealGame) -> list[Data]:
        state = real.state

        def row(source: str, points: int) -> tuple[str, str, int]:
            if source in state.rules.parts.by_key:
                return state.rules.parts.by_key[source].title, "vp", points
            return (*SOURCES.get(source, words.OTHER_END_EFFECTS), points)

        return [
            {
                "name": asking.name_of(state, seat),
                "rows": [row(source, n) for source, n in real.points(seat).items()],
                "total": sum(real.points(seat).values()),
                "reputation": adjustments.count(state, seat, "reputation"),
            }
            for seat in state.minds
        ]

    def _needs(self) -> list[Need]:
        scored = self._game().dino.scores
        return [Need(path, label) for source, path, label in words.SCORING_VALUES if source in scored]


def _parts(text: str, n: int) -> list[str]:
    """The first words and then the rest, as n texts of which any may be empty."""
    return [*text.split(" ", n - 1), *[""] * n][:n]
