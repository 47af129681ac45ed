"""The pad that runs DiNO: its entries, and its page."""

from typing import Any, ClassVar, Final

from paddock.games.dinogenics.box.automa import SPECIAL
from paddock.games.dinogenics.box.schema import DinoGenicsBox
from paddock.games.dinogenics.companion import adjustments, asking, holdings, printed
from paddock.games.dinogenics.companion.known_box import known_box
from paddock.games.dinogenics.companion.questions import Question
from paddock.games.dinogenics.companion.real_game import RealGame, game_for
from paddock.games.dinogenics.companion.story import Story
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
_ABOUT_A_LOCATION: Final = {"free": "", "boneyard": "boneyard", "enough": SPECIAL, "special": SPECIAL}


class DinoCompanion(Pad):
    """Entries that move the game on carry its `_moves` so far, so that a double tap counts once."""

    name = "dino"
    label = "Run DiNO"
    blurb = "It takes DiNO's turns, and keeps its cards, goods, park and score."
    styles = ("pieces.css", "island.css", "companion.css")
    lasting: ClassVar = (printed.VERB, "forget")

    def __init__(self, title: Title, box: Box) -> None:
        super().__init__(title, box)
        values: DinoGenicsBox = box.parts
        if values.dino is None:
            raise BadInput("This box has no DiNO.")
        self._values, self._automa, self._known = values, values.dino, known_box(box)
        self._mode, self._level = next(iter(values.modes)), values.dino.usual_level
        self._dinos, self._people = 1, min(values.player_counts()) - 1
        self._moves = 0
        self._printed: printed.Printed = {}
        self._adjusted_seat = NOTHING
        self.real: RealGame | None = None

    def enter(self, verb: str, rest: str) -> None:
        real = self.real
        if real is None and verb in self.lasting:
            self._remember(verb, rest)
        elif real is None:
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

    def _remember(self, verb: str, rest: str) -> None:
        """Takes an entry that an earlier game has left."""
        _, kind, value, subject = _parts(rest, 4)
        if verb == "forget":
            self._printed = {}
        elif printed.is_answer(kind, value):
            self._printed[kind, subject] = value
        else:
            raise BadInput(NOT_ON_PAD)

    def _choices(self) -> dict[str, dict[Any, str]]:
        counts = self._values.player_counts()
        return {
            "mode": {name: mode.title for name, mode in self._values.modes.items()},
            "people": {n: str(n) for n in range(1, max(counts))},
            "dinos": {n: str(n) for n in range(1, max(counts)) if self._people + n in counts},
            "level": {int(n): level.title for n, level in self._automa.levels.items()},
        }

    def _set_up(self, verb: str, rest: str) -> None:
        if verb == "start":
            seed = whole_number(rest, 0, _LARGEST_SEED)
            self.real = RealGame(self._game(), self._known, seed, self._printed)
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
        elif question and (answer := self._answers(question).get(f"{verb} {self._moves} {move}")):
            real.answer(answer)
        elif verb == "adjust" and not question:
            seat, self._adjusted_seat = self._seat(real, first), NOTHING
            if second not in adjustments.possible(real.state, seat):
                raise BadInput(NOT_ON_PAD)
            real.adjust(seat, adjustments.ADJUSTMENTS[second])
        else:
            raise BadInput(NOT_ON_PAD)

    def _answers(self, question: Question) -> dict[str, str]:
        """A question's options, by their entries."""
        return {printed.entry_for(question, self._moves, option): option for option in question.options}

    def page(self) -> PadPage:
        if self.real is None:
            chosen = {"mode": self._mode, "people": self._people, "dinos": self._dinos, "level": self._level}
            choices = {key: list(options.items()) for key, options in self._choices().items()}
            body = {
                "offered": choices,
                "chosen": chosen,
                "house_values": self._house_values(),
                "printed": printed.in_words(self._values, self._printed),
            }
            return PadPage(self._game(), Region("companion/set-up.html", body))
        return self._game_page(self.real)

    def _game_page(self, real: RealGame) -> PadPage:
        state = real.state
        news = state.rules.parts.news[state.active] if state.active != NOTHING else None
        story = Story(state.rules, self._known, news.id if news else "")
        lines = self._lines(real, story)
        seats = [self._adjusted_seat] if self._adjusted_seat != NOTHING else real.latest_first()
        parks = [holdings.park(state, story, seat, self._known.by_hand) for seat in seats]
        is_adjusting = self._adjusted_seat != NOTHING and not real.question
        has_result = real.is_over and not is_adjusting
        body = {
            "moves": self._moves,
            "season": state.season,
            "news": news and news.title,
            "headline": story.headline(real.events),
            "lines": lines,
            "question": real.question and asking.put(state, real.question, self._moves),
            "next": self._next(real),
            "seat": seats[0],
            "parks": [] if has_result else parks,
            "adjusting": holdings.adjusting(state, self._adjusted_seat) if is_adjusting else None,
            "priorities": words.PRIORITIES,
            "house_values": self._house_values(),
        }
        result = None
        if has_result:
            scores = [holdings.score(real, seat) for seat in state.minds]
            result = Region("companion/scores.html", {"scores": scores, "parks": parks})
        told = [line["text"] for line in lines if line["style"] in ("do", "hand") and not line["is_seen"]]
        return PadPage(
            state.rules,
            Region("companion/game.html", body),
            step=f"{self._moves} {self._adjusted_seat}",
            result=result,
            needs=self._needs() if has_result else (),
            news=" ".join(told),
        )

    def _house_values(self) -> list[str]:
        """The house values that no one moment of the game points out."""
        full = self._known.full
        return [
            text.format(value=words.in_a_row(full.values[path].value))
            for path, text in words.STANDING_VALUES.items()
            if path in full.values and self._known.is_house(*path)
        ]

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
        return [*fresh, story.card(name, [], None, holdings.name_of(state, seat), asked) | {"is_seen": False}]

    def _next(self, real: RealGame) -> Data | None:
        if real.waits_before is None:
            return None
        (step, seat), state = real.waits_before, real.state
        if step is TURN:
            kind = "turn"
        elif step is UPKEEP:
            kind = "upkeep"
        else:
            kind = "end" if state.season == state.rules.last_season else "season"
        who = holdings.name_of(state, seat) if kind == "turn" else ""
        by_hand = [
            words.of_whom(holdings.name_of(state, dino), pieces)
            for dino in state.minds
            if (pieces := holdings.pieces_in_words(state, dino, self._known.by_hand))
        ]
        card = state.active if kind == "upkeep" else real.upkeep_news
        if card != NOTHING and (news := state.rules.parts.news[card]).key in self._known.by_hand:
            by_hand.append(news.title)
        return {
            "kind": kind,
            "who": who,
            "after_people": real.have_people_played,
            "is_alone": state.rules.sitters == 1,
            "by_hand": [] if kind == "turn" else by_hand,
        }

    def _needs(self) -> list[Need]:
        scored = self._game().dino.scores
        return [Need(path, label) for source, path, label in words.SCORING_VALUES if source in scored]


def _parts(text: str, n: int) -> list[str]:
    """The first words and then the rest, as n texts of which any may be empty."""
    return [*text.split(" ", n - 1), *[""] * n][:n]
